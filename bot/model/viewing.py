"""Making views. This is where cards, and other players' preferences, are left out."""

from collections.abc import Sequence

from bot.model import actions, lobbies, matches, offers
from bot.model.cards import Cards, Dealt
from bot.model.clocks import Running
from bot.model.events import Happened
from bot.model.movers import Mover
from bot.model.notices import Notice, Pinged, Waiting
from bot.model.people import Actor, Computer, Former, Obvious, Pings, Player
from bot.model.seats import Absent, Invited, Left, Motion, Present, Seat, is_unseated, player_in
from bot.model.table import Closed, Finished, InPlay, Lobby, Open, Paused, Playing, Source, Table
from bot.model.timing import away_until
from bot.model.views import (
    AnyView,
    ClosedView,
    DoorView,
    HandResult,
    HandView,
    LobbyView,
    NotInPlayView,
    OptionsView,
    Ping,
    PlayView,
    ResultView,
    SeatNote,
    SeatOffer,
    SeatView,
    Sheet,
    TableView,
    Told,
    Vote,
)
from bot.rules.events import Did, Event


def view(table: Table, viewer: Actor | None, now: int) -> AnyView:
    """With no viewer, the public's."""
    return play_view(table, viewer, now) if isinstance(table, InPlay) else _not_in_play(table, viewer, now)


def options_view(table: Table, viewer: Actor, now: int) -> OptionsView | NotInPlayView:
    if not isinstance(table, InPlay):
        return _not_in_play(table, viewer, now)
    outline = table_view(table, viewer, now)
    return OptionsView(outline, _votes(table, outline.seat), _offers(table, outline.seat))


def _not_in_play(table: Lobby | Finished | Closed, viewer: Actor | None, now: int) -> NotInPlayView:
    if isinstance(table, Lobby):
        return lobby_view(table, viewer, now)
    if isinstance(table, Finished):
        return result_view(table, viewer, now)
    return closed_view(table, viewer, now)


def table_view(table: Table, viewer: Actor | None, now: int) -> TableView:
    header = table.header
    return TableView(
        header.id,
        header.location,
        table.terms,
        header.version,
        _seats(table),
        table.seat_of(viewer.user_id) if viewer else None,
        actions.allowed(table, viewer, now) if viewer else actions.allowed_to_someone(table, now),
        table.day,
        evening=header.origin.evening,
        league=header.origin.league,
        preset=_preset(table),
    )


def _preset(table: Table) -> str | None:
    return table.header.settings.preset_name if isinstance(table, Open) else None


def lobby_view(lobby: Lobby, viewer: Actor | None, now: int) -> LobbyView:
    players = enumerate(map(player_in, lobby.seats))
    return LobbyView(
        table_view(lobby, viewer, now),
        lobby.revision,
        _door(lobby),
        next((place for place, player in players if player and player.id == lobby.host), None),
        lobby.expires_at,
        actions.host_silent_at(lobby),
        lobbies.computer_places(lobby),
        lobby.header.settings.terms(practice=False),
        lobby.header.origin.source is Source.REMATCH,
        lobbies.changes_to_accept(lobby),
    )


def _door(lobby: Lobby) -> DoorView:
    return DoorView(
        lobby.door.open,
        lobbies.starts_when_all_join(lobby) and not all(map(lobby.is_ready, lobby.seats)),
        frozenset(place for place, seat in enumerate(lobby.seats) if isinstance(seat, Invited)),
    )


def play_view(match: InPlay, viewer: Actor | None, now: int) -> PlayView:
    table, cards = table_view(match, viewer, now), match.cards
    me = None if table.seat is None else match.seats[table.seat]
    hands = [hand_view(cards, number, None if is_unseated(me) else table.seat) for number in cards.open]
    return PlayView(
        table,
        _sheet(cards, table.seat),
        tuple(
            hand._replace(plan=me.plan_for(hand.number)) if isinstance(me, Present) else hand
            for hand in hands
        ),
        _votes(match, table.seat),
        match.expires_at if isinstance(match, Paused) else None,
        cards.dealer,
        cards.cut,
        has_moved=table.seat is not None and bool(cards.last_moved[table.seat]),
        first_obvious=() if table.seat is None else first_obvious(match, table.seat),
        offers=_offers(match, table.seat),
    )


def result_view(match: Finished, viewer: Actor | None, now: int) -> ResultView:
    table = table_view(match, viewer, now)
    by = tuple(_seat(match, each) for each in match.voided_by)
    return ResultView(table, _sheet(match.cards, table.seat), match.voided, voided_by=by)


