"""The running bot's backups. They are made in a thread, and no move waits for one."""

import asyncio
import logging
import math
import sqlite3
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress

from filelock import Timeout

from bot.runtime.clock import Clock
from bot.runtime.tasks import repeat
from bot.store import backups, files
from bot.store.copies import BACKUPS, Copies, Kind

log = logging.getLogger(__name__)

LOOK_SECONDS = 60
RETRY_SECONDS = 3600


class DailyBackups:
    def __init__(self, copies: Copies, clock: Clock) -> None:
        self._copies = copies
        self._clock = clock
        self._stopped = False
        self._next_try = -math.inf
        self.failing = False
        self.newest = 0.0
        """When the newest backup was made."""

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        with ThreadPoolExecutor(1, "backups") as thread:
            # Opened once: a new connection would mix the log into a file moved into its place.
            source = await loop.run_in_executor(thread, files.open_in_use, self._copies.database)
            looking = asyncio.create_task(
                repeat(lambda: loop.run_in_executor(thread, self.look, source), LOOK_SECONDS)
            )
            try:
                yield
            finally:
                self._stopped = True
                looking.cancel()
                await loop.run_in_executor(thread, source.close)

    def look(self, source: sqlite3.Connection) -> None:
        """Every process looks, so that backups do not stop with any one shard."""
        copies = self._copies
        with suppress(Timeout), backups.lock(copies).acquire(timeout=0):
            now, resting = self._clock.wall(), self._clock.steady() < self._next_try
            failures = [
                None if resting else self._attempt(lambda: self._back_up(source, now)),
                self._attempt(lambda: backups.delete_old(copies, source, now)),
            ]
            if not (resting or self._stopped):
                self._report(" ".join(filter(None, failures)))
        self.failing = self._clock.steady() < self._next_try or bool(backups.last_failure(copies))
        self.newest = next((copy.made for copy in reversed(copies.found(*BACKUPS))), 0)

    def _back_up(self, source: sqlite3.Connection, now: float) -> None:
        if backups.is_due(self._copies, now):
            made = backups.make(self._copies, source, Kind.DAILY, now, lambda: self._stopped)
            log.info("Backed up to %s", made)

    def _attempt(self, work: Callable[[], None]) -> str | None:
        """Gives why it failed."""
        try:
            work()
        except KeyboardInterrupt:
            pass  # How a copy ends when the bot stops.
        except (files.UnusableDatabaseError, OSError, sqlite3.Error) as error:
            return str(error)
        return None

    def _report(self, failure: str) -> None:
        backups.note_failure(self._copies, failure)
        if failure:
            log.warning("Backups are failing, and will be tried again in an hour. %s", failure)
            self._next_try = self._clock.steady() + RETRY_SECONDS
