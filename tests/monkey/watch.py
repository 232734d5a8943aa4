"""Running the checks after a step, on no more than it can have changed."""

from tests.audits import book_faults, table_faults
from tests.monkey import answers, invariants, one_score
from tests.monkey.consent import Consent
from tests.monkey.door import Doors
from tests.monkey.evening_watch import EveningWatch
from tests.monkey.leagues import LeagueWatch
from tests.monkey.newcomers import Calls
from tests.monkey.offers import Seating
from tests.monkey.ping_watch import PingWatch
from tests.monkey.step import Fault, Lags
from tests.monkey.undoing import Erasures, Stillness, Undoing, votes_have_lapsed
from tests.room import Shown


class Watch:
    def __init__(self, room, stored):
        self._room, self._stored = room, stored
        self.lags = Lags()
        self._consent = Consent()
        self._doors = Doors(room, stored)
        self._evenings = EveningWatch(room, stored, self.lags)
        self._erasures = Erasures()
        self._seating = Seating(self._erasures)
        self._calls = Calls(stored)
        self._undoing = Undoing(self._erasures)
        self._stillness = Stillness()
        self._order = one_score.Order()
        self._leagues = LeagueWatch(room, stored, self._consent, self.lags)
        self._books = stored.books
        self._pings = PingWatch(room, stored, self.lags)

    async def check(self, step, new_controls):
        """Raises the first `Fault`."""
        for table_id, text in self._faults(step, new_controls):
            raise Fault(text, table_id)
        ended = [table.id for was, table in step.changes() if was and was.status != table.status]
        faults = await table_faults(self._room, ended) if ended else []
        if self._books != self._stored.books:
            self._books = self._stored.books
            faults += ["a recount was left undone" for _ in self._stored.rows("SELECT * FROM recounts")]
            faults += await book_faults(self._room)
        if faults:
            raise Fault("; ".join(faults), next(iter(step.changed), None))

    def _faults(self, step, new_controls):
        room, now = self._room, self._room.env.now().timestamp()
        tapped = step.control.table_id if step.control and step.control.table_id in step.after else None
        for check in answers.CHECKS:
            yield from ((tapped, text) for text in check(step))
        self._erasures.note(step)
        yield from self._undoing.check(step, new_controls)
        yield from self._stillness.check(step)
        yield from self._seating.check(step)
        yield from self._calls.check(step)
        yield from ((None, text) for text in self._leagues.faults(step, now))
        for was, table in step.changes():
            self.lags.caught_up(table.id)
            yield from ((table.id, text) for text in self._table_faults(step, was, table))
        if step.kind == "erase-now":
            self._doors.forget(step.user_id)
        for table in step.after.values():
            if table.due_at is not None and table.due_at <= now:
                yield table.id, "its time has come, and nothing was done"
            if not table.published and self.lags.too_long(table.id, now):
                yield table.id, "its message has fallen behind"
        yield from ((None, text) for text in self._evenings.check(step))
        yield from self._pings.check(step, now)
        for control in new_controls:
            if control.kind == "move":
                yield from ((control.table_id, text) for text in invariants.move_is_the_viewers(control))
            if control.kind == "step":
                yield from ((control.table_id, text) for text in invariants.deck_is_spent(step, control))
            if control.kind == "played" and control.owner == step.user_id:
                table = step.after[control.table_id]
                faults = one_score.total_is_true(table, control.owner, control.shown.text)
                yield from ((table.id, text) for text in faults)
        for record in room.errors:
            yield tapped, f"the bot logged {record.getMessage()!r} {record.exc_info and record.exc_info[1]!r}"
        for error in room.env.errors:
            yield tapped, f"the bot raised {error!r}"

    def _table_faults(self, step, was, table):
        yield from self._order.check(step, was, table)
        if table.lesson:
            yield from ["a lesson is public"] * bool(table.message)
            yield from [
                "a lesson has a result"
                for _ in self._stored.rows(f"SELECT * FROM results WHERE match_id = {table.id}")
            ]
            return
        if table.day:
            yield from invariants.daily_is_fair(step, was, table)
            return
        yield from invariants.can_go_on(table)
        yield from invariants.votes_are_applied(table)
        yield from votes_have_lapsed(was, table)
        yield from invariants.one_player_each(table)
        yield from self._consent.check(step, was, table)
        yield from self._doors.check(step, was, table)
        if table.published and table.cleared:
            yield from ["it was cleared away, and has a message"] * bool(table.message)
        elif table.published:
            yield from self._message_faults(table)

    def _message_faults(self, table):
        channel_id, message_id = table.message or (None, None)
        if message := self._room.env.backend.messages.get(channel_id, {}).get(message_id):
            winners = self._stored.rows(f"SELECT seat FROM results WHERE won AND match_id = {table.id}")
            shown = Shown(self._room.env, message)
            text = f"{shown.text}\n{shown.alts}"
            yield from invariants.message_is_true(table, text, [seat for (seat,) in winners])
        else:
            yield "it has no message"
