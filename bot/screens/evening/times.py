"""A day and a time as people type them: the best guess, and whether it is the one plain meaning."""

import re
from datetime import datetime, time, timedelta
from typing import NamedTuple

from babel.dates import format_timedelta, get_day_names

from bot.locales import LANGUAGES, Words
from bot.model.durations import DAY, HOUR, MINUTE
from bot.model.evening.schedule import FURTHEST, is_within_reach
from bot.model.notices.quiet import tzinfo_of
from bot.screens.standings.months import folded, months_called

USUAL_HOUR = 20
_TERMS = ("today", "tomorrow", "next", "every", "am", "pm", "fillers")
_CLOCK = re.compile(
    r"\b([01]?\d|2[0-3])(?:(?:[:h]|\.(?=\d\d ?(?:h|[ap]m)\b))([0-5]\d)h?|(?=\s*(?:h|[ap]m)\b))"
)
_RANGE = re.compile(r"(?<![\d-])(\d\d?(?::\d\d)?)\s*[-–]\s*\d\d?(?::\d\d)?(?![\d-])")


class Reading(NamedTuple):
    moment: int
    sure: bool
    weekly: bool = False
    unread: tuple[str, ...] = ()


def read_time(say: Words, text: str, zone: str, now: int) -> Reading:
    """In the user's language, or else in whichever knows the most of its words."""
    if stamp := re.fullmatch(r"\s*<t:([0-9]{1,10})(:\w)?>\s*", text):
        return Reading(int(stamp[1]), is_within_reach(int(stamp[1]), now))
    plain, readings = " ".join(re.sub(r"([ap])\. ?m\b\.?", r"\1m", folded(text)).split()), []
    for language in dict.fromkeys([say.language, *LANGUAGES]):
        other = Words(language)
        readings.append(_delay(other, plain, now) or _day_and_time(other, plain, zone, now))
        if not readings[-1].unread:
            break
    return min(readings, key=lambda reading: len(reading.unread))


def _delay(say: Words, text: str, now: int) -> Reading | None:
    """Such as "in 10 minutes", with Babel's word for the unit."""
    for count in map(int, re.findall(r"\b[0-9]{1,3}\b", text)):
        for seconds, threshold in ((count * MINUTE, 100), (count * HOUR, 1)):
            written = format_timedelta(seconds, "minute", threshold, locale=say.locale)
            if text in (" ".join(folded(f"{it} {written}").split()) for it in say("typed-in").split(", ")):
                return Reading(now + seconds, is_within_reach(now + seconds, now))
    return None


def _day_and_time(say: Words, text: str, zone: str, now: int) -> Reading:
    """Each word that is known rules some days out, and the first that is left is taken."""
    local = datetime.fromtimestamp(now, tzinfo_of(zone))
    days = [local.date() + timedelta(ahead) for ahead in range(FURTHEST // DAY + 1)]
    written = re.search(r"\d{4}-\d\d-\d\d", text)
    text, ranges = _RANGE.subn(r"\1", text.replace(written[0], " ") if written else text)
    text = re.sub(rf"(?<=\d) ?({folded(say('typed-hours')).replace(', ', '|')})\b", "h ", text)
    clock = _CLOCK.search(text)
    words = re.findall(r"[0-9]+|[^\W\d_]+", _CLOCK.sub(" ", text, count=1))
    known = {term: folded(say(f"typed-{term}")).split(", ") for term in _TERMS}
    has = {term: not set(words).isdisjoint(known[term]) for term in _TERMS}
    words = [word for word in words if not any(word in each for each in known.values())]
    weekdays = {word: day for word in words if (day := _weekday(say, word)) is not None}
    months = {
        it: found for it in words if it[2:] and it not in weekdays and (found := months_called(say, it))
    }
    numbers = [int(word) for word in words if word.isdecimal() and int(word) != local.year]
    named = [
        day
        for ahead, day in enumerate(days)
        if all(day.weekday() == it for it in weekdays.values())
        and all(day.month in it for it in months.values())
        and all(ahead == it for it, term in enumerate(("today", "tomorrow")) if has[term])
        and (not written or day.isoformat() == written[0])
        and not (has["next"] and day.isocalendar().week == local.isocalendar().week)
    ]
    dated = [day for day in named if numbers and day.day == numbers[0] and (months or clock or day.day > 12)]
    if dated and (months or weekdays or clock):
        named, numbers = dated, numbers[1:]
    bare = numbers.pop() if numbers and not clock and numbers[-1] < 24 else None
    hour, hour_is_sure = _hour(
        clock[1] if clock else None if bare is None else str(bare), has["am"], has["pm"]
    )
    at = time(hour, int(clock[2] or 0) if clock else 0)
    moments = [datetime.combine(day, at, local.tzinfo) for day in named or days]
    moment = next((it for it in moments if it > local), moments[0] + timedelta(1))
    unread = tuple(word for word in words if not (word.isdecimal() or word in weekdays or word in months))
    doubts = (
        ranges or numbers or unread or has["next"] or has["every"] or not (named and clock and hour_is_sure),
        bool(dated) != bool(months),
        # "Friday 00:30" is Saturday to some. With no day named, a time just gone is not tomorrow's.
        (hour < 5 or moment != moments[0]) if named != days else moment - local > timedelta(hours=20),
        moment.utcoffset() != moment.replace(fold=1).utcoffset(),
        not is_within_reach(int(moment.timestamp()), now),
    )
    return Reading(int(moment.timestamp()), not any(doubts), has["every"], unread)


def _hour(typed: str | None, am: bool, pm: bool) -> tuple[int, bool]:
    """With whether it is sure. A small one is taken to be in the evening."""
    if typed is None:
        return USUAL_HOUR, False
    hour = int(typed)
    if hour > 12 or typed.startswith("0"):
        return hour, not (am if hour > 12 else pm)
    return hour % 12 + 12 * (not am), am != pm and 4 <= hour < 12


def _weekday(say: Words, word: str) -> int | None:
    """By its name in any case, its start, or its usual short form."""
    short = get_day_names("abbreviated", locale=say.locale)
    for number, name in get_day_names("wide", locale=say.locale).items():
        whole = folded(name)
        if (
            word == folded(short[number]).rstrip(".")
            or (word[2:] and whole.startswith(word))
            or word[:-1] == whole[:-1]
        ):
            return int(number)
    return None
