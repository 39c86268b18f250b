"""Finding a time zone by what people call it: a city, a country, a name, or an offset.

The first search in a language reads every zone, so search off the event loop.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime, timedelta
from functools import cache, lru_cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from babel import Locale
from babel.core import get_global
from babel.dates import format_skeleton, get_timezone_location

from bot.text.names import plain

COMMON = """
    America/New_York America/Chicago America/Denver America/Los_Angeles America/Mexico_City
    America/Bogota America/Sao_Paulo America/Argentina/Buenos_Aires Europe/London Europe/Berlin
    Europe/Paris Europe/Madrid Europe/Rome Europe/Warsaw Europe/Kyiv Europe/Istanbul Europe/Moscow
    Asia/Kolkata Asia/Shanghai Asia/Singapore Asia/Seoul Asia/Tokyo Australia/Sydney
    Pacific/Auckland UTC
""".split()  # noqa: SIM905
"""As many as a menu holds."""

# Large cities that no zone is named after.
_CITIES = {
    "America/New_York": "Atlanta,Boston,Miami,NYC,Philadelphia,Washington,ET",
    "America/Chicago": "Austin,Dallas,Houston,Minneapolis,CT",
    "America/Denver": "Salt Lake City,MT",
    "America/Los_Angeles": "LA,Las Vegas,San Diego,San Francisco,Seattle,California,PT",
    "America/Toronto": "Montreal,Ottawa,Quebec",
    "America/Edmonton": "Calgary",
    "America/Sao_Paulo": "Belo Horizonte,Brasília,Curitiba,Porto Alegre,Rio de Janeiro,BRT",
    "Europe/London": "Birmingham,Edinburgh,Glasgow,Manchester,England,Scotland,Wales,UK",
    "Europe/Berlin": "Cologne,Köln,Frankfurt,Hamburg,Munich,München,Stuttgart,MEZ,MESZ",
    "Europe/Paris": "Lyon,Marseille,Toulouse",
    "Europe/Madrid": "Barcelona,Sevilla,Seville",
    "Europe/Rome": "Milan,Milano,Naples,Napoli,Torino,Turin",
    "Europe/Warsaw": "Gdańsk,Kraków,Poznań,Wrocław",
    "Europe/Kyiv": "Kiev,Kharkiv,Lviv,Odesa,Дніпро,Львів,Одеса,Харків",
    "Europe/Istanbul": "Ankara,Izmir,Turkey",
    "Europe/Moscow": "Kazan,Saint Petersburg,St Petersburg,Казань,Санкт-Петербург,МСК",  # noqa: RUF001
    "Asia/Kolkata": "Bangalore,Bengaluru,Chennai,Delhi,Mumbai,New Delhi",
    "Asia/Shanghai": "Beijing,Guangzhou,Shenzhen,北京,广州,深圳",
    "Asia/Seoul": "Busan,Korea,부산,한국",
    "Asia/Tokyo": "Kyoto,Osaka,京都,大阪",
    "Australia/Sydney": "Canberra",
    "Pacific/Auckland": "Wellington",
    "UTC": "UTC,Z",
}
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d\d?)(?:[:.]?(\d\d))?")
_SEPARATORS = re.compile(r"[\s_/,.()'-]+")
_ENGLISH = Locale("en", "US")


def find(typed: str, locale: Locale, now: float) -> tuple[list[ZoneInfo], bool]:
    """The zones that it may mean, and whether it names them in full. No two keep the same time."""
    year = datetime.fromtimestamp(now, UTC).year
    if is_known(typed):  # As a suggestion gives it.
        return [ZoneInfo(typed)], True
    if (offset := offset_in(typed)) is not None:
        at = datetime.fromtimestamp(now, UTC)
        keys = [key for key in _zones() if at.astimezone(ZoneInfo(key)).utcoffset() == offset]
        hours, rest = divmod(offset, timedelta(hours=1))
        fixed = [f"Etc/GMT{-hours:+}" if hours else "UTC"] if keys and not rest else []
        return _distinct(keys, year) + [ZoneInfo(key) for key in fixed], True
    names = _names(locale, year)
    if _bare(typed) in names:
        return _distinct(names[_bare(typed)], year), True
    begins = f" {_bare(typed.partition(',')[0])}"  # "Paris, Texas" deserves a question.
    like = {key for name, keys in names.items() if begins in f" {name}" for key in keys}
    return [ZoneInfo(key) for key in _zones() if key in like], False


def offset_in(typed: str) -> timedelta | None:
    if not (found := _OFFSET.fullmatch(plain(typed).replace("\N{MINUS SIGN}", "-"))):
        return None
    size = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
    return size if found[1] == "+" else -size


def is_known(key: str) -> bool:
    return key in _zones() or bool(re.fullmatch(r"Etc/GMT(-1[0-4]|\+1[0-2]|[+-][1-9])", key))


def name_of(zone: ZoneInfo, locale: Locale) -> str:
    if zone.key.startswith("Etc/GMT"):
        return f"UTC{-int(zone.key.removeprefix('Etc/GMT')):+}"  # These names have the other sign.
    return "UTC" if zone.key == "UTC" else get_timezone_location(zone, locale, return_city=True)


def clock_at(moment: float, zone: ZoneInfo, locale: Locale) -> str:
    """Such as "Fri 8:00 PM"."""
    skeleton = "Ehm" if "h" in locale.time_formats["short"].pattern else "EHm"
    return format_skeleton(skeleton, datetime.fromtimestamp(moment, zone), zone, locale=locale)


@cache
def _zones() -> dict[str, str]:
    """Each zone's country. The best known come first."""
    lines = (files("tzdata.zoneinfo") / "zone.tab").read_text("utf-8").splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    chief = set(get_global("windows_zone_mapping").values())
    rows.sort(key=lambda row: (row[2] not in _CITIES, row[2] not in chief))
    return dict.fromkeys(COMMON, "") | {row[2]: row[0] for row in rows}


