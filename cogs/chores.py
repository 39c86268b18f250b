"""Done at start-up and now and again: commands, emoji, and erasing what is no longer kept."""

import logging

from discord import app_commands
from discord.ext import tasks

from bot.budget import Priority
from bot.shards import Shards
from bot.store import servers
from bot.store.database import StoreError
from cogs.desk import Desk, DeskCog
from cogs.kit.posts import SEND_FAILURES, describe

log = logging.getLogger(__name__)

ERASE_SECONDS = 3600


class Chores(DeskCog):
    def __init__(self, desk: Desk, tree: app_commands.CommandTree, shards: Shards) -> None:
        super().__init__(desk)
        self._tree = tree
        self._shards = shards
        self._registered = not shards.leads
        self._erased_at = self.services.now()

    async def cog_load(self) -> None:
        self.do_chores.start()

    async def cog_unload(self) -> None:
        self.do_chores.cancel()

    @tasks.loop(minutes=5)
    async def do_chores(self) -> None:
        self.presenter.drop_expired_tokens()
        for chore in (self._register_commands, self._load_emoji, self._erase):
            try:
                await chore()
            except (*SEND_FAILURES, StoreError) as error:
                log.warning("A chore failed (%s), and will be tried again", describe(error))

    async def _register_commands(self) -> None:
        if not self._registered:
            await self.services.budget.take(Priority.TABLE)
            await self._tree.sync()
            self._registered = True

    async def _load_emoji(self) -> None:
        emoji = self.services.emoji
        if not emoji.is_complete:
            drawings = {key: face.draw_emoji for key, face in self.services.faces.items()}
            await emoji.load(drawings, upload=self._shards.leads)

    async def _erase(self) -> None:
        if self.database.owes_flush:
            await self.database.flush_log()
        now, client = self.services.now(), self.services.client
        # Not before the servers have arrived, since one may have invited the bot back.
        if not client.is_ready() or now - self._erased_at < ERASE_SECONDS:
            return
        for guild_id in await servers.long_gone(self.database, now):
            if self._shards.owns(guild_id) and client.get_guild(guild_id) is None:
                await servers.erase(self.database, guild_id)
        if self._shards.leads:
            await servers.erase_leftovers(self.database, now)
        self._erased_at = now
