"""When a server's daily post is due. It shows the puzzles that `/daily` has at that moment.

A post keeps its hour on the server's clocks. Where daylight saving moves that hour across midnight
UTC, spring brings two posts on one puzzle day, and autumn a puzzle day with none.
"""

from datetime import UTC, datetime, time, timedelta
from typing import NamedTuple

from bot.puzzles import days
from bot.store.puzzle_posts import Plan


class Times(NamedTuple):
    """The post's hour, on three days running."""

    earlier: float
    latest: float
    """The last one that has come."""
    coming: float

    @property
    def repeats_a_day(self) -> bool:
        return days.day_at(self.earlier) == days.day_at(self.latest)


def times_around(plan: Plan, now: float) -> Times:
    """An hour that the clocks skip is the one after it, and one that they repeat is its first."""
    zone = UTC if plan.hour is None else plan.zone or UTC
    today, hour = datetime.fromtimestamp(now, zone).date(), time(plan.hour or 0)
    moments = [
        datetime.combine(today + timedelta(ahead), hour, zone).timestamp() for ahead in range(-2, 2)
    ]
    return Times(*(moments[1:] if moments[2] <= now else moments[:3]))


def is_due(plan: Plan, now: float) -> bool:
    """A post that came early or late, or at another hour, stands for that of its puzzle day."""
    times = times_around(plan, now)
    unposted = days.day_at(times.latest) > plan.posted_day
    return plan.channel_id is not None and (
        unposted or (times.repeats_a_day and times.latest > plan.posted_at)
    )


def next_post(plan: Plan, now: float) -> float:
    """The one after any that is due now."""
    coming = times_around(plan, now).coming
    posted_day = days.day_at(now) if is_due(plan, now) else plan.posted_day
    following = times_around(plan, coming)
    return (
        coming if days.day_at(coming) > posted_day or following.repeats_a_day else following.coming
    )


def days_to_name(plan: Plan, now: float) -> range:
    """Those whose solvers the post names: yesterday, and the day before if it had no post."""
    today, times = days.day_at(now), times_around(plan, now)
    skipped = days.day_at(times.earlier) == today - 2 and days.day_at(times.latest) == today
    return range(today - 1 - skipped, today)
