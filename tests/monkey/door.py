"""Who may sit where, by an account of invitations and removals that is kept apart from the bot's."""

from tests.monkey.stored import IN_PLAY


def _people(table):
    return {seat.user_id for seat in table.seats if seat.user_id} if table else set()


class Doors:
    def __init__(self, room, stored):
        self._room, self._stored = room, stored
        self._guests, self._removed = {}, {}
        """Sets of users, by table."""

    def check(self, step, was, table):
        if was is None:
            self._guests[table.id] = _people(table) if len(_people(table)) > 1 else set()
            self._removed[table.id] = set()
            if table.status == "lobby" and table.door_open == bool(self._guests[table.id]):
                yield "it should be closed just if it has invitations"
        elif was.status == "lobby":
            yield from self._lobby(step, was, table)
        elif was.status in IN_PLAY and table.status in IN_PLAY:
            yield from _match(step, was, table)
        if (
            step.kind in ("join", "rematch", "take-now")
            and step.moderator
            and self._moderator_is_barred(table)
        ):
            now, before = table.seat_of(step.user_id), was and was.seat_of(step.user_id)
            if now and now.here and not (before and before.here):
                yield "someone with the barred role has joined"

    def _moderator_is_barred(self, table):
        barred = self._stored.rows(f"SELECT barred_role FROM servers WHERE guild_id = {table.guild_id}")
        return barred == [(self._room.guild.roles["Mod"].id,)]

    def _lobby(self, step, was, table):
        guests, removed = self._guests[table.id], self._removed[table.id]
        in_charge = step.moderator or was.hosted_by(step.user_id)
        for user_id in _people(table) - _people(was):
            if user_id in removed or not (was.door_open or user_id in guests):
                yield f"{table.seat_of(user_id).name} came through a door that was shut to them"
        if was.door_open != table.door_open and not (step.kind == "door" and in_charge):
            yield "its door was moved by someone who may not"
        for user_id in _people(was) - _people(table) - {step.user_id} if table.status == "lobby" else ():
            _, _, meant, held = step.control.id.split(":") if step.kind == "remove" else [None] * 4
            if not in_charge or meant != str(user_id):
                yield f"{was.seat_of(user_id).name} lost their seat to a tap that may not take it"
            guests.discard(user_id)
            removed.update([user_id] if held == "0" else [])
        if step.kind in ("join", "rematch") and table.status in IN_PLAY and not guests:
            yield "it started by itself, though nobody was invited"

    def forget(self, user_id):
        """Whoever is erased is nobody's guest, but stays out of a lobby that removed them."""
        for users in self._guests.values():
            users.discard(user_id)


def _match(step, was, table):
    for before, seat in zip(was.seats, table.seats, strict=True):
        if before.player_id != seat.player_id:
            continue
        if before.unseated and seat.user_id and not (seat.unseated and seat.presence == "left"):
            yield f"{seat.name} has taken back a seat that a moderator handed over"
        by_right = step.kind == "unseat-now" and step.moderator and not was.seat_of(step.user_id)
        if seat.unseated and not before.unseated and not by_right:
            yield f"{seat.name} was unseated by someone who may not"
