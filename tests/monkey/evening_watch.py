"""An evening's promises, with an account of who asked to be dealt in that is kept apart from the bot's."""

from collections import Counter

from tests.evening.evening import MOST_WAIT, PAUSE, points_shown, worked_out
from tests.monkey.stored import IN_PLAY
from tests.room import Shown


class EveningWatch:
    def __init__(self, room, stored, lags):
        self._room, self._stored = room, stored
        self._willing = set()
        """Pairs of an evening and a user."""
        self._lags = lags
        self._checked = {}
        """The version of each evening's message that has been read."""

    def check(self, step):
        evenings = self._stored.rows(
            "SELECT id, open, stage, due_at, version, published_version, messages.channel_id, message_id"
            " FROM competitions JOIN evenings USING (id) LEFT JOIN messages ON competition_id = id"
        )
        self._note(step, {row[0] for row in evenings} - self._checked.keys())
        yield from self._deals(step)
        for evening, is_open, stage, due_at, version, published, *message in evenings:
            tables = [table for table in step.after.values() if table.evening == evening]
            if is_open:
                yield from self._goes_on(step, evening, stage, due_at, tables)
            elif any(table.message or table.status in IN_PLAY for table in tables):
                yield f"evening {evening} is over, and has left a table behind"
            if published < version:
                if self._lags.too_long(("evening", evening, published), step.at):
                    yield f"the message of evening {evening} has fallen behind"
                self._checked[evening] = None
            elif self._checked.get(evening) != version or any(table.id in step.changed for table in tables):
                self._checked[evening] = version
                yield from self._message_is_true(evening, tables, *message)

    def _note(self, step, opened):
        user_id = step.user_id
        planned = {id for (id,) in self._stored.rows("SELECT id FROM evenings WHERE starts_at")}
        self._willing |= {(evening, user_id) for evening in opened - planned}
        if step.kind == "evening-in":
            self._willing.add((step.control.table_id, user_id))
        if step.kind == "evening-out":
            self._willing.discard((step.control.table_id, user_id))
        for was, table in step.changes():
            if table.evening and was and was.status in IN_PLAY and (seat := was.seat_of(user_id)):
                if step.kind == "quit-now":
                    self._willing.discard((table.evening, user_id))
                elif step.kind in ("return", "move") and not seat.here:
                    self._willing.add((table.evening, user_id))

    def _deals(self, step):
        for was, table in step.changes():
            if was is None and table.evening:
                if (table.pace, table.rules.rounds, table.terms.stake) != ("live", 1, None):
                    yield f"table {table.id} is not one live hand for no stake"
                for seat in table.seats:
                    if (table.evening, seat.user_id) not in self._willing:
                        yield f"{seat.name} was dealt into table {table.id} without being in"

    def _goes_on(self, step, evening, stage, due_at, tables):
        in_play = [table for table in tables if table.status in IN_PLAY]
        seated = Counter(seat.player_id for table in in_play for seat in table.seats)
        present = self._stored.rows(
            "SELECT player_id FROM evening_guests JOIN players ON id = player_id"
            f" WHERE evening_id = {evening} AND presence = 'in'"
        )
        free = [player for (player,) in present if player not in seated]
        if any(count > 1 for count in seated.values()):
            yield f"someone is at two tables of evening {evening}"
        if any(table.status == "paused" for table in in_play):
            yield f"evening {evening} has a paused table"
        if (due_at is None and not in_play) or (due_at is not None and due_at <= step.at):
            yield f"nothing will wake evening {evening}"
        if stage == "playing" and len(free) > 1 and not (due_at and due_at <= step.at + MOST_WAIT + PAUSE):
            yield f"{len(free)} are free at evening {evening}, and no deal is near"

    def _message_is_true(self, evening, tables, channel_id, message_id):
        stored = self._room.env.backend.messages.get(channel_id, {}).get(message_id)
        if stored is None:
            yield f"evening {evening} has no message"
            return
        void = {match for (match,) in self._stored.rows("SELECT match_id FROM matches WHERE voided_at")}
        points = worked_out(self._room, {table.id for table in tables} - void)
        expected = Counter(each for user_id, each in points.items() if each and user_id > 0)
        text = Shown(self._room.env, stored).text
        # Former players are left out, but a podium that was posted before the erasure stays as it is.
        at_most = Counter(points.values()) if "🏆" in text else expected
        if not expected <= Counter(filter(None, points_shown(text).values())) <= at_most:
            yield f"evening {evening} should show {sorted(expected.elements())}:\n{text}"
