"""Skips time by hopping from one thing that is due to the next, and waiting for each."""

import asyncio
from collections.abc import Callable

from bot.demo.players import Players
from bot.demo.simulation import Simulation
from bot.runtime.tasks import Tasks
from bot.store import tournaments
from bot.tables.clocks import DAY, HOUR, MINUTE

LONGEST_SKIP = 35 * DAY
ROUTINE_SECONDS = 12, 5 * MINUTE
"""A wait between these, begun when nothing has happened, is only the bot looking again."""
LONGEST_HOP = 15 * MINUTE
"""Hops end on the quarter hours, so that what the bot's looks find on the hour is on time."""
SHORTEST_HOP = 0.25


class Skipping:
    """`changes` gives a number that goes up with whatever happens in the server."""

    def __init__(
        self, simulation: Simulation, guild_id: int, players: Players, changes: Callable[[], int]
    ) -> None:
        self.until: float | None = None
        """When the skip that is under way will end."""
        self.tasks = Tasks()
        self._far_enough: Callable[[], bool] | None = None
        self._hopping = False
        self._simulation = simulation
        self._guild_id = guild_id
        self._players = players
        self._changes = changes

    def by(self, seconds: float) -> None:
        """Adds to a skip of a set length that is under way."""
        now = self._simulation.now()
        start = now if self.until is None or self._far_enough else self.until
        self._begin(min(start + seconds, now + LONGEST_SKIP), None)

    def to(self, far_enough: Callable[[], bool]) -> None:
        self._begin(self._simulation.now() + LONGEST_SKIP, far_enough)

    def stop(self) -> None:
        self.until = None

    def _begin(self, until: float, far_enough: Callable[[], bool] | None) -> None:
        self.until, self._far_enough = until, far_enough
        if not self._hopping:
            self._hopping = True
            self.tasks.spawn(self._hop())

    async def _hop(self) -> None:
        simulation, seen = self._simulation, None
        services, maintained_at = simulation.bot.services, simulation.now()
        matters: dict[float, bool] = {}
        starts: list[float] = []
        try:
            while True:
                await self._settle()
                if changed := seen != (seen := self._changes()):
                    starts = await self._starts()
                now = simulation.now()
                if self.until is None or now >= self.until:
                    return
                if self._far_enough and self._far_enough():
                    return
                matters = {
                    at: matters.get(at, changed or not _is_routine(at - now))
                    for at in services.scheduler.due()
                }
                self._players.look_around()
                if self._is_busy():
                    continue
                due = [*filter(matters.get, matters), services.clocks.next_due()]
                due += [*self._players.due.values(), *(at for at in starts if at > now)]
                then = min(*due, self.until, (now // LONGEST_HOP + 1) * LONGEST_HOP)
                simulation.pass_time(max(then - now, SHORTEST_HOP))
                if now - maintained_at >= HOUR:
                    maintained_at = now
                    await simulation.maintain()
        finally:
            self.until, self._hopping = None, False

    async def _starts(self) -> list[float]:
        """During check-in, the bot comes upon a tournament's start by a routine look."""
        database = self._simulation.bot.services.database
        found = await tournaments.open_for(database, self._guild_id, 0)
        return [each.starts_at for each in found if each.starts_at]

    async def _settle(self) -> None:
        await asyncio.sleep(0)
        while self._is_busy():
            await self._simulation.bot.services.tasks.wait()
            await self._players.tasks.wait()

    def _is_busy(self) -> bool:
        return self._simulation.bot.services.tasks.busy or self._players.tasks.busy


def _is_routine(wait: float) -> bool:
    return ROUTINE_SECONDS[0] < wait <= ROUTINE_SECONDS[1]
