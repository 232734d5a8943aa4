"""Reviewing a player's moves: on request, a move at a time behind live play, and once.

A review under way is held only in memory. After a restart, asking again starts it again.
"""

import asyncio
import logging
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from typing import Any
from zlib import crc32

from bot.computer.worker import Asker, NoAnswer, Thinker
from bot.model.ids import PlayerId, TableId, UserId
from bot.model.people import Actor, Player
from bot.model.refusal import Reason, Refusal
from bot.model.table import permissions
from bot.model.table.actions import Action
from bot.model.table.match.cards import Cards
from bot.model.table.match.reviews import Mistake, Review, ReviewProgress, costliest, decisions, seen_before
from bot.model.table.phases import Finished
from bot.model.table.views import viewing
from bot.runtime.transaction import Backend, load
from bot.store.database.connection import StoreUnavailable
from bot.store.table import reviews
from bot.tables.computers import asker_for

log = logging.getLogger(__name__)

MOST_AT_ONCE = 16
MOST_IN_A_SERVER = 8
STRIDE = 10
"""Progress is told in steps of so many percent, since each costs an edit."""


@dataclass
class _Job:
    match_id: TableId
    asker: Asker
    task: asyncio.Task[bool] = field(init=False)
    """Its result is whether it got to the end."""
    percent: int = 0
    advanced: asyncio.Future[None] = field(default_factory=asyncio.Future)

    def reach(self, done: int, total: int) -> None:
        if (percent := 100 * done // total // STRIDE * STRIDE) > self.percent:
            self.advanced.set_result(None)
            self.percent, self.advanced = percent, asyncio.Future()


class Reviews:
    def __init__(self, backend: Backend, thinker: Thinker) -> None:
        self._backend = backend
        self._thinker = thinker
        self._jobs: dict[UserId, _Job] = {}

    async def follow(self, actor: Actor, match_id: TableId) -> AsyncIterator[ReviewProgress | Review]:
        """The actor's own review, and before it, unless it is kept, each step of its making.

        The work goes on whether or not anyone follows it.
        """
        match, seat, review = await self._load(actor, match_id)
        if not review:
            table = viewing.table_view(match, actor, self._backend.clock.now())
            job = self._job_for(actor.user_id, match, seat)
            while not job.task.done():
                changes: list[asyncio.Future[Any]] = [job.task, job.advanced]
                yield ReviewProgress(table, job.percent)
                await asyncio.wait(changes, return_when=asyncio.FIRST_COMPLETED)
            if not job.task.cancelled() and job.task.result():
                *_, review = await self._load(actor, match_id)
        if not review:
            raise Refusal(Reason.REVIEW_STOPPED)
        yield review

    async def _load(self, actor: Actor, match_id: TableId) -> tuple[Finished, int, Review | None]:
        now = self._backend.clock.now()
        async with self._backend.database.reading() as sql:
            match = (await load(sql, match_id, actor)).table
            permissions.require(match, actor, Action.REVIEW, now)
            seat = match.seat_of(actor.user_id)
            assert isinstance(match, Finished) and seat is not None
            kept = await reviews.load(sql, match_id, _player_at(match, seat))
        if not kept:
            return match, seat, None
        mistakes = tuple(
            Mistake(hand, seen_before(match.cards, hand, moves), finding)
            for hand, moves, finding in kept.findings
        )
        return match, seat, Review(viewing.table_view(match, actor, now), kept.decisions, mistakes)

    def _job_for(self, user_id: UserId, match: Finished, seat: int) -> _Job:
        if job := self._jobs.get(user_id):
            if job.match_id != match.id:
                raise Refusal(Reason.REVIEW_RUNNING)
            return job
        asker = asker_for(match, user_id)
        neighbours = sum(each.asker.server == asker.server for each in self._jobs.values())
        if len(self._jobs) >= MOST_AT_ONCE or neighbours >= MOST_IN_A_SERVER:
            raise Refusal(Reason.REVIEWS_FULL)
        job = self._jobs[user_id] = _Job(match.id, asker)
        job.task = self._backend.tasks.start(self._run(job, match, seat))
        job.task.add_done_callback(lambda _: self._jobs.pop(user_id))
        return job

    async def _run(self, job: _Job, match: Finished, seat: int) -> bool:
        try:
            judged, mistakes = await self._judge_all(job, match.cards, seat)
            async with self._backend.database.writing() as sql:
                await reviews.keep(sql, match.id, _player_at(match, seat), judged, costliest(mistakes))
        except (NoAnswer, StoreUnavailable) as error:
            log.warning("Table %d: a review stopped (%s)", match.id, type(error).__name__)
            return False
        return True

    async def _judge_all(self, job: _Job, cards: Cards, seat: int) -> tuple[int, list[Mistake]]:
        lengths = {dealt.number: len(dealt.movers) for dealt in cards.counted}
        judged, passed, mistakes = 0, 0, []
        for number, length in lengths.items():
            for _, view, played in decisions(cards, number, seat):
                job.reach(passed + view.moves, sum(lengths.values()))
                seed = crc32(f"{job.match_id} {number} {view.moves}".encode())
                if finding := await self._thinker.judge(view, played, seed, job.asker):
                    mistakes.append(Mistake(number, view, finding))
                judged += 1
            passed += length
            await asyncio.sleep(0)
        return judged, mistakes


def _player_at(match: Finished, seat: int) -> PlayerId:
    player = match.seats[seat]
    assert isinstance(player, Player)
    return player.id
