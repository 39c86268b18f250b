"""Answering an interaction: always within Discord's three seconds, and never publicly by chance."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import discord

from bot.tables.names import tidy
from bot.tasks import Tasks
from cogs.kit.posts import SEND_FAILURES, Post, describe, error_code

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 1.2
ALREADY_ACKNOWLEDGED = 40060
HOLD_ON = "⏳ This is taking me a little longer than usual. Hold on…"


class Reply:
    def __init__(self, interaction: discord.Interaction, tasks: Tasks) -> None:
        self.interaction = interaction
        self._lock = asyncio.Lock()
        self._acknowledged = False
        self._holding = False
        self._spent_original = False
        self._watchdog = asyncio.get_running_loop().call_later(
            PATIENCE_SECONDS, lambda: tasks.spawn(self._hold_on())
        )

    @property
    def user_id(self) -> int:
        return self.interaction.user.id

    @property
    def user_name(self) -> str:
        return tidy(self.interaction.user.display_name)

    @property
    def guild_id(self) -> int:
        return self.interaction.guild_id or 0

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def clicked_id(self) -> int | None:
        return self.interaction.message.id if self.interaction.message else None

    @property
    def clicked_privately(self) -> bool:
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    @property
    def chosen(self) -> str:
        """The value picked from a menu."""
        values = dict(self.interaction.data or {}).get("values")
        return str(values[0]) if isinstance(values, list) and values else ""

    async def private(self, post: Post | str) -> None:
        post = Post(post) if isinstance(post, str) else post
        async with self._lock:
            if self._holding:
                await self.interaction.edit_original_response(**post.to_edit())
                self._holding = False
            elif self._acknowledged:
                await self.interaction.followup.send(**post.to_send(), ephemeral=True)
            else:
                with self._first_response():
                    await self.interaction.response.send_message(**post.to_send(), ephemeral=True)

    async def public(self, post: Post) -> int:
        """Gives the new message's id."""
        async with self._lock:
            if not self._acknowledged:
                with self._first_response():
                    sent = await self.interaction.response.send_message(**post.to_send())
                assert sent.message_id is not None
                return sent.message_id
            message = await self.interaction.followup.send(**post.to_send(), wait=True)
            self._spent_original |= self._holding
            self._holding = False
            return message.id

    async def announce(self, post: Post) -> None:
        await self.public(post)
        await self.conclude()

    async def update(self, post: Post) -> bool:
        """Rewrites the clicked message. False if it is too late to do so as the response."""
        async with self._lock:
            if self._acknowledged:
                return False
            with self._first_response():
                await self.interaction.response.edit_message(**post.to_edit())
            return True

    async def replace(self, post: Post | str) -> None:
        """Rewrites a private message that was clicked, or else answers with a new one."""
        post = Post(post) if isinstance(post, str) else post
        if not (self.clicked_privately and await self.update(post)):
            await self.private(post)

    async def take_down_clicked(self) -> None:
        """Acknowledges a click in silence. The clicked message goes when the reply concludes."""
        async with self._lock:
            if not self._acknowledged:
                with suppress(*SEND_FAILURES), self._first_response():
                    await self.interaction.response.defer()
                self._spent_original = self._acknowledged

    async def conclude(self, last_word: str = "Done.", *, insist: bool = False) -> None:
        """Says `last_word` in private if nothing else has been said, and tidies up."""
        try:
            if insist or self._holding or not self._acknowledged:
                await self.private(last_word)
            if self._spent_original:
                self._spent_original = False
                with suppress(discord.NotFound):
                    await self.interaction.delete_original_response()
        except SEND_FAILURES as error:
            log.warning("Could not answer an interaction (%s)", describe(error))

    async def _hold_on(self) -> None:
        # A real private message and not a defer, whose visibility the next message would inherit.
        async with self._lock:
            if not self._acknowledged:
                with suppress(*SEND_FAILURES), self._first_response():
                    await self.interaction.response.send_message(HOLD_ON, ephemeral=True)
                    self._holding = True

    @contextmanager
    def _first_response(self) -> Iterator[None]:
        try:
            yield
            self._acknowledged = True
        except discord.HTTPException as error:
            self._acknowledged = error_code(error) == ALREADY_ACKNOWLEDGED
            raise
        finally:
            self._watchdog.cancel()
