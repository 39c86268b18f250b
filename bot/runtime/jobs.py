"""Work for each key, done one pass at a time, and again later if it fails."""

from collections.abc import Awaitable, Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bot.runtime.clock import Clock
from bot.runtime.tasks import Tasks

FIRST_RETRY_SECONDS = 2
LONGEST_RETRY_SECONDS = 300  # Discord bans an address that makes too many refused requests.

KeyT = TypeVar("KeyT", bound=Hashable)


@dataclass(frozen=True, slots=True)
class _Failure:
    since: float
    wait: float


class Jobs(Generic[KeyT]):
    """Requests that arrive during a pass become one more pass, which sees only the newest state.

    `work` says whether it succeeded.
    """

    def __init__(self, work: Callable[[KeyT], Awaitable[bool]], tasks: Tasks, clock: Clock) -> None:
        self._work = work
        self._tasks = tasks
        self._now = clock.steady
        self._running: set[KeyT] = set()
        self._wanted: set[KeyT] = set()
        self._due: dict[KeyT, float] = {}
        self._failures: dict[KeyT, _Failure] = {}

    @property
    def outstanding(self) -> set[KeyT]:
        return self._running | self._failures.keys()

    def due(self) -> Iterable[float]:
        return self._due.values()

    def will_run_again(self, key: KeyT) -> bool:
        return key in self._wanted or key in self._due

    def request(self, key: KeyT) -> None:
        self._due.pop(key, None)
        self._wanted.add(key)
        if key not in self._running:
            self._running.add(key)
            self._tasks.spawn(self._run(key))

    def request_unless_failing(self, key: KeyT) -> None:
        """Leaves work that has failed to its back-off."""
        if not self.failing_for(key):
            self.request(key)

    def request_in(self, key: KeyT, seconds: float) -> None:
        """Takes the place of any earlier such request."""
        if seconds <= 0:
            self.request(key)
        else:
            self._due[key] = self._now() + seconds

    def tick(self) -> None:
        now = self._now()
        for key in [key for key, due in self._due.items() if due <= now]:
            self.request(key)

    def failing_for(self, key: KeyT) -> float:
        return self._now() - self._failures[key].since if key in self._failures else 0

    async def _run(self, key: KeyT) -> None:
        try:
            while key in self._wanted:
                self._wanted.discard(key)
                succeeded = False
                try:
                    succeeded = await self._work(key)
                finally:
                    self._note(key, succeeded=succeeded)
        finally:
            self._running.discard(key)

    def _note(self, key: KeyT, *, succeeded: bool) -> None:
        last = self._failures.pop(key, None)
        if not succeeded:
            wait = min(2 * last.wait, LONGEST_RETRY_SECONDS) if last else FIRST_RETRY_SECONDS
            self._failures[key] = _Failure(last.since if last else self._now(), wait)
            self.request_in(key, wait)


class Scheduler:
    """Makes `Jobs`, and starts those that are due whenever it is ticked."""

    def __init__(self, tasks: Tasks, clock: Clock) -> None:
        self._tasks = tasks
        self._clock = clock
        self._all: list[Jobs[Any]] = []

    def jobs(self, work: Callable[[KeyT], Awaitable[bool]]) -> Jobs[KeyT]:
        jobs = Jobs(work, self._tasks, self._clock)
        self._all.append(jobs)
        return jobs

    def due(self) -> list[float]:
        """When each piece of work that is waiting will start, on the steady clock."""
        return [at for jobs in self._all for at in jobs.due()]

    def tick(self) -> None:
        for jobs in self._all:
            jobs.tick()
