"""Each day's puzzles: made once, stored, and the same for everyone on this bot."""

import asyncio
import secrets
from random import Random
from typing import Any

from bot.puzzles import days, tries
from bot.puzzles.puzzle import PUZZLES, Puzzle, compose
from bot.store import puzzles
from bot.store.database import Database
from bot.store.puzzles import Attempt, Entry
from bot.tables.computers import Computers


class DailyPuzzles:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._making = asyncio.Lock()

    async def puzzle(self, day: int, game: str) -> Puzzle:
        while (written := await puzzles.record(self._database, day, game)) is None:
            await self._make(day)
        return await asyncio.to_thread(Puzzle.read, written)

    async def play(self, entry: Entry, step: int, move: Any, guild_id: int, name: str) -> Attempt:
        """The attempt as it is stored afterwards. A move made on another `step` changes nothing."""
        attempt = await puzzles.attempt(self._database, entry)
        if attempt.step == step:
            puzzle = await self.puzzle(entry.day, entry.game)
            if after := await asyncio.to_thread(tries.tried, puzzle, attempt, move):
                await puzzles.advance(self._database, entry, after, guild_id, name)
        return await puzzles.attempt(self._database, entry)

    async def streaks(self, user_id: int, today: int) -> dict[str, days.Streak]:
        return {
            game: days.streak(await puzzles.solved_days(self._database, user_id, game), today)
            for game in PUZZLES
        }

    async def prepare(self, today: int) -> None:
        """Keeps a day ahead, once anyone has asked for a puzzle."""
        if await puzzles.any_made(self._database):
            for day in (today, today + 1):
                await self._make(day)
            await puzzles.erase_before(self._database, today - 1)

    async def _make(self, day: int) -> None:
        async with self._making:
            # A process of its own, since a computer's move must not queue behind a puzzle.
            worker = Computers()
            try:
                for game in PUZZLES:
                    if await puzzles.record(self._database, day, game) is None:
                        rng = Random(secrets.randbits(256))
                        written = await worker.think(compose, game, days.grade_of(day), rng)
                        await puzzles.add(self._database, day, game, written)
            finally:
                await asyncio.to_thread(worker.close)
