"""Puzzle days, which are counted from 1970 and turn at midnight UTC, and streaks of them."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, date, datetime

_DAY = 86_400
OLDER_DAYS = 25
"""So many days before today can be opened, which is what one menu holds."""


def day_at(moment: float) -> int:
    return int(moment // _DAY)


def start_of(day: int) -> int:
    return day * _DAY


def date_of(day: int) -> date:
    return datetime.fromtimestamp(start_of(day), UTC).date()


def grade_of(day: int) -> int:
    """Monday is the easiest, and Sunday the hardest."""
    return date_of(day).weekday()


def deadline(day: int) -> int:
    """The end of the next day. In any time zone, one whole calendar day lies before it."""
    return start_of(day + 2)


def counts(day: int, today: int) -> bool:
    """Whether solving that day's puzzle today counts for a streak."""
    return today - 1 <= day <= today


@dataclass(frozen=True, slots=True)
class Streak:
    current: int
    """It lasts while the puzzles that would carry it on can still be solved."""
    best: int
    needs_yesterday: bool = False
    """It ends tonight, unless yesterday's puzzle is solved."""


def streak(solved: Collection[int], today: int, failed: Collection[int] = ()) -> Streak:
    runs: dict[int, int] = {}
    for day in sorted(solved):
        runs[day] = runs.get(day - 1, 0) + 1
    best, yesterday = max(runs.values(), default=0), today - 1
    if today in failed:
        return Streak(0, best)
    if yesterday - 1 in runs and yesterday not in runs and yesterday not in failed:
        return Streak(runs[yesterday - 1], best, needs_yesterday=True)
    return Streak(runs.get(today) or runs.get(yesterday, 0), best)
