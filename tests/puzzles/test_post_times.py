from dataclasses import replace
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.puzzles import days
from bot.puzzles.post_times import days_to_name, is_due, next_post
from bot.store.puzzle_posts import Plan

NEW_YEAR = datetime(2027, 1, 1, tzinfo=UTC).timestamp()
HOUR = 3600


def posted(plan, now):
    return replace(plan, posted_day=days.day_at(now), posted_at=now)


@pytest.mark.parametrize(
    ("key", "hour"),
    [
        ("America/New_York", 19),
        ("America/New_York", 2),
        ("America/New_York", 1),
        ("Europe/London", 0),
        ("America/Santiago", 0),
        ("Australia/Adelaide", 10),
        ("Asia/Kathmandu", 9),
        ("Pacific/Kiritimati", 23),
    ],
)
def test_a_year_has_one_post_on_each_local_day_and_names_each_days_solvers(key, hour):
    zone, now, local, named = ZoneInfo(key), NEW_YEAR, [], set()
    plan = posted(Plan(1, 2, hour, zone=zone), now)
    for _ in range(365):
        assert not is_due(plan, now)
        now = next_post(plan, now)
        assert (is_due(plan, now - 1), is_due(plan, now)) == (False, True)
        local.append(datetime.fromtimestamp(now, zone))
        named |= set(days_to_name(plan, now))
        plan = posted(plan, now)
    first = local[0].toordinal()
    assert [it.toordinal() for it in local] == list(range(first, first + 365))
    assert [it.hour for it in local if it.hour != hour] in ([], [hour + 1])
    assert named == set(range(min(named), max(named) + 1))


def test_a_server_that_has_chosen_no_hour_keeps_midnight_utc_in_any_zone():
    plan = posted(Plan(1, 2, zone=ZoneInfo("Asia/Tokyo")), NEW_YEAR)
    assert next_post(plan, NEW_YEAR + HOUR) == NEW_YEAR + 24 * HOUR


@pytest.mark.parametrize(("hour", "due", "coming"), [(9, True, 33), (20, False, 20)])
def test_a_change_of_hour_neither_skips_a_day_nor_doubles_one(hour, due, coming):
    plan, noon = posted(Plan(1, 2, hour), NEW_YEAR - 6 * HOUR), NEW_YEAR + 12 * HOUR
    assert (is_due(plan, noon), next_post(plan, noon)) == (due, NEW_YEAR + coming * HOUR)
    assert not is_due(posted(plan, noon), NEW_YEAR + 23 * HOUR)
