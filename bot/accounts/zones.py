"""Time zones as people give them: an offset, an abbreviation, a city or the zone's own name."""

import asyncio
import re
import unicodedata
from datetime import timedelta, timezone
from functools import cache
from itertools import chain
from threading import Lock

from bot.accounts.gazetteer import Gazetteer, Languages, Place, clock_of
from bot.model.refusal import Reason, Refusal

MOST_SUGGESTED = 25
MOST_CHOICES = 5
CLEAR_LEAD = 5
"""A name is taken in its likeliest meaning if that outweighs the next so many times."""

_OFFSET = re.compile(
    r"(?P<base>utc|gmt|etc/gmt|msk|мск)?(?P<sign>[+-])?"
    r"(?:(?P<hours>\d\d?)(?:[.,](?P<fraction>0|5|50|75)|[:.,h]?(?P<minutes>00|30|45))?h?)?"
)
_DASHES = str.maketrans("−–—‐", "----", "()")
_MOSCOW = 3 * 60
_building = Lock()


async def zone_named(text: str, languages: Languages) -> str:
    """What to store."""
    found = _offsets(text)
    if found is None:
        found = _likely((await _gazetteer(languages)).named(text))
    if not found:
        raise Refusal(Reason.BAD_ZONE)
    if len(found) > 1:
        zones = ", ".join(f"`{place.zone}`" for place in found[:MOST_CHOICES])
        raise Refusal(Reason.AMBIGUOUS_ZONE, zones=zones)
    return found[0].zone


async def zones_like(text: str, languages: Languages) -> list[Place]:
    """Suggestions: one place for each zone, the likeliest first."""
    if (offsets := _offsets(text)) is not None:
        return offsets
    gazetteer, found = await _gazetteer(languages), dict[str, Place]()
    named = gazetteer.named(text) or gazetteer.named(text.partition(",")[0])
    for _, place in chain(named, gazetteer.beginning(text)):
        found.setdefault(place.zone, place)
        if len(found) == MOST_SUGGESTED:
            break
    return list(found.values())


def _likely(meanings: list[tuple[int, Place]]) -> list[Place]:
    """Places whose clocks agree are one meaning."""
    by_clock: dict[object, Place] = {}
    for weight, place in meanings:
        if weight * CLEAR_LEAD > meanings[0][0]:
            by_clock.setdefault(clock_of(place.zone), place)
    return list(by_clock.values())


def _offsets(text: str) -> list[Place] | None:
    """The offsets that it could mean, or None if it is not written as one."""
    written = _OFFSET.fullmatch(
        "".join(unicodedata.normalize("NFKC", text).lower().translate(_DASHES).split())
    )
    if not written or not (written["base"] or written["sign"]):
        return None
    if written["sign"] and not written["hours"]:
        return []
    size = int(written["hours"] or 0) * 60 + int(written["minutes"] or 0)
    size += round(float(f"0.{written['fraction'] or 0}") * 60)
    # Whoever writes Etc/GMT+3 may or may not know that IANA reverses its sign.
    signs = "+-" if written["base"] == "etc/gmt" else written["sign"] or "+-"
    base = _MOSCOW if written["base"] in ("msk", "мск") else 0
    minutes = dict.fromkeys(base + int(f"{sign}{size}") for sign in signs)
    zones = [
        timezone(timedelta(minutes=each)).tzname(None) for each in minutes if -12 * 60 <= each <= 14 * 60
    ]
    return [Place(zone, zone) for zone in zones]


async def _gazetteer(languages: Languages) -> Gazetteer:
    """It takes a second to build, so that is done when it is first needed, and off the event loop."""

    def built_once() -> Gazetteer:
        with _building:
            return _built(languages)

    return await asyncio.to_thread(built_once)


_built = cache(Gazetteer)
