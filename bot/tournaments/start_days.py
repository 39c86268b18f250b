"""Reading a day or a wait, with dateparser's words for every language.

Left to itself it guesses: "Freitag 20 Uhr" becomes the 20th, at midnight. So it only translates,
and a translation counts only if all of it has one of the shapes below.
"""

import re
from contextlib import suppress
from datetime import date, timedelta
from threading import Lock

from bot.tables.clocks import DAY, HOUR, MINUTE
from bot.tournaments.start_words import ANY_MONTH, FROM_NOW, MONTH_FIRST

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july", "august", "september"),
    *("october", "november", "december"),
)
_UNITS = {"week": 7 * DAY, "day": DAY, "hour": HOUR, "minute": MINUTE}

_PART = re.compile(rf"(\d+(?:[.,]\d\d?)?) ({'|'.join(_UNITS)})")
_WAIT = re.compile(rf"(?:in )?(?:{_PART.pattern} ?)+(?:in)?")
_DAYS_AWAY = re.compile(r"(?:in )?(\d{1,3}) (day|week)( ago)?")
_IN_FIGURES = re.compile(r"(?<![\d:])(\d{1,4})([-./]) ?(\d\d?)(?:\2 ?(\d{1,4}))?\.?(?![\d:])")
_BY_NAME = re.compile(r"(?:(\d\d?)\.? )?([a-z]+)(?: (\d\d?))?(?: (\d{4}))?")

_translating = Lock()
"""dateparser fills its tables as it goes."""


def wait_in(text: str, language: str) -> float | None:
    """In seconds."""
    if not _WAIT.fullmatch(english := _translated(text, language)):
        return None
    parts = _PART.findall(english)
    # "Tomorrow 20h" comes out as "in 1 day 20 hour".
    in_days = any(_UNITS[unit] >= DAY for _, unit in parts)
    if in_days and len(parts) != len(re.findall(r"\d+(?:[.,]\d+)?", text)):
        return None
    return sum(float(count.replace(",", ".")) * _UNITS[unit] for count, unit in parts)


def days_in(text: str, language: str, today: date, *, says_next: bool) -> list[date]:
    """Every day that it may mean. None, if any of it is not understood."""
    figures = _IN_FIGURES.search(text)
    words = _translated(text.replace(figures[0], " ") if figures else text, language).split()
    weekday = next((_WEEKDAYS.index(word) for word in words if word in _WEEKDAYS), None)
    if weekday is not None:
        words.remove(_WEEKDAYS[weekday])
    if figures:
        days = [] if words else _from_figures(figures, language, today)
    elif words or weekday is None:
        days = _from_words(" ".join(words), today)
    else:
        first = today + timedelta((weekday - today.weekday()) % 7)
        # People differ on which Friday is "next Friday", and on a Friday on which is "Friday".
        both = [first, first + timedelta(7)]
        return both if says_next != (first == today) else [both[says_next]]
    if says_next and weekday is None:
        return []
    return [day for day in days if weekday in (None, day.weekday())]


def is_filler(text: str, language: str) -> bool:
    """Such as "at". dateparser drops a lone "in" too, though that makes the number a wait."""
    return not (_translated(text, language) or FROM_NOW & set(text.split()))


def _from_words(english: str, today: date) -> list[date]:
    if away := _DAYS_AWAY.fullmatch(english):
        span = timedelta(seconds=int(away[1]) * _UNITS[away[2]])
        return [today - span if away[3] else today + span]
    named = _BY_NAME.fullmatch(english)
    if not named or named[2] not in _MONTHS or bool(named[1]) == bool(named[3]):
        return []
    return _dated(named[4], _MONTHS.index(named[2]) + 1, int(named[1] or named[3]), today)


def _from_figures(figures: re.Match[str], language: str, today: date) -> list[date]:
    first, _, second, third = figures.groups()
    if figures[0].startswith(ANY_MONTH):
        coming = (today + timedelta(days) for days in range(62))
        return [day for day in coming if day.day == int(second)][:1]
    if len(first) == 4 or (third and len(third) < 4 and language in MONTH_FIRST):
        return _dated(first, int(second), int(third or 0), today)
    orders = [(int(second), int(first)), (int(first), int(second))]
    if language != "en":
        orders = [orders[language in MONTH_FIRST]]
    return sorted({day for order in orders for day in _dated(third, *order, today)})


def _dated(year: str | None, month: int, day: int, today: date) -> list[date]:
    """With no year, the nearest, so that last week is refused as past."""
    years = [int(year) % 2000 + 2000] if year else range(today.year - 1, today.year + 2)
    days = []
    for each in years:
        with suppress(ValueError):
            days.append(date(each, month, day))
    return sorted(days, key=lambda it: abs(it - today))[:1]


def _translated(text: str, language: str) -> str:
    # Imported at its first use, since it takes some 15 MB.
    from dateparser.conf import settings
    from dateparser.languages.loader import default_loader

    with _translating:
        english: str = default_loader.get_locale(language).translate(text, settings=settings)
    return " ".join(english.lower().strip(" .,-").split())
