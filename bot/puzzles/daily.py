"""Each day's puzzles: made once, stored, and the same for everyone on this bot."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace
from weakref import WeakValueDictionary

from bot.puzzles import days, tries
from bot.puzzles.maker import Maker
from bot.puzzles.puzzle import PUZZLES
from bot.store import puzzle_posts, puzzles
from bot.store.database import Database
from bot.store.puzzles import Entry, Outcome


class DailyPuzzles:
    def __init__(self, database: Database, maker: Maker) -> None:
        self._database = database
        self._maker = maker
        self._making: WeakValueDictionary[tuple[int, str], asyncio.Lock] = WeakValueDictionary()

    async def record(self, day: int, game: str) -> str:
        """Made now if it is missing, as it is for a day on which the bot was down."""
        async with self._making.setdefault((day, game), asyncio.Lock()):
            while (written := await puzzles.record(self._database, day, game)) is None:
                made = await self._maker.make(game, days.grade_of(day))
                await puzzles.add(self._database, day, game, made)
        return written

    async def open_days(self, today: int) -> list[int]:
        """Today first."""
        erased = await puzzles.erased_days(self._database)
        earlier = range(today - 1, today - days.OLDER_DAYS - 1, -1)
        return [today, *(day for day in earlier if day not in erased)]

    async def play(
        self, entry: Entry, step: int, choice: int, today: int, guild_id: int, name: str
    ) -> None:
        """A `choice` that was offered on another `step` does nothing."""
        attempt = await puzzles.attempt(self._database, entry)
        if attempt.step == step and not tries.is_over(attempt):
            written = await self.record(entry.day, entry.game)
            after = await asyncio.to_thread(tries.chosen, written, attempt, choice)
            after = replace(after, late=not days.counts(entry.day, today))
            await puzzles.advance(self._database, entry, after, guild_id, name)

    async def prepare(self, today: int) -> None:
        """Keeps a day ahead, once anyone has asked for a puzzle."""
        if await puzzles.any_made(self._database):
            async with self._maker.kept_running():
                for day in (today, today + 1):
                    for game in PUZZLES:
                        await self.record(day, game)
            await puzzles.erase_before(self._database, today - days.OLDER_DAYS)
            # When the clocks go back, a post can have two days' solvers to name.
            await puzzle_posts.erase_solvers_before(self._database, today - 2)


async def streak_of(database: Database, user_id: int, game: str, today: int) -> days.Streak:
    return streak_in(await puzzles.outcomes(database, user_id, game), today)


def streak_in(outcomes: Mapping[int, Outcome], today: int) -> days.Streak:
    solved = [day for day, it in outcomes.items() if it.solved and not it.late]
    return days.streak(
        solved, today, {day for day, it in outcomes.items() if not tries.tries_left(it)}
    )
