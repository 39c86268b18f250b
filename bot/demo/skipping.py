"""Skips time by hopping from one thing that is due to the next, and waiting for each."""

import asyncio
from collections.abc import Callable

from bot.demo.players import Players
from bot.demo.simulation import Simulation
from bot.tables.clocks import DAY, HOUR, MINUTE

LONGEST_SKIP = 35 * DAY
ROUTINE_SECONDS = 5 * MINUTE
"""A wait this short, begun after as long a silence, is only the bot looking again."""
LONGEST_HOP = 15 * MINUTE
"""Hops end on the quarter hours, so that what the bot's looks find on the hour is on time."""
SHORTEST_HOP = 0.25


class Skipping:
    """`changes` gives a number that goes up with whatever happens in the server."""

    def __init__(
        self, simulation: Simulation, players: Players, changes: Callable[[], int]
    ) -> None:
        self.until: float | None = None
        """When the skip that is under way will end."""
        self._simulation = simulation
        self._players = players
        self._changes = changes

    def stop(self) -> None:
        if self.until is not None:
            self.until = self._simulation.now()

    async def run(self, far_enough: Callable[[], bool]) -> None:
        """Up to `until`, which may be changed meanwhile."""
        simulation, seen = self._simulation, None
        changed_at = maintained_at = simulation.now()
        awaited: set[float] = set()
        try:
            while True:
                await self._settle()
                now = simulation.now()
                if self.until is None or now >= self.until or far_enough():
                    return
                if seen != (seen := self._changes()):
                    changed_at = now
                after = now + ROUTINE_SECONDS if now - changed_at > ROUTINE_SECONDS else now
                services = simulation.bot.services
                awaited = {at for at in services.scheduler.due() if at in awaited or at > after}
                due = [*awaited, services.clocks.next_due(), *self._players.due.values()]
                then = min(*due, self.until, (now // LONGEST_HOP + 1) * LONGEST_HOP)
                simulation.pass_time(max(then - now, SHORTEST_HOP))
                if now - maintained_at >= HOUR:
                    maintained_at = now
                    await simulation.maintain()
        finally:
            self.until = None

    async def _settle(self) -> None:
        tasks, players = self._simulation.bot.services.tasks, self._players
        await asyncio.sleep(0)
        players.look_around()
        while tasks.busy or players.tasks.busy:
            await tasks.wait()
            await players.tasks.wait()
        players.look_around()
