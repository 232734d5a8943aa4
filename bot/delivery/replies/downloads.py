"""Handing a user files, within Discord's limit on their size."""

import asyncio
from collections.abc import Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from bot.delivery.replies.reply import Reply
from bot.model.refusal import Reason, Refusal
from bot.screens.layout import download, screen


async def send_files(reply: Reply, key: str, files: Mapping[str, bytes]) -> None:
    """Files too big to send as they are go as one archive."""
    # An upload can outlast the three seconds, and nothing else can be sent while it does.
    await reply.acknowledge()
    limit = reply.interaction.filesize_limit
    if sum(map(len, files.values())) > limit:
        files = {"eights.zip": await asyncio.to_thread(_zipped, files)}
        if len(files["eights.zip"]) > limit:
            raise Refusal(Reason.TOO_BIG)
    await reply.show(
        screen(reply.say(key), *map(download, files), uploads=files),
        beside=True,
    )


def _zipped(files: Mapping[str, bytes]) -> bytes:
    out = BytesIO()
    with ZipFile(out, "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()
