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
LEAGUE_TURN_SECONDS = 2 * DAY
"""So that someone who hears of their turns only once a day has a day left."""
REMINDER_LEAD = 4 * HOUR
LONGEST_PAUSE = 7 * DAY
BRIEF_PAUSE, BRIEF_PAUSE_IN_A_DAY = 10, 15 * MINUTE
"""These only stop a clock, or reconnections and a daily VACUUM would keep a turn going for ever."""
AFTER_A_PAUSE = 2 * MINUTE
"""A bank that was nearly empty lasts this long after a pause, for its player to come back."""


def turn_seconds(table: Table) -> int:
    return LEAGUE_TURN_SECONDS if table.in_league else TURN_SECONDS[table.pace]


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
    bank: float | None = None
    """What the player on turn had in their time bank as this step began."""
    spent: float = 0
    """Of that bank, before the clock last started."""
    started_at: float = 0
    shut_out: bool = False
    """It is stopped by something that a moderator did, such as locking its thread."""
    renewed: bool = False
    """Being shut out has started this step's time again."""

    def spent_by(self, now: float) -> float:
        running = self.stopped_at is None
        return max(0, self.spent + (min(now, self.deadline) - self.started_at if running else 0))


class Clocks:
    def __init__(self, clock: Clock, computer_pause: float) -> None:
        self._now = clock.steady
        self._computer_pause = computer_pause
        self._clocks: dict[int, TableClock] = {}

    def restore(self, tables: Sequence[OpenTable]) -> None:
        for row in tables:
            stopped_at = self._now() - row.paused_seconds
            clock = TableClock(row.step, stopped_at, reachable=False, bank=row.bank)
            if row.bank is None:
                clock.idle_before = row.idle_seconds
            else:
                clock.spent = row.idle_seconds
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
        if view.computer_to_move:
            return self._computer_pause
        bank = view.bank
        return turn_seconds(view.table) if bank is None else min(bank, turn_seconds(view.table))

    def spent(self, table_id: int, step: int) -> float:
        """How much of a time bank that step has taken so far."""
        clock = self._clocks.get(table_id)
        return clock.spent_by(self._now()) if clock and clock.step == step else 0

    def bank_left(self, view: AnyTableView) -> float | None:
        """None unless the person on turn has one."""
        bank = view.bank
        return None if bank is None else max(0, bank - self.spent(view.table.id, view.table.step))

    def drains_bank_for(self, table_id: int) -> float:
        """How much longer a time bank will run, unless its player moves."""
        clock = self._clocks.get(table_id)
        if clock is None or clock.bank is None or clock.stopped_at is not None:
            return 0
        return clock.deadline - self._now()

    def on_starting(self, view: AnyTableView) -> float:
        """The time that a stopped clock will give."""
        allowed, bank = self.allowed(view), self.bank_left(view)
        return allowed if bank is None else min(allowed, max(bank, AFTER_A_PAUSE))

    def left(self, table_id: int, step: int) -> float | None:
        """None unless the clock is running for that step."""
        clock = self._clocks.get(table_id)
        if clock is None or clock.step != step or clock.stopped_at is not None:
            return None
        return clock.deadline - self._now()

    def seen(self, table_id: int, step: int, seconds: float, bank: float | None) -> None:
        """The players can see this step."""
        clock = self._at_step(table_id, step)
        if clock.step == step and clock.seconds is None:
            clock.seconds, clock.bank = seconds, bank
            self._update(clock)

    def unseen(self, table_id: int) -> None:
        """The players turn out not to see the table. Its clock will start again in full."""
        if clock := self._clocks.get(table_id):
            clock.seconds = None
            self._update(clock)
            clock.deadline = -math.inf

    def give_back(self, table_id: int, seconds: float) -> None:
        """For time that the player on turn has spent waiting for the bot."""
        if clock := self._clocks.get(table_id):
            clock.deadline += seconds
            clock.wake_at += seconds
            clock.spent -= seconds

    def set_reachable(self, table_id: int, *, reachable: bool, shut_out: bool = False) -> bool:
        """Says whether that is news."""
        clock = self._clocks.get(table_id)
        if clock is None or clock.reachable == reachable:
            return False
        clock.reachable = reachable
        clock.shut_out |= shut_out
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

    def long_waits(self) -> dict[int, tuple[int, float, float]]:
        """By table: its step, how long it has been paused, and its `OpenTable.idle_seconds`.

        They are stored, so that the week, the month and the banks are counted across restarts.
        """
        now, waits = self._now(), {}
        for table_id, clock in self._clocks.items():
            idle = clock.idle_before if clock.bank is None else clock.spent_by(now)
            if clock.stopped_at is not None:
                waits[table_id] = clock.step, now - clock.stopped_at, idle
            elif clock.seconds == TURN_SECONDS[Pace.NONE]:
                waits[table_id] = clock.step, 0, clock.seconds - (clock.deadline - now)
            elif idle:
                waits[table_id] = clock.step, 0, idle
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
                clock.spent = clock.spent_by(max(clock.started_at, now - seconds_ago))
                clock.stopped_at = now - seconds_ago
            clock.wake_at = clock.stopped_at + LONGEST_PAUSE
        elif clock.stopped_at is not None:
            paused = now - clock.stopped_at
            brief = BRIEF_PAUSE if clock.seconds < DAY else BRIEF_PAUSE_IN_A_DAY
            # Once in a turn, or whoever can lock a thread would never run out of time.
            again = clock.shut_out and clock.renewed and clock.deadline > -math.inf
            if again or (paused <= brief and clock.deadline - now >= MINUTE):
                clock.deadline += paused
            else:
                clock.renewed |= clock.shut_out
                clock.deadline = now + max(
                    clock.seconds - clock.idle_before, min(clock.seconds, DAY)
                )
                if clock.bank is not None:  # The turn starts again, but its bank does not.
                    left = max(clock.bank - clock.spent, AFTER_A_PAUSE)
                    clock.deadline = min(clock.deadline, now + left)
            clock.stopped_at, clock.started_at, clock.shut_out = None, now, False
            reminds = 2 * REMINDER_LEAD <= clock.seconds <= LEAGUE_TURN_SECONDS
            clock.wake_at = clock.deadline - REMINDER_LEAD * reminds
