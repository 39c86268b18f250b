"""Another: as many puzzles as anyone likes, at a grade that follows how they do.

Everyone goes through one stock for each game and grade, in order. So nobody meets a puzzle twice,
and a crowd needs no more puzzles made than its quickest solver does. No daily puzzle is among them.
"""

import asyncio
import logging
import secrets
from collections import defaultdict

from bot.games.puzzles import GRADES
from bot.puzzles import days, tries
from bot.puzzles.maker import Maker
from bot.runtime.jobs import Scheduler
from bot.store import extra_puzzles, puzzles
from bot.store.database import Database, StoreError
from bot.store.extra_puzzles import Extra
from bot.tables.refusals import RefusedError

log = logging.getLogger(__name__)

FIRST_NUMBER = 1 << 32
"""No day is numbered so high, so a control's number says which kind of puzzle it is of."""
KEPT = 100
FEWEST_AHEAD, MOST_AHEAD = 2, 6
"""When someone has fewer unseen puzzles of a grade than the first, it is stocked to the second."""
RECENT_DAILIES = 7


class Extras:
    def __init__(self, database: Database, maker: Maker, scheduler: Scheduler) -> None:
        self._database = database
        self._maker = maker
        self._restocking = scheduler.jobs(self._restock)
        self._low: dict[tuple[str, int], int] = {}
        """For a game and grade, the furthest id that someone who is running short has seen."""
        self._making: defaultdict[tuple[str, int], asyncio.Lock] = defaultdict(asyncio.Lock)

    async def grade_for(self, user_id: int, game: str) -> int:
        """At first, the hardest of their recent daily puzzles that they solved with one try."""
        if extra := await extra_puzzles.latest(self._database, user_id, game):
            return next_grade(extra)
        recent = sorted((await puzzles.outcomes(self._database, user_id, game)).items())
        clean = (day for day, it in recent[-RECENT_DAILIES:] if it.solved and not it.misses)
        return max(map(days.grade_of, clean), default=GRADES[0])

    async def give(self, user_id: int, game: str, grade: int) -> Extra | None:
        """None if they have seen all the stock, which `make_for` mends."""
        seen = await self._seen(user_id, game)
        unseen = await extra_puzzles.stocked_after(
            self._database, game, grade, seen[grade], FEWEST_AHEAD + 1
        )
        if not unseen:
            return None
        seen[grade], written = unseen[0]
        extra = Extra(user_id, game, FIRST_NUMBER + secrets.randbits(32), grade, written, seen)
        await extra_puzzles.give(self._database, extra)
        if len(unseen) <= FEWEST_AHEAD:
            self._note_low(game, grade, seen[grade])
        return extra

    async def make_for(self, user_id: int, game: str, grade: int) -> None:
        seen = (await self._seen(user_id, game))[grade]
        await self._make_if_short(game, grade, seen, 1)

    async def play(self, extra: Extra, step: int, choice: int) -> None:
        """A `choice` that was offered on another `step` does nothing."""
        if extra.attempt.step == step and not tries.is_over(extra.attempt):
            after = await asyncio.to_thread(tries.chosen, extra.written, extra.attempt, choice)
            await extra_puzzles.advance(self._database, extra, after)

    async def _seen(self, user_id: int, game: str) -> list[int]:
        extra = await extra_puzzles.latest(self._database, user_id, game)
        return extra.seen if extra else [0] * len(GRADES)

    def _note_low(self, game: str, grade: int, seen: int) -> None:
        self._low[game, grade] = max(seen, self._low.get((game, grade), 0))
        self._restocking.request_unless_failing(None)

    async def _restock(self, _: None) -> bool:
        """One at a time, so that anyone who has no puzzle waits behind at most one of these."""
        try:
            async with self._maker.kept_running():
                while self._low:
                    (game, grade), seen = next(iter(self._low.items()))
                    short = await self._make_if_short(game, grade, seen, MOST_AHEAD)
                    furthest = self._low.pop((game, grade))
                    if short or furthest > seen:
                        self._low[game, grade] = furthest
        except (StoreError, RefusedError) as error:
            log.warning("Could not stock more puzzles (%s), and will try again", error)
            return False
        return True

    async def _make_if_short(self, game: str, grade: int, seen: int, wanted: int) -> bool:
        async with self._making[game, grade]:
            unseen = await extra_puzzles.stocked_after(self._database, game, grade, seen, wanted)
            if short := len(unseen) < wanted:
                written = await self._maker.make(game, grade)
                await extra_puzzles.add_to_stock(self._database, game, grade, written, KEPT)
        return short


def next_grade(extra: Extra) -> int:
    """One up after a first try that was right, and one down after three that were wrong."""
    attempt = extra.attempt
    change = (attempt.solved and not attempt.misses) - (not tries.tries_left(attempt))
    return min(max(extra.grade + change, GRADES[0]), GRADES[-1])
