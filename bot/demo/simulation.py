"""The bot inside simcord. Only this and the like_discord modules use simcord's private names."""

from bot.client import Fourfold
from bot.config import Settings
from bot.demo.like_discord_env import Env, LiveEnv
from bot.runtime.clock import Clock
from bot.store import files
from bot.tables.computers import Computers

UNLIMITED_REQUESTS = 1e6


class Simulation:
    def __init__(self, settings: Settings, computers: Computers, *, live: bool = False) -> None:
        """`live` runs in real time. Otherwise time stands still between calls of `pass_time`."""
        self._settings = settings.model_copy(update={"shard_count": 1, "shard_ids": None})
        self._computers = computers
        self._live = live
        self.bot = self._new_bot()
        self.env = LiveEnv(self.bot) if live else Env(self.bot)

    async def start(self) -> None:
        files.prepare(self._settings.database)
        await self.env.start()
        await (self.bot.wait_until_ready() if self._live else self._do_first_chores())

    async def restart(self, downtime: float = 0) -> None:
        await self._put_away()
        self.env.backend.advance_clock(downtime)
        self.bot = self._new_bot()
        await self.env.restart_bot(self.bot)
        await self._do_first_chores()

    async def stop(self) -> None:
        await self._put_away()
        await self.env.shutdown()

    def pass_time(self, seconds: float) -> None:
        """Moves the clock and lets the bot notice, without waiting for what it does."""
        self.env.backend.advance_clock(seconds)
        with self.env._bot_scope():
            self.bot.ticker.tick()

    async def maintain(self) -> None:
        with self.env._bot_scope():
            await self.bot.maintenance.maintain()

    def now(self) -> float:
        return self.env.now().timestamp()

    def _new_bot(self) -> Fourfold:
        return Fourfold(
            self._settings,
            Clock(self.now, self.now),
            computers=self._computers,
            request_share=UNLIMITED_REQUESTS,
            keeps_time=self._live,
        )

    async def _do_first_chores(self) -> None:
        await self.maintain()
        with self.env._bot_scope():
            await self.bot.ticker.save()
        await self.env.settle()

    async def _put_away(self) -> None:
        with self.env._bot_scope():
            await self.bot.put_away()
