"""**Learn in one hand**: a private table against the easy computer, from a deck that shows each rule."""

from bot.computer.choice import Level
from bot.model.ids import TableId
from bot.model.location import Location
from bot.model.people import Actor, Computer
from bot.model.table.match.decks import Stacked
from bot.model.table.policy import Origin, Source
from bot.model.table.terms import Pace, TableSettings
from bot.rules import RuleSet
from bot.runtime.transaction import Backend
from bot.store.accounts import people
from bot.store.table import tables
from bot.tables.opening import open_match

SETTINGS = TableSettings(RuleSet.named("eights", cards=5, rounds=1), Pace.DAILY, stake=0, grows=False)
DECK = Stacked("KH 9H 9C QC 7D JD 4D TS 2D 5C  5H  8S KS AC 6D 3D")
"""Whoever takes the coaching follows suit, matches a rank, draws an eight, names diamonds and goes out."""


async def begin(backend: Backend, actor: Actor, locale: str) -> tuple[TableId, list[TableId]]:
    """A new lesson, and the user's earlier ones, which it takes the place of."""
    async with backend.transaction() as tx:
        player = await people.register(tx.sql, actor.user_id, None, actor.name)
        earlier = await tables.forget_lessons(tx.sql, player.id)
        table = await open_match(
            tx,
            Location(None, actor.channel_id, locale),
            SETTINGS,
            Origin(Source.LESSON, player.id),
            [player, Computer(Level.EASY)],
            DECK,
        )
    return table.id, earlier
