"""Finished matches: the only place where a deck or another's cards are given out."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.rules import Card, Hand, write_record
from bot.rules.cards import by_suit
from bot.rules.events import Event
from bot.rules.view import View, view
from bot.store import finished, people
from bot.store.database import Sql
from bot.store.finished import LATEST, Finished
from bot.store.model import DIRECT
from bot.tables import counting
from bot.tables.desk import Desk, load
from bot.tables.game import Game
from bot.tables.refusal import No, Refusal
from bot.tables.sight import Sight
from bot.tables.who import Who

ON_A_PAGE = 8


class Page(NamedTuple):
    matches: list[Finished]
    newer: bool
    older: bool


class Step(NamedTuple):
    sight: Sight
    number: int
    moves: int
    """How many the whole hand has."""
    view: View
    held: list[tuple[Card, ...]]
    events: tuple[Event, ...]


async def page(desk: Desk, who: Who, user_id: int | None, sequence: int = LATEST, older: bool = True) -> Page:
    """The server's matches or one player's, newest first. A direct message shows only one's own."""
    user_id = who.user_id if who.guild_id == DIRECT else user_id
    async with desk.database.reading() as sql:
        player_id = user_id and (await people.find(sql, user_id, who.guild_id) or 0)
        found = await finished.near(sql, who.guild_id, player_id, sequence, older, ON_A_PAGE + 1)
    shown, more = found[:ON_A_PAGE], len(found) > ON_A_PAGE
    return Page(shown, sequence != LATEST, more) if older else Page(shown[::-1], more, True)


async def _over(sql: Sql, who: Who, match_id: int) -> tuple[Game, Finished]:
    game, match = await load(sql, 0, match_id, who), await finished.by_id(sql, match_id)
    if match is None:
        raise Refusal(No.TABLE_GONE)
    return game, match


async def match(desk: Desk, who: Who, match_id: int) -> tuple[Sight, Finished]:
    async with desk.database.reading() as sql:
        game, result = await _over(sql, who, match_id)
    return game.sight(), result


async def step(desk: Desk, who: Who, match_id: int, number: int, count: int) -> Step:
    """A hand after so many moves, with every card face up."""
    async with desk.database.reading() as sql:
        game, _ = await _over(sql, who, match_id)
    if not 1 <= number <= len(game.score.hands):
        raise Refusal(No.OLD_SCREEN)
    whole = game.hand(number)
    hand = Hand.deal(whole.rules, len(whole.held), whole.dealer, whole.deck, whole.seed)
    for move in whole.moves[:count]:
        hand = hand.play(move)
    return Step(
        game.sight(), number, len(whole.moves), view(hand), list(map(by_suit, hand.held)), hand.events
    )


async def record(desk: Desk, who: Who, match_id: int, players: Sequence[str]) -> str:
    async with desk.database.reading() as sql:
        game, _ = await _over(sql, who, match_id)
    return write_record(game.match(players))


async def void(desk: Desk, who: Who, match_id: int) -> None:
    async with desk.work() as work:
        game, result = await _over(work.sql, who, match_id)
        if not who.moderator:
            raise Refusal(No.MODERATOR_ONLY)
        if game.table.seat_of(who.user_id) is not None:
            raise Refusal(No.OWN_MATCH)
        if result.voided:
            raise Refusal(No.ALREADY_VOID)
        await counting.void(work.sql, result, work.now)
