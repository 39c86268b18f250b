"""Each day's puzzles: made once, stored, and the same for everyone on this bot."""

import asyncio
import secrets
from random import Random

from bot.puzzles import days, tries
from bot.puzzles.puzzle import PUZZLES, Puzzle, compose
from bot.store import puzzles
from bot.store.database import Database
from bot.store.puzzles import Entry
from bot.tables.computers import Computers


class DailyPuzzles:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._making = asyncio.Lock()

    async def puzzle(self, day: int, game: str) -> Puzzle:
        while (written := await puzzles.record(self._database, day, game)) is None:
            await self._make(day)
        return await asyncio.to_thread(Puzzle.read, written)

    async def play(self, entry: Entry, step: int, choice: int, guild_id: int, name: str) -> None:
        """`choice` counts the legal moves. One that was offered on another `step` does nothing."""
        attempt = await puzzles.attempt(self._database, entry)
        if attempt.step == step and not tries.is_over(attempt):
            puzzle = await self.puzzle(entry.day, entry.game)
            move = puzzle.rules.legal_moves(puzzle.after(attempt.line))[choice]
            after = await asyncio.to_thread(tries.tried, puzzle, attempt, move)
            await puzzles.advance(self._database, entry, after, guild_id, name)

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


async def streak_of(database: Database, user_id: int, game: str, today: int) -> days.Streak:
    return days.streak(await puzzles.solved_days(database, user_id, game), today)
