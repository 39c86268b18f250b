"""The discord.py client, and the wiring of everything behind it."""

import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from typing import Any

import discord
from discord.ext import commands

from bot.budget import Budget
from bot.config import Settings
from bot.store.database import Database
from bot.tables.bulletin import Bulletin
from bot.tables.host import Host
from bot.tables.lounge import Lounge
from bot.tables.thinker import Thinker
from bot.tables.timekeeper import Timekeeper
from bot.tasks import Tasks
from cogs.befour import Befour
from cogs.caretaker import Caretaker
from cogs.chores import Chores
from cogs.desk import Desk, Tree
from cogs.help import Help
from cogs.history import History
from cogs.kit.emoji import Emoji
from cogs.kit.spelling import Spelling
from cogs.profile import Profile
from cogs.quartets import Quartets
from cogs.services import Services
from cogs.settings import Settings as SettingsCog
from cogs.standings import Standings
from cogs.table.courier import Courier
from cogs.table.face import Face
from cogs.table.taps import Taps

GAME_COGS = (Quartets, Befour)
OTHER_COGS = (Taps, Standings, Profile, History, Help, SettingsCog)
FACES: dict[str, Face] = {cog.face.game.key: cog.face for cog in GAME_COGS}

SHUTDOWN_SECONDS = 5

# The bot never joins a voice channel, so a host need not hear what that would take.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Fourfold(commands.AutoShardedBot):
    """Its database must have been through `bot.store.files.prepare`."""

    def __init__(
        self,
        settings: Settings,
        now: Callable[[], float] = time.time,
        *,
        thinker: Thinker,
        request_share: float | None = None,
    ) -> None:
        shards = settings.shards
        sharding: dict[str, Any] = {"shard_count": shards.count, "shard_ids": shards.ids}
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=30,
            **sharding,
        )
        self.settings = settings
        self._now = now
        self._thinker = thinker
        self._request_share = request_share or shards.share
        self._resources = AsyncExitStack()

    async def setup_hook(self) -> None:
        shards, now, thinker, tasks = self.settings.shards, self._now, self._thinker, Tasks()
        database = await Database.open(self.settings.database)
        self._resources.push_async_callback(database.close)
        self.lounge = lounge = Lounge(database, now)
        await lounge.restore(shards)

        budget = Budget(self._request_share)
        self.services = Services(
            client=self,
            faces=FACES,
            database=database,
            host=Host(lounge, thinker),
            bulletin=Bulletin(lounge, self.settings.computer_pause),
            thinker=thinker,
            budget=budget,
            emoji=Emoji(self, budget),
            tasks=tasks,
            now=now,
        )
        self.desk = desk = Desk(self.services)
        self.courier = courier = Courier(self.services)
        self.timekeeper = Timekeeper(lounge, thinker, tasks, desk.presenter.still_shown)
        self.caretaker = Caretaker(desk, courier, self.timekeeper)
        lounge.on_change = self._announce

        assert isinstance(self.tree, Tree)
        self.tree.desk = desk
        self.chores = Chores(desk, self.tree, shards)
        await self.tree.set_translator(Spelling())
        for cog in (*GAME_COGS, *OTHER_COGS):
            await self.add_cog(cog(desk))
        await self.add_cog(self.caretaker)
        await self.add_cog(self.chores)
        self._resources.push_async_callback(self._wind_down)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        # Routed here and not through views, which drop unknown clicks and swallow errors.
        if interaction.type is discord.InteractionType.component:
            await self.desk.click(interaction)

    async def close(self) -> None:
        await self.put_away()
        await super().close()

    async def put_away(self) -> None:
        """Finishes what is under way and closes the database."""
        await self._resources.aclose()

    def _announce(self, table_id: int) -> None:
        self.desk.presenter.rounds.request(table_id)
        self.courier.rounds.request(table_id)

    async def _wind_down(self) -> None:
        self.desk.closing = True
        self.caretaker.keep_time.cancel()
        self.chores.do_chores.cancel()
        await self.services.tasks.finish(SHUTDOWN_SECONDS)
        await self.caretaker.save()
