"""What a member's Discord app sends to the bot: commands, requests for suggestions, and taps."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from discord import ComponentType
from simcord import InteractionResult, MemberActor
from simcord.backend.models import Message

from bot.demo.commands import Command, commands_in
from bot.demo.guild import Guild, Json
from bot.text.language import DEFAULT_TAG

ANSWER_SECONDS = 3
POLL_SECONDS = 0.01

T = TypeVar("T")


class NotDoneError(Exception):
    """Its text is for the person at the page."""


async def wait_for(find: Callable[[], T | None], seconds: float = ANSWER_SECONDS) -> T:
    loop = asyncio.get_running_loop()
    deadline = loop.time() + seconds
    while not (found := find()):
        if loop.time() > deadline:
            raise NotDoneError("The application did not respond.")
        await asyncio.sleep(POLL_SECONDS)
    return found


def menu_kind(component_type: int) -> str:
    return ComponentType(component_type).name.removesuffix("_select")


class User:
    """A member, in one channel."""

    def __init__(self, guild: Guild, member: MemberActor, channel_id: int) -> None:
        self.guild = guild
        self.member = member
        self.channel_id = channel_id
        self._app = guild.env.app(member)

    @property
    def locale(self) -> str:
        return self.guild.backend.locales.get(self.member.id, DEFAULT_TAG)

    def messages(self) -> list[Message]:
        return self.guild.messages(self.member, self.channel_id)

    def sees(self, message: Message) -> bool:
        there = message.id in self.guild.backend.messages.get(message.channel_id, {})
        return there and message.visible_to(self.member.id)

    def commands(self) -> list[Command]:
        backend = self.guild.backend
        visible = backend.visible_commands(user_id=self.member.id, channel_id=self.channel_id)
        return list(commands_in(visible, self.locale))

    def chat(self, text: str) -> None:
        self._app.chat(self.channel_id, text)

    def remove(self, message: Message) -> None:
        if message.is_ephemeral:
            self._app.dismiss(message.id)
        elif self.sees(message):
            self.guild.backend.delete_message(message.channel_id, message.id)

    async def run(self, name: str, /, **values: Any) -> None:
        await _answered(self._app.command(self.channel_id, name, **values))

    async def autocomplete(self, name: str, option: str, text: str, /, **values: Any) -> list[Json]:
        asked = self._app.autocomplete(self.channel_id, name, option, text, **values)
        await _answered(asked)
        return asked.autocomplete_choices or []

    async def tap(self, message: Message, custom_id: str) -> None:
        await _answered(self._app.click(message.id, custom_id))

    async def choose(self, message: Message, custom_id: str, kind: int, values: list[str]) -> None:
        if entities := self.guild.choices(menu_kind(kind)):
            picked = [entity for entity in entities if str(entity.id) in values]
            await _answered(self._app.pick(message.id, custom_id, kind, picked))
        else:
            await _answered(self._app.click(message.id, custom_id, values))


async def _answered(result: InteractionResult) -> None:
    await wait_for(lambda: result.acknowledged)
