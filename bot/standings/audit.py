"""Checking that what is stored agrees with the rules and with itself."""

from dataclasses import replace

from bot.model.ids import TableId
from bot.model.people import Computer
from bot.model.refusal import Damaged
from bot.model.table.phases import Closed, Closing, Finished, InPlay, Lobby
from bot.rules import Card, Match, Move
from bot.rules.scoring import running_totals
from bot.standings import counting
from bot.store.database.connection import Database, Sql
from bot.store.standings import audit, counts, matches
from bot.store.table import deadlines, tables


async def table_fault(sql: Sql, table_id: TableId) -> str | None:
    """Why a table does not replay to what is stored. The reason names no card."""
    try:
        stored = await tables.load(sql, table_id)
    except Damaged:
        return "its rows cannot be read"
    if stored is None:
        return "its server's row is missing"
    table = stored.table
    if isinstance(table, Lobby) or not table.cards:
        return None
    if not table.cards.hands:
        return "it has no hands"
    match = Match(table.rules, ("",) * len(table.seats), table.cards.dealer)
    for dealt in table.cards.hands:
        try:
            match = match.deal([Card.parse(card) for card in dealt.deck.split()], dealt.seed)
        except ValueError:
            return f"the deck of hand {dealt.number} is not the pack"
        for count, move in enumerate(dealt.moves.split(), 1):
            try:
                match = match.play(dealt.number, Move.parse(move))
            except (ValueError, IndexError):
                return f"move {count} of hand {dealt.number} breaks the rules"
        if match.hands[-1].outcome != dealt.outcome or len(match.hands[-1].moves) != len(dealt.movers):
            return f"hand {dealt.number} does not replay to its stored ending"
    if not table.policy.recorded:
        return None
    counted = tuple(match.hands[dealt.number - 1] for dealt in table.cards.counted)
    return await _result_fault(sql, table, replace(match, hands=counted))


async def _result_fault(sql: Sql, table: InPlay | Finished | Closed, match: Match) -> str | None:
    score = match.score
    rows = zip(score.hands, running_totals(table.rules, score.hands), strict=True)
    if await audit.sheet(sql, table.id) != [
        cell for hand, totals in rows for cell in zip(hand.points, totals, strict=True)
    ]:
        return "its score sheet differs from a replay"
    result = await matches.by_id(sql, table.id)
    if score.finished and isinstance(table, InPlay) and table.id in await deadlines.left_by_migration(sql):
        return None  # An upgrade has decided it, and the bot settles it as it starts.
    if isinstance(table, Closed) and table.why is Closing.UNOPENED and result is None:
        return None  # It is void even if the stand-in's move for the absentee would have ended it.
    if not score.finished == isinstance(table, Finished) == (result is not None):
        return "a replay disagrees on whether it is finished"
    if result is None:
        return None
    players = [None if isinstance(seat, Computer) else seat.id for seat in table.occupants]
    seats = [(player, score.totals[seat], seat in score.winners) for seat, player in enumerate(players)]
    owed = {(players[a], players[b], units) for a, b, units in score.payments} if table.terms.rated else set()
    if seats != [(seat.player_id, seat.total, seat.won) for seat in result.seats] or owed != set(
        result.payments
    ):
        return "its result differs from a replay"
    return None


async def standings_faults(scratch: Database) -> list[str]:
    """Rebuilds the standings to compare them, so it is for a copy of the database."""
    await counting.finish_counting(scratch)
    async with scratch.reading() as sql:
        before = await counts.snapshot(sql)
    await counting.rebuild(scratch)
    async with scratch.reading() as sql:
        after = await counts.snapshot(sql)
    return [
        f"{name} differ from a rebuild; `eights rebuild` mends that"
        for name in before
        if before[name] != after[name]
    ]
