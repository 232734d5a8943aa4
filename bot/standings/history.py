"""Finished matches: the only place where a deck or another's cards are given out."""

from collections.abc import Mapping, Sequence

from bot.model.ids import GuildId, PlayerId, TableId, UserId
from bot.model.people import Actor
from bot.model.refusal import Reason, Refusal
from bot.model.standings.results import Result
from bot.model.standings.views import HistoryPage, PastMatch, Step, Unfinished
from bot.model.table import permissions
from bot.model.table.actions import Action
from bot.model.table.phases import Closed, Finished
from bot.model.table.views import viewing
from bot.model.table.views.values import ClosedView
from bot.rules import Hand, Match, write_record
from bot.rules.cards import by_suit
from bot.rules.scoring import score
from bot.rules.view import view
from bot.runtime.transaction import Backend, load
from bot.store.accounts import people
from bot.store.standings import boards, matches
from bot.store.standings.matches import LATEST
from bot.store.table import endings

ON_A_PAGE = 6


async def page(
    backend: Backend, actor: Actor, user_id: UserId | None, sequence: int | None = None, older: bool = True
) -> HistoryPage:
    """The server's matches or one player's, newest first, and among them the viewer's own daily deals.

    A direct message has one's own matches, from everywhere.
    """
    own = user_id in (None, actor.user_id)
    if actor.guild_id is None and not own:
        raise Refusal(Reason.SERVER_ONLY)
    found: list[Result | Unfinished] = []
    around = sequence or LATEST, older, ON_A_PAGE + 1
    async with backend.database.reading() as sql:
        players = await people.players_of(sql, user_id or actor.user_id)
        whose: Mapping[GuildId | None, PlayerId | None] = {actor.guild_id: None}
        if user_id or actor.guild_id is None:
            whose = {place: it for place, it in players.items() if actor.guild_id in (None, place)}
        for guild_id, player_id in whose.items():
            found += await matches.near(sql, guild_id, player_id, *around)
            found += await endings.near(sql, guild_id, player_id, *around)
        if own and actor.guild_id and None in players:
            found += await matches.near(sql, None, players[None], *around, daily_only=True)
        found.sort(key=lambda match: match.sequence, reverse=older)
        shown, more = found[:ON_A_PAGE], len(found) > ON_A_PAGE
        results = [
            (it.guild_id, players.get(it.guild_id), it.sequence) for it in shown if isinstance(it, Result)
        ]
        effects = set(players.values()), await boards.rating_changes(sql, results), backend.clock.now()
    if older:
        return HistoryPage(shown, sequence is not None, more, *effects)
    return HistoryPage(shown[::-1], more, True, *effects)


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
    result = viewing.result_view(table, actor, now)
    if not (actor.moderator and actor.guild_id) or table.voided or not table.policy.public:
        return PastMatch(result, may_void=False)
    return PastMatch(result, may_void=not permissions.objection(table, actor, Action.VOID, now))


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
    movers = table.cards.movers_for(number, None)
    return Step(result, number, len(whole.moves), seen, list(map(by_suit, hand.held)), hand.events, movers)


async def record(backend: Backend, actor: Actor, match_id: TableId, players: Sequence[str]) -> str:
    table = await _finished(backend, actor, match_id)
    permissions.require(table, actor, Action.STEP_THROUGH, backend.clock.now())
    hands = tuple(table.cards.hand(dealt.number) for dealt in table.cards.counted)
    return write_record(Match(table.rules.changed(at_once=1), tuple(players), hands[0].dealer, hands))
