"""Days and times as people type them, and the menus. It is Tuesday 29 December 2026, 15:00 in Paris."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.locales import Words
from bot.screens.evening.times import read_time
from tests.evening.test_planned import message, planned
from tests.room import DAY, HOUR

PARIS = ZoneInfo("Europe/Paris")
NOW = int(datetime(2026, 12, 29, 15, tzinfo=PARIS).timestamp())
PLAIN = {
    "01-01 20:00": {
        "en": "Friday 8pm; fri at 20:00; FRIDAY, 8 P.M.; 8pm on Friday; Jan 1st 8pm; 2027-01-01 20:00; "
        "vendredi 20h; friday @ 8pm!; 1 January 20:00",
        "fr": "vendredi 20h; ven. à 20h00; le 1er janvier à 20 heures; vendredi soir 8h",
        "de": "Freitag 20 Uhr; am Freitag um 20:00 Uhr; Fr 20h; 1. Januar 20:00",
        "es": "viernes 20:00; el viernes a las 20 hs; viernes 8pm; 1 de enero a las 20:00",
        "pt-BR": "sexta 20h; sexta-feira às 20 horas; dia 1 de janeiro às 20h",
        "ru": "в пятницу в 20:00; пт 20:00",
    },
    "12-29 20:30": {
        "en": "20:30; tonight at 8:30; tuesday 20:30",
        "fr": "20h30; ce soir 8h30; aujourd’hui à 20h30",
        "ru": "сегодня в 20:30; во вторник 20:30",
    },
    "12-30 20:30": {
        "en": "tomorrow 8:30pm; demain 20h30",
        "fr": "demain 20h30",
        "de": "morgen 20:30 Uhr; morgen 20.30 Uhr",
        "es": "mañana a las 20:30; mañana 8:30 p. m.",
        "pt-BR": "amanhã às 20h30",
    },
    "12-29 15:30": {"en": "in 30 minutes", "fr": "dans 30 minutes", "ru": "через 30 минут"},
    "12-29 17:00": {
        "en": "in 2 hours",
        "ru": "через 2 часа",
        "de": "in 2 Stunden",
        "pt-BR": "em 2 horas; daqui a 2 horas",
        "es": "en 2 horas",
    },
    "12-30 00:30": {"en": "00:30"},
    "12-31 09:00": {"en": "thursday 09:00; thu 9am"},
}
GUESSED = {
    "01-06 20:00": {"en": "next Wednesday 8pm"},
    "12-29 20:00": {
        "en": "8 - 10pm; 20-22; ?; soon; 8; 14 March 20:00; the 8th in the evening; in 20h",
        "fr": "le 8 soir",
    },
    "01-15 20:00": {"en": "friday the 15"},
    "01-01 20:00": {
        "en": "every Friday 8pm; friday 8; friday; Friday 8pm EST; friday 20-22; fri 1st 20:00",
        "ru": "1 января в 8 вечера; в пятницу вечером в 8",
    },
    "01-01 00:30": {"en": "friday 00:30"},
    "01-05 10:00": {"en": "tuesday 10am"},
    "12-30 14:00": {"en": "14:00"},
    "12-30 19:00": {"ru": "завтра в 7"},
}


@pytest.mark.parametrize("sure", [True, False])
def test_what_has_one_plain_meaning_is_sure_and_the_rest_is_a_guess(sure):
    ways = PLAIN if sure else GUESSED
    meant = {(it, text): (at, sure) for at in ways for it in ways[at] for text in ways[at][it].split("; ")}

    read = {(it, text): read_time(Words(it), text, "Europe/Paris", NOW) for it, text in meant}

    assert {
        key: (f"{datetime.fromtimestamp(it.moment, PARIS):%m-%d %H:%M}", it.sure) for key, it in read.items()
    } == meant


@pytest.mark.parametrize(
    "text",
    [
        *(
            "",
            "25:00",
            "20:75",
            "30 February 8pm",
            "13am",
            "monday 1 January 8pm",
            "today tomorrow 8pm",
            "9" * 90,
        ),
        *("friday saturday 8pm", "8pm 9pm", "20:00 21:00", "friday night at 1", "tonight at 12", "٣ pm"),
        *(
            "tonight 1am",
            "in 1.5 hours",
            "the 20th",
            "20.03",
            "1/5 10am",
            "2025-12-31 20:00",
            "<t:5>",
            "today 9am",
        ),
        *("January 8pm", "not friday 8pm", "day after tomorrow 8pm", "2 January 2028 20:00", "in 999 hours"),
    ],
)
def test_nothing_else_is_sure(text):
    assert not read_time(Words("en"), text, "Europe/Paris", NOW).sure


def test_an_hour_that_a_change_of_clocks_skips_is_not_sure():
    now = int(datetime(2027, 3, 27, 23, tzinfo=PARIS).timestamp())

    assert not read_time(Words("en"), "02:30", "Europe/Paris", now).sure


def start_of(room):
    return int(room.env.now().timestamp()) // DAY * DAY


async def pick(person, shown, part, label):
    menu = next(it for it in shown.ids if it.startswith("draft-moment") and it.endswith(f":{part}"))
    (value,) = [value for value, text in shown.options(menu).items() if text.replace("\u202f", " ") == label]
    return await person.choose(shown, menu, value)


async def test_a_guess_is_shown_privately_and_planned_once_when_confirmed(room):
    screen = await room.ann.slash("evening", when="every Friday 8pm")
    assert (
        screen.private and room.public() == [] and f"<t:{start_of(room) + DAY + 20 * HOUR}:F>" in screen.text
    )

    for part, label in enumerate(("Sat, Jan 3", "9:00 PM", "9:30 PM")):
        await pick(room.ann, screen, part, label)
    await room.ann.fill_in(screen, "draft-zone", "Japan")
    assert "Asia/Tokyo" in screen.text and "uiet hours" in screen.text
    await room.ann.press(screen, *[screen.id_of("Confirm")] * 2)

    assert planned(room) == [start_of(room) + 2 * DAY + 12 * HOUR + 1800]
    assert "every week" in message(room).text and "Confirm" not in screen.labels
    assert len(room.public()) == 1


async def test_a_zone_that_is_typed_is_part_of_the_guess(room):
    screen = await room.ann.slash("evening", when="Friday 8pm EST")

    assert f"<t:{start_of(room) + 2 * DAY + HOUR}:F>" in screen.text and planned(room) == []


async def test_the_menus_are_reached_with_no_time_typed_and_a_time_that_has_gone_is_not_planned(room):
    screens = [await room.ann.slash("evening", **it) for it in ({"when": "?"}, {"weekly": True})]
    screens.append(await room.ann.tap(await room.ann.slash("help"), "Plan an evening"))
    await room.wait(DAY)

    for screen in screens:
        (answer,) = await room.ann.press(screen, screen.id_of("Confirm"))
        assert "within the next month" in answer.text and planned(room) == []


async def test_autocomplete_shows_the_reading_and_its_choice_plans_that_moment(room):
    async def offered(typed):
        found = await room.ann.actor.autocomplete(room.channel, "evening", "when", typed)
        return {choice["name"].replace("\u202f", " "): choice["value"] for choice in found}

    assert [*(await offered("")).values()] == ["?"]
    assert (await offered("fri 8"))["Perhaps Fri, Jan 2 · 8:00 PM · UTC (you will confirm it)"] == "fri 8"
    await room.ann.slash("evening", when=(await offered("fri 8pm"))["Fri, Jan 2 · 8:00 PM · UTC"])

    assert planned(room) == [start_of(room) + DAY + 20 * HOUR]


async def test_the_host_moves_an_evening_and_those_coming_are_told(room):
    await room.ann.slash("evening", when="tomorrow 20:00", weekly=True)
    await room.bo.tap(message(room), "I'm coming")
    assert "can change its time" in (await room.bo.tap(message(room), "Move it")).text
    screen, stale = [await room.ann.tap(message(room), "Move it") for _ in range(2)]

    await room.ann.tap(await pick(room.ann, screen, 0, "Sun, Jan 4"), "Confirm")

    moved = start_of(room) + 3 * DAY + 20 * HOUR
    assert f"moved to <t:{moved}:F>" in await room.news_for(room.bo) and room.pinged() == [room.bo.id]
    assert planned(room) == [moved] and "**Coming** (2)" in message(room).text
    await pick(room.ann, stale, 0, "Tue, Jan 6")
    await room.wait(3 * DAY + 21 * HOUR)
    assert "has begun" in (await room.ann.press(stale, stale.id_of("Confirm")))[0].text
    await room.wait(DAY)
    assert planned(room) == [moved + 7 * DAY]
