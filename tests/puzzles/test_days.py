from datetime import UTC, datetime

import pytest

from bot.puzzles.days import Streak, day_at, grade_of, is_open, streak

MONDAY = datetime(2027, 1, 4, tzinfo=UTC).timestamp()


def test_the_day_turns_at_midnight_utc_and_the_week_begins_easy():
    assert [grade_of(day_at(MONDAY + offset)) for offset in (-1, 0, 86_399, 86_400)] == [6, 0, 0, 1]


def test_a_puzzle_is_open_on_its_day_and_for_an_hour_after():
    moments = (-1, 0, 86_400 + 3_599, 86_400 + 3_600)
    assert [is_open(day_at(MONDAY), MONDAY + at) for at in moments] == [False, True, True, False]


@pytest.mark.parametrize(
    ("solved", "expected"),
    [
        ([], Streak(0, 0)),
        ([10, 8, 9], Streak(3, 3)),
        ([8, 9], Streak(2, 2)),
        ([7, 8], Streak(0, 2)),
        ([1, 2, 3, 10], Streak(1, 3)),
    ],
)
def test_a_streak_ends_only_when_a_whole_day_is_missed(solved, expected):
    assert streak(solved, today=10) == expected
