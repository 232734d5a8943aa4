"""The names that lead to a time zone, from GeoNames' cities, the IANA database and CLDR."""

import gzip
import re
import sys
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from importlib.resources import files
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

LARGE = 100_000
"""People in a city. The largest city of each zone is known whatever its size."""
USUAL = 10
"""How much more a city's main name weighs than its others, and an abbreviation's usual sense in English."""
_MOST_WORDS = 6
"""In the name of a country."""
Languages = tuple[tuple[str, str], ...]
"""Each with the names of countries that neither CLDR nor GeoNames has, such as `GB=UK, US=USA`."""


class Place(NamedTuple):
    name: str
    zone: str

    @property
    def label(self) -> str:
        return self.zone if self.name == self.zone else f"{self.name} · {self.zone}"


class _City(NamedTuple):
    people: int
    place: Place
    name: str
    other_names: str
    """Between tabs. As lists, all of them together would take 15 MB."""
    region: str
    """Its country and state, such as `US-TX`."""


class _Entry(NamedTuple):
    weight: int
    """How likely it is to be meant, in people."""
    place: Place
    names: str
    """Between tabs."""
    region: str = ""


class Gazetteer:
    def __init__(self, languages: Languages) -> None:
        """A country can be named in any of the languages."""
        self._zones = {zone.lower(): zone for zone in available_timezones() if _is_regional(zone)}
        cities = [city for city in _cities() if city.place.zone.lower() in self._zones]
        people: Counter[str] = Counter()
        for city in cities:
            people[city.place.zone] += city.people
        countries = _country_names(languages)
        entries = [
            *_of_cities(cities),
            *_of_countries(cities, countries),
            *_of_zones(self._zones.values()),
            *_of_abbreviations(people),
            *_of_regions(people),
        ]
        entries.sort(key=lambda entry: (-entry.weight, entry.place))
        self._places = [(entry.weight, entry.place) for entry in entries]
        self._regions = [sys.intern(entry.region) for entry in entries]
        self._regions_named = _region_names(countries)
        # One text, with a line for each name, takes a tenth of the memory of a dictionary.
        self._lines = b"".join(
            b"".join(b"\n%b\t%d" % (key, number) for key in set(map(_key, entry.names.split("\t"))) if key)
            for number, entry in enumerate(entries)
        )

    def named(self, text: str) -> list[tuple[int, Place]]:
        """The cities of that name, with their weights, the heaviest first."""
        if zone := self._zones.get(text.strip().lower()):
            return [(1, Place(zone, zone))]
        return [self._places[number] for number in [*self._found(_key(text) + b"\t")] or self._within(text)]

    def beginning(self, text: str) -> Iterator[tuple[int, Place]]:
        return (self._places[number] for number in self._found(_key(text)))

    def _within(self, text: str) -> list[int]:
        """A city and then its country or American state. A province between commas is passed over."""
        words = text.replace(",", " , ").split()
        for count in range(1, min(len(words), _MOST_WORDS + 1)):
            if regions := self._regions_named.get(_key("".join(words[-count:]))):
                city, _, between = " ".join(words[:-count]).partition(",")
                states = self._regions_named.get(_key(between), ()) if "US-" in regions else ()
                named = self._found(_key(city) + b"\t")
                if found := [each for each in named if self._regions[each].startswith(states or regions)]:
                    return found
        return []

    def _found(self, start: bytes) -> Iterator[int]:
        at = 0
        while (at := self._lines.find(b"\n" + start, at)) >= 0:
            at = self._lines.index(b"\t", at) + 1
            yield int(self._lines[at : at + 9].partition(b"\n")[0])


def clock_of(zone: str) -> tuple[timedelta, ...]:
    """A zone's offset in each month."""
    return tuple(moment.utcoffset() or timedelta() for moment in _months(zone))


def _months(zone: str) -> list[datetime]:
    return [datetime(datetime.now(UTC).year, month, 15, tzinfo=ZoneInfo(zone)) for month in range(1, 13)]


