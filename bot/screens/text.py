"""Joining pieces of text. A piece that is None or empty is left out."""

from collections.abc import Sequence

from bot.locales import Words


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(filter(None, parts))


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def small(text: str | None) -> str:
    return "\n".join(f"-# {line}" for line in (text or "").splitlines())


def listed(say: Words, items: Sequence[str]) -> str:
    return items[0] if len(items) == 1 else say("and", first=", ".join(items[:-1]), last=items[-1])


def latest(texts: Sequence[str], room: int, most: int) -> list[str]:
    """As many of the last texts as there is room for."""
    kept = list(texts[-most:])
    while kept and sum(len(text) + 4 for text in kept) > room:
        del kept[0]
    return kept
