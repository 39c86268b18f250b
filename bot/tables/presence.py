"""Who has used the bot in the last few minutes. This is not stored."""

from collections import OrderedDict
from math import inf

from bot.runtime.clock import Clock
from bot.tables.clocks import HOUR, MINUTE
from bot.tables.model import Seat, Table

LATELY_SECONDS = 5 * MINUTE
LONGEST_WAIT = HOUR
"""Or someone who is busy with other games would hold a channel all day."""


class Presence:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._seen: OrderedDict[int, float] = OrderedDict()
        """The earliest first."""

    def note(self, user_id: int) -> None:
        now = self._seen[user_id] = self._clock.steady()
        self._seen.move_to_end(user_id)
        while next(iter(self._seen.values())) < now - LATELY_SECONDS:
            self._seen.popitem(last=False)

    def keeps_open(self, lobby: Table) -> bool:
        """Whoever passes the wait with a puzzle or a computer keeps their place."""
        # No newcomer can join a rematch.
        return lobby.rematch_of is None and any(map(self._is_waiting, lobby.people))

    def _is_waiting(self, seat: Seat) -> bool:
        seen = self._seen.get(seat.user_id or 0, -inf)
        around = self._clock.steady() - seen < LATELY_SECONDS
        return around and self._clock.wall() - seat.touched_at < LONGEST_WAIT
