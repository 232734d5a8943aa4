"""Making views. This is where cards, and other players' preferences, are left out."""

from collections.abc import Sequence

from bot.model.ids import UserId
from bot.model.people import Actor, Computer, Former, Obvious, Player
from bot.model.table import permissions
from bot.model.table.clocks.states import Running
from bot.model.table.lobby import lobbies
from bot.model.table.match import matches, offers, reactions, undoing
from bot.model.table.match.cards import Cards, Dealt
from bot.model.table.match.movers import Mover
from bot.model.table.match.undoing import Fate
from bot.model.table.phases import Closed, Finished, InPlay, Lobby, Paused, Playing, Table
from bot.model.table.policy import Source
from bot.model.table.seats import Absent, Invited, Left, Person, Present, Seat, is_unseated, player_in
from bot.model.table.views.values import (
    AnyView,
    ClosedView,
    DoorView,
    HandResult,
    HandView,
    LobbyView,
    NotInPlayView,
    OptionsView,
    PingView,
    PlayView,
    ResultView,
    SeatNote,
    SeatOffer,
    SeatView,
    Sheet,
    TableView,
    TakeoverView,
    TurnNews,
    Vote,
)
from bot.rules import Move
from bot.rules.events import Did
from bot.rules.scoring import score


def view(table: Table, viewer: Actor | None, now: int, since: int | None = None) -> AnyView:
    """The table as the viewer sees it; with none, as the public does. `since` overrides their own mark."""
    if isinstance(table, InPlay):
        return play_view(table, viewer, now, since)
    return (
        result_view(table, viewer, now, since)
        if isinstance(table, Finished)
        else _not_in_play(table, viewer, now)
    )


def read_to(table: Table, place: int | None) -> int:
    """The version after which a seat's news begins. The public's begins with the last move of a player's."""
    if not isinstance(table, InPlay | Finished):
        return 0
    return max(table.cards.last_moved) - 1 if place is None else table.cards.read_to[place]


def options_view(table: Table, viewer: Actor, now: int) -> OptionsView | NotInPlayView:
    if not isinstance(table, InPlay):
        return _not_in_play(table, viewer, now)
    outline = table_view(table, viewer, now)
    place, cards = outline.seat, table.cards
    if_left = {
        seat.player.user_id: undoing.fate(matches.leave(table, each, now))
        for each, seat in enumerate(table.seats)
        if isinstance(seat, Person)
    }
    last = place is not None and undoing.fate(undoing.vote_off(table, place, True)) is Fate.CALLED_OFF
    ends = table.expires_at if isinstance(table, Paused) else table.pause_would_end(now)
    vote, seats = _vote(table, place), _offers(table, place)
    return OptionsView(
        outline, vote, seats, cards.dealer, cards.cut, if_left, ends if ends > now else None, last
    )


def _not_in_play(table: Lobby | Finished | Closed, viewer: Actor | None, now: int) -> NotInPlayView:
    if isinstance(table, Lobby):
        return lobby_view(table, viewer, now)
    if isinstance(table, Finished):
        return result_view(table, viewer, now)
    return closed_view(table, viewer, now)


def table_view(table: Table, viewer: Actor | None, now: int, since: int | None = None) -> TableView:
    header, place = table.header, table.seat_of(viewer.user_id) if viewer else None
    me = None if place is None else table.seats[place]
    since = read_to(table, place) if since is None else since
    return TableView(
        header.id,
        header.location,
        table.terms,
        header.version,
        _seats(table),
        place,
        permissions.allowed(table, viewer, now) if viewer else permissions.allowed_to_someone(table, now),
        header.origin,
        preset=header.settings.preset_name,
        solo=table.solo,
        closes_at=header.closes_at,
        since=since,
        reactions=reactions.shown(table, place, since),
        takeovers=tuple(
            TakeoverView(_seat(table, by), _seat(table, whose), hand) for by, whose, hand in header.takeovers
        ),
        vote_lapsed=isinstance(me, Person) and me.vote_lapsed,
        away=isinstance(me, Person) and me.player.preferences.away and table.assists,
    )


