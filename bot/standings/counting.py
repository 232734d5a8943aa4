"""Counting finished matches into the ledger and the standings, and taking one out again.

Sums are kept in `tallies` and `meetings`. What depends on the order of matches is in `careers` and `feats`,
and is worked out again from a voided match on. A migration that changes them queues a recount.
"""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import permutations

from bot.model.durations import DAY, MINUTE
from bot.model.ids import GuildId, PlayerId
from bot.model.standings.months import month_of
from bot.model.standings.ratings import Repeats, careers_after
from bot.model.standings.records import feats
from bot.model.standings.results import EVERY, Career, Period, Result
from bot.model.standings.views import EntryKind
from bot.model.table.events import Happened
from bot.model.table.phases import Table
from bot.rules.scoring import lead
from bot.runtime.transaction import Transaction
from bot.store.database.connection import Database, Sql, StoreUnavailable
from bot.store.standings import counts, ledger, matches, moderation, posts, records
from bot.store.standings.counts import CareerKey

log = logging.getLogger(__name__)

MATCHES_A_STEP = 5
"""A move waits for the step in progress."""
DAMAGED_RETRY = 10 * MINUTE


async def on_events(tx: Transaction, table: Table) -> None:
    happened = {event.what for event in table.header.events}
    if table.policy.recorded and happened & {Happened.FINISHED, Happened.VOIDED}:
        match = await matches.by_id(tx.sql, table.id)
        assert match is not None
        await (_count_new(tx, match) if Happened.FINISHED in happened else _void(tx.sql, match, tx.now))


async def _count_new(tx: Transaction, match: Result) -> None:
    if (guild_id := match.guild_id) and match.ranked:
        await moderation.show(tx.sql, guild_id, _players(match))
        await ledger.add(tx.sql, guild_id, match.ended_at, EntryKind.MATCH, match.match_id, _debts(match, 1))
        tx.leaves_chores |= await posts.expect_podium(tx.sql, guild_id, month_of(match.ended_at))
    await _count(tx.sql, [match])


async def _void(sql: Sql, match: Result, now: int) -> None:
    """The counts and the ledger are right at once. Later ratings and points follow in `Recounts`."""
    await matches.mark_void(sql, match.match_id, now)
    if not match.guild_id or match.practice or match.friendly:
        return
    await ledger.add(sql, match.guild_id, now, EntryKind.REVERSAL, match.match_id, _debts(match, -1))
    if match.counted:
        await counts.add_tallies(sql, _tallies(match, -1))
        await counts.add_meetings(sql, _meetings(match, -1))
        await counts.strike_out(sql, match.guild_id, _keys(match), match.sequence)
        await records.put(sql, [match.sequence])
        await counts.recount_from(sql, match.guild_id, match.sequence)


class Recounts:
    """The chore that counts ratings again. A server that cannot be counted is set aside, and others go on."""

    def __init__(self) -> None:
        self._failed_at: dict[GuildId | None, int] = {}

    async def step(self, database: Database, now: int, size: int = MATCHES_A_STEP) -> int | None:
        """Count a few of one server's matches in a short transaction, so that moves go on between them."""
        aside = self._failed_at = {
            guild_id: at for guild_id, at in self._failed_at.items() if at <= now < at + DAMAGED_RETRY
        }
        recount = None
        try:
            async with database.writing() as sql:
                if (recount := await counts.next_recount(sql, skipping=aside)) is None:
                    return min(aside.values()) + DAMAGED_RETRY if aside else None
                await _recount_step(sql, *recount, size)
        except Exception as error:
            if recount is None or isinstance(error, StoreUnavailable):
                raise
            log.exception("A server's recount is set aside for ten minutes; `eights doctor` names any damage")
            aside[recount[0]] = now
        return now


async def finish_counting(database: Database) -> None:
    """Do every recount, and raise at a damaged match. For the command line, where no move is waiting."""
    while True:
        async with database.writing() as sql:
            if (recount := await counts.next_recount(sql)) is None:
                return
            await _recount_step(sql, *recount, 2000)


async def rebuild(database: Database) -> None:
    async with database.writing() as sql:
        await counts.start_over(sql)
    await finish_counting(database)