@lru_cache(maxsize=4)
def _names(locale: Locale, year: int) -> Mapping[str, list[str]]:
    """A place's own name beats any other use of the same word."""
    places, others = defaultdict(list), defaultdict(list)
    for key, country in _zones().items():
        cities = [name_of(ZoneInfo(key), each) for each in (locale, _ENGLISH)]
        for name in {key, key.rpartition("/")[2], *cities, *_CITIES.get(key, "").split(",")}:
            places[_bare(name)].append(key)
        for name in set(_other_names(key, country, locale, year)):
            others[_bare(name)].append(key)
    return {name: keys for name, keys in (others | places).items() if name}


def _other_names(key: str, country: str, locale: Locale, year: int) -> Iterator[str]:
    family = get_global("meta_zones").get(get_global("zone_aliases").get(key, key), "")
    for each in (locale, _ENGLISH):
        yield each.territories.get(country, "")
        for name in each.meta_zones.get(family, {}).get("long", {}).values():
            yield from (name, name.removesuffix(" Time"))
    yield from ("US", "USA") * (country == "US")
    for month in (1, 7):
        if (short := datetime(year, month, 15, tzinfo=ZoneInfo(key)).tzname() or "").isalpha():
            yield short


def _distinct(keys: Iterable[str], year: int) -> list[ZoneInfo]:
    weeks = [datetime(year, 1, 1, tzinfo=UTC) + timedelta(weeks=n) for n in range(105)]
    kept: dict[tuple[timedelta | None, ...], ZoneInfo] = {}
    for zone in map(ZoneInfo, keys):
        kept.setdefault(tuple(week.astimezone(zone).utcoffset() for week in weeks), zone)
    return list(kept.values())


def _bare(name: str) -> str:
    return _SEPARATORS.sub(" ", plain(name)).strip()
