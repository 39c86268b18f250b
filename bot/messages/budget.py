"""Keeps the requests that count against the token under Discord's 50 a second.

A request holds one of a few dozen slots from when it is sent until a second after its answer.
So however late the process sends them, no second at Discord can see more than there are slots.
"""

import asyncio
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager
from enum import IntEnum

SLOTS = 48
KEPT_FOR_TABLES = 1 / 12
MOST_FOR_BOOKED = 1 / 2
"""Coming last in the queue is not enough, since a slot once taken is held for a second."""
LEAST_FOR_BOOKED = 1 / 8
"""Ahead of the DMs, which at a busy bot may never leave a slot free."""
WINDOW_SECONDS = 1.02
LONGEST_HOLD_SECONDS = 5
"""For a request that hangs, or sleeps on its own route's limit."""

Renew = Callable[[], Awaitable[None]]


class Priority(IntEnum):
    TABLE = 0
    URGENT_DM = 1
    TIDYING = 2
    DM = 3
    BOOKED = 4
    """Opening a tournament's tables, which come a hundred at once, and listing its Event."""
    BACKGROUND = 5


class Budget:
    def __init__(self, share: float = 1.0, now: Callable[[], float] = time.monotonic) -> None:
        self.spent = 0
        self._now = now  # Not the loop's time, which in uvloop stands still during a pass.
        self._slots = max(1, int(SLOTS * share))
        self._shared_slots = self._slots - int(self._slots * KEPT_FOR_TABLES)
        self._booked_slots = max(1, int(self._slots * MOST_FOR_BOOKED))
        self._least_booked = int(self._slots * LEAST_FOR_BOOKED)
        self._booked: set[asyncio.Future[None]] = set()
        self._loop = asyncio.get_running_loop()
        self._held_until: dict[asyncio.Future[None], float] = {}
        self._queues: list[OrderedDict[Hashable, asyncio.Future[None]]] = [
            OrderedDict() for _ in Priority
        ]
        self._timer: asyncio.TimerHandle | None = None

    @property
    def backlog_seconds(self) -> float:
        return sum(map(len, self._queues[: Priority.BOOKED])) / self._slots

    @property
    def is_short(self) -> bool:
        """Whether one more request would make another wait."""
        return self._in_use() >= self._shared_slots

    @property
    def has_plenty(self) -> bool:
        return self._in_use() < self._slots / 4

    @asynccontextmanager
    async def slot(self, priority: Priority, name: Hashable = None) -> AsyncIterator[Renew]:
        """Around one request. With a `name`, it can be promoted while it waits.

        Whoever waits for anything else in it must then call what it gives, before they send.
        """
        turn = await self._take(priority, name)

        async def renew() -> None:
            nonlocal turn
            if self._held_until.get(turn, 0) > self._now():
                self._held_until[turn] = self._now() + LONGEST_HOLD_SECONDS
            else:
                turn = await self._take(Priority.TABLE, None)  # It has had its wait.

        try:
            yield renew
        finally:
            self._held_until[turn] = self._now() + WINDOW_SECONDS
            if self._timer:
                self._serve()

    def promote(self, name: Hashable, priority: Priority) -> None:
        for queue in self._queues[priority + 1 :]:
            if name in queue:
                self._queues[priority][name] = queue.pop(name)

    async def _take(self, priority: Priority, name: Hashable) -> asyncio.Future[None]:
        turn: asyncio.Future[None] = self._loop.create_future()
        self._queues[priority][name or turn] = turn
        self._serve()
        await turn
        return turn

    def _in_use(self) -> int:
        now = self._now()
        self._held_until = {turn: at for turn, at in self._held_until.items() if at > now}
        return len(self._held_until)

    def _serve(self) -> None:
        self._in_use()
        self._booked.intersection_update(self._held_until)
        self._give_slots(Priority.TABLE, self._booked_slots)
        self._give_slots(Priority.BOOKED, self._least_booked)
        for priority in Priority:
            self._give_slots(priority, self._booked_slots)
        if self._timer:
            self._timer.cancel()
        self._timer = None
        if any(self._queues):
            wait = min(self._held_until.values()) - self._now()
            self._timer = self._loop.call_later(wait, self._serve)

    def _give_slots(self, priority: Priority, most_booked: int) -> None:
        queue = self._queues[priority]
        limit = self._slots if priority is Priority.TABLE else self._shared_slots
        while queue and len(self._held_until) < limit:
            if priority is Priority.BOOKED and len(self._booked) >= most_booked:
                break
            _, turn = queue.popitem(last=False)
            if not turn.cancelled():
                turn.set_result(None)
                self._held_until[turn] = self._now() + LONGEST_HOLD_SECONDS
                self.spent += 1
                if priority is Priority.BOOKED:
                    self._booked.add(turn)
