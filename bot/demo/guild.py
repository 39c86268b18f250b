"""The simulated server: its members and channels, and what each member can see."""

from collections.abc import Iterator
from typing import Any

import discord
from simcord import ChannelHandle, MemberActor, RoleHandle
from simcord.backend.access import channel_accessible
from simcord.backend.models import Channel, Message

from bot.demo.simulation import Simulation

# fmt: off
NAMES = (
    "Ann", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jun", "Kofi", "Lena",
    "Mateo", "Nia", "Omar", "Priya", "Quinn", "Rosa", "Sven", "Tala", "Uma", "Vik", "Wren", "Zoë",
)
# fmt: on
CHANNELS = ("games", "more-games", "game-night")
MANAGER = discord.Permissions(manage_guild=True, manage_messages=True, manage_events=True)

Json = dict[str, Any]
Entity = MemberActor | RoleHandle | ChannelHandle


class Guild:
    def __init__(self, simulation: Simulation) -> None:
        self.env = env = simulation.env
        self.backend = env.backend
        self.backend.edit_bot_profile("Fourfold")
        handle = env.create_guild("Game Night")
        self.id = handle.id
        self.channels = [handle.create_text_channel(name) for name in CHANNELS]
        self.roles = [
            handle.create_role("Manager", permissions=MANAGER),
            handle.create_role("Players", mentionable=True),
        ]
        self.members = [handle.add_member(env.create_user(NAMES[0]), roles=self.roles)]
        for name in NAMES[1:]:
            self.members.append(handle.add_member(env.create_user(name), roles=self.roles[1:]))

    def role_ids(self, member: MemberActor) -> list[int]:
        return self.backend.guilds[self.id].members[member.id].role_ids

    def channels_of(self, member: MemberActor) -> list[Channel]:
        """With their threads, and the member's DM with the bot."""
        self.backend.get_dm_channel(member.id)
        channels = self.backend.channels.values()
        return [c for c in channels if channel_accessible(self.backend, c.id, member.id)]

    def messages(self, member: MemberActor, channel_id: int) -> list[Message]:
        stored = self.backend.messages.get(channel_id, {}).values()
        return [message for message in stored if message.visible_to(member.id)]

    def choices(self, kind: str) -> list[Entity]:
        """What an option or a menu of one of Discord's kinds offers."""
        by_kind: dict[str, list[Entity]] = {
            "user": [*self.members],
            "role": [*self.roles],
            "channel": [*self.channels],
            "mentionable": [*self.members, *self.roles],
        }
        return by_kind.get(kind, [])


def controls(message: Message) -> Iterator[Json]:
    for row in message.components:
        yield from row["components"]


def control_ids(message: Message, action: str) -> list[str]:
    """The ids of a message's controls for one of the bot's actions."""
    ids = (c.get("custom_id", "") for c in controls(message) if not c.get("disabled"))
    return [custom_id for custom_id in ids if custom_id.split(":")[:2] == ["ff", action]]
