"""What the cogs and delivery work with."""

from collections.abc import Mapping
from dataclasses import dataclass

import discord

from bot.budget import Budget
from bot.clock import Clock
from bot.config import Settings
from bot.health import Health
from bot.jobs import Scheduler
from bot.store.database import Database
from bot.tables.clocks import Clocks
from bot.tables.computers import Computers
from bot.tables.outbox import Outbox
from bot.tables.service import TableService
from bot.tasks import Tasks
from bot.workload import Workload
from cogs.ui.api import DiscordApi
from cogs.ui.emoji import Emoji
from cogs.ui.game_ui import AnyGameUi
from cogs.ui.readers import Readers


@dataclass(frozen=True, slots=True)
class Services:
    client: discord.Client
    settings: Settings
    games: Mapping[str, AnyGameUi]
    database: Database
    tables: TableService
    outbox: Outbox
    clocks: Clocks
    computers: Computers
    api: DiscordApi
    budget: Budget
    emoji: Emoji
    readers: Readers
    health: Health
    workload: Workload
    tasks: Tasks
    scheduler: Scheduler
    clock: Clock
