"""Keeps the event loop quick however much is asked of it, so that no answer is ever too late.

Work starts one piece for each pass of the loop, so a pass takes about as long as one piece. Nothing
is held meanwhile, so a request that hangs keeps nobody else waiting.
"""

import asyncio
from collections import deque
from enum import IntEnum


class Work(IntEnum):
    """What has been begun is finished first."""

    DRAWING = 0
    """A move's quick pictures. In a thread, they would starve for the interpreter's lock."""
    IN_A_PANEL = 1
    NEW = 2


class Workload:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._lines: list[deque[tuple[float, asyncio.Future[None]]]] = [deque() for _ in Work]
        self._started_one = False

    @property
    def wait_seconds(self) -> float:
        """How long the oldest piece of work has waited to start."""
        return max((self._loop.time() - line[0][0] for line in self._lines if line), default=0)

    async def admit(self, work: Work) -> None:
        """Returns when the work may start."""
        if self._started_one:
            turn = self._loop.create_future()
            self._lines[work].append((self._loop.time(), turn))
            await turn
        else:
            self._note_start()

    def _note_start(self) -> None:
        self._started_one = True
        self._loop.call_soon(self._start_next)

    def _start_next(self) -> None:
        self._started_one = False
        for line in self._lines:
            while line:
                _, turn = line.popleft()
                if not turn.cancelled():
                    turn.set_result(None)
                    self._note_start()
                    return
