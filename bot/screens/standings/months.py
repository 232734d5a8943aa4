"""Months as they are shown, and as people type them."""

import re
import unicodedata
from datetime import UTC, date, datetime
from functools import cache

from babel.dates import format_date, format_skeleton, get_month_names

from bot.locales import LANGUAGES, Words
from bot.model.durations import DAY
from bot.model.refusal import Reason, Refusal
from bot.model.standings.results import EVERY
from bot.screens.text import capital

_PREPOSITIONAL = "\N{CYRILLIC SMALL LETTER IE}"
"""As in «в декабре»."""


def month_name(say: Words, month: str, *, year: bool = False) -> str:
    """As it stands in a sentence."""
    return format_date(date(int(month[:4]), int(month[5:]), 1), "LLLL y" if year else "LLLL", say.locale)


def month_label(say: Words, month: str, *, year: bool = True) -> str:
    return capital(say("all-time") if month == EVERY else month_name(say, month, year=year))


def short_date(say: Words, moment: int, now: int) -> str:
    """In UTC, with the year once it could be mistaken."""
    skeleton = "MMMd" if now - moment < 360 * DAY else "yMMMd"
    return format_skeleton(skeleton, datetime.fromtimestamp(moment, UTC), locale=say.locale)


def month_named(say: Words, text: str, now: str) -> str:
    """With no year, the latest month of that name. The user's language is tried first, then the others.

    Only the user's language may pass over a word that it does not know: "a month ago" is no Spanish August.
    """
    for language in dict.fromkeys([say.language, *LANGUAGES]):
        if (month := _read(language, _words(text), now, strict=language != say.language)) is not None:
            return month
    raise Refusal(Reason.BAD_MONTH, example=month_label(say, now))


def folded(text: str) -> str:
    """Without case or accents."""
    return "".join(
        it for it in unicodedata.normalize("NFKD", text) if not unicodedata.combining(it)
    ).casefold()


def _words(text: str) -> list[str]:
    return re.findall(r"[0-9]+|[^\W\d_]+", folded(text))


def _read(language: str, words: list[str], now: str, *, strict: bool) -> str | None:
    say, year, number = Words(language), int(now[:4]), int(now[5:])
    for phrases, month in (
        (f"{say('all-time')}, all", EVERY),
        (say("typed-this-month"), now),
        (say("typed-last-month"), f"{year - (number == 1)}-{(number - 2) % 12 + 1:02}"),
    ):
        if words in map(_words, phrases.split(",")):
            return month
    digits = [word for word in words if word.isdecimal()]
    names = [months_called(say, word) for word in words if not word.isdecimal() and len(word) > 2]
    named = set() if strict and not all(names) else set().union(*names)
    if digits and not names:
        # 2026-11, 11/2026 and 11/26 all have the month first once a whole year is put last.
        first, *digits = sorted(digits, key=lambda each: len(each) > 2)
        named = {int(first)} & set(range(1, 13))
    if len(named) != 1 or not re.fullmatch(r"((20)?[0-9]{2})?", " ".join(digits)):
        return None
    (wanted,) = named
    return f"{2000 + int(digits[0]) % 100 if digits else year - (wanted > number)}-{wanted:02}"


def months_called(say: Words, word: str) -> set[int]:
    """The months whose names begin with a word, or that it names in the one case that Babel lacks."""
    return {
        number
        for name, number in _names(say.language)
        if name.startswith(word) or word == name[:-1] + _PREPOSITIONAL
    }


@cache
def _names(language: str) -> set[tuple[str, int]]:
    return {
        ("".join(_words(name)), number)
        for context in ("format", "stand-alone")
        for number, name in get_month_names("wide", context, Words(language).locale).items()
    }