async def _recount_step(sql: Sql, guild_id: GuildId | None, sequence: int, step: int) -> None:
    batch = await matches.onward(sql, guild_id, sequence, step)
    await counts.end_recount(sql, guild_id)
    if batch:
        await _count(sql, batch)
        await counts.recount_from(sql, guild_id, batch[-1].sequence + 1)


async def _count(sql: Sql, batch: Sequence[Result]) -> None:
    """Add those not yet counted, and rate them all. They are one server's, in order, with none between."""
    fresh = [match for match in batch if not match.counted]
    await matches.mark_counted(sql, fresh)
    await counts.add_appearances(
        sql, [(m.guild_id, seat.player_id, m.sequence) for m in fresh for seat in m.seats if seat.player_id]
    )
    ranked = [match for match in batch if match.ranked]
    await counts.add_tallies(
        sql, [row for match in ranked if not match.counted for row in _tallies(match, 1)]
    )
    await counts.add_meetings(
        sql, [row for match in ranked if not match.counted for row in _meetings(match, 1)]
    )
    if ranked and (guild_id := ranked[0].guild_id):
        await _rate(sql, guild_id, ranked)


async def _rate(sql: Sql, guild_id: GuildId, ranked: Sequence[Result]) -> None:
    keys = {key for match in ranked for key in _keys(match)}
    latest = await counts.careers_before(sql, guild_id, keys, ranked[0].sequence)
    ends = [match.ended_at for match in ranked]
    earlier = await matches.ranked_during(
        sql, guild_id, {player for player, _ in keys}, Period(min(ends) - DAY, max(ends)), ranked[0].sequence
    )
    repeats, rows = defaultdict[str, Repeats](Repeats), dict[tuple[PlayerId, str, int], Career]()
    for match in earlier:
        for scope in match.scopes:
            repeats[scope].add(match)
    for match in ranked:
        for scope in match.scopes:
            players = [(player, scope) for player in _players(match)]
            before = [latest.get(key, Career()) for key in players]
            for key, career in zip(players, careers_after(match, before, repeats[scope]), strict=True):
                latest[key] = rows[*key, match.sequence] = career
            repeats[scope].add(match)
    await counts.put_careers(sql, guild_id, rows)
    hands = await matches.hands_of(sql, ranked)
    await records.put(
        sql,
        [match.sequence for match in ranked],
        (
            (guild_id, match.sequence, player, month_of(match.ended_at), feat, feat.sign * value)
            for match in ranked
            for place, player in enumerate(_players(match))
            for feat, value in feats(
                match, hands[match.match_id], place, rows[player, EVERY, match.sequence].streak
            ).items()
        ),
    )


def _players(match: Result) -> list[PlayerId]:
    return [seat.player_id for seat in match.seats if seat.player_id]


def _keys(match: Result) -> list[CareerKey]:
    return [(player, scope) for player in _players(match) for scope in match.scopes]


def _debts(match: Result, sign: int) -> list[tuple[PlayerId, PlayerId, int]]:
    return [(payer, payee, sign * units * match.stake) for payer, payee, units in match.payments]


def _tallies(match: Result, sign: int) -> Iterator[tuple[object, ...]]:
    french = match.is_full_french
    for player, _, total, won, *_ in match.seats:
        figures = [sign * figure for figure in (1, won, match.units_for(player), french, french * total)]
        for scope in match.scopes:
            for month in (EVERY, month_of(match.ended_at)):
                yield match.guild_id, scope, month, player, *figures, match.sequence


def _meetings(match: Result, sign: int) -> Iterator[tuple[object, ...]]:
    """Against an opponent a lead is a win; beside a partner, winning the match is."""
    for (place, mine), (other, theirs) in permutations(enumerate(match.seats), 2):
        partners = other in match.rules.side_of(place, len(match.seats))
        ahead = lead(mine.total, theirs.total)
        won, lost = (mine.won, not mine.won) if partners else (ahead > 0, ahead < 0)
        yield match.guild_id, mine.player_id, partners, theirs.player_id, sign, sign * won, sign * lost
