"""Finished matches: the only place where a deck or another's cards are given out."""

from collections.abc import Sequence

from bot.model.ids import TableId, UserId
from bot.model.people import Actor
from bot.model.refusal import Reason, Refusal
from bot.model.standings.views import HistoryPage, PastMatch, Result, Step, Unfinished
from bot.model.table import permissions, viewing
from bot.model.table.actions import Action
from bot.model.table.phases import Closed, Finished
from bot.model.table.views import ClosedView
from bot.rules import Hand, Match, write_record
from bot.rules.cards import by_suit
from bot.rules.scoring import score
from bot.rules.view import view
from bot.standings.rating_changes import with_rating_changes
from bot.standings.voiding import require_may_void
from bot.store.accounts import people
from bot.store.standings import matches, moderation
from bot.store.standings.matches import LATEST
from bot.store.table import endings
from bot.tables.transaction import Backend, load

ON_A_PAGE = 8


async def page(
    backend: Backend, actor: Actor, user_id: UserId | None, sequence: int | None = None, older: bool = True
) -> HistoryPage:
    """The server's matches or one player's, newest first. A direct message shows only one's own."""
    user_id = user_id if actor.guild_id else actor.user_id
    async with backend.database.reading() as sql:
        player_id = await people.find(sql, user_id, actor.guild_id) if user_id else None
        if user_id and not player_id:
            return HistoryPage([], newer=False, older=False)
        where = actor.guild_id, player_id, sequence or LATEST, older, ON_A_PAGE + 1
        found: list[Result | Unfinished] = [
            *await matches.near(sql, *where),
            *await endings.near(sql, *where),
        ]
    found.sort(key=lambda match: match.sequence, reverse=older)
    shown, more = found[:ON_A_PAGE], len(found) > ON_A_PAGE
    return HistoryPage(shown, sequence is not None, more) if older else HistoryPage(shown[::-1], more, True)


async def unfinished(backend: Backend, actor: Actor, match_id: TableId) -> ClosedView | None:
    """An unfinished match's score. No card of a match that never finished is given out."""
    async with backend.database.reading() as sql:
        table = (await load(sql, match_id, actor)).table
    return viewing.closed_view(table, actor, backend.clock.now()) if isinstance(table, Closed) else None


async def _finished(backend: Backend, actor: Actor, match_id: TableId) -> Finished:
    async with backend.database.reading() as sql:
        table = (await load(sql, match_id, actor)).table
    if not isinstance(table, Finished):
        raise Refusal(Reason.TABLE_GONE)
    return table


async def match(backend: Backend, actor: Actor, match_id: TableId) -> PastMatch:
    table, now = await _finished(backend, actor, match_id), backend.clock.now()
    result = await with_rating_changes(backend, viewing.result_view(table, actor, now))
    if not (actor.moderator and actor.guild_id) or table.voided or not table.policy.public:
        return PastMatch(result, may_void=False, objection=None)
    async with backend.database.autocommit() as sql:
        await moderation.note_moderator(sql, actor.server(), actor.user_id)
        try:
            await require_may_void(sql, table, actor, now)
        except Refusal as refusal:
            return PastMatch(result, may_void=False, objection=refusal.reason)
    return PastMatch(result, may_void=True, objection=None)


async def step(backend: Backend, actor: Actor, match_id: TableId, number: int, count: int) -> Step:
    table = await _finished(backend, actor, match_id)
    permissions.require(table, actor, Action.STEP_THROUGH, backend.clock.now())
    if number not in (dealt.number for dealt in table.cards.counted):
        raise Refusal(Reason.OLD_SCREEN)
    whole = table.cards.hand(number)
    hand = Hand.deal(whole.rules, len(whole.held), whole.dealer, whole.deck, whole.seed)
    for move in whole.moves[:count]:
        hand = hand.play(move)
    result = viewing.result_view(table, actor, backend.clock.now())
    before = score(
        table.rules, len(table.seats), table.cards.score.hands[: table.cards.hands[number - 1].counted - 1]
    )
    seen = view(hand, None, before.totals, len(before.hands))
    return Step(result, number, len(whole.moves), seen, list(map(by_suit, hand.held)), hand.events)


async def record(backend: Backend, actor: Actor, match_id: TableId, players: Sequence[str]) -> str:
    table = await _finished(backend, actor, match_id)
    permissions.require(table, actor, Action.STEP_THROUGH, backend.clock.now())
    hands = tuple(table.cards.hand(dealt.number) for dealt in table.cards.counted)
    return write_record(Match(table.rules.changed(at_once=1), tuple(players), hands[0].dealer, hands))
