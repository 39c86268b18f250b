"""Puzzle days, which are counted from 1970 and turn at midnight UTC, and streaks of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime

_DAY = 86_400
GRACE = 3_600
"""For so many seconds after its day has ended, a puzzle that is on screen can be finished."""


def day_at(moment: float) -> int:
    return int(moment // _DAY)


def start_of(day: int) -> int:
    return day * _DAY


def date_of(day: int) -> date:
    return datetime.fromtimestamp(start_of(day), UTC).date()


def grade_of(day: int) -> int:
    """Monday is the easiest, and Sunday the hardest."""
    return date_of(day).weekday()


def is_open(day: int, moment: float) -> bool:
    return start_of(day) <= moment < start_of(day + 1) + GRACE


@dataclass(frozen=True, slots=True)
class Streak:
    current: int
    """It lasts through today, even if today's puzzle is not yet solved."""
    best: int


def streak(solved_days: Iterable[int], today: int) -> Streak:
    runs: dict[int, int] = {}
    for day in sorted(solved_days):
        runs[day] = runs.get(day - 1, 0) + 1
    return Streak(runs.get(today) or runs.get(today - 1, 0), max(runs.values(), default=0))
