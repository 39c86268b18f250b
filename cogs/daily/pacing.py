"""Lets a crowd of solvers take turns, so that a table never waits behind more than one of them."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.messages.replies import Reply
from bot.runtime.workload import Work, Workload
from cogs.common.declined import DeclinedError

MOST_WAITING = 500
REST_PER_SECOND, LONGEST_REST_SECONDS = 2, 0.1
"""Drawing holds the interpreter's lock, so a crowd gets only a third of the time."""


class Pacing:
    def __init__(self, workload: Workload) -> None:
        self._workload = workload
        self._turn = asyncio.Lock()
        self._waiting = 0
        self._rest = 0.0

    @asynccontextmanager
    async def turn(self, reply: Reply) -> AsyncIterator[None]:
        """For the database and for drawing. Never wait in it for Discord, or for a new puzzle."""
        if self._waiting >= MOST_WAITING:
            raise DeclinedError(reply.say("daily-busy"))
        crowded = self._waiting > 0
        self._waiting += 1
        try:
            async with self._turn:
                if crowded:
                    # Not on a timer, which simcord never fires while others wait for the turn.
                    await asyncio.to_thread(time.sleep, self._rest)
                    await self._workload.admit(Work.NEW)
                began = time.perf_counter()
                yield
                took = time.perf_counter() - began
                self._rest = min(REST_PER_SECOND * took, LONGEST_REST_SECONDS)
        finally:
            self._waiting -= 1
