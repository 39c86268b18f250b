"""`/forget-me`."""

import asyncio
import logging
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

import discord
from discord import ButtonStyle, app_commands

from bot.messages.controls import Button
from bot.messages.posts import Post
from bot.messages.replies import Reply
from bot.store import champions, dms, forgotten, messages, people
from bot.store.copies import KEEP_DAYS
from bot.store.database import StoreError
from bot.store.messages import Key
from bot.store.vacuum import Pause, Vacuum
from cogs.common.command_text import described
from cogs.common.router import Handler, RoutedCog, Router, reply_to
from cogs.settings.role_giving import take_from_forgotten

log = logging.getLogger(__name__)

LOOK_AGAIN_SECONDS = 3600

OTHERS_SECONDS = 5


class Forget(RoutedCog):
    def __init__(self, router: Router, pause: Pause) -> None:
        super().__init__(router)
        self._vacuum = Vacuum(self.database, self.services.clock, pause)
        self._overwriting = self.services.scheduler.jobs(self._overwrite)
        self._taking = self.services.scheduler.jobs(partial(take_from_forgotten, self.services))

    def controls(self) -> Mapping[str, Handler]:
        return {"forget": self.answer}

    async def cog_load(self) -> None:
        self._overwriting.request(None)  # A kill may have left it owed.

    @app_commands.command(name="forget-me", description=described("command-forget-me"))
    async def forget_me(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        buttons = [
            Button(reply.say("forget-button"), "forget", (True,), style=ButtonStyle.danger),
            Button(reply.say("cancel-button"), "forget", (False,)),
        ]
        await reply.private(Post(await self._with_backups(reply, "forget-confirm"), rows=[buttons]))

    async def answer(self, reply: Reply, confirmed: int) -> None:
        if not confirmed:
            await reply.replace(reply.say("forget-cancelled"))
            return
        in_their_dm = await dms.kept_for(self.database, reply.user_id)
        roles = await champions.held_by(self.database, reply.user_id)
        number = await people.forget(self.database, reply.user_id)
        copies, now = self.services.settings.copies, self.services.clock.wall()
        await asyncio.to_thread(forgotten.note, copies, reply.user_id, number, now)
        for held in roles:
            self._taking.request(held)
        # They are erased now, so no failure may answer that nothing has changed. Each is retried.
        with suppress(StoreError):
            await self.tables.catch_up()
        for message in in_their_dm:
            await self.services.keeper.tidy_now(message)
        try:
            await self.services.keeper.rows.save()
            await self._wait_for_other_processes(in_their_dm)
            done = await self._vacuum.is_quick() and not await self._vacuum.clear()
            key = "forget-done" if done else "forget-done-within-a-day"
        except (StoreError, OSError):
            key = "forget-done-but-not-overwritten"
        try:
            await reply.replace(await self._with_backups(reply, key))
        finally:
            self._overwriting.request(None)

    async def _with_backups(self, reply: Reply, key: str) -> str:
        if await asyncio.to_thread(self.services.settings.copies.can_be_any):
            return f"{reply.say(key)}\n{reply.say('forget-backups', days=KEEP_DAYS)}"
        return reply.say(key)

    async def _wait_for_other_processes(self, keys: Sequence[Key]) -> None:
        """Each deletes the DMs of its own tables, within a second or two."""
        for _ in range(OTHERS_SECONDS * 4 if self.services.settings.shards.ids else 0):
            if not await messages.any_stored(self.database, keys):
                return
            await asyncio.sleep(0.25)

    async def _overwrite(self, _: None) -> bool:
        try:
            wait = await self._vacuum.clear()
        except (StoreError, OSError) as error:
            log.warning("Erased data is not overwritten yet (%s), and will be tried again", error)
            return False
        # Even with nothing owed, since another process may stop while it owes something.
        self._overwriting.request_in(None, wait or LOOK_AGAIN_SECONDS)
        return True
