"""simcord's environment, around a world that is more like Discord."""

from contextlib import nullcontext
from datetime import UTC, datetime, timedelta
from typing import Any

import discord
import simcord
from simcord._clock import Clock

import bot.demo.like_discord_events
import bot.demo.like_discord_routes  # noqa: F401
from bot.demo.like_discord import World
from bot.demo.like_discord_app import App


class Env(simcord.Env):
    backend: World

    def __init__(self, client: discord.Client) -> None:
        super().__init__(client, check_errors=False, settle_timeout=120)
        self.backend = World()

    def app(self, member: simcord.MemberActor) -> App:
        return App(self, self.backend, member)

    async def _settle_internal(self, **options: Any) -> None:
        # The default looks only every 50 ms whether the bot is done.
        options["idle"] = 0.002
        await super()._settle_internal(**options)


class _RealClock(Clock):
    """Ahead of the real time by what has been skipped."""

    def now(self) -> datetime:
        return datetime.now(UTC) + timedelta(seconds=self.elapsed)


class LiveEnv(Env):
    """In real time: the bot's work is its own, and nothing waits for it."""

    def __init__(self, client: discord.Client) -> None:
        super().__init__(client)
        self.backend.clock = _RealClock()

    def _bot_scope(self) -> Any:
        return nullcontext()

    async def _settle_internal(self, **options: Any) -> None:
        pass