def _key(name: str) -> bytes:
    """Without case, accents, spaces or punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", name).casefold()).encode()


def _is_regional(zone: str) -> bool:
    return "/" in zone and not zone.startswith("Etc/")


def _geonames(name: str, columns: int = 0) -> Iterator[list[str]]:
    """Read the rows of a file in `geonames/`, whose NOTICE.txt lists the columns. The last takes the rest."""
    with (files("bot.accounts") / "geonames" / f"{name}.tsv.gz").open("rb") as file, gzip.open(file) as lines:
        yield from (line.decode().rstrip("\n").split("\t", columns - 1) for line in lines)


def _country_names(languages: Languages) -> dict[str, list[str]]:
    """By their codes. Each list has its code of three letters and its English name first."""
    locales = [Locale.parse(language, sep="-") for language, _ in languages]
    everyday = [each.split("=") for _, names in languages for each in names.split(", ")]
    return {
        code: [
            *names,
            *(it.territories[code] for it in locales if code in it.territories),
            *(name for country, name in everyday if country == code),
        ]
        for code, *names in _geonames("countries")
    }


def _region_names(countries: Mapping[str, Sequence[str]]) -> dict[bytes, tuple[str, ...]]:
    """How the regions of their cities begin. `CA` and `Georgia` each name two."""
    found: dict[bytes, set[str]] = defaultdict(set)
    for code, names in countries.items():
        for name in (code, *names):
            found[_key(name)].add(f"{code}-")
    for code, state in _geonames("us_states"):
        for name in (code, state):
            found[_key(name)].add(f"US-{code}")
    return {name: tuple(regions) for name, regions in found.items()}


def _cities() -> Iterator[_City]:
    for name, country, state, zone, people, *others in _geonames("cities", 6):
        place = Place(f"{name}, {country}", sys.intern(zone))
        yield _City(int(people), place, name, "".join(others), f"{country}-{state}")


def _of_cities(cities: Iterable[_City]) -> Iterator[_Entry]:
    for city in cities:
        yield _Entry(city.people * USUAL, city.place, city.name, city.region)
        yield _Entry(city.people, city.place, city.other_names, city.region)


def _of_countries(cities: Iterable[_City], countries: Mapping[str, Sequence[str]]) -> Iterator[_Entry]:
    """A country has a sense for each of its zones. Its codes are left out: they read like a zone's."""
    people: Counter[tuple[str, str]] = Counter()
    for city in cities:
        people[city.region.partition("-")[0], city.place.zone] += city.people
    for (code, zone), count in people.items():
        yield _Entry(count * USUAL, Place(countries[code][1], zone), "\t".join(countries[code][1:]))


def _of_zones(zones: Iterable[str]) -> Iterator[_Entry]:
    for zone in zones:
        yield _Entry(LARGE, Place(zone, zone), f"{zone}\t{zone.rpartition('/')[2]}")


def _of_abbreviations(people: Counter[str]) -> Iterator[_Entry]:
    """An abbreviation has a sense for each offset that it stands for somewhere."""
    senses: dict[tuple[str, timedelta | None], set[str]] = defaultdict(set)
    for zone in people:
        for moment in _months(zone):
            if (name := moment.tzname() or "").isalpha():
                senses[name, moment.utcoffset()].add(zone)
    for (name, _), zones in senses.items():
        weight = sum(people[zone] for zone in zones) * USUAL
        yield _Entry(weight, Place(name, _main_zone(zones, people)), name)


def _of_regions(people: Counter[str]) -> Iterator[_Entry]:
    """Such as Pacific Time. CLDR gives a region's abbreviations only where its readers would know them."""
    regions: dict[object, set[str]] = defaultdict(set)
    for zone in people:
        regions[get_global("meta_zones").get(get_global("zone_aliases").get(zone, zone))].add(zone)
    for english in ("en_US", "en_GB"):
        for region, forms in Locale.parse(english).meta_zones.items():
            names = [name for form in ("long", "short") for name in forms.get(form, {}).values()]
            if names and (zones := regions[region]):
                weight = sum(people[zone] for zone in zones) * USUAL * USUAL
                yield _Entry(weight, Place(names[0], _main_zone(zones, people)), "\t".join(names))


def _main_zone(zones: Iterable[str], people: Counter[str]) -> str:
    """People say EST all year, so a zone with summer time comes first; then the commonest dates for it."""
    clocks = {zone: clock_of(zone) for zone in zones}
    sharing = Counter(clocks.values())
    return max(clocks, key=lambda zone: (len(set(clocks[zone])) > 1, sharing[clocks[zone]], people[zone]))
