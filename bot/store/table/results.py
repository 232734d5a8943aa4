"""Writing the score sheet, and a finished match's results and settlements."""

from bot.model.people import Computer
from bot.model.table.cards import Cards
from bot.model.table.phases import Finished
from bot.rules.scoring import running_totals
from bot.store.database.connection import Sql
from bot.store.table.rows import guild_key


async def add_scores(sql: Sql, cards: Cards, already: int) -> None:
    """The rows of the hands scored after the first `already`."""
    rules, hands = cards.rules, cards.score.hands
    sheet = list(enumerate(zip(hands, running_totals(rules, hands), strict=True), 1))
    await sql.many(
        "INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?)",
        (
            (
                cards.table_id,
                number,
                seat,
                points,
                totals[seat],
                hand.collected(seat) if rules.collects else None,
            )
            for number, (hand, totals) in sheet[already:]
            for seat, points in enumerate(hand.points)
        ),
    )


async def add_result(sql: Sql, match: Finished, now: int) -> None:
    """The keys refuse a second result for one match. Only a rated match settles anything."""
    score, practice = match.cards.score, match.terms.practice
    players = [None if isinstance(seat, Computer) else seat.id for seat in match.seats]
    await sql.run(
        "INSERT INTO matches (match_id, guild_id, ended_at, practice) VALUES (?, ?, ?, ?)",
        match.id,
        guild_key(match.header.location.guild_id),
        now,
        practice,
    )
    await sql.many(
        "INSERT INTO finishes VALUES (?, ?, ?, ?, ?)",
        (
            (match.id, seat, player, score.totals[seat], seat in score.winners)
            for seat, player in enumerate(players)
        ),
    )
    if match.terms.rated:
        await sql.many(
            "INSERT INTO payments VALUES (?, ?, ?, ?)",
            ((match.id, players[payer], players[payee], units) for payer, payee, units in score.payments),
        )
