"""Each open table's clock. It runs only while the players can see the table's current step."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from bot.runtime.clock import Clock
from bot.tables.events import Event
from bot.tables.model import OpenTable, Pace, Phase, Table
from bot.tables.view import AnyTableView

MINUTE, HOUR, DAY = 60, 3600, 86_400
TURN_SECONDS = {
    Pace.BLITZ: 30,
    Pace.LIVE: 2 * MINUTE,
    Pace.RELAXED: 15 * MINUTE,
    Pace.SLOW: DAY,
    Pace.NONE: 30 * DAY,
}
LOBBY_SECONDS = {
    Pace.BLITZ: 10 * MINUTE,
    Pace.LIVE: 10 * MINUTE,
    Pace.RELAXED: HOUR,
    Pace.SLOW: DAY,
    Pace.NONE: DAY,
}
REMINDER_LEAD = 4 * HOUR
LONGEST_PAUSE = 7 * DAY
BRIEF_PAUSE, BRIEF_PAUSE_IN_A_DAY = 10, 15 * MINUTE
"""These only stop a clock, or reconnections and a daily VACUUM would keep a turn going for ever."""


@dataclass(slots=True)
class TableClock:
    step: int
    stopped_at: float | None
    seconds: float | None = None
    """The time allowed, or None until the players have seen this step."""
    deadline: float = -math.inf
    reachable: bool = True
    idle_before: float = 0
    """How long a game with no clock had waited when the bot last stopped."""
    wake_at: float = math.inf


class Clocks:
    def __init__(self, clock: Clock, computer_pause: float) -> None:
        self._now = clock.steady
        self._computer_pause = computer_pause
        self._clocks: dict[int, TableClock] = {}

    def restore(self, tables: Sequence[OpenTable]) -> None:
        for row in tables:
            stopped_at = self._now() - row.paused_seconds
            clock = TableClock(row.step, stopped_at, reachable=False, idle_before=row.idle_seconds)
            self._clocks[row.id] = clock
            self._update(clock)

    async def on_events(self, table: Table, events: Sequence[Event]) -> None:
        if table.is_open:
            self._at_step(table.id, table.step)
        else:
            self.discard(table.id)

    def allowed(self, view: AnyTableView) -> float:
        if view.table.phase is Phase.LOBBY:
            return LOBBY_SECONDS[view.table.pace]
        return self._computer_pause if view.computer_to_move else TURN_SECONDS[view.table.pace]

    def left(self, table_id: int, step: int) -> float | None:
        """None unless the clock is running for that step."""
        clock = self._clocks.get(table_id)
        if clock is None or clock.step != step or clock.stopped_at is not None:
            return None
        return clock.deadline - self._now()

    def seen(self, table_id: int, step: int, seconds: float) -> None:
        """The players can see this step."""
        clock = self._at_step(table_id, step)
        if clock.step == step and clock.seconds is None:
            clock.seconds = seconds
            self._update(clock)

    def unseen(self, table_id: int) -> None:
        """The players turn out not to see the table. Its clock will start again in full."""
        if clock := self._clocks.get(table_id):
            clock.seconds, clock.deadline = None, -math.inf
            self._update(clock)

    def give_back(self, table_id: int, seconds: float) -> None:
        """For time that the player on turn has spent waiting for the bot."""
        if clock := self._clocks.get(table_id):
            clock.deadline += seconds
            clock.wake_at += seconds

    def set_reachable(self, table_id: int, *, reachable: bool) -> bool:
        """Says whether that is news."""
        clock = self._clocks.get(table_id)
        if clock is None or clock.reachable == reachable:
            return False
        clock.reachable = reachable
        self._update(clock)
        return True

    def pause_all(self, seconds_ago: float) -> None:
        for clock in self._clocks.values():
            clock.reachable = False
            self._update(clock, seconds_ago)

    def discard(self, table_id: int) -> None:
        self._clocks.pop(table_id, None)

    def due(self) -> list[int]:
        now = self._now()
        return [table_id for table_id, clock in self._clocks.items() if clock.wake_at <= now]

    def next_due(self) -> float:
        return min((clock.wake_at for clock in self._clocks.values()), default=math.inf)

    def is_abandoned(self, table_id: int) -> bool:
        clock = self._clocks.get(table_id)
        stopped_at = clock.stopped_at if clock else None
        return stopped_at is not None and self._now() - stopped_at >= LONGEST_PAUSE

    def wake_again(self, table_id: int, *, not_within: float) -> None:
        """For a clock that was due, and still is: next at its deadline, but not at once."""
        clock, now = self._clocks.get(table_id), self._now()
        if clock and clock.wake_at <= now:
            clock.wake_at = max(clock.deadline, now + not_within)

    def long_waits(self) -> dict[int, tuple[float, float]]:
        """By table: how long it has been paused, and how long idle with no clock.

        They are stored, so that the week and the month are counted across restarts.
        """
        now, waits = self._now(), {}
        for table_id, clock in self._clocks.items():
            if clock.stopped_at is not None:
                waits[table_id] = now - clock.stopped_at, clock.idle_before
            elif clock.seconds == TURN_SECONDS[Pace.NONE]:
                waits[table_id] = 0, clock.seconds - (clock.deadline - now)
        return waits

    def _at_step(self, table_id: int, step: int) -> TableClock:
        clock = self._clocks.get(table_id)
        if clock is None or clock.step < step:
            reachable = clock is None or clock.reachable
            clock = self._clocks[table_id] = TableClock(step, self._now(), reachable=reachable)
            self._update(clock)
        return clock

    def _update(self, clock: TableClock, seconds_ago: float = 0) -> None:
        now = self._now()
        if clock.seconds is None or not clock.reachable:
            if clock.stopped_at is None:
                clock.stopped_at = now - seconds_ago
            clock.wake_at = clock.stopped_at + LONGEST_PAUSE
        elif clock.stopped_at is not None:
            paused = now - clock.stopped_at
            brief = BRIEF_PAUSE if clock.seconds < DAY else BRIEF_PAUSE_IN_A_DAY
            if paused <= brief and clock.deadline - now >= MINUTE:
                clock.deadline += paused
            else:
                clock.deadline = now + max(
                    clock.seconds - clock.idle_before, min(clock.seconds, DAY)
                )
            clock.stopped_at = None
            reminds = clock.seconds == TURN_SECONDS[Pace.SLOW]
            clock.wake_at = clock.deadline - REMINDER_LEAD * reminds
