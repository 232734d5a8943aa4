"""Reactions: one emoji after a player's turns, or on a result. The others are shown it once."""

from dataclasses import replace

from bot.model.table.match.emoji import Emoji
from bot.model.table.phases import Closed, Finished, InPlay, Lobby, Reaction, Table
from bot.model.table.seats import player_in


def sent(table: InPlay | Finished, place: int, emoji: Emoji) -> Table:
    sender = player_in(table.seats[place])
    assert sender is not None
    others = (each for each in table.header.reactions if each.by != sender.id)
    reactions = (*others, Reaction(sender.id, emoji, table.next_version))
    return replace(table, header=table.header._replace(reactions=reactions))


def carried_over(result: Finished, rematch: Lobby) -> Lobby:
    """A rematch with the reactions to its result, so that they reach the next ping and hand."""
    reactions = tuple(each._replace(version=rematch.next_version) for each in result.header.reactions)
    return replace(rematch, header=rematch.header._replace(reactions=reactions))


def shown(table: Table, place: int | None, since: int) -> dict[int, Emoji]:
    """The reactions that a seat's player sees, by their senders' seats. The public sees only a result's."""
    if not table.header.reactions or isinstance(table, Closed) or _muted(table, place):
        return {}
    seats = {player.id: seat for seat, player in enumerate(map(player_in, table.seats)) if player}

    def is_fresh(seat: int, version: int) -> bool:
        """Any goes with its sender's next move."""
        if not isinstance(table, InPlay):
            return True
        return version > table.cards.last_moved[seat] and (seat == place or version > since)

    sent_by = ((seats[each.by], each) for each in table.header.reactions if each.by in seats)
    return {seat: each.emoji for seat, each in sent_by if is_fresh(seat, each.version)}


def may_send(table: InPlay | Finished, place: int) -> bool:
    """Whether a player has someone to react to, and has not done so since their last move."""
    company = sum(player_in(seat) is not None for seat in table.seats) > 1
    return company and not _muted(table, place) and place not in shown(table, place, 0)


def _muted(table: Table, place: int | None) -> bool:
    """Everyone reads the same result, so there one player's switch counts for all."""
    if isinstance(table, Finished):
        return any(not player.preferences.reactions for player in map(player_in, table.seats) if player)
    viewer = None if place is None else player_in(table.seats[place])
    return viewer is None or not viewer.preferences.reactions