def lobby_view(lobby: Lobby, viewer: Actor | None, now: int) -> LobbyView:
    players = enumerate(map(player_in, lobby.seats))
    return LobbyView(
        table_view(lobby, viewer, now),
        lobby.revision,
        _door(lobby),
        next((place for place, player in players if player and player.id == lobby.host), None),
        lobby.expires_at,
        permissions.host_silent_at(lobby),
        lobbies.missing(lobby),
        lobbies.computer_places(lobby),
        lobby.header.settings.terms(practice=False),
        lobby.header.origin.source is Source.REMATCH,
        lobby.header.settings.grows,
        lobbies.changes_to_accept(lobby),
    )


def _door(lobby: Lobby) -> DoorView:
    return DoorView(
        lobby.door.open,
        lobbies.starts_when_all_join(lobby) and not all(map(lobby.is_ready, lobby.seats)),
        frozenset(place for place, seat in enumerate(lobby.seats) if isinstance(seat, Invited)),
    )


def play_view(match: InPlay, viewer: Actor | None, now: int, since: int | None = None) -> PlayView:
    table, cards = table_view(match, viewer, now, since), match.cards
    me = None if table.seat is None else match.seats[table.seat]
    numbers = list(cards.open)
    if numbers:
        first = cards.first_for(table.seat) if table.seat is not None else None
        first = first or cards.first_for(cards.hand(numbers[0]).turn)
        numbers.sort(key=lambda number: number != first)
    # Whoever has not looked gets a void, so they must not be able to tell whether they want one.
    unopened = table.seat in cards.unopened
    face_down = unopened or (cards.unopened and table.seat is None)
    hands = [hand_view(cards, it, None if is_unseated(me) else table.seat) for it in numbers if not face_down]
    return PlayView(
        table,
        Sheet(score(match.rules, cards.seats, []), ()) if face_down else _sheet(cards, table),
        tuple(
            hand._replace(plan=me.plan_for(hand.number)) if isinstance(me, Present) else hand
            for hand in hands
        ),
        tuple(sorted({cards.hand(number).turn for number in numbers})),
        _vote(match, table.seat),
        match.expires_at if isinstance(match, Paused) else None,
        last_hand=0 if table.seat is None else cards.last_hand[table.seat],
        first_obvious=table.seat is not None and first_obvious(match, table.seat),
        offers=_offers(match, table.seat),
        unopened=unopened,
        plan_lapsed=isinstance(me, Present) and me.plan_lapsed > table.since,
    )


def result_view(match: Finished, viewer: Actor | None, now: int, since: int | None = None) -> ResultView:
    table = table_view(match, viewer, now, since)
    by = tuple(_seat(match, each) for each in match.voided_by)
    return ResultView(
        table,
        _sheet(match.cards, table),
        match.voided,
        voided_by=by,
        stood_in=match.stood_in,
        in_server=bool(viewer and viewer.guild_id),
    )


def closed_view(table: Closed, viewer: Actor | None, now: int) -> ClosedView:
    sheet = Sheet(table.cards.score, _results(table.cards.counted)) if table.cards else None
    by = tuple(_seat(table, each) for each in table.by)
    return ClosedView(table_view(table, viewer, now), table.why, sheet, by)


def hand_view(cards: Cards, number: int, seat: int | None) -> HandView:
    return HandView(number, cards.view(number, seat), cards.movers_for(number, seat))


def first_obvious(match: InPlay, place: int) -> bool:
    me, cards = player_in(match.seats[place]), match.cards
    if not me or me.preferences.obvious is not Obvious.UNASKED:
        return False
    return any(
        event.seat == place
        and event.did in (Did.PLAY, Did.DRAW)
        and dealt.movers[event.move] == Mover.OBVIOUS
        for dealt in cards.hands
        if Mover.OBVIOUS in dealt.movers
        for event in cards.hand(dealt.number).events
    )


def ping_view(table: Table, reader: UserId, now: int) -> PingView:
    place = table.seat_of(reader)
    shown = {} if place is None else reactions.shown(table, place, read_to(table, place))
    others = tuple((seat, emoji) for seat, emoji in shown.items() if seat != place)
    return PingView(view(table, None, now), place, _turn_news(table, place), others)


