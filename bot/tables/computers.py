"""Runs the computers' thinking where it cannot hold up a table."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing.process import BaseProcess
from random import Random
from typing import Any, TypeVar

from bot.games.base import AnyGame, Hint, Level
from bot.tables.refusals import Refusal, RefusedError

log = logging.getLogger(__name__)

FULL_EFFORT_QUEUE = 2
LONGEST_QUEUE = 24
MOST_REVIEWS = 24
MOST_REVIEWS_EACH = 2
"""Room for a double tap, but not for one person to fill the line."""

ResultT = TypeVar("ResultT")


class Computers:
    """Deep thought goes to one low-priority process."""

    def __init__(self, niceness: int = 10) -> None:
        self.waiting = 0
        self._niceness = niceness
        self._processes: set[BaseProcess] = set()
        self._pool: ProcessPoolExecutor | None = None
        self._readers: list[int] = []
        self._reviewing = asyncio.Lock()

    @property
    def effort(self) -> float:
        return min(1.0, FULL_EFFORT_QUEUE / (self.waiting + 1))

    async def choose(self, game: AnyGame, view: Any, level: Level, rng: Random) -> Any:
        if level is Level.HARD:
            try:
                return await self.think(game.choose, view, level, rng, self.effort)
            except RefusedError:
                pass
            except Exception as error:
                # Only its kind is logged, as its text may quote a secret.
                log.warning("A hard move failed (%s), so medium plays it", type(error).__name__)
            level = Level.MEDIUM
        return await asyncio.to_thread(game.choose, view, level, rng)

    async def hint(self, game: AnyGame, view: Any) -> Hint[Any]:
        # A fixed seed and full effort whatever the load, so that the same hint comes twice.
        return await self.think(game.hint, view, Random(0), 1.0)

    async def think(self, work: Callable[..., ResultT], *arguments: Any) -> ResultT:
        if self.waiting >= LONGEST_QUEUE:
            raise RefusedError(Refusal.TOO_BUSY_TO_THINK)
        self.waiting += 1
        try:
            return await self._run(work, *arguments)
        finally:
            self.waiting -= 1

    async def review(self, user_id: int, steps: Sequence[Callable[[], ResultT]]) -> list[ResultT]:
        """One step of one review at a time, so a move waits for one at most and thinks no less."""
        if len(self._readers) >= MOST_REVIEWS or self._readers.count(user_id) >= MOST_REVIEWS_EACH:
            raise RefusedError(Refusal.TOO_BUSY_TO_THINK)
        self._readers.append(user_id)
        try:
            async with self._reviewing:
                return [await self._run(step) for step in steps]
        finally:
            self._readers.remove(user_id)

    async def _run(self, work: Callable[..., ResultT], *arguments: Any) -> ResultT:
        pool = self._pool or self.start()
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenExecutor:
            if self._pool is pool:
                log.warning("The thinking process died; a new one will be started")
                self._pool = None
            raise RefusedError(Refusal.TOO_BUSY_TO_THINK) from None

    def start(self) -> ProcessPoolExecutor:
        """Best before any game, since a process that a kill catches starting prints a traceback."""
        spawn, others = multiprocessing.get_context("spawn"), multiprocessing.active_children()
        self._pool = ProcessPoolExecutor(1, spawn, _become_worker, (self._niceness,))
        self._pool.submit(int)
        self._processes = set(multiprocessing.active_children()) - set(others)
        return self._pool

    def abandon(self) -> None:
        """Closes without waiting for work, which a busy machine may hold up for long."""
        for process in self._processes:
            process.kill()
        self.close()

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None


def _become_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the bot's to handle.
    if sys.platform != "win32":
        os.nice(niceness)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
