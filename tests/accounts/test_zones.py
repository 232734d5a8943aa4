from datetime import datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.accounts.zones import zone_named, zones_like
from bot.locales import country_names
from bot.model.notices.quiet import tzinfo_of
from bot.model.refusal import Refusal


def hours_ahead(zone):
    """In January and in July."""
    return tuple(
        datetime(2026, month, 15, tzinfo=tzinfo_of(zone)).utcoffset() / timedelta(hours=1) for month in (1, 7)
    )


@pytest.mark.parametrize(
    ("typed", "stored", "hours"),
    [
        ("GMT+3", "UTC+03:00", 3),
        (" utc +3 ", "UTC+03:00", 3),
        ("ＵＴＣ＋３", "UTC+03:00", 3),
        ("UTC-5", "UTC-05:00", -5),
        ("UTC − 5h", "UTC-05:00", -5),
        ("+05:30", "UTC+05:30", 5.5),
        ("+0545", "UTC+05:45", 5.75),
        ("gmt+530", "UTC+05:30", 5.5),
        ("GMT+5.5", "UTC+05:30", 5.5),
        ("GMT+5.30", "UTC+05:30", 5.5),
        ("UTC-3h30", "UTC-03:30", -3.5),
        ("(GMT+14:00)", "UTC+14:00", 14),
        ("МСК+2", "UTC+05:00", 5),
        ("MSK-1", "UTC+02:00", 2),
        ("мск", "UTC+03:00", 3),
        ("GMT-0", "UTC", 0),
        ("gmt", "UTC", 0),
        ("UTC", "UTC", 0),
    ],
)
async def test_an_offset_is_read_as_people_mean_it(typed, stored, hours):
    assert await zone_named(typed, country_names()) == stored == await zone_named(stored, country_names())
    assert hours_ahead(stored) == (hours, hours)
    assert [place.zone for place in await zones_like(typed, country_names())] == [stored]


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        *((name, (1, 2)) for name in ("CET", "cest", "Central European Time")),
        *((name, (-5, -4)) for name in ("EST", "EDT", "ET", "Eastern Time", "eastern")),
        ("PST", (-8, -7)),
        ("MST", (-7, -6)),
        ("CDT", (-6, -5)),
        ("EET", (2, 3)),
        ("BST", (0, 1)),
        ("IST", (5.5, 5.5)),
        ("JST", (9, 9)),
        ("AEST", (11, 10)),
    ],
)
async def test_an_abbreviation_follows_its_regions_summer_time(typed, hours):
    assert hours_ahead(await zone_named(typed, country_names())) == hours


@pytest.mark.parametrize(
    ("zone", "names"),
    [
        ("Asia/Kolkata", ["Mumbai", "Bombay", "Мумбаи", "asia/kolkata"]),
        ("America/Sao_Paulo", ["São Paulo", "Sa\u0303o Paulo", "sao paulo", "Сан-Паулу", "Rio de Janeiro"]),
        ("Europe/Moscow", ["Москва", "МОСКВА", "Moscou", "Санкт-Петербург", "Saint-Pétersbourg", "Орел"]),
        ("Europe/London", ["London", "Londres", "Лондон"]),
        ("Europe/Paris", ["Paris", "Marseille", " europe/paris "]),
        ("America/New_York", ["New York", "new_york", "NYC", "Boston"]),
        ("America/Los_Angeles", ["San Francisco", "Seattle"]),
        ("Asia/Shanghai", ["Pékin", "Пекин", "北京"]),
        ("Asia/Anadyr", ["Анадырь"]),
        ("Pacific/Noumea", ["Nouméa"]),
        ("US/Eastern", ["us/eastern"]),
        ("Europe/Paris", ["Paris, France", "paris france", "Paris,FR", "Lyon (France)", "Париж, Франция"]),
        ("Europe/Madrid", ["Valencia, Spain", "Valence, Espagne"]),
        ("America/Caracas", ["Valencia, Venezuela"]),
        ("Europe/London", ["London, UK", "London, England", "Londres, Royaume-Uni", "Leeds United Kingdom"]),
        ("America/Toronto", ["London, Canada", "London, Ontario, Canada", "London, CA"]),
        ("America/Los_Angeles", ["San Jose, CA", "San Jose, USA", "Portland, Oregon, United States"]),
        ("America/New_York", ["New York, NY", "Atlanta, Georgia", "Springfield, Massachusetts, USA"]),
        ("America/Costa_Rica", ["San José, Costa Rica"]),
    ],
)
async def test_a_city_is_found_in_any_language_and_spelling(zone, names):
    assert {name: await zone_named(name, country_names()) for name in names} == dict.fromkeys(names, zone)