def _turn_news(table: Table, place: int | None) -> TurnNews | None:
    """Of the hand that they will be shown first, unless in another the last to play has one card left."""
    if place is None or not isinstance(table, InPlay) or not (waiting := table.cards.waiting_for(place)):
        return None
    if (cards := table.cards).unopened:
        return None

    def last_card(number: int) -> bool:
        hand = cards.hand(number)
        played = next((event.seat for event in reversed(hand.events) if event.did is Did.PLAY), place)
        return played != place and len(hand.held[played]) == 1

    first = cards.first_for(place) or waiting[0]
    number = first if last_card(first) else next(filter(last_card, waiting), first)
    ended = cards.ended_after(cards.read_to[place])
    return TurnNews(number, number == first, ended)


def appearance(table: Table) -> tuple[object, ...]:
    """What the public message is drawn from. When it differs, the message is out of date."""
    shown: tuple[object, ...] = (type(table), table.header.posting, table.terms, _seats(table))
    shown = *shown, table.header.reactions
    if isinstance(table, Finished) and table.voided:
        shown = *shown, table.voided
    if isinstance(table, Lobby):
        return (
            *shown,
            table.host,
            table.revision,
            _door(table),
            table.header.settings.preset_name,
            table.called,
        )
    if isinstance(table, Playing | Paused):
        return *shown, table.cards.hands, not table.cards.unopened, _vote(table, None), _offers(table, None)
    return *shown, table.header.cleared


def only_moves_differ(before: Table, after: Table) -> bool:
    """Whether the public message would differ in its cards and clocks alone."""
    if not (isinstance(before, Playing) and isinstance(after, Playing)) or after.header.events:
        return False
    was, now = (
        (it.header.posting, it.cards.unopened, _vote(it, None), _offers(it, None)) for it in (before, after)
    )
    return was == now and before.cards.hands != after.cards.hands


def _sheet(cards: Cards, table: TableView) -> Sheet:
    sheet = Sheet(cards.score, _results(cards.counted), cards.ended_after(table.since))
    if not cards.score.finished:
        return sheet
    last = hand_view(cards, cards.counted[-1].number, table.seat)
    return sheet._replace(last=last, dropped=sum(not dealt.outcome for dealt in cards.hands))


def _results(hands: Sequence[Dealt]) -> tuple[HandResult, ...]:
    return tuple(
        HandResult(dealt.number, dealt.outcome, dealt.left, Move(dealt.moves.rpartition(" ")[2]).card)
        for dealt in hands
        if dealt.outcome
    )


def _vote(match: InPlay, place: int | None) -> Vote | None:
    mine, voters = None if place is None else match.seats[place], undoing.voters(match)
    agreed = [seat for seat in voters if seat.wants_off]
    return Vote(len(agreed), len(voters), mine in agreed) if agreed else None


def _offers(match: InPlay, place: int | None) -> tuple[SeatOffer, ...]:
    mine, found = None if place is None else match.seats[place], []
    voters = [seat for seat in match.seats if isinstance(seat, Present)]
    for whose, kept in offers.kept(match).items():
        agreed = [seat for seat in voters if whose in seat.offers]
        found.append(SeatOffer(kept, whose, len(agreed), len(voters), mine in agreed))
    return tuple(found)


def _seats(table: Table) -> tuple[SeatView, ...]:
    return tuple(_seat(table, seat) for seat in table.seats)


def _seat(table: Table, seat: Seat) -> SeatView:
    if isinstance(seat, Computer):
        return SeatView(None, level=seat.level)
    if isinstance(seat, Former):
        return SeatView(None, note=SeatNote.LEFT, former=seat.id)
    if isinstance(seat, Player):
        return SeatView(seat.name, seat.user_id)
    deadline = seat.clock.deadline if isinstance(seat, Present) and isinstance(seat.clock, Running) else None
    return SeatView(seat.player.name, seat.player.user_id, note=_note(table, seat), deadline=deadline)


def _note(table: Table, seat: Seat) -> SeatNote | None:
    match seat:
        case Present(away_since=int()):
            return SeatNote.AWAY
        case Present():
            return SeatNote.TIMED_OUT if seat.timeouts else None
        case Absent():
            return SeatNote.ABSENT
        case Left():
            return SeatNote.UNSEATED if seat.unseated else SeatNote.LEFT
    return None if isinstance(table, Lobby) and table.is_ready(seat) else SeatNote.ASKED
