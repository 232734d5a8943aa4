"""A lock that is shared fairly: nobody gets more of it by asking more often."""

import asyncio
from collections.abc import AsyncIterator, Hashable, Sequence
from contextlib import asynccontextmanager


class _Round:
    """Groups that are served in turn, each a round of its own. At the bottom are those who wait."""

    def __init__(self) -> None:
        self._groups: dict[Hashable, _Round] = {}

    def __len__(self) -> int:
        return len(self._groups)

    def add(self, path: Sequence[Hashable]) -> None:
        if path:
            self._groups.setdefault(path[0], _Round()).add(path[1:])

    def take(self) -> Hashable:
        """The end of the path that is next. Each group along it goes to the back of its round."""
        name = next(iter(self._groups))
        group = self._groups.pop(name)
        taken = group.take() if group else name
        if group:
            self._groups[name] = group
        return taken


class FairLock:
    def __init__(self) -> None:
        self._waiting = _Round()
        self._behind = _Round()
        self._taken = False

    @property
    def waiting(self) -> int:
        """How many of the widest groups are in this round."""
        return len(self._waiting)

    @asynccontextmanager
    async def taken_by(self, *groups: Hashable, behind: bool = False) -> AsyncIterator[None]:
        """Name the widest group first: a server, then a user. Those `behind` wait until nobody else does."""
        turn = None
        if self._taken:
            turn = asyncio.get_running_loop().create_future()
            (self._behind if behind else self._waiting).add([*groups, turn])
        self._taken = True
        try:
            if turn:
                await turn
            yield
        finally:
            if not (turn and turn.cancelled()):
                self._pass_on()

    def _pass_on(self) -> None:
        self._taken = False
        while (waiting := self._waiting or self._behind) and not self._taken:
            turn = waiting.take()
            assert isinstance(turn, asyncio.Future)
            if not turn.cancelled():
                turn.set_result(None)
                self._taken = True
