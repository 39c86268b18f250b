"""Makes puzzles where neither a table nor a computer's move waits for them."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random

from bot.puzzles.puzzle import compose
from bot.tables.computers import Computers

NICENESS = 19
"""The lowest priority that there is, and far below that of the computer players."""


class Maker:
    """A process of its own, which exits as soon as nobody needs it."""

    def __init__(self) -> None:
        self._worker = Computers(NICENESS)
        self._users = 0
        # However many are wanted, they wait here, where none is refused.
        self._making = asyncio.Lock()

    async def make(self, game: str, grade: int) -> str:
        async with self.kept_running(), self._making:
            return await self._worker.think(compose, game, grade, Random(secrets.randbits(256)))

    @asynccontextmanager
    async def kept_running(self) -> AsyncIterator[None]:
        """For a run of puzzles, since starting the process costs more than most do."""
        self._users += 1
        try:
            yield
        finally:
            self._users -= 1
            if not self._users:
                worker, self._worker = self._worker, Computers(NICENESS)
                await asyncio.to_thread(worker.abandon)