def closed_view(table: Closed, viewer: Actor | None, now: int) -> ClosedView:
    sheet = Sheet(table.cards.score, _results(table.cards.hands), (), None) if table.cards else None
    by = tuple(_seat(table, each) for each in table.by)
    return ClosedView(table_view(table, viewer, now), table.why, sheet, by)


def hand_view(cards: Cards, number: int, seat: int | None) -> HandView:
    others = [place for place in range(cards.seats) if place != seat]
    movers = cards.relabelled(number, others, (Mover.OBVIOUS, Mover.PLANNED), Mover.PLAYER)
    return HandView(number, cards.view(number, seat), movers)


def first_obvious(match: InPlay, place: int) -> tuple[Event, ...]:
    me, cards = player_in(match.seats[place]), match.cards
    if not me or me.preferences.obvious is not Obvious.UNASKED:
        return ()
    return tuple(
        event
        for dealt in cards.hands
        if Mover.OBVIOUS in dealt.movers
        for event in cards.hand(dealt.number).events
        if event.seat == place
        and event.did in (Did.PLAY, Did.DRAW)
        and dealt.movers[event.move] == Mover.OBVIOUS
    )


def pings(table: Table) -> tuple[Ping, ...]:
    shared: dict[tuple[Player, Pinged], list[Told]] = {}
    for notice in table.header.notices:
        if notice.pinged and notice.what is not Waiting.LULL:
            told = Told(notice.what, notice.by, _time_is_up(table, notice))
            shared.setdefault((notice.to, notice.pinged), []).append(told)
    return tuple(
        Ping(
            to.id,
            to.user_id,
            pinged.serial,
            pinged.at,
            to.preferences.pings is Pings.DM,
            to.preferences.language,
            table.seat_of(to.user_id) is not None,
            tuple(told),
        )
        for (to, pinged), told in shared.items()
    )


def _time_is_up(table: Table, notice: Notice) -> int | None:
    if isinstance(table, Lobby | Paused):
        return table.expires_at if notice.what in (Waiting.EXPIRING, Happened.PAUSED) else None
    place = table.seat_of(notice.to.user_id)
    seat = None if place is None else table.seats[place]
    if not isinstance(seat, Present):
        return None
    if notice.what is Waiting.AWAY_ENDING and seat.away_since is not None:
        return away_until(seat, seat.away_since)
    return seat.clock.deadline if isinstance(seat.clock, Running) and not notice.is_news else None


def appearance(table: Table) -> tuple[object, ...]:
    """What the public message is drawn from. When it differs, the message is out of date."""
    shown: tuple[object, ...] = (type(table), table.header.posting, table.terms, _seats(table))
    if isinstance(table, Finished) and table.voided:
        shown = *shown, table.voided
    if isinstance(table, Lobby):
        return *shown, table.host, table.revision, _door(table), _preset(table)
    if isinstance(table, Playing | Paused):
        return *shown, table.cards.hands, _votes(table, None), _offers(table, None)
    return *shown, table.header.cleared


def ping_appearance(table: Table) -> tuple[object, ...]:
    """As `appearance`, for the pings. They name the game and its players."""
    standing = pings(table)
    return (standing, table.rules, table.occupants) if standing else ()


def _sheet(cards: Cards, seat: int | None) -> Sheet:
    hands = cards.hands[: len(cards.score.hands) if cards.score.finished else None]
    ended = sorted((dealt for dealt in hands if dealt.outcome), key=lambda dealt: dealt.ended_version)
    news = [dealt for dealt in ended if seat is not None and dealt.ended_version >= cards.last_moved[seat]]
    last = hands[-1] if cards.score.finished else ended[-1] if ended else None
    return Sheet(
        cards.score,
        _results(ended),
        tuple(hand_view(cards, dealt.number, seat) for dealt in news),
        hand_view(cards, last.number, seat) if last else None,
    )


def _results(hands: Sequence[Dealt]) -> tuple[HandResult, ...]:
    return tuple(HandResult(dealt.number, dealt.outcome, dealt.left) for dealt in hands if dealt.outcome)


def _votes(match: InPlay, place: int | None) -> tuple[Vote, ...]:
    mine, votes = None if place is None else match.seats[place], []
    for motion in (Motion.FIVE_AT_ONCE, Motion.CALL_OFF):
        voters = matches.voters(match, motion)
        agreed = [seat for seat in voters if motion in seat.votes]
        if agreed and (motion is Motion.CALL_OFF or actions.five_needs_a_vote(match)):
            votes.append(Vote(motion, len(agreed), len(voters), mine in agreed))
    return tuple(votes)


def _offers(match: InPlay, place: int | None) -> tuple[SeatOffer, ...]:
    mine, voters, found = None if place is None else match.seats[place], offers.voters(match), []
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
