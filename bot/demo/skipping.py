"""Skips time by hopping from one thing that is due to the next, and waiting for each."""

import asyncio
from collections.abc import Callable

from bot.demo.players import Players
from bot.demo.simulation import Simulation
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
        self._simulation = simulation
        self._guild_id = guild_id
        self._players = players
        self._changes = changes

    def stop(self) -> None:
        if self.until is not None:
            self.until = self._simulation.now()

    async def run(self, far_enough: Callable[[], bool]) -> None:
        """Up to `until`, which may be changed meanwhile."""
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
                if self.until is None or now >= self.until or far_enough():
                    return
                matters = {
                    at: matters.get(at, changed or not _is_routine(at - now))
                    for at in services.scheduler.due()
                }
                due = [*filter(matters.get, matters), services.clocks.next_due()]
                due += [*self._players.due.values(), *(at for at in starts if at > now)]
                then = min(*due, self.until, (now // LONGEST_HOP + 1) * LONGEST_HOP)
                simulation.pass_time(max(then - now, SHORTEST_HOP))
                if now - maintained_at >= HOUR:
                    maintained_at = now
                    await simulation.maintain()
        finally:
            self.until = None

    async def _starts(self) -> list[float]:
        """During check-in, the bot comes upon a tournament's start by a routine look."""
        database = self._simulation.bot.services.database
        found = await tournaments.open_for(database, self._guild_id, 0)
        return [each.starts_at for each in found if each.starts_at]

    async def _settle(self) -> None:
        tasks, players = self._simulation.bot.services.tasks, self._players
        await asyncio.sleep(0)
        players.look_around()
        while tasks.busy or players.tasks.busy:
            await tasks.wait()
            await players.tasks.wait()
        players.look_around()


def _is_routine(wait: float) -> bool:
    return ROUTINE_SECONDS[0] < wait <= ROUTINE_SECONDS[1]
