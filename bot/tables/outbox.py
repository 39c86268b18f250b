"""Hands each table's events to every subscriber, in order and at least once.

No subscriber waits for another. Events are stored with the change that brought them, and stay
stored until all have heard them, so after a kill a subscriber may hear one again.
"""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager

from bot.runtime.jobs import Scheduler
from bot.store.database import StoreError
from bot.store.games import GameStore
from bot.tables.events import Event, Happened
from bot.tables.model import Table

log = logging.getLogger(__name__)

Subscriber = Callable[[Table, Sequence[Event]], Awaitable[None]]
"""Gets the table as it now stands."""


class Outbox:
    def __init__(self, store: GameStore, scheduler: Scheduler) -> None:
        self._jobs = scheduler.jobs(self._hand_over)
        self._store = store
        self._subscribers: dict[Subscriber, bool] = {}
        """Whether each follows moves."""
        self._waiting: dict[int, tuple[Table, dict[Subscriber, list[Event]]]] = {}
        self._handled: dict[int, int] = {}

    def subscribe(self, subscriber: Subscriber, *, moves: bool = True) -> None:
        """Without `moves`, it need not hear of a move that brings nothing else."""
        self._subscribers[subscriber] = moves

    def waiting(self, table_id: int) -> list[Event]:
        """Those that the slowest subscriber has yet to hear."""
        unheard = self._waiting[table_id][1].values() if table_id in self._waiting else ()
        return max(unheard, key=len, default=[])

    def publish(self, table: Table, events: Sequence[Event]) -> None:
        _, unheard = self._waiting.get(table.id, (table, {}))
        self._waiting[table.id] = table, unheard
        is_news = any(event.what is not Happened.MOVED for event in events)
        for subscriber, follows_moves in self._subscribers.items():
            # One that is behind skips nothing, so that the longest list holds all the others.
            if is_news or follows_moves or subscriber in unheard:
                unheard[subscriber] = [*unheard.get(subscriber, ()), *events]
                self._jobs.request((table.id, subscriber))

    @asynccontextmanager
    async def clearing(self) -> AsyncIterator[None]:
        """Around saving what subscribers have made of their events, which are then cleared."""
        handled = self._handled.copy()
        yield
        if handled:
            await self._store.clear_events(handled)
            self._handled = dict(self._handled.items() - handled.items())

    async def _hand_over(self, key: tuple[int, Subscriber]) -> bool:
        table_id, subscriber = key
        table, unheard = self._waiting.get(table_id, (None, {}))
        if table is None or (events := unheard.get(subscriber)) is None:
            return True
        try:
            await subscriber(table, events)
        except StoreError as error:
            log.warning("The events of table %d will be handled again: %s", table_id, error)
            return False
        if later := unheard.pop(subscriber)[len(events) :]:
            unheard[subscriber] = later
        elif not unheard:
            self._handled[table_id] = self._waiting.pop(table_id)[0].version
        return True
