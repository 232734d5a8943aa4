"""Who has agreed to what, by an account of their taps that is kept apart from the bot's."""

from tests.monkey.invariants import MOST_AT_ONCE
from tests.monkey.stored import IN_PLAY
from tests.room import MINUTE


class Consent:
    def __init__(self):
        self._accepted = {}
        """The terms that a user last said yes to, by table and user."""

    def check(self, step, was, table):
        if table.evening:
            return  # `EveningWatch` keeps that account.
        self._note(step, was, table)
        if table.status == "lobby" or (table.status in (*IN_PLAY, "finished") and _was_lobby(was)):
            yield from self._all_accepted(table)
        seat_taken = step.kind == "take-now" and was and was.seats != table.seats  # `Seating` checks that.
        if was and was.terms != table.terms and not seat_taken:
            yield from _changed_by_right(step, was, table)
        if table.status == "called-off" and was.status != "called-off" and not was.rated:
            yield from _called_off_by_right(step, was)
        if was and was.status == "lobby":
            yield from _in_the_company_shown(step, was, table)

    def accept(self, table, user_id):
        """For a table whose terms were accepted elsewhere, as whoever calls this has checked."""
        self._accepted[table.id, user_id] = table.terms

    def _note(self, step, was, table):
        user_id, control = step.user_id, step.control
        seat, old_seat = table.seat_of(user_id), was and was.seat_of(user_id)
        if not (user_id and seat):
            return
        sat_down = _was_lobby(was) and seat.here and not (old_seat and old_seat.here)
        if sat_down and step.kind in ("join", "rematch"):
            # A Join is for the terms on its own message, and a Rematch for those of the match before.
            shown = (control.tables if step.kind == "join" else step.before)[control.table_id]
            afresh = step.kind == "rematch" and shown.grows  # Its terms were one hand at first.
            rules = shown.rules.changed(at_once=1) if afresh else shown.rules
            self._accepted[table.id, user_id] = shown.terms._replace(rules=rules)
        elif was is None or (was.status == "lobby" and was.hosted_by(user_id) and was.terms != table.terms):
            self._accepted[table.id, user_id] = table.terms

    def _all_accepted(self, table):
        for seat in table.seats:
            accepted = self._accepted.get((table.id, seat.user_id))
            if table.status == "lobby" and seat.user_id and table.hosted_by(seat.user_id) and not accepted:
                yield f"its host is {seat.name}, who never came"
            bound = seat.here if table.status == "lobby" else seat.user_id
            if bound and accepted != table.terms:
                yield f"{seat.name} is seated on\n  {table.terms}\nhaving accepted\n  {accepted}"


def _was_lobby(was):
    return was is None or was.status == "lobby"


def _changed_by_right(step, was, table):
    if was.status == "lobby":
        if not was.hosted_by(step.user_id):
            yield "its terms were changed by someone who is not the host"
    elif table.terms != was.terms._replace(rules=was.rules.changed(at_once=MOST_AT_ONCE)):
        yield "its terms changed during the match"
    elif not _may_grow(step, was):
        yield "it deals five hands at once, which its terms do not allow"


def _may_grow(step, was):
    """Its terms say so, and a turn can have waited for long enough."""
    since = [seat.waiting_since for seat in was.seats if seat.waiting_since]
    return was.grows and was.pace != "live" and step.at - min(since, default=step.at) >= 10 * MINUTE


def _called_off_by_right(step, was):
    """With nothing at stake, by those playing. Whoever has just acted or timed out may have stopped."""
    unseated = step.kind == "unseat-now" and int(step.control.id.split(":")[2])
    others = [seat for seat in was.seats if seat.here and seat.user_id not in (step.user_id, unseated)]
    by_moderator = step.moderator and step.kind == "off-now" and was.seat_of(step.user_id) is None
    voted = any(seat.wants_off for seat in was.seats) or step.kind in ("off-now", "off-vote")
    if not by_moderator and not (voted and (not step.user_id or all(seat.wants_off for seat in others))):
        yield "it was called off without everyone's vote"


def _in_the_company_shown(step, was, table):
    def users(table, which=lambda seat: True):
        return [seat.user_id for seat in table.seats if seat.user_id and which(seat)]

    if was.seats == table.seats:
        return
    if step.kind == "partner" and set(users(table, lambda seat: seat.here)) - {step.user_id}:
        yield "its partnerships have changed, and the others are not asked"
    if step.kind == "rematch" and users(was) != users(step.before[step.control.table_id]):
        yield "a Rematch has joined a table with other players"
    if step.kind == "join" and table.status != "lobby" and not was.seat_of(step.user_id):
        yield "it was started by a Join that it was not waiting for"
    if step.kind == "start-without":
        named = users(step.control.tables[table.id], lambda seat: not seat.here)
        if set(users(was)) - set(users(table)) - set(named):
            yield "someone was left out who was not named"
