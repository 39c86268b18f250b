"""Reading when a tournament is to begin. It gives every meaning, and never picks one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from babel import Locale

from bot.tables.clocks import DAY, HOUR, MINUTE
from bot.text import time_zones
from bot.text.names import plain
from bot.tournaments import start_days
from bot.tournaments.refusals import Refusal, TournamentRefusedError
from bot.tournaments.start_words import (
    AM,
    ANY_MONTH,
    FROM_NOW,
    H_FOR_THE_CLOCK,
    NEXT,
    NIGHT,
    PM,
    rewritten,
)

FURTHEST_DAYS = 30
USUAL_HOURS = (18, 19, 20, 21)
"""Offered for a day with no time."""

_NUMBER = r"(\d+(?:[.,]\d{1,2})?)"
_WAIT = re.compile(
    rf"(?:in|\+)? ?(?:{_NUMBER} ?d(?:ays?)?,? ?(?:and)? ?)?"
    rf"(?:{_NUMBER} ?h(?:ours?|rs?)?,? ?(?:and)? ?)?(?:{_NUMBER} ?(?:m|mins?|minutes?)?)?"
)
_TIMESTAMP = re.compile(r"<t:(\d+)(?::[a-z])?>")
# "20h30" and "20.30" are how much of the world writes half past eight.
_ONLY_A_CLOCK = re.compile(r"(1\d|2[0-3])h[0-5]\d|([01]?\d|2[0-3])[.,][0-5]\d")
_ALSO_A_CLOCK = re.compile(r"([01]\d|2[0-3]|[6-9])[0-5]\d")
_ALSO_AN_HOUR = re.compile(r"(0?[6-9]|1\d|2[0-3]) ?h ?([0-5]\d)?")
_CLOCK = re.compile(r"(?<![\d:])(\d\d?)[:h]([0-5]\d)(?![\d:])(?: ?h\b)?")
_MAYBE_A_CLOCK = re.compile(r"(?<![\d:./-])(?=((\d\d?)(?:[. ]?([0-5]\d))?h?)(?![\w:./-]))")
_MARK = re.compile(f"{AM}|{PM}|{NIGHT}|{NEXT}")
_LAST_OFFSET = re.compile(
    r"(.+?) ?\(?((?:utc|gmt) ?[+-] ?[\d:.]+|utc|(?<=\d)z)\)?|(\d{4}-.+:\d\d) ?([+-]\d\d:?\d\d)"
)


@dataclass(frozen=True, slots=True)
class Reading:
    starts: Sequence[datetime]
    """Earliest first, each on the clock that it was read by."""
    is_sure: bool
    """If not, even a single one needs a question."""


@dataclass(frozen=True, slots=True)
class _Meaning:
    at: float
    zone: tzinfo
    doubtful: bool = False


def read(typed: str, languages: Sequence[str], zone: ZoneInfo | None, now: float) -> Reading:
    """In the first of `languages` that makes sense of it. Call it off the event loop."""
    text = plain(typed)
    tried = dict.fromkeys(tag.partition("-")[0] for tag in (*languages, "en"))
    meanings = next(filter(None, (_meanings(text, it, zone, now) for it in tried)), None)
    if not meanings:
        raise TournamentRefusedError(Refusal.START_NOT_UNDERSTOOD)
    if not (ahead := [it for it in meanings if it.at >= now + MINUTE]):
        raise TournamentRefusedError(Refusal.START_PAST)
    if not (near := {it.at: it for it in reversed(ahead) if it.at <= now + FURTHEST_DAYS * DAY}):
        raise TournamentRefusedError(Refusal.START_TOO_FAR, FURTHEST_DAYS)
    starts = [datetime.fromtimestamp(at, near[at].zone) for at in sorted(near)]
    return Reading(starts, len({it.at for it in ahead}) == 1 and not ahead[0].doubtful)


def _meanings(text: str, language: str, zone: ZoneInfo | None, now: float) -> list[_Meaning]:
    home = zone or ZoneInfo("UTC")
    if stamp := _TIMESTAMP.fullmatch(text):
        return [_Meaning(float(stamp[1]), home)]
    if offset := _LAST_OFFSET.fullmatch(text):
        size = time_zones.offset_in(offset[2] or offset[4]) or timedelta()
        fits = abs(size) <= timedelta(hours=14)
        return _by_the_clock(offset[1] or offset[3], language, timezone(size), now) if fits else []
    waits = []
    if (wait := _WAIT.fullmatch(text)) and any(wait.groups()) and not _ONLY_A_CLOCK.fullmatch(text):
        parts = zip(wait.groups("0"), (DAY, HOUR, MINUTE), strict=True)
        waits = [_Meaning(now + sum(float(n.replace(",", ".")) * unit for n, unit in parts), home)]
        an_hour = language in H_FOR_THE_CLOCK and _ALSO_AN_HOUR.fullmatch(text)
        if not (an_hour or _ALSO_A_CLOCK.fullmatch(text)):
            return waits
    elif not _ONLY_A_CLOCK.fullmatch(text):
        for words in (text, rewritten(text, language)):
            if (seconds := start_days.wait_in(words, language)) is not None:
                waits = [_Meaning(now + seconds, home)]
                break
    if waits and FROM_NOW & set(text.split()):
        return waits
    times = _by_the_clock(text, language, home, now, needs_an_hour=bool(waits))
    if times and zone is None:
        raise TournamentRefusedError(Refusal.START_NEEDS_ZONE)
    return waits + times or _in_a_named_zone(text, language, zone, now)


def _in_a_named_zone(text: str, language: str, home: ZoneInfo | None, now: float) -> list[_Meaning]:
    words = re.sub("[()]", " ", text).removesuffix(" time").split()
    for cut in range(max(1, len(words) - 3), len(words)):
        when, name = " ".join(words[:cut]), " ".join(words[cut:])
        zones, whole = time_zones.find(name, Locale(language), now)
        if not whole or time_zones.offset_in(name) is not None:
            continue
        # In Chicago, nobody means China by "CST".
        own = _by_the_clock(when, language, home, now) if home else []
        if own and all(
            plain(datetime.fromtimestamp(it.at, home).tzname() or "") == name for it in own
        ):
            return own
        if found := [it for zone in zones for it in _by_the_clock(when, language, zone, now)]:
            return found
    return []


def _by_the_clock(
    text: str, language: str, zone: tzinfo, now: float, *, needs_an_hour: bool = False
) -> list[_Meaning]:
    text, today = rewritten(text, language), datetime.fromtimestamp(now, zone).date()
    marks, text = set(_MARK.findall(text)), " ".join(_MARK.sub(" ", text).split())
    says_next, ways = NEXT in marks, []
    for hour, minute, rest in _clocks(text, today):
        hours = _hours(hour, marks, on_24_hours=bool(re.match(r"\d{4}-", rest)))
        offsets = [timedelta(hours=each, minutes=minute) for each in hours]
        if not says_next and start_days.is_filler(rest, language):
            ways.append([it for each in offsets for it in _soonest(each % timedelta(1), zone, now)])
        else:
            days = start_days.days_in(rest, language, today, says_next=says_next)
            ways.append(_on(days, offsets, zone, doubtful=len(days) > 1 and days[0] < today))
    if not needs_an_hour or text.startswith(ANY_MONTH):
        days = start_days.days_in(text, language, today, says_next=says_next)
        # "20.10" is a date too, but only when that is near.
        days = [it for it in days if 0 <= (it - today).days <= FURTHEST_DAYS or not any(ways)]
        ways.append(_on(days, [timedelta(hours=it) for it in USUAL_HOURS], zone, doubtful=True))
    several = sum(map(bool, ways)) > 1
    return [replace(it, doubtful=it.doubtful or several) for way in ways for it in way]


def _clocks(text: str, today: date) -> Iterator[tuple[str, int, str]]:
    """Each part that may be the time of day: its hour as typed, its minute, and the other parts."""
    if clock := _CLOCK.search(text):
        yield clock[1], int(clock[2]), f"{text[: clock.start()]} {text[clock.end() :]}".strip()
        return
    for clock in _MAYBE_A_CLOCK.finditer(text):
        rest = f"{text[: clock.start(1)]} {text[clock.end(1) :]}".strip()
        if not (rest and clock[1] in (str(today.year), str(today.year + 1))):
            yield clock[2], int(clock[3] or 0), rest


def _hours(typed: str, marks: set[str], *, on_24_hours: bool) -> list[int]:
    """From the start of the day that was named, so 25 is one in the morning after it."""
    hour = int(typed)
    if hour > 24 or (AM in marks and (hour > 12 or PM in marks)):
        return []
    if hour > 12:
        return [hour]
    if PM in marks:
        return [hour % 12 + 12]
    if NIGHT in marks and (hour % 12 < 6 or AM in marks):
        return [hour % 12, hour % 12 + 24, *[hour + 12] * (hour in (4, 5) and AM not in marks)]
    if NIGHT in marks:
        return [hour + 12]
    if AM in marks:
        return [0, 24] if hour == 12 else [hour]
    return [hour] if on_24_hours or typed.startswith("0") or hour == 12 else [hour, hour + 12]


def _soonest(offset: timedelta, zone: tzinfo, now: float) -> list[_Meaning]:
    today = datetime.fromtimestamp(now, zone).date()
    first = _on([today], [offset], zone, doubtful=False)
    if first[-1].at >= now + MINUTE:
        return first
    # A time that has only just passed may well have been meant for today.
    return _on([today + timedelta(1)], [offset], zone, doubtful=now - first[-1].at < HOUR)


def _on(
    days: Sequence[date], offsets: Sequence[timedelta], zone: tzinfo, *, doubtful: bool
) -> list[_Meaning]:
    """The two folds differ in an hour that daylight saving skips or doubles."""
    times = [datetime.combine(day, time(), zone) + offset for day in days for offset in offsets]
    return [
        _Meaning(local.replace(fold=fold).timestamp(), zone, doubtful)
        for local in times
        for fold in (0, 1)
    ]
