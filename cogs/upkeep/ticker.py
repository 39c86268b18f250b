"""What is done several times a second: starting due work, and saving progress."""

import logging
import math
from collections.abc import Iterator
from contextlib import contextmanager

from bot.store import servers
from bot.store.database import StoreError
from bot.tables.outbox import Outbox
from bot.tables.timers import Timers
from cogs.common.router import RoutedCog, Router
from cogs.table.pauses import Pauses

log = logging.getLogger(__name__)

TICK_SECONDS = 0.25
SAVE_SECONDS = 1
STALL_SECONDS = 15


class Ticker(RoutedCog):
    def __init__(self, router: Router, timers: Timers, pauses: Pauses, outbox: Outbox) -> None:
        super().__init__(router)
        self._timers = timers
        self._pauses = pauses
        self._outbox = outbox
        self._saving = False
        self._rewriting = False
        self._saved_at = -math.inf
        self._ticked_at = math.inf

    async def beat(self) -> None:
        self.notice_stall()
        self.tick()

    def notice_stall(self) -> None:
        """A process that was frozen was down, though its connection has yet to say so."""
        if (stalled := self.services.clock.steady() - self._ticked_at) > STALL_SECONDS:
            self.services.clocks.pause_all(seconds_ago=stalled)
            self._pauses.review_all()

    def tick(self) -> None:
        now = self._ticked_at = self.services.clock.steady()
        self._timers.tick()
        self.services.scheduler.tick()
        if not self._saving and now - self._saved_at >= SAVE_SECONDS:
            self._saving, self._saved_at = True, now
            self.services.tasks.spawn(self.save())

    @contextmanager
    def rewriting(self) -> Iterator[None]:
        """Stops every clock while the database is written afresh, and until the next save."""
        log.info("Games are paused while the database is written afresh")
        self._rewriting = True
        self._set_can_save(can_save=False)
        try:
            yield
        finally:
            self._rewriting = False

    async def save(self) -> None:
        health = self.services.health
        try:
            # While no move can be saved, no clock may run.
            self._set_can_save(can_save=health.can_save and not health.failed_saves)
            health.failed_saves = 0
            await servers.heartbeat(self.database)
            await self.tables.catch_up()
            async with self._outbox.clearing():
                await self.services.keeper.rows.save()
            self._set_can_save(can_save=not (health.failed_saves or self._rewriting))
        except StoreError as error:
            if health.can_save:
                log.warning("The database refused: %s", error)
            self._set_can_save(can_save=False)
        finally:
            self._saving = False

    def _set_can_save(self, *, can_save: bool) -> None:
        if self.services.health.can_save != can_save:
            self.services.health.can_save = can_save
            self._pauses.review_all()
