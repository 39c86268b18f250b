"""Keeps the requests that count against the token under Discord's 50 a second."""

import asyncio
from collections import deque
from enum import IntEnum

RATE = 45.0
BURST = 4.0


class Priority(IntEnum):
    TABLE = 0
    TIDYING = 1
    DM = 2


class Budget:
    def __init__(self, share: float = 1.0) -> None:
        self.spent = 0
        self._rate = RATE * share
        self._burst = max(1.0, BURST * share)
        self._credit = self._burst
        self._counted_at = asyncio.get_running_loop().time()
        self._queues: list[deque[asyncio.Future[None]]] = [deque() for _ in Priority]
        self._timer: asyncio.TimerHandle | None = None

    @property
    def backlog_seconds(self) -> float:
        return sum(map(len, self._queues)) / self._rate

    async def take(self, priority: Priority) -> None:
        turn = asyncio.get_running_loop().create_future()
        self._queues[priority].append(turn)
        if self._timer is None:
            self._serve()
        await turn

    def _serve(self) -> None:
        loop = asyncio.get_running_loop()
        now = loop.time()
        self._credit = min(self._burst, self._credit + (now - self._counted_at) * self._rate)
        self._counted_at = now
        for queue in self._queues:
            while queue and self._credit >= 1:
                turn = queue.popleft()
                if not turn.cancelled():
                    turn.set_result(None)
                    self._credit -= 1
                    self.spent += 1
        wait = (1 - self._credit) / self._rate
        self._timer = loop.call_later(wait, self._serve) if any(self._queues) else None
