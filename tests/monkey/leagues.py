"""Leagues in the random run: scenarios that get one going, and what must hold of each after any step."""

import re
from collections import Counter
from itertools import islice

from tests.league.season import LINE
from tests.monkey import invariants
from tests.monkey.scenarios import go, play
from tests.monkey.stored import IN_PLAY
from tests.room import MINUTE, Shown


def _board(room, stored, league_id):
    where = stored.rows(
        f"SELECT channel_id, message_id FROM messages WHERE competition_id = {league_id} ORDER BY -serial"
    )
    message = where and room.env.backend.messages.get(where[0][0], {}).get(where[0][1])
    return message and Shown(room.env, message)


def _open_here(world):
    found = world.stored.rows(
        "SELECT id FROM competitions JOIN leagues USING (id)"
        f" WHERE open AND channel_id = {world.room.channel.id}"
    )
    return found[0][0] if found else None


def _tables(world, league_id):
    found = world.stored.rows(f"SELECT id FROM tables WHERE source = 'league' AND source_id = {league_id}")
    return [world.tables[table_id] for (table_id,) in found]


async def _tap(world, league_id, person, *way):
    return await go(world, person, _board(world.room, world.stored, league_id), *way)


async def begin(world, players=None, **options):
    """Starts the channel's sign-up, or a new one. Returns its id, unless it was refused."""
    rng, room = world.rng, world.room
    if not _open_here(world):
        chosen = {"rules": rng.choice(["party", "party", "eights"]), "pace": rng.choice(["live", "daily"])}
        await world.slash(room.mod, "league", thread=False, **chosen | options)
    if league_id := _open_here(world):
        for person in players or rng.sample(world.regulars, rng.choice([3, 3, 4])):
            await _tap(world, league_id, person, "league-join")
        await _tap(world, league_id, room.mod, "league-start")
    return league_id


async def carry_on(world):
    """One of the things that move a league on."""
    rng = world.rng
    if not (league_id := await begin(world)):
        return
    tables = [table for table in _tables(world, league_id) if table.status == "playing" and table.message]
    person, chance = rng.choice(world.regulars), rng.random()
    if chance < 0.6 and tables:
        await play(world, 40, rng.choice(tables))
    elif chance < 0.8:
        await _tap(world, league_id, person, "league-back")
    else:
        await _tap(world, league_id, person, "fixtures", "withdraw", "withdraw-now")


async def a_whole_league(world):
    """It loses its channel for a moment, two fall silent, and it ends. Then the next season starts."""
    room = world.room
    ann, bo, cy = players = room.people[:3]
    await world.slash(room.mod, "league", rules="eights", pace="live", thread=False)
    if not (league_id := _open_here(world)):
        return
    room.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=50001)
    await _tap(world, league_id, ann, "league-join")
    await go(world, ann, await world.slash(ann, "league", thread=False), "league-here")
    await _tap(world, league_id, ann, "league-how", "league")
    await _tap(world, league_id, room.mod, "league-how")
    await begin(world, players)
    await world.wait(7 * MINUTE)
    await _tap(world, league_id, room.mod, "fixtures", "league-off")
    await _tap(world, league_id, bo, "league-back")
    for person in (bo, cy):
        await _tap(world, league_id, person, "fixtures", "withdraw", "withdraw-now")
    await _tap(world, league_id, ann, "next-season")


