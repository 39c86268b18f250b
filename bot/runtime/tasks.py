"""Background work that is kept hold of, and whose failures are logged."""

import asyncio
import logging
import signal
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

log = logging.getLogger(__name__)


def stop_signal() -> asyncio.Event:
    """Set by Ctrl-C or SIGTERM, for which discord.py has no handler."""
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))
    return stopping


async def repeat(work: Callable[[], Awaitable[None]], seconds: float) -> None:
    """Not discord.py's `tasks.loop`, which stops for as long as the system's clock is set back."""
    while True:
        try:
            await work()
        except Exception:
            log.exception("Regular work failed")
        await asyncio.sleep(seconds)


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        self.adopt(asyncio.create_task(work))

    def adopt(self, task: asyncio.Task[Any] | None) -> None:
        if task is not None:
            self._running.add(task)
            task.add_done_callback(self._finished)

    async def wait(self) -> None:
        """For the work that is under way, and not for what it starts."""
        if self._running:
            await asyncio.wait(self._running)

    async def finish(self, patience: float) -> None:
        """Waits for the work, and for what it starts, then cancels whatever is left."""
        loop = asyncio.get_running_loop()
        deadline = loop.time() + patience
        while self._running and loop.time() < deadline:
            await asyncio.wait(self._running, timeout=deadline - loop.time())
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Background work failed", exc_info=error)
