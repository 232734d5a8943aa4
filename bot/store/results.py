"""Writing the score sheet, and a finished match's results and settlements."""

from bot.rules.scoring import Score, running_totals
from bot.store.database import Sql
from bot.store.model import Table


async def add_scores(sql: Sql, table: Table, score: Score, already: int) -> None:
    """The rows of the hands scored after the first `already`."""
    rules = table.rules
    sheet = list(enumerate(zip(score.hands, running_totals(rules, score.hands), strict=True), 1))
    await sql.many(
        "INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?)",
        (
            (
                table.id,
                number,
                seat,
                points,
                totals[seat],
                outcome.collected(seat) if rules.collects else None,
            )
            for number, (outcome, totals) in sheet[already:]
            for seat, points in enumerate(outcome.points)
        ),
    )


async def add_result(sql: Sql, table: Table, score: Score, now: int) -> None:
    """The keys refuse a second result for one match. Practice settles nothing."""
    players = [seat.player_id for seat in table.seats]
    await sql.run(
        "INSERT INTO matches (match_id, guild_id, ended_at, practice) VALUES (?, ?, ?, ?)",
        table.id,
        table.guild_id,
        now,
        table.practice,
    )
    await sql.many(
        "INSERT INTO finishes VALUES (?, ?, ?, ?, ?)",
        (
            (table.id, seat, player, score.totals[seat], seat in score.winners)
            for seat, player in enumerate(players)
        ),
    )
    if not table.practice:
        await sql.many(
            "INSERT INTO payments VALUES (?, ?, ?, ?)",
            ((table.id, players[payer], players[payee], units) for payer, payee, units in score.payments),
        )
