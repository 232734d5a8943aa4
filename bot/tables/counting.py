"""Counting finished matches into the ledger and the standings, and taking one out again."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from itertools import permutations

from bot.store import counts, finished, ledger
from bot.store.counts import Career, CareerKey
from bot.store.database import Database, Sql
from bot.store.finished import Finished
from bot.store.ledger import Kind
from bot.tables import ratings

EVERY = ""
"""As a scope, every rule set; as a month, all time."""
HOUSE = "house"
MATCHES_A_STEP = 25


def month_of(moment: int) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m}"


async def count_new(sql: Sql, match_id: int) -> None:
    """Called in the transaction of a match's last move."""
    match = await finished.by_id(sql, match_id)
    assert match is not None
    await ledger.add(sql, match.guild_id, match.ended_at, Kind.MATCH, match_id, _debts(match, 1))
    await _count(sql, [match])


async def void(sql: Sql, match: Finished, now: int) -> None:
    """The counts and the ledger are right at once. Later ratings follow in `catch_up`."""
    await finished.mark_void(sql, match.match_id, now)
    await ledger.add(sql, match.guild_id, now, Kind.REVERSAL, match.match_id, _debts(match, -1))
    if match.counted and not match.practice:
        await counts.add_tallies(sql, _tallies(match, -1))
        await counts.add_meetings(sql, _meetings(match, -1))
        await counts.strike_out(sql, match.guild_id, _keys(match), match.sequence)
        await counts.recount_from(sql, match.guild_id, match.sequence)


async def catch_up(database: Database, now: int, step: int = MATCHES_A_STEP) -> int | None:
    """One short transaction of counting, so that moves go on between them."""
    async with database.writing() as sql:
        recount = await counts.next_recount(sql)
        if recount is None:
            return None
        guild_id, sequence = recount
        matches = await finished.onward(sql, guild_id, sequence, step)
        await counts.end_recount(sql, guild_id)
        if matches:
            await _count(sql, matches)
            await counts.recount_from(sql, guild_id, matches[-1].sequence + 1)
    return now


async def finish_counting(database: Database) -> None:
    """For the command line, where no move is waiting."""
    while await catch_up(database, 0, step=2000) is not None:
        pass


async def rebuild(database: Database) -> None:
    async with database.writing() as sql:
        await counts.start_over(sql)
    await finish_counting(database)


async def _count(sql: Sql, matches: Sequence[Finished]) -> None:
    """Add those not yet counted, and rate them all. They are one server's, in order, with none between."""
    fresh = [match for match in matches if not match.counted]
    await finished.mark_counted(sql, fresh)
    await counts.add_appearances(
        sql, [(m.guild_id, seat.player_id, m.sequence) for m in fresh for seat in m.seats if seat.player_id]
    )
    ranked = [match for match in matches if not match.practice and not match.voided]
    await counts.add_tallies(
        sql, [row for match in ranked if not match.counted for row in _tallies(match, 1)]
    )
    await counts.add_meetings(
        sql, [row for match in ranked if not match.counted for row in _meetings(match, 1)]
    )
    guild_id, keys = matches[0].guild_id, {key for match in ranked for key in _keys(match)}
    latest = await counts.careers_before(sql, guild_id, keys, matches[0].sequence)
    rows: dict[tuple[int, str, int, str], Career] = {}
    for match in ranked:
        for scope in _scopes(match):
            players = [(seat.player_id, scope) for seat in match.seats]
            careers = ratings.after(match, [latest.get(key, ratings.NEWCOMER) for key in players])
            for key, career in zip(players, careers, strict=True):
                latest[key] = rows[*key, match.sequence, month_of(match.ended_at)] = career
    await counts.put_careers(sql, guild_id, rows)


def _scopes(match: Finished) -> tuple[str, str]:
    return EVERY, HOUSE if match.rules.house else match.rules.name


def _keys(match: Finished) -> list[CareerKey]:
    return [(seat.player_id, scope) for seat in match.seats for scope in _scopes(match)]


def _debts(match: Finished, sign: int) -> list[tuple[int, int, int]]:
    return [(payer, payee, sign * units * match.stake) for payer, payee, units in match.payments]


def _tallies(match: Finished, sign: int) -> Iterator[tuple[object, ...]]:
    french = ratings.is_full_french(match)
    for player, _, total, won in match.seats:
        units = sum(units * ((payee == player) - (payer == player)) for payer, payee, units in match.payments)
        figures = [sign * figure for figure in (1, won, units, french, french * total)]
        for scope in _scopes(match):
            for month in (EVERY, month_of(match.ended_at)):
                yield match.guild_id, scope, month, player, *figures, match.sequence


def _meetings(match: Finished, sign: int) -> Iterator[tuple[object, ...]]:
    """Against an opponent the lower total is a win; beside a partner, winning the match is."""
    for (place, mine), (other, theirs) in permutations(enumerate(match.seats), 2):
        partners = other in match.rules.side_of(place, len(match.seats))
        won, lost = (
            (mine.won, not mine.won) if partners else (mine.total < theirs.total, mine.total > theirs.total)
        )
        yield match.guild_id, mine.player_id, partners, theirs.player_id, sign, sign * won, sign * lost
