"""The requests that count against the bot's 50 a second."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any, Final, Generic, TypeVar

import discord

from bot.messages import sending
from bot.messages.budget import Budget, Priority
from bot.messages.failures import HAS_A_THREAD, noting_rejections
from bot.messages.posts import AnyPost, Post

THREAD_IDLE_MINUTES: Final = 10080  # A week, the longest that Discord offers.
PATIENCE_SECONDS = 10

PostT = TypeVar("PostT", bound=AnyPost)
T = TypeVar("T")

LatePost = Callable[[], Awaitable[PostT]]
"""Called only when the request's turn has come, so that it can say the newest."""


@dataclass(frozen=True, slots=True)
class Channel(Generic[PostT]):
    """`PostT` is what may be shown there."""

    id: int
    reader_id: int | None


def public(channel_id: int) -> Channel[Post]:
    return Channel(channel_id, None)


def dm(channel_id: int, user_id: int) -> Channel[AnyPost]:
    """For the channel that Discord gave as that person's."""
    return Channel(channel_id, user_id)


async def impatiently(request: Coroutine[Any, Any, T]) -> T:
    """Raises `TimeoutError` where discord.py would sleep through a long rate limit.

    The request goes on. Cancelling one can leave discord.py's global limit locked for ever, and its
    own `max_ratelimit_timeout` refuses requests that a long window still has room for.
    """
    return await asyncio.wait_for(asyncio.shield(request), PATIENCE_SECONDS)


class DiscordApi:
    def __init__(self, client: discord.Client, budget: Budget) -> None:
        self.client = client
        self._budget = budget

    @asynccontextmanager
    async def request(self, priority: Priority, name: Hashable = None) -> AsyncIterator[None]:
        """Around one call of discord.py's. With a `name`, it can be promoted while it waits."""
        async with self._budget.slot(priority, name), noting_rejections():
            yield

    async def send(
        self,
        channel: Channel[PostT],
        post: PostT | LatePost[PostT],
        priority: Priority,
        nonce: int | str,
        name: Hashable = None,
    ) -> discord.Message:
        """For a few minutes, a repeated nonce gives the earlier message and makes no other."""
        method = self.client.get_partial_messageable(channel.id).send
        async with self._budget.slot(priority, name) as renew:
            ready = await post() if callable(post) else post
            await renew()
            return await sending.send(self.client, method, ready, channel.reader_id, nonce=nonce)

    async def edit(
        self,
        channel: Channel[PostT],
        message_id: int,
        post: PostT | LatePost[PostT],
        priority: Priority,
        name: Hashable = None,
        *,
        patient: bool = True,
    ) -> None:
        method = self._message(channel.id, message_id).edit
        async with self._budget.slot(priority, name) as renew:
            ready = await post() if callable(post) else post
            await renew()
            editing = sending.edit(self.client, method, ready, channel.reader_id)
            await (editing if patient else impatiently(editing))

    async def touch(self, channel_id: int, message_id: int, priority: Priority) -> None:
        """An edit that changes nothing, and so only tells whether the message is there."""
        message = self._message(channel_id, message_id)
        async with self.request(priority):
            await impatiently(message.edit(allowed_mentions=discord.AllowedMentions.none()))

    async def delete(self, channel_id: int, message_id: int, priority: Priority) -> None:
        async with self.request(priority):
            await self._message(channel_id, message_id).delete()

    async def channel(self, channel_id: int, priority: Priority) -> discord.abc.Snowflake:
        async with self.request(priority):
            return await self.client.fetch_channel(channel_id)

    async def own_messages(self, channel_id: int, priority: Priority) -> list[discord.Message]:
        """Among the channel's latest hundred, newest first. Needs Read Message History."""
        latest = self.client.get_partial_messageable(channel_id).history(limit=100)
        async with self.request(priority):
            return [each async for each in latest if each.author == self.client.user]

    async def create_thread(self, home: discord.TextChannel, name: str, priority: Priority) -> int:
        """Discord posts a line that leads to it. After a failure, look in `active_threads`."""
        kind = discord.ChannelType.public_thread
        async with self.request(priority):
            made = home.create_thread(
                name=name, type=kind, auto_archive_duration=THREAD_IDLE_MINUTES
            )
            return (await made).id

    async def thread_from(
        self, home: discord.TextChannel, message_id: int, name: str, priority: Priority
    ) -> None:
        """Makes a public thread, which has the message's id. It is safe to repeat."""
        create = home.get_partial_message(message_id).create_thread
        try:
            async with self.request(priority):
                await impatiently(create(name=name, auto_archive_duration=THREAD_IDLE_MINUTES))
        except discord.HTTPException as error:
            if error.code != HAS_A_THREAD:
                raise

    async def add_to_thread(
        self, guild: discord.Guild, thread_id: int, user_id: int, priority: Priority
    ) -> None:
        thread = guild.get_thread(thread_id) or await self.channel(thread_id, priority)
        assert isinstance(thread, discord.Thread)
        async with self.request(priority):
            await thread.add_user(discord.Object(user_id))

    async def active_threads(self, home: discord.TextChannel, priority: Priority) -> dict[int, str]:
        """The names of the bot's own threads in a channel, by id, oldest first."""
        async with self.request(priority):
            threads = sorted(await home.guild.active_threads(), key=lambda thread: thread.id)
        ours = home.id, home.guild.me.id
        return {it.id: it.name for it in threads if (it.parent_id, it.owner_id) == ours}

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self.client.get_partial_messageable(channel_id).get_partial_message(message_id)
