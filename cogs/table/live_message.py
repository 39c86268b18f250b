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
from cogs.kit.posts import SEND_FAILURES, UNKNOWN_MESSAGE, Post, error_code
from cogs.kit.replies import Reply

TOKEN_SECONDS = 14 * 60


@dataclass(frozen=True, slots=True)
class Token:
    webhook: discord.Webhook
    expires: float
    message_id: int
    original_of: discord.Interaction | None = None
    """An original response has routes of its own. Otherwise the interaction is not kept."""

    async def edit(self, changes: dict[str, Any]) -> None:
        if self.original_of:
            await self.original_of.edit_original_response(**changes)
        else:
            await self.webhook.edit_message(self.message_id, **changes)

    async def delete(self) -> None:
        if self.original_of:
            await self.original_of.delete_original_response()
        else:
            await self.webhook.delete_message(self.message_id)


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
                message_id, original = await reply.public(post)
                self._keep(reply, message_id, original=original)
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
                self._keep(reply, message_id, original=True)
                return
        await self.edit(message_id, post.to_edit)

    async def edit(self, message_id: int, changes: Callable[[], dict[str, Any]]) -> None:
        token = self._usable_token()
        if token and token.message_id == message_id:
            try:
                await token.edit(changes())
                return
            except SEND_FAILURES as error:
                if error_code(error) == UNKNOWN_MESSAGE:
                    raise
                self._token = None
        await self._budget.take(Priority.TABLE)
        await self._channel.get_partial_message(message_id).edit(**changes())

    async def delete(self, message_id: int, token: Token | None) -> None:
        if token and token.message_id == message_id:
            try:
                await token.delete()
                return
            except SEND_FAILURES as error:
                if error_code(error) == UNKNOWN_MESSAGE:
                    return
        await self._budget.take(Priority.TIDYING)
        # A message that stays behind is harmless, and goes when one of its buttons is clicked.
        with suppress(*SEND_FAILURES):
            await self._channel.get_partial_message(message_id).delete()

    def _keep(self, reply: Reply, message_id: int, *, original: bool) -> None:
        interaction, expires = reply.interaction, self._now() + TOKEN_SECONDS
        original_of = interaction if original else None
        self._token = Token(interaction.followup, expires, message_id, original_of)

    def _usable_token(self) -> Token | None:
        return self._token if self._token and self._now() < self._token.expires else None
