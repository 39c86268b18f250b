"""What tables do when their clocks are due: computers' moves, reminders and time-outs."""

import logging
from collections.abc import Awaitable, Callable
from random import Random

from bot.games.base import Level
from bot.games.registry import GAMES
from bot.runtime.tasks import Tasks
from bot.store.database import StoreError
from bot.tables.clocks import Clocks
from bot.tables.commands import Command, ComputerPlay, Remind, RenewClock, TimeOut, Void
from bot.tables.computers import Computers
from bot.tables.model import Ending
from bot.tables.presence import Presence
from bot.tables.refusals import RefusedError
from bot.tables.service import TableService

log = logging.getLogger(__name__)

RETRY_SECONDS = 5


class Timers:
    """`still_seen` is asked before anyone loses a turn."""

    def __init__(
        self,
        tables: TableService,
        clocks: Clocks,
        computers: Computers,
        tasks: Tasks,
        presence: Presence,
        still_seen: Callable[[int], Awaitable[bool]],
    ) -> None:
        self.rng = Random()
        self._tables = tables
        self._clocks = clocks
        self._computers = computers
        self._tasks = tasks
        self._presence = presence
        self._still_seen = still_seen
        self._acting: set[int] = set()

    def tick(self) -> None:
        for table_id in self._clocks.due():
            if table_id not in self._acting:
                self._acting.add(table_id)
                self._tasks.spawn(self._act(table_id))

    async def _act(self, table_id: int) -> None:
        wait = RETRY_SECONDS  # Whatever goes wrong must not be tried again at every tick.
        try:
            if command := await self._decide(table_id):
                await self._tables.run(table_id, command)
            wait = 0
        except RefusedError:
            self._clocks.discard(table_id)  # It cannot be read, or is gone.
        except StoreError as error:
            log.warning("Table %d could not be saved, and will try again: %s", table_id, error)
        finally:
            self._acting.discard(table_id)
            self._clocks.wake_again(table_id, not_within=wait)

    async def _decide(self, table_id: int) -> Command | None:
        view = await self._tables.view(table_id)
        table, step = view.table, view.table.step
        if not table.is_open:
            self._clocks.discard(table_id)
            return None
        if (left := self._clocks.left(table_id, step)) is None:
            return Void(Ending.UNREACHABLE) if self._clocks.is_abandoned(table_id) else None
        if left > 0:
            return Remind(step) if view.person_on_turn and not table.reminded else None
        if view.turn is None:
            return RenewClock(step) if self._presence.keeps_open(table) else TimeOut(step)
        if view.computer_to_move:
            known = (await self._tables.seat_view(table_id, view.turn)).game
            level = table.seats[view.turn].level or Level.MEDIUM
            rng = Random(self.rng.random())
            return ComputerPlay(
                step, await self._computers.choose(GAMES[table.game], known, level, rng)
            )
        if not await self._still_seen(table_id):
            return None
        left = self._clocks.left(table_id, step)
        return TimeOut(step) if left is not None and left <= 0 else None
