"""Who has used the bot in the last few minutes. This is not stored."""

from collections import OrderedDict

from bot.runtime.clock import Clock
from bot.tables.clocks import MINUTE
from bot.tables.model import Table

LATELY_SECONDS = 5 * MINUTE


class Presence:
    def __init__(self, clock: Clock) -> None:
        self._now = clock.steady
        self._seen: OrderedDict[int, float] = OrderedDict()
        """The earliest first."""

    def note(self, user_id: int) -> None:
        now = self._seen[user_id] = self._now()
        self._seen.move_to_end(user_id)
        while next(iter(self._seen.values())) < now - LATELY_SECONDS:
            self._seen.popitem(last=False)

    def anyone_at(self, table: Table) -> bool:
        times = (self._seen.get(seat.user_id or 0) for seat in table.people)
        return any(at is not None and self._now() - at < LATELY_SECONDS for at in times)
