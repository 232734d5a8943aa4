"""Days and times as people type them. It is Tuesday 29 December 2026, 15:00 in Paris."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.locales import Words
from bot.model.refusal import Refusal
from bot.screens.evening.times import moment_named

PARIS = ZoneInfo("Europe/Paris")
NOW = int(datetime(2026, 12, 29, 15, tzinfo=PARIS).timestamp())
READINGS = {
    "01-01 20:00": {
        "en": "Friday 8pm; fri at 20:00; FRIDAY, 8 P.M.; 8pm on Friday; next Friday 8:00pm; Jan 1st 8pm; "
        "1 January 2027 20:00; 2027-01-01 20:00; friday evening at 8; every Friday 20.00; Fri 1st 20:00; "
        "Friday at 8 in the evening; friday night 8; vendredi 20h; "
        "friday @ 8pm!; 20.00 friday",
        "fr": "vendredi 20h; ven. à 20 h 00; le 1er janvier à 20 heures; vendredi soir 8h; 01/01 20:00; "
        "vendredi prochain à 8h du soir; tous les vendredis à 20h; à 20h le 01 janvier",
        "ru": "в пятницу в 20:00; пт 20.00; 1 января в 8 вечера; 01.01 в 20; в пятницу вечером в 8; "
        "1 января 2027 года в 20 часов; пт 20 00; по пятницам в 20:00; в 20.00 в пятницу; 1-го в 20:00",
    },
    "12-29 20:30": {
        "en": "20:30; tonight at 8:30; today 8.30pm; tuesday 20:30; in 5 hours 30 minutes; in 330 min",
        "fr": "20h30; ce soir 8h30; aujourd’hui à 20h30; dans 5h30; mar 20h30",
        "ru": "сегодня в 20:30; сегодня вечером в 8:30; во вторник 20:30",
    },
    "12-29 15:30": {"en": "in half an hour", "fr": "dans une demi-heure", "ru": "через полчаса"},
    "12-29 23:00": {"en": "11 at night", "ru": "в 11 ночи"},
    "12-29 16:00": {"en": "in an hour", "fr": "dans une heure; cet après-midi à 4h", "ru": "через час"},
    "12-30 12:00": {"en": "tomorrow noon; wed 12pm", "fr": "demain midi", "ru": "в среду в полдень"},
    "12-30 00:00": {"en": "midnight; tonight at midnight"},
    "12-31 09:00": {
        "en": "thursday 09:00; 31/12 9am; 12/31 9am",
        "fr": "après-demain 9h",
        "ru": "послезавтра в 9 утра",
    },
    "01-05 10:00": {"en": "tuesday 10am; 1/5 10am; 5/1 10am", "fr": "5/1 10h"},
    "01-05 20:00": {"en": "next tuesday 8pm"},
}


@pytest.mark.parametrize(
    ("language", "text", "meant"),
    [(it, text, meant) for meant, ways in READINGS.items() for it in ways for text in ways[it].split("; ")],
)
def test_what_people_type_is_read_in_their_zone(language, text, meant):
    moment = moment_named(Words(language), text, "Europe/Paris", NOW)

    assert f"{datetime.fromtimestamp(moment, PARIS):%m-%d %H:%M}" == meant


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        *((text, "hour-unclear") for text in ("friday 8", "tomorrow 8:30", "завтра в 7")),
        *(
            (text, "time-unclear")
            for text in (
                *("", "soon", "friday", "25:00", "20:75", "friday 8pm EST", "30 February 8pm", "13am"),
                *("monday 1 January 8pm", "today tomorrow 8pm", "friday saturday 8pm", "in", "next 8pm"),
                *("2027-03-28 02:30", "9" * 90, "8pm 9pm", "20:00 21:00"),
                *("friday night at 1", "2 at night", "12 at night", "в 12 вечера", "tonight at 12"),
                *("tonight 1am", "in 1.5 hours", "minuit 30", "the 20th", "friday 20-22", "20.03"),
            )
        ),
    ],
)
def test_what_could_mean_two_things_or_nothing_is_refused(text, reason):
    with pytest.raises(Refusal, match=reason):
        moment_named(Words("en"), text, "Europe/Paris", NOW)
