"""A day and a time, as people type them. Whatever could mean two things is refused, never guessed."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from itertools import count
from typing import NamedTuple

from babel.dates import get_day_names

from bot.locales import ENGLISH, LANGUAGES, Words
from bot.model.durations import DAY, HOUR, MINUTE
from bot.model.evening.schedule import FURTHEST
from bot.model.notices.quiet import tzinfo_of
from bot.model.refusal import Reason, Refusal
from bot.screens.standings.months import folded, months_called

_DAYS_AHEAD = {"today": 0, "tonight": 0, "tomorrow": 1, "in-two-days": 2}
_HOURS_IN = {
    "am": range(13),
    "pm": range(1, 24),
    "evening": (*range(4, 12), *range(16, 24)),
    "night": (*range(7, 12), *range(19, 24)),
}
"""The hours that may go with each word. "Friday night at 1" is Saturday to some, and Friday to others."""
_TERMS = (
    *_DAYS_AHEAD,
    *_HOURS_IN,
    "next",
    "noon",
    "midnight",
    "in",
    "half-hour",
    "hours",
    "minutes",
    "fillers",
)
_PART_OF_DAY = rf"(?:<in>[\s,]*)?<({'|'.join(_HOURS_IN)})>"


class _Unclear(Exception):
    pass


class _Typed:
    """Text that is read by taking pieces out of it. Each known phrase is first made its `<term>`.

    A word that says nothing becomes a comma, so that "20h le 27" is not read as 20:27.
    """

    def __init__(self, language: str, text: str) -> None:
        say = Words(language)
        terms = {_plain(each): term for term in _TERMS for each in say(f"typed-{term}").split(",")}
        phrases = "|".join(map(re.escape, sorted(terms, key=len, reverse=True)))
        self.language = language
        self._text = re.sub(
            rf"(?<![^\W\d])({phrases})(?![^\W\d])",
            lambda found: " , " if terms[found[0]] == "fillers" else f" <{terms[found[0]]}> ",
            _plain(text),
        )

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := re.search(pattern, self._text):
            self._text = f"{self._text[: found.start()]} {self._text[found.end() :]}"
        return found

    @property
    def rest(self) -> list[str]:
        return re.findall(r"[^\s,.]+", self._text)


def _plain(text: str) -> str:
    """With a space for each mark that says nothing, and for each hyphen that is not between figures."""
    return " ".join(re.sub(r"['’@!]|(?<!\d)-|-(?!\d)", " ", folded(text)).split())


def moment_named(say: Words, text: str, zone: str, now: int) -> int:
    """The user's language is tried first, then the others. Discord's own timestamps are read too."""
    if stamp := re.fullmatch(r"\s*<t:([0-9]{1,10})(:\w)?>\s*", text):
        return int(stamp[1])
    local = datetime.fromtimestamp(now, tzinfo_of(zone))
    for language in dict.fromkeys([say.language, *LANGUAGES]):
        with suppress(_Unclear, ValueError, OverflowError):
            typed = _Typed(language, text)
            return now + _delay(typed) if typed.take(r"^\s*<in>") else _moment(typed, local)
    raise Refusal(Reason.TIME_UNCLEAR)


def _delay(typed: _Typed) -> int:
    if typed.take(r"^\s*<half-hour>\s*$"):
        return HOUR // 2
    if found := typed.take(r"^\s*(\d{1,4})\s*<minutes>\s*$"):
        return int(found[1]) * MINUTE
    if found := typed.take(r"^\s*(?:(\d{1,4})|an?|une)?\s*<hours>[\s,]*(?:(\d\d?)\s*(<minutes>)?)?\s*$"):
        return int(found[1] or 1) * HOUR + int(found[2] or 0) * MINUTE
    raise _Unclear


def _moment(typed: _Typed, now: datetime) -> int:
    if typed.take(r"<(noon|midnight)>\s*\d"):
        raise _Unclear
    tonight, midnight = typed.take("<tonight>"), typed.take("<midnight>")
    clock = _Clock(0, 0, sure=True) if midnight else _clock(typed, "evening" if tonight else None)
    at = time(clock.hour, clock.minute)
    day = _day(typed, now.date(), gone_today=not midnight and at <= now.time())
    if tonight and day != now.date():
        raise _Unclear
    if not clock.sure:
        morning, evening = (f"{hour:02}:{clock.minute:02}" for hour in (clock.hour, clock.hour + 12))
        raise Refusal(Reason.HOUR_UNCLEAR, morning=morning, evening=evening)
    moment = datetime.combine(day + timedelta(days=bool(midnight)), at, now.tzinfo)
    if moment.utcoffset() != moment.replace(fold=1).utcoffset():
        raise _Unclear  # A change of clocks skips it, or has it twice.
    return int(moment.timestamp())


class _Clock(NamedTuple):
    hour: int
    minute: int
    sure: bool
    """That it is not twelve hours later."""


def _clock(typed: _Typed, part: str | None) -> _Clock:
    """`part` is the part of the day, if that is known already."""
    if typed.take("<noon>"):
        return _Clock(12, 0, sure=True)
    alone = r"(?<![\d./-])(\d\d?)"
    found = (
        typed.take(alone + r":(\d\d)(?!\d)(\s*<hours>)?")
        or typed.take(alone + r"\s*<hours>(?:\s+(\d\d)(?![\d/]))?")
        or typed.take(alone + rf"(?:\.(\d\d))?[\s,]*(?={_PART_OF_DAY})")
        or typed.take(alone + r"\.(00|1[3-9]|[2-5]\d)(?![\d.])")  # With 01 to 12, it could be a date.
        or typed.take(alone + r"(?:[ -](00|15|30|45))?\s*$")
    )
    if not found:
        raise _Unclear
    hour, minute = int(found[1]), int(found[2] or 0)
    if named := typed.take(_PART_OF_DAY):
        if part and named[1] == "am":
            raise _Unclear
        part = part or named[1]
    if part:
        if hour not in _HOURS_IN[part]:
            raise _Unclear
        return _Clock(hour % 12 + 12 * (part != "am"), minute, sure=True)
    of_24 = found[1].startswith("0") or (typed.language == "fr" and "<hours>" in found[0])
    return _Clock(hour, minute, sure=of_24 or hour >= 12)


def _day(typed: _Typed, today: date, *, gone_today: bool) -> date:
    """Today, unless another is named. A weekday is its next that is still to come."""
    later = typed.take("<next>")
    named = [today + timedelta(ahead) for term, ahead in _DAYS_AHEAD.items() if typed.take(f"<{term}>")]
    named += _in_figures(typed, today)
    weekdays = {word: day for word in typed.rest if (day := _weekday(typed.language, word)) is not None}
    if rest := [word for word in typed.rest if word not in weekdays]:
        named.append(_in_words(typed.language, rest, today))
    wanted = set(weekdays.values())
    if wanted and not named:
        ahead = (min(wanted) - today.weekday()) % 7
        named.append(today + timedelta(ahead or 7 * bool(later or gone_today)))
    if len(set(named)) > 1 or (later and not wanted) or any(day != named[0].weekday() for day in wanted):
        raise _Unclear
    return named[0] if named else today


def _in_figures(typed: _Typed, today: date) -> list[date]:
    """The day comes first. In English either may, and only one reading can be near."""
    if found := typed.take(r"(\d{4})-(\d\d?)-(\d\d?)"):
        return [date(*map(int, found.groups()))]
    if not (found := typed.take(r"(\d\d?)[./](\d\d?)(?:[./](?:20)?(\d\d))?(?!\d)")):
        return []
    first, second, readings = int(found[1]), int(found[2]), set()
    for day, month in [(first, second), *[(second, first)] * (typed.language == ENGLISH)]:
        with suppress(ValueError):
            readings.add(date(2000 + int(found[3]), month, day) if found[3] else _nearest(today, month, day))
    near = [each for each in readings if 0 <= (each - today).days <= FURTHEST // DAY]
    return near or [min(readings, key=lambda each: abs(each - today))]


def _in_words(language: str, words: list[str], today: date) -> date:
    """A day of the month, with the month's name and the year if they are given."""
    numbers = sorted(int(word) for word in words if word.isdecimal())
    months = [months_called(language, word) for word in words if not word.isdecimal()]
    if not numbers or numbers[2:] or months[1:] or any(len(each) != 1 for each in months):
        raise _Unclear
    day, *year = numbers
    if not 1 <= day <= 31 or (year and (year[0] < 2000 or not months)):
        raise _Unclear
    if not months:
        return next(each for ahead in count() if (each := today + timedelta(ahead)).day == day)
    (month,) = months[0]
    return date(year[0], month, day) if year else _nearest(today, month, day)


def _nearest(today: date, month: int, day: int) -> date:
    """So that last week's date is called past, and not a year away."""
    year = today.year + (month < today.month - 6) - (month > today.month + 6)
    return date(year, month, day)


def _weekday(language: str, word: str) -> int | None:
    """By its name in any case, its start, or its usual short form."""
    names, short = (
        get_day_names(width, locale=language.replace("-", "_")) for width in ("wide", "abbreviated")
    )
    for number, name in names.items():
        whole = folded(name)
        if (
            word == folded(short[number])
            or (word[2:] and whole.startswith(word))
            or word[:-1] in (whole, whole[:-1])
        ):
            return int(number)
    return None
