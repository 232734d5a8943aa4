"""What spares the tests work that is SimCord's or Python's, and none of the bot's."""

import gc
from contextlib import contextmanager
from pickle import dumps, loads
from types import SimpleNamespace
from unittest.mock import patch

_QUICK_COPY = SimpleNamespace(deepcopy=lambda payload: loads(dumps(payload)))


@contextmanager
def quick_simcord():
    """SimCord copies each payload several times, and `copy.deepcopy` is slow at it."""
    gc.set_threshold(50_000, 20, 20)
    with (
        patch("simcord.components.deepcopy", _QUICK_COPY.deepcopy),
        patch("simcord.gateway.copy", _QUICK_COPY),
        patch("simcord.http.router.copy", _QUICK_COPY),
    ):
        yield
