from datetime import UTC, datetime

import pytest

from bot.puzzles.days import Streak, counts, day_at, grade_of, streak

MONDAY = datetime(2027, 1, 4, tzinfo=UTC).timestamp()


def test_the_day_turns_at_midnight_utc_and_the_week_begins_easy():
    assert [grade_of(day_at(MONDAY + offset)) for offset in (-1, 0, 86_399, 86_400)] == [6, 0, 0, 1]


def test_a_puzzle_counts_from_its_day_until_the_end_of_the_next():
    moments = (-1, 0, 2 * 86_400 - 1, 2 * 86_400)
    counted = [counts(day_at(MONDAY), day_at(MONDAY + at)) for at in moments]
    assert counted == [False, True, True, False]


@pytest.mark.parametrize(
    ("solved", "failed", "expected"),
    [
        ([], [], Streak(0, 0)),
        ([10, 8, 9], [], Streak(3, 3)),
        ([8, 9], [], Streak(2, 2)),
        ([7, 8], [], Streak(2, 2, needs_yesterday=True)),
        ([7, 8, 10], [], Streak(2, 2, needs_yesterday=True)),
        ([6, 7], [], Streak(0, 2)),
        ([1, 2, 3, 10], [], Streak(1, 3)),
        ([8, 9], [10], Streak(0, 2)),
        ([7, 8], [9], Streak(0, 2)),
        ([7, 8], [10], Streak(0, 2)),
        ([7, 8, 10], [9], Streak(1, 2)),
    ],
)
def test_a_streak_ends_with_a_puzzle_that_is_lost_or_can_no_longer_count(solved, failed, expected):
    assert streak(solved, 10, failed) == expected
