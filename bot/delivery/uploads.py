"""Keeping a private message's pictures that have not changed, in place of sending them again.

Nothing here matters: with nothing remembered, every picture is uploaded.
"""

from collections.abc import Awaitable, Callable, Iterable
from typing import NamedTuple, TypeVar

import discord

from bot.screens.layout import Screen

REMEMBERED = 2000
"""Messages."""
_INVALID_BODY = 50035

Answer = TypeVar("Answer")


class _Kept(NamedTuple):
    """Stands for a `discord.Attachment`, since a layout's pictures are not listed among a message's."""

    id: int
    filename: str
    digest: int

    def to_dict(self) -> dict[str, str]:
        return {"id": str(self.id), "filename": self.filename}


class Uploads:
    def __init__(self) -> None:
        self._on: dict[int | None, list[_Kept]] = {}

    async def edit(
        self, message_id: int | None, screen: Screen, send: Callable[..., Awaitable[Answer]]
    ) -> Answer:
        """Edit by `send`. The message is forgotten until `note` is told how that went."""
        digests = {name: hash(data) for name, data in screen.uploads.items()}
        kept = {
            it.filename: it for it in self._on.pop(message_id, ()) if digests.get(it.filename) == it.digest
        }
        try:
            return await send(
                view=screen.view, attachments=[kept.get(it.filename, it) for it in screen.files()]
            )
        except discord.HTTPException as error:
            if not (kept and error.code == _INVALID_BODY):
                raise
        return await send(view=screen.view, attachments=screen.files())

    def note(self, message: object, screen: Screen) -> None:
        """Remember the pictures of a screen that Discord has answered with that message for."""
        if not (isinstance(message, discord.Message) and message.components and screen.uploads):
            return
        shown = _pictures(getattr(message.components[0], "children", ()))
        if len(shown) == len(screen.uploads) and all(shown):
            self._on[message.id] = [
                _Kept(id, name, hash(data))
                for id, (name, data) in zip(shown, screen.uploads.items(), strict=True)
            ]
        if len(self._on) > REMEMBERED:
            del self._on[next(iter(self._on))]


def _pictures(parts: Iterable[object]) -> list[int]:
    """Their attachments' ids, in order, with 0 for any that Discord does not give."""
    galleries = (part for part in parts if isinstance(part, discord.MediaGalleryComponent))
    return [item.media.attachment_id or 0 for gallery in galleries for item in gallery.items]