@pytest.mark.parametrize(
    ("typed", "meanings"),
    [
        ("CST", {"America/Chicago", "Asia/Shanghai"}),
        ("Valencia", {"Europe/Madrid", "America/Caracas"}),
        ("San José", {"America/Los_Angeles", "America/Costa_Rica"}),
        ("UTC 3", {"UTC+03:00", "UTC-03:00"}),
        ("Etc/GMT+3", {"UTC+03:00", "UTC-03:00"}),
    ],
)
async def test_what_could_mean_two_times_is_refused_with_choices_that_can_be_typed(typed, meanings):
    with pytest.raises(Refusal, match="ambiguous-zone") as refusal:
        await zone_named(typed, country_names())

    assert {
        await zone_named(each, country_names()) for each in refusal.value.details["zones"].split("`")[1::2]
    } >= meanings


@pytest.mark.parametrize(
    "typed",
    [
        "",
        " ",
        "?",
        "3",
        "14:30",
        "Atlantis",
        "Mumb",
        "GMT+15",
        "UTC-13",
        "+5:99",
        "+5.3",
        "../tzdata.zi",
        "Paris+1",
        "Paris, Texas",
        "Paris, Atlantis",
        ", Narnia",
    ],
)
async def test_what_is_no_zone_is_refused(typed):
    with pytest.raises(Refusal, match="bad-zone"):
        await zone_named(typed, country_names())


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("mumb", ("Mumbai, IN", "Asia/Kolkata")),
        ("Моск", ("Moscow, RU", "Europe/Moscow")),
        ("europe/par", ("Europe/Paris", "Europe/Paris")),
        ("Mumbai, IN", ("Mumbai, IN", "Asia/Kolkata")),
        ("Paris, Fran", ("Paris, FR", "Europe/Paris")),
        ("ist", ("IST", "Asia/Kolkata")),
    ],
)
async def test_suggestions_begin_with_the_likeliest(typed, first):
    assert (await zones_like(typed, country_names()))[0] == first


async def test_with_nothing_typed_a_full_list_of_different_zones_is_suggested():
    assert len({place.zone for place in await zones_like("", country_names())}) == 25


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.text(max_size=4) | st.from_regex(r"(utc|etc/gmt|msk)?[+ -]\d{1,4}([.:]\d{1,2})?", fullmatch=True))
async def test_whatever_is_typed_each_suggestion_fits_discord_and_is_accepted(typed):
    for place in await zones_like(typed, country_names()):
        assert 0 < len(place.label) <= 100
        assert await zone_named(place.zone, country_names()) == place.zone
        assert -12 <= hours_ahead(place.zone)[0] <= 14


async def test_a_country_is_its_zone_unless_it_has_several():
    countries = {
        "Japan": "Asia/Tokyo",
        "germany": "Europe/Berlin",
        "India": "Asia/Kolkata",
        "UK": "Europe/London",
    }
    countries |= {"Allemagne": "Europe/Berlin", "Япония": "Asia/Tokyo", "Spain": "Europe/Madrid"}

    assert {name: await zone_named(name, country_names()) for name in countries} == countries
    with pytest.raises(Refusal, match="ambiguous"):
        await zone_named("USA", country_names())
