"""Time zones by name. The list is the `tzdata` package's, and the cities' names are Babel's."""

from datetime import datetime, timedelta
from functools import cache, lru_cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from babel.core import get_global
from babel.dates import get_timezone_location

from bot.notices import Text
from bot.text.language import LANGUAGES, Language


@cache
def city_zones() -> tuple[str, ...]:
    """One IANA name for each part of a country that has had clocks of its own."""
    table = (files("tzdata") / "zoneinfo" / "zone.tab").read_text("utf-8").splitlines()
    return tuple(line.split("\t")[2] for line in table if not line.startswith("#"))


def zones_by_offset(now: float) -> dict[timedelta, list[str]]:
    """The cities' zones, by how far their clocks are ahead of UTC."""
    return _by_offset(now - now % 900)  # clocks change only on a quarter of an hour


@lru_cache(maxsize=1)  # it reads hundreds of files
def _by_offset(at: float) -> dict[timedelta, list[str]]:
    zones: dict[timedelta, list[str]] = {}
    for zone in city_zones():
        ahead = datetime.fromtimestamp(at, ZoneInfo(zone)).utcoffset() or timedelta()
        zones.setdefault(ahead, []).append(zone)
    return zones


@cache
def city(zone: str, language: str) -> str:
    return get_timezone_location(zone, language, return_city=True)


def common_zones(language: str) -> list[str]:
    """The few that are offered first to those who speak the language."""
    return Language.of(language).plain(Text("zone-common")).split()


def is_likely(zone: str, language: str) -> bool:
    """Whether it is a common one, or in the country where most speak the language."""
    country = get_global("likely_subtags")[language].rpartition("_")[2]
    return zone in common_zones(language) or get_global("zone_territories").get(zone) == country


def zone_named(words: str) -> str | None:
    """For an IANA name, or its city in any of our languages."""
    return _by_name().get(_folded(words))


@cache
def _by_name() -> dict[str, str]:
    # Names such as EST are left out, since they stand for zones with no summer time.
    listed = (files("tzdata") / "zones").read_text("utf-8").split()
    names = {zone: zone for zone in listed if "/" in zone} | {"UTC": "UTC", "GMT": "UTC"}
    names |= dict.fromkeys(("MSK", "МСК", "Санкт-Петербург", "Петербург", "Питер"), "Europe/Moscow")
    cities = {city(zone, code): zone for zone in city_zones() for code in LANGUAGES}
    return {_folded(name): zone for name, zone in (cities | names).items()}


def _folded(name: str) -> str:
    return name.casefold().replace("_", " ").replace("ё", "е")
