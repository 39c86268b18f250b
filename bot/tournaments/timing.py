"""When a tournament's next round is due: at the end of its sign-up, or of a break."""

from collections.abc import Awaitable, Callable

from bot.runtime.clock import Clock
from bot.tables.clocks import DAY
from bot.tournaments import breaks, schedule
from bot.tournaments.model import CheckIn, Stage, Tournament

SIGN_UP_SECONDS = 7 * DAY
REACH_SECONDS = 15
"""Between looks at whether entrants can check in."""

Amend = Callable[[int, Callable[[Tournament], Tournament]], Awaitable[Tournament]]


def is_same(one: Tournament, other: Tournament) -> bool:
    return (one.starts_at, breaks.ends_at(one)) == (other.starts_at, breaks.ends_at(other))


class Timing:
    """It also opens check-in, and makes up for time in which nobody could reach the bot."""

    def __init__(self, clock: Clock, amend: Amend, is_reachable: Callable[[int], bool]) -> None:
        self._clock = clock
        self._amend = amend
        self._is_reachable = is_reachable
        self._due: dict[int, float] = {}
        """When the next round is to be seated, on the steady clock."""
        self._cut_off_at: dict[int, float] = {}
        """Since when its entrants have been unable to check in."""

    def follow(self, before: Tournament, after: Tournament) -> None:
        if after.stage is not before.stage or not after.check_in:
            self._cut_off_at.pop(after.id, None)
        if after.stage is not before.stage or not is_same(before, after):
            self._due.pop(after.id, None)

    async def next_look(self, tournament: Tournament) -> float | None:
        """In how many seconds to ask again. None if the round is due."""
        if tournament.stage is Stage.SIGNING_UP:
            return await self._during_sign_up(tournament)
        now = self._clock.steady()
        if (ends := breaks.ends_at(tournament)) and tournament.id not in self._due:
            wait = min(ends - self._clock.wall(), breaks.length(tournament))
            self._due[tournament.id] = now + wait
        left = self._due.get(tournament.id, now) - now
        return left if left > 0 else None

    async def _during_sign_up(self, tournament: Tournament) -> float | None:
        key, steady, wall = tournament.id, self._clock.steady(), self._clock.wall()
        if key not in self._due:
            tournament = await self._amend(key, lambda it: schedule.caught_up(it, wall))
            if tournament.stage is Stage.SIGNING_UP:
                due = tournament.starts_at or tournament.created_at + SIGN_UP_SECONDS
                self._due[key] = steady + due - wall
            return 0
        wait = self._due[key] - steady
        if tournament.check_in and wait > schedule.CHECK_IN_SECONDS:
            wait -= schedule.CHECK_IN_SECONDS
        elif tournament.check_in:
            if await self._see_to_check_in(tournament, (tournament.starts_at or 0) - wait):
                return 0
            wait = min(wait, REACH_SECONDS)
        return wait if wait > 0 else None

    async def _see_to_check_in(self, tournament: Tournament, now: float) -> bool:
        """True if that changed anything."""
        key, change = tournament.id, schedule.caught_up
        if self._is_reachable(tournament.place.guild_id):
            if self._cut_off_at.pop(key, None) is None and tournament.check_in is not CheckIn.AHEAD:
                return False
        elif now - self._cut_off_at.setdefault(key, now) > schedule.LATEST_START_SECONDS:
            change = schedule.missed
        return await self._amend(key, lambda it: change(it, now)) != tournament
