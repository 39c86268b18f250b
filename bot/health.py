"""How well the process is coping."""

from dataclasses import dataclass

from bot.budget import Budget

BUSY_LAG_SECONDS = 0.5
BUSY_BACKLOG_SECONDS = 5


@dataclass(slots=True)
class Health:
    budget: Budget
    lag: float = 0.0
    """How long work has lately had to wait for the processor."""
    can_save: bool = True
    failed_saves: int = 0
    """Changes that the database refused since the last heartbeat."""

    @property
    def is_busy(self) -> bool:
        return self.lag > BUSY_LAG_SECONDS or self.budget.backlog_seconds > BUSY_BACKLOG_SECONDS
