"""simcord's world, taught what Discord does and it does not."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any

import discord
from simcord.backend import Backend
from simcord.backend.errors import BackendError, SetupError, missing_access
from simcord.backend.models import Channel, Message
from simcord.backend.models.channel import ThreadMetadata
from simcord.enums import ChannelType, InteractionType

DM_PERMISSIONS = discord.Permissions(
    embed_links=True, attach_files=True, mention_everyone=True, use_external_emojis=True
)


class Header(Enum):
    """What a message is headed as a reply to."""

    NONE = "none"
    SHOWN = "shown"
    PRIVATE = "private"
    DELETED = "deleted"


@dataclass(frozen=True)
class Arrival:
    """A new message as it first came, since edits notify nobody."""

    message: Message
    content: str
    silent: bool
    pinged: tuple[int, ...]
    replies_to: Message | None


class World(Backend):
    def __init__(self) -> None:
        super().__init__()
        self.locales: dict[int, str] = {}
        self.emoji_pictures: dict[int, bytes] = {}
        self.arrivals: dict[int, Arrival] = {}
        self.nonces: dict[str, tuple[float, Any]] = {}
        self.max_active_threads = 1000

    def header(self, message_id: int) -> Header:
        earlier = self.arrivals[message_id].replies_to
        if earlier is None:
            return Header.NONE
        if earlier.id not in self.messages.get(earlier.channel_id, {}):
            return Header.DELETED
        return Header.PRIVATE if earlier.is_ephemeral else Header.SHOWN

    def public_posts(self, channel_id: int) -> list[Arrival]:
        """Every new message that the bot has shown the whole channel, deleted ones too."""
        return [
            arrival
            for arrival in self.arrivals.values()
            if arrival.message.channel_id == channel_id
            and arrival.message.author_id == self.bot_user.id
            and not arrival.message.is_ephemeral
        ]

    def set_thread(self, thread_id: int, **state: bool) -> None:
        """Takes `archived` and `locked`."""
        self.edit_channel(thread_id, {}, thread_metadata=state)

    def may(self, user_id: int, channel: Channel, permission: discord.Permissions) -> bool:
        assert channel.guild_id is not None
        held = self.compute_permissions(channel.guild_id, user_id, channel.id)
        return discord.Permissions(held) >= permission

    def is_locked_for(self, user_id: int, channel: Channel) -> bool:
        manage = discord.Permissions(manage_threads=True)
        return _thread_state(channel).locked and not self.may(user_id, channel, manage)

    def require_unlocked(self, user_id: int, channel: Channel) -> None:
        if self.is_locked_for(user_id, channel):
            raise BackendError(403, 160005, "Thread is locked")

    def require_unarchived(self, channel: Channel) -> None:
        if _thread_state(channel).archived:
            raise BackendError(400, 50083, "Thread is archived")

    def require_permissions(
        self, guild_id: int | None, user_id: int, channel_id: int | None, *names: str
    ) -> None:
        super().require_permissions(guild_id, user_id, channel_id, *names)
        if channel_id and (channel := self.get_channel(channel_id)).type == ChannelType.VOICE:
            connects = self.may(user_id, channel, discord.Permissions(connect=True))
            if not connects:
                raise missing_access()

    def commit_message(self, message: Message, *, broadcast: bool = True) -> Message:
        channel = self.get_channel(message.channel_id)
        last_public = channel.last_message_id
        if channel.is_thread and not message.is_ephemeral:
            self.require_unlocked(message.author_id, channel)
            if _thread_state(channel).archived:
                self.set_thread(channel.id, archived=False)
            for user_id in (message.author_id, *message.ping_user_ids):
                self.add_thread_member(channel.id, user_id)
        self.arrivals[message.id] = Arrival(
            message,
            message.content,
            bool(message.flags & discord.MessageFlags.suppress_notifications.flag),
            tuple(message.ping_user_ids),
            self._replied_to(message),
        )
        super().commit_message(message, broadcast=broadcast)
        if message.is_ephemeral:
            channel.last_message_id = last_public
        return message

    def edit_message(self, channel_id: int, message_id: int, fields: dict[str, Any]) -> Message:
        message, channel = self.get_message(channel_id, message_id), self.get_channel(channel_id)
        if not message.is_ephemeral:
            self.require_unarchived(channel)
            self.require_unlocked(message.author_id, channel)
        return super().edit_message(channel_id, message_id, fields)

    def emit(self, event: str, payload: Mapping[str, Any]) -> None:
        if event == "INTERACTION_CREATE":
            record = self.interactions[int(payload["id"])]
            channel = self.get_channel(record.channel_id)
            typed = record.type != InteractionType.MESSAGE_COMPONENT
            if self.is_locked_for(record.user_id, channel):
                raise SetupError("This thread is locked.")
            if typed and _thread_state(channel).archived:
                raise SetupError("This thread is archived.")
            payload = {**payload, "locale": self.locales.get(record.user_id, "en-US")}
            if record.guild_id is None:
                payload["app_permissions"] = str(DM_PERMISSIONS.value)
        super().emit(event, payload)

    def _replied_to(self, message: Message) -> Message | None:
        earlier = None
        if message.interaction_metadata:
            record = self.interactions[int(message.interaction_metadata["id"])]
            earlier = record.message_id if record.responded else record.source_message_id
        elif message.reference:
            earlier = int(message.reference["message_id"])
        return self.arrivals[earlier].message if earlier else None


def _thread_state(channel: Channel) -> ThreadMetadata:
    return channel.thread_metadata or ThreadMetadata()
