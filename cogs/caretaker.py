"""Follows the connection and the servers, and keeps time for the tables."""

import asyncio
import logging
import math
import time
from collections.abc import Callable

import discord
from discord.ext import commands, tasks

from bot.shards import shard_of
from bot.store import servers
from bot.store.clocks import Shard
from bot.store.database import StoreError
from bot.store.model import Place
from bot.tables.timekeeper import Timekeeper
from cogs.desk import Desk, DeskCog
from cogs.table.courier import Courier

log = logging.getLogger(__name__)

TICK_SECONDS = 0.25
SAVE_SECONDS = 1
STALL_SECONDS = 15
PASSES_PER_MOVE = 10


class Caretaker(DeskCog):
    def __init__(self, desk: Desk, courier: Courier, timekeeper: Timekeeper) -> None:
        super().__init__(desk)
        self.online: set[Shard] = set()
        self._courier = courier
        self._timekeeper = timekeeper
        self.can_save = True
        self._saving = False
        self._saved_at = -math.inf
        self._ticked_at = math.inf
        bulletin = self.services.bulletin
        for table_id in filter(bulletin.dms_are_behind, bulletin.tables(lambda _: True)):
            courier.distrust(table_id)

    async def cog_load(self) -> None:
        self.keep_time.start()

    async def cog_unload(self) -> None:
        self.keep_time.cancel()

    @tasks.loop(seconds=TICK_SECONDS)
    async def keep_time(self) -> None:
        self.notice_stall()
        self.tick()
        # A move passes through the event loop many times, so it feels any wait manyfold.
        started = time.perf_counter()
        for _ in range(PASSES_PER_MOVE):
            await asyncio.sleep(0)
        self.services.lag += (time.perf_counter() - started - self.services.lag) / 4

    def notice_stall(self) -> None:
        """A machine that was asleep was down, though its connection has yet to say so."""
        if self.services.now() - self._ticked_at > STALL_SECONDS:
            self._timekeeper.connected.clear()

    def tick(self) -> None:
        now = self._ticked_at = self.services.now()
        self._timekeeper.tick()
        self.presenter.rounds.retry_due()
        self._courier.rounds.retry_due()
        if not self._saving and abs(now - self._saved_at) >= SAVE_SECONDS:
            self._saving, self._saved_at = True, now
            self.services.tasks.spawn(self.save())

    async def save(self) -> None:
        try:
            for shard in self.online - self._timekeeper.connected:
                await self._timekeeper.resume(shard)
            self._timekeeper.connected &= self.online
            await self._timekeeper.beat()
            await self._courier.save_progress()
            self.can_save = True
        except StoreError as error:
            if self.can_save:
                log.warning("The database refused: %s", error)
            self.can_save = False
            # While no move can be saved, no clock may run.
            self._timekeeper.connected.clear()
        finally:
            self._saving = False

    @commands.Cog.listener()
    async def on_shard_resumed(self, shard_id: int) -> None:
        self.online.add(self._shard(shard_id))

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.online.discard(self._shard(shard_id))
        self._timekeeper.connected.discard(self._shard(shard_id))

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        count, _ = shard = self._shard(shard_id)
        self.online.add(shard)
        bulletin = self.services.bulletin
        for table_id in bulletin.tables(lambda place: shard_of(place.guild_id, count) == shard_id):
            if bulletin.is_behind(table_id):
                self.presenter.rounds.request(table_id)
            if bulletin.dms_are_behind(table_id):
                self._courier.rounds.request(table_id)
        await self._take_attendance(count, shard_id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await servers.set_left(self.database, [guild.id], None)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._leave({guild.id})

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._abandon(lambda place: channel.id in (place.channel_id, place.parent_id))

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._abandon(lambda place: place.channel_id == event.thread_id)

    async def _take_attendance(self, count: int, shard_id: int) -> None:
        """Notices the servers that added or removed the bot while it was away."""
        known = await servers.presence(self.database)
        present = {guild.id for guild in self.services.client.guilds}
        ours = {guild_id for guild_id in known if shard_of(guild_id, count) == shard_id}
        if returned := [guild_id for guild_id in ours & present if not known[guild_id]]:
            await servers.set_left(self.database, returned, None)
        if left := {guild_id for guild_id in ours - present if known[guild_id]}:
            await self._leave(left)

    async def _leave(self, guild_ids: set[int]) -> None:
        await self._abandon(lambda place: place.guild_id in guild_ids)
        await servers.set_left(self.database, guild_ids, self.services.now())

    async def _abandon(self, where: Callable[[Place], bool]) -> None:
        for table_id in self.services.bulletin.tables(where):
            await self.host.abandon(table_id)

    def _shard(self, shard_id: int) -> Shard:
        return self.services.client.shard_count or 1, shard_id
