"""Posting, editing and deleting a table's message by the cheapest route that works.

An interaction's token lasts 15 minutes, and its requests do not count against the bot's 50 a
second. The channel's own route always works, and does count.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import discord

from bot.budget import Budget, Priority
from cogs.kit.posts import SEND_FAILURES, Post
from cogs.kit.replies import Reply

TOKEN_SECONDS = 14 * 60


@dataclass(frozen=True, slots=True)
class Token:
    webhook: discord.Webhook
    expires: float
    message_id: int
    """The message that it sent, and so can edit and delete."""


class LiveMessage:
    def __init__(
        self, channel: discord.PartialMessageable, budget: Budget, now: Callable[[], float]
    ) -> None:
        self._channel = channel
        self._budget = budget
        self._now = now
        self._token: Token | None = None

    @property
    def has_token(self) -> bool:
        return self._usable_token() is not None

    async def post(self, post: Post, reply: Reply | None, nonce: str) -> tuple[int, Token | None]:
        """Gives the new message's id, and the token that can delete the one before it."""
        earlier = self._usable_token()
        with suppress(*SEND_FAILURES):
            if reply:
                message_id = await reply.public(post)
                expires = self._now() + TOKEN_SECONDS
                self._token = Token(reply.interaction.followup, expires, message_id)
                return message_id, earlier
            if earlier:
                sent = await earlier.webhook.send(**post.to_send(), wait=True)
                self._token = Token(earlier.webhook, earlier.expires, sent.id)
                return sent.id, earlier
        await self._budget.take(Priority.TABLE)
        message = await self._channel.send(**post.to_send(), nonce=nonce)
        self._token = None
        return message.id, earlier

    async def rewrite(self, message_id: int, post: Post, reply: Reply | None) -> None:
        with suppress(*SEND_FAILURES):
            if reply and await reply.update(post):
                return
        await self.edit(message_id, post.to_edit)

    async def edit(self, message_id: int, changes: Callable[[], dict[str, Any]]) -> None:
        token = self._usable_token()
        if token and token.message_id == message_id:
            with suppress(*SEND_FAILURES):
                await token.webhook.edit_message(message_id, **changes())
                return
            self._token = None
        await self._budget.take(Priority.TABLE)
        await self._channel.get_partial_message(message_id).edit(**changes())

    async def delete(self, message_id: int, token: Token | None) -> None:
        if token and token.message_id == message_id:
            with suppress(*SEND_FAILURES):
                await token.webhook.delete_message(message_id)
                return
        await self._budget.take(Priority.TIDYING)
        # A message that stays behind is harmless, and goes when one of its buttons is clicked.
        with suppress(*SEND_FAILURES):
            await self._channel.get_partial_message(message_id).delete()

    def _usable_token(self) -> Token | None:
        return self._token if self._token and self._now() < self._token.expires else None
