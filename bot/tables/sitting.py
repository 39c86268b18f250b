"""A table as this process keeps it in memory, and its clock."""

import asyncio
import math
from dataclasses import dataclass, field

from bot.store.model import Pace, Place, Showing
from bot.tables.match import Match

MINUTE, HOUR = 60, 3600
TURN_SECONDS = {Pace.LIVE: 2 * MINUTE, Pace.RELAXED: 15 * MINUTE, Pace.SLOW: 24 * HOUR}
LOBBY_SECONDS = {Pace.LIVE: 10 * MINUTE, Pace.RELAXED: HOUR, Pace.SLOW: 24 * HOUR}
REMINDER_LEAD = 4 * HOUR


@dataclass(slots=True)
class Sitting:
    id: int
    place: Place
    is_open: bool
    version: int
    step: int
    showing: Showing = field(default_factory=Showing)
    dm_version: int = 0
    match: Match | None = None
    """Read only when needed, so that starting up does not replay every open game."""
    wake_at: float = math.inf
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def clock_runs(self) -> bool:
        return self.is_open and self.showing.step == self.step

    @property
    def is_settled(self) -> bool:
        return not self.is_open and min(self.showing.version, self.dm_version) >= self.version

    @property
    def owes_reminder(self) -> bool:
        if self.showing.clock_length < TURN_SECONDS[Pace.SLOW]:
            return False
        return self.match is None or (self.match.turn is not None and not self.match.table.reminded)

    def hold(self, match: Match) -> None:
        self.match = match
        self.is_open = match.table.is_open
        self.version, self.step = match.table.version, match.table.step
        self.set_alarm()

    def set_alarm(self) -> None:
        lead = REMINDER_LEAD if self.owes_reminder else 0
        self.wake_at = self.showing.deadline - lead if self.clock_runs else math.inf
