"""Ways to make chosen requests fail or hang."""

import asyncio
import math
from collections.abc import Callable
from dataclasses import dataclass, field

from tests.rigs.loopback.world import ApiError

NO_ANSWER = 0
"""The status of a request whose connection was dropped."""


def dropped():
    return ApiError(NO_ANSWER, 0, "The connection is dropped")


def rate_limited(retry_after, *, code=0, everywhere=False):
    more = {"retry_after": retry_after, "global": everywhere}
    return ApiError(429, code, "You are being rate limited.", **more)


def server_error(status=502):
    return ApiError(status, 0, "Server error")


@dataclass(eq=False)
class Fault:
    when: Callable
    """Picks the requests that it strikes."""
    error: ApiError | None
    """With none, a request that hangs goes through in the end."""
    times: float = math.inf
    after_effect: bool = False
    """The request takes effect, and only its answer is lost."""
    even_refused: bool = False
    """With `after_effect`, the answer is lost also where it would have been a refusal."""
    hangs: bool = False
    """No answer comes until the fault is ended."""
    hits: int = 0
    _ended: asyncio.Event = field(default_factory=asyncio.Event)

    def strikes(self, request):
        return self.hits < self.times and self.when(request)

    async def strike(self):
        self.hits += 1
        if self.hangs:
            await self._ended.wait()
        if self.error:
            raise self.error.with_traceback(None)

    def end(self):
        self.times = 0
        self._ended.set()
