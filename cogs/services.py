"""What the cogs work with."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import discord

from bot.budget import Budget
from bot.store.database import Database
from bot.tables.bulletin import Bulletin
from bot.tables.host import Host
from bot.tables.thinker import Thinker
from bot.tasks import Tasks
from cogs.kit.emoji import Emoji
from cogs.table.face import Face

BUSY_LAG_SECONDS = 0.5
BUSY_BACKLOG_SECONDS = 5


@dataclass(slots=True)
class Services:
    client: discord.Client
    faces: Mapping[str, Face]
    database: Database
    host: Host
    bulletin: Bulletin
    thinker: Thinker
    budget: Budget
    emoji: Emoji
    tasks: Tasks
    now: Callable[[], float]
    lag: float = 0.0
    """How long work has lately had to wait for the processor."""

    @property
    def is_busy(self) -> bool:
        return self.lag > BUSY_LAG_SECONDS or self.budget.backlog_seconds > BUSY_BACKLOG_SECONDS
