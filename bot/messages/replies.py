"""Answering an interaction: always within Discord's three seconds, and never publicly by chance."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from functools import partial

import discord
from discord import InteractionResponseType as Answer

from bot.messages import sending
from bot.messages.failures import (
    ALREADY_ACKNOWLEDGED,
    SEND_FAILURES,
    UNKNOWN_MESSAGE,
    describe,
    error_code,
    is_refusal,
)
from bot.messages.handles import (
    TOKEN_SECONDS,
    Handle,
    PrivateHandle,
    PublicHandle,
    follow_up,
    handle_on,
)
from bot.messages.posts import AnyPost, Post
from bot.runtime.clock import Clock
from bot.runtime.tasks import Tasks
from bot.text.language import language

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 1.2
LARGE_UPLOAD = 32 * 1024
"""An upload counts toward the three seconds, so a larger one follows the first answer."""

_FirstAnswer = Callable[[], Awaitable[discord.InteractionCallbackResponse | None]]


class _State(Enum):
    UNANSWERED = auto()
    IN_DOUBT = auto()
    """An answer was sent, and no word came back. Only Discord can say what it did."""
    ANSWERED = auto()


class Reply:
    """It never defers in public, since the next message would inherit that visibility."""

    def __init__(
        self, interaction: discord.Interaction, user_name: str, tasks: Tasks, clock: Clock
    ) -> None:
        self.interaction = interaction
        self.user_id = interaction.user.id
        self.user_name = user_name
        self.guild_id = interaction.guild_id or 0
        self.channel_id = interaction.channel_id or 0
        self.say = language(interaction.locale.value)
        """For what only this person sees."""
        self.public_say = self.say
        """For what everyone sees, where no table has a language of its own."""
        self.in_words = False
        """This person wants words in place of the pictures that only they see."""
        self.arrived = clock.steady()
        self._client = interaction.client
        # Handles keep the interaction for 14 minutes, and its message is most of its size.
        self._tapped, interaction.message = interaction.message, None
        self._tasks = tasks
        self._expires = self.arrived + TOKEN_SECONDS
        self._lock = asyncio.Lock()
        self._state = _State.UNANSWERED
        self._original: Handle | None = None
        """The first answer, or the tapped message if that answer made none."""
        self._holding = False
        """The first answer made a message that has yet to be given its last word."""
        self._watchdog = asyncio.get_running_loop().call_later(
            PATIENCE_SECONDS, lambda: tasks.spawn(self._hold_on())
        )

    @property
    def is_answered(self) -> bool:
        return self._state is _State.ANSWERED

    @property
    def tapped_id(self) -> int | None:
        return self._tapped.id if self._tapped else None

    @property
    def tapped_privately(self) -> bool:
        return self._tapped is not None and self._tapped.flags.ephemeral

    @property
    def chosen(self) -> str:
        """The value picked from a menu."""
        values = dict(self.interaction.data or {}).get("values")
        return str(values[0]) if isinstance(values, list) and values else ""

    async def private(self, post: AnyPost | str) -> PrivateHandle:
        post, response = Post(post) if isinstance(post, str) else post, self.interaction.response
        async with self._lock:
            if post.upload_size > LARGE_UPLOAD:
                await self._answer(partial(response.defer, ephemeral=True, thinking=True))
            elif await self._answer(self._privately(response.send_message, post)):
                self._holding = False
                if isinstance(self._original, PrivateHandle):
                    return self._original
            if self._holding and isinstance(self._original, PrivateHandle):
                await self._original.edit(post)
                self._holding = False
                return self._original
            sent = await self._privately(partial(self.interaction.followup.send, wait=True), post)()
            handle = handle_on(sent, self.interaction, self._expires, original=False)
            assert isinstance(handle, PrivateHandle)
            return handle

    async def public(self, post: Post) -> PublicHandle:
        light = post if post.upload_size <= LARGE_UPLOAD else replace(post, pictures=())
        async with self._lock:
            first = partial(
                sending.send, self._client, self.interaction.response.send_message, light, None
            )
            whole = await self._answer(first) and light is post
            if self._holding and isinstance(self._original, PublicHandle):
                if not whole:
                    await self._original.edit(post)
                self._holding = False
                return self._original
            if self._state is _State.IN_DOUBT:
                raise ConnectionError  # A follow-up might show it twice.
            handle = await follow_up(self.interaction, self._expires, post)
            # "Hold on" stays, since without it the post would be headed "message was deleted".
            if self._holding and self._original:
                self._holding = False
                with suppress(*SEND_FAILURES):
                    await self._original.edit(Post(self.say("reply-done")))
            return handle

    async def replace(self, post: AnyPost | str) -> PrivateHandle:
        """Rewrites the private message that was tapped, or else answers with a new one."""
        post = Post(post) if isinstance(post, str) else post
        try:
            if self.tapped_privately and (handle := await self._rewrite_tapped(post)):
                return handle
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:
                raise
        return await self.private(post)

    async def acknowledge(self) -> Handle | None:
        """Answers a tap in silence. Gives a handle on the tapped message, unless it is too late."""
        if self._tapped is None:
            return None  # A command has no silent answer: this one would be a public "thinking".
        async with self._lock:
            with suppress(*SEND_FAILURES):
                await self._answer(self.interaction.response.defer)
                if self._holding and self._original:
                    self._holding = False
                    await self._original.delete()
            return self._on_tapped()

    async def tell(self, sentence: str) -> None:
        """A private last word, which never raises."""
        try:
            await self.private(sentence)
        except SEND_FAILURES as error:
            log.warning("Could not answer an interaction (%s)", describe(error))

    def expect_to_wait(self, seconds: float) -> None:
        """A wait that will outlast the reply's patience is better announced at once."""
        if seconds > PATIENCE_SECONDS:
            self._watchdog.cancel()
            self._tasks.spawn(self._hold_on())

    def allow(self, seconds: float) -> None:
        """For a wait that is meant: asks for patience so much later than usual."""
        loop = asyncio.get_running_loop()
        if not self._watchdog.cancelled() and (due := self._watchdog.when()) > loop.time():
            self._watchdog.cancel()
            self._watchdog = loop.call_at(due + seconds, lambda: self._tasks.spawn(self._hold_on()))

    async def _rewrite_tapped(self, post: AnyPost) -> PrivateHandle | None:
        assert self._tapped is not None
        response, has = self.interaction.response, self._tapped.attachments
        rewrite = partial(
            sending.edit, self._client, response.edit_message, post, self.user_id, has
        )
        small = post.upload_size <= LARGE_UPLOAD
        async with self._lock:
            done = await self._answer(rewrite if small else response.defer) and small
            if not isinstance(handle := self._on_tapped(), PrivateHandle):
                return None
            if not done:
                await handle.edit(post, has)
            return handle

    async def _hold_on(self) -> None:
        response, waiting = self.interaction.response, Post(self.say("reply-hold-on"))
        first = self._privately(response.send_message, waiting)
        async with self._lock:
            with suppress(*SEND_FAILURES):
                await self._answer(response.defer if self.tapped_privately else first)

    def _privately(
        self, method: sending.Method[sending.T], post: AnyPost
    ) -> Callable[[], Awaitable[sending.T]]:
        return partial(sending.send, self._client, method, post, self.user_id, ephemeral=True)

    def _on_tapped(self) -> Handle | None:
        original = self._original
        return original if original and original.message_id == self.tapped_id else None

    async def _answer(self, first: _FirstAnswer) -> bool:
        """Under the lock. Says whether `first` is known to have become the first answer."""
        self._watchdog.cancel()
        if self.is_answered:
            return False
        for _ in range(2):
            try:
                said = await first()
            except SEND_FAILURES as error:
                refused = is_refusal(error)
                taken = error_code(error) == ALREADY_ACKNOWLEDGED  # By discord.py's own retry.
                if refused and not taken and self._state is _State.UNANSWERED:
                    raise
                self._state = _State.IN_DOUBT
                if refused:
                    break
            else:
                assert said is not None
                await self._learn(self._original_in(said))
                return True
        await self._learn(None)
        return False

    def _original_in(self, said: discord.InteractionCallbackResponse) -> discord.Message | None:
        if said.type in (Answer.message_update, Answer.deferred_message_update):
            return self._tapped
        return said.resource if isinstance(said.resource, discord.Message) else None

    async def _learn(self, original: discord.Message | None) -> None:
        """Asks Discord for the original, unless it has just said."""
        self._state = _State.IN_DOUBT
        with suppress(*SEND_FAILURES):
            original = original or await self.interaction.original_response()
            self._original = handle_on(original, self.interaction, self._expires, original=True)
            self._state, self._holding = _State.ANSWERED, original.id != self.tapped_id