class LeagueWatch:
    def __init__(self, room, stored, consent, lags):
        self._room, self._stored, self._consent = room, stored, consent
        self._read = {}
        """The sign-up's text when each user joined, by league and user."""
        self._seen = {}
        self._lags = lags

    def faults(self, step, now):
        """Before the tables are checked, since it tells `Consent` who accepted a league's terms."""
        rows = self._stored.rows
        if step.kind == "league-join":
            self._read.setdefault((step.control.table_id, step.user_id), step.control.shown.text)
        for was, table in step.changes():
            if not was:
                for (league_id,) in rows(
                    f"SELECT source_id FROM tables WHERE id = {table.id} AND source = 'league'"
                ):
                    yield from self._accepted(league_id, table)
        for league_id, stage, due_at, published, unreachable, version in rows(
            "SELECT id, stage, due_at, published_version, unreachable, version"
            " FROM leagues JOIN competitions USING (id)"
        ):
            if due_at is not None and due_at <= now:
                yield f"league {league_id}: its time has come, and nothing was done"
            if stage == "sign-up" and due_at is None:
                yield f"league {league_id}: nothing will ever close its sign-up"
            if published < version:
                if self._lags.too_long(("league", league_id, published), now):
                    yield f"league {league_id}: its message has fallen behind"
                continue
            fresh = step.changed or self._seen.get(league_id) != version
            self._seen[league_id] = version
            if fresh and stage in ("running", "finished") and not unreachable:
                yield from (
                    f"league {league_id}: {text}" for text in self._course(step, league_id, stage, due_at)
                )

    def _accepted(self, league_id, table):
        for seat in table.seats:
            text = self._read.get((league_id, seat.user_id), "").replace("League · ", "")
            if seat.user_id and not all(
                re.search(each, text, re.M) for each in islice(invariants._lobby(table), 4)
            ):
                yield f"{seat.name} is seated on\n  {table.terms}\nhaving read\n{text}"
            self._consent.accept(table, seat.user_id)

    def _course(self, step, league_id, stage, due_at):
        rows, mine = self._stored.rows, f"league_id = {league_id}"
        entrants = rows(
            "SELECT player_id, coalesce(name, 'Former player'), user_id, out, held_until, champion"
            f" FROM league_entrants LEFT JOIN players ON id = player_id WHERE {mine} AND out IS NOT 'removed'"
        )
        fixtures = rows(
            "SELECT first, second, table_id, how, first_points, second_points"
            f" FROM league_fixtures WHERE {mine}"
        )
        if len({frozenset(each[:2]) for each in fixtures}) * 2 != len(entrants) * (len(entrants) - 1):
            yield "not everyone meets everyone"
        undecided = [each for each in fixtures if not each[3]]
        in_play = [each for each in undecided if each[2]]
        if any(step.after[each[2]].status not in IN_PLAY for each in in_play):
            yield "a match has ended, and its fixture is not decided"
        if bool(undecided) != (stage == "running"):
            yield f"it is {stage}, with {len(undecided)} fixtures to decide"
        playing = any(each[2] and step.after[each[2]].status == "playing" for each in fixtures)
        if undecided and not playing and due_at is None:
            yield "nothing is in play, and nothing will ever wake it"
        if max(Counter(player for each in in_play for player in each[:2]).values(), default=0) > 2:
            yield "someone has three matches at once"
        struck, points = {each[0] for each in entrants if each[3] == "struck"}, Counter()
        for first, second, table_id, how, *scored in fixtures:
            if how == "played":
                won = rows(
                    "SELECT won FROM results JOIN matches USING (match_id)"
                    f" WHERE match_id = {table_id} AND voided_at IS NULL ORDER BY seat"
                )
                if scored != [2 * each // sum(each for (each,) in won) for (each,) in won]:
                    yield f"table {table_id} was won by {won}, and gave {scored}"
            if not {first, second} & struck:
                points.update(dict(zip((first, second), scored, strict=True)))
        ranked = [each for each in entrants if not each[3]]
        text = _board(self._room, self._stored, league_id).text
        shown = sorted(int(line[2]) for line in LINE.findall(text))
        if shown != sorted(points[each[0]] for each in ranked):
            yield f"the points are {points}, and its message says\n{text}"
        champions = [points[each[0]] for each in ranked if each[5]]
        if stage == "finished" and set(champions) != {max(shown, default=0)} - {0}:
            yield f"its champions have {champions} points, and its players {shown}"
        for _, name, user_id, _, held_until, _ in entrants:
            if held_until and f"<@{user_id}>" not in text:
                yield f"it waits for {name}, and does not say so"
