"""The one step after every change. It works from the state alone, whichever way that was reached."""

from dataclasses import replace

from bot.model.notices import audiences
from bot.model.people import Computer
from bot.model.table.clocks import timing
from bot.model.table.events import Happened
from bot.model.table.lobby import lobbies
from bot.model.table.match import automatic, offers, undoing
from bot.model.table.match.decks import Shuffle
from bot.model.table.match.undoing import Fate
from bot.model.table.phases import (
    Closing,
    Finished,
    InPlay,
    Lobby,
    Paused,
    Playing,
    Table,
    closed,
)
from bot.model.table.seats import Member, Present, player_in
from bot.model.table.terms import MOST_AT_ONCE
from bot.model.table.views import viewing


def apply_consequences(before: Table | None, table: Table, now: int, shuffle: Shuffle) -> Table:
    """`before` is the table as it was last saved, or None if it is new."""
    if isinstance(table, Lobby):
        table = _lobby_consequences(before, table)
    elif isinstance(table, InPlay):
        table = _match_consequences(before, table, now, shuffle)
    if table.policy.public:
        table = audiences.update_notices(before, table, now)
    if before and viewing.appearance(table) == viewing.appearance(before):
        return table
    return replace(table, header=table.header._replace(version=table.next_version))


def computers_turn(table: Table) -> tuple[int, int, Computer] | None:
    """A hand that waits for a computer, its seat, and the computer."""
    if isinstance(table, Playing):
        for number in table.cards.open:
            place = table.cards.hand(number).turn
            if isinstance(seat := table.seats[place], Computer):
                return number, place, seat
    return None


def _lobby_consequences(before: Table | None, lobby: Lobby) -> Table:
    if not lobby.members:
        return closed(lobby, Closing.CANCELLED)
    if before and before.terms != lobby.terms:
        lobby = _asked_again(lobby)
    if lobby.rules.partnered(len(lobby.seats)):
        lineup = tuple(player.id if player else None for player in map(player_in, lobby.seats))
        lobby = replace(lobby, places=lobby.seats, lineup=lineup)
    hosts = [each.player.id for each in [*filter(lobby.is_ready, lobby.members)] or lobby.members]
    # A host who is only asked to accept new partners is still the host.
    if "sides" in lobbies.changes_to_accept(lobby):
        hosts += [each.player.id for each in lobby.members]
    if lobby.host not in hosts:
        lobby = replace(lobby, host=hosts[0]).noting(Happened.BECAME_HOST, hosts[0])
    return lobby


def _asked_again(lobby: Lobby) -> Lobby:
    places = tuple(
        replace(seat, accepted=None) if isinstance(seat, Member) and not lobby.is_ready(seat) else seat
        for seat in lobby.places
    )
    lobby = replace(lobby, places=places, revision=lobby.revision + 1)
    for member in lobby.members:
        if not member.accepted:
            lobby = lobby.noting(Happened.ASKED_AGAIN, member.player.id, by=lobby.host)
    return lobby


def _match_consequences(before: Table | None, match: InPlay, now: int, shuffle: Shuffle) -> Table:
    match = undoing.without_lapsed_votes(before, match)
    fate = undoing.fate(match)
    if fate is Fate.PAUSED and match.pause_would_end(now) <= now and not isinstance(before, Paused):
        fate = undoing.fate_of_deserted(match)
    if fate is Fate.UNOPENED:
        return undoing.voided_unopened(match)
    if not match.cards.score.finished:
        if fate is Fate.ABANDONED:
            return closed(match, Closing.ABANDONED)
        if fate is Fate.CALLED_OFF:
            return undoing.called_off(match)
    playing = Playing(match.header, match.seats, match.cards)
    if (moment := timing.grows_at(playing)) is not None and moment <= now:
        playing = _five_at_once(playing)
    playing = automatic.apply_automatic_moves(playing, now, shuffle, moving=fate is not Fate.PAUSED)
    playing = replace(playing, seats=undoing.without_lapsed_votes(match, playing).seats)
    header, cards = playing.header, playing.cards
    if cards.score.finished:
        return _finished(playing)
    if fate is Fate.GOES_ON:
        playing = timing.update_clocks(offers.update_offers(before, playing), now)
        return playing.noting(Happened.RESUMED) if isinstance(before, Paused) else playing
    idle = tuple(seat for seat in playing.seats if not isinstance(seat, Present))
    if isinstance(before, Paused):
        return Paused(header, idle, cards, before.expires_at)
    # A rated match has one allowance of pause, or leaving again and again would put off its result.
    ends = playing.pause_would_end(now)
    header = header._replace(pause_ends=ends if playing.terms.rated else None)
    return Paused(header, idle, cards, ends).noting(Happened.PAUSED)


def _finished(match: Playing) -> Finished:
    stood_in = (place for place, seat in enumerate(match.seats) if not isinstance(seat, Present | Computer))
    header = match.header._replace(reactions=())
    finished = Finished(header, match.occupants, match.cards, stood_in=(*stood_in,)).noting(Happened.FINISHED)
    return finished.reposted() if finished.policy.standalone else finished


def _five_at_once(match: Playing) -> Playing:
    rules = match.rules.changed(at_once=MOST_AT_ONCE)
    match = match.with_settings(replace(match.header.settings, rules=rules))
    return replace(match, cards=replace(match.cards, rules=rules)).noting(Happened.WENT_TO_FIVE)
