"""Work for each table, done one pass at a time, and again later if it fails."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.tasks import Tasks

FIRST_RETRY_SECONDS = 2
LONGEST_RETRY_SECONDS = 300  # Discord bans an address that makes too many refused requests.


@dataclass(frozen=True, slots=True)
class _Setback:
    wait: float
    retry_at: float


class Rounds:
    """Requests that arrive during a pass become one more pass, which sees only the newest state."""

    def __init__(
        self, work: Callable[[int], Awaitable[bool]], tasks: Tasks, now: Callable[[], float]
    ) -> None:
        self._work = work
        self._tasks = tasks
        self._now = now
        self._running: set[int] = set()
        self._wanted: set[int] = set()
        self._setbacks: dict[int, _Setback] = {}

    @property
    def outstanding(self) -> int:
        return len(self._running | self._setbacks.keys())

    def request(self, table_id: int) -> None:
        self._wanted.add(table_id)
        if table_id not in self._running:
            self._running.add(table_id)
            self._tasks.spawn(self._run(table_id))

    def retry_due(self) -> None:
        now = self._now()
        for table_id, setback in self._setbacks.items():
            if setback.retry_at <= now and table_id not in self._running:
                self.request(table_id)

    def is_failing(self, table_id: int) -> bool:
        return table_id in self._setbacks

    async def _run(self, table_id: int) -> None:
        try:
            while table_id in self._wanted:
                self._wanted.discard(table_id)
                succeeded = False
                try:
                    succeeded = await self._work(table_id)
                finally:
                    self._note(table_id, succeeded=succeeded)
        finally:
            self._running.discard(table_id)

    def _note(self, table_id: int, *, succeeded: bool) -> None:
        now, last = self._now(), self._setbacks.pop(table_id, None)
        if not succeeded:
            wait = min(2 * last.wait, LONGEST_RETRY_SECONDS) if last else FIRST_RETRY_SECONDS
            self._setbacks[table_id] = _Setback(wait, now + wait)
