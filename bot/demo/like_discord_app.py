"""What a person does in Discord's app. Unlike simcord's actors, nothing here waits for the bot."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import simcord
from simcord import interactions
from simcord.actors import _resolve_visible_command
from simcord.backend import serializers
from simcord.backend.models import Message
from simcord.enums import AppCommandType, ComponentType, InteractionType

from bot.demo.like_discord import World


@dataclass(frozen=True)
class App:
    """A result fills in as the bot answers. Channels may be threads, or the person's own DM."""

    env: simcord.Env
    world: World
    member: simcord.MemberActor

    def chat(self, channel_id: int, text: str) -> Message:
        return self.world.create_message(channel_id, self.member.id, text)

    def dismiss(self, message_id: int) -> None:
        """Only hides it: the bot is not told, and its edits still succeed."""
        message = self.world.arrivals[message_id].message
        if message.is_ephemeral and message.visible_to(self.member.id):
            nobody = {"user": serializers.user_payload(self.world.bot_user)}
            message.interaction_metadata = (message.interaction_metadata or {}) | nobody

    def click(
        self, message_id: int, custom_id: str, values: Sequence[str] | None = None
    ) -> simcord.InteractionResult:
        """The message or its control may be gone by now, as on a slow phone."""
        message = self.world.arrivals[message_id].message
        data: dict[str, Any] = {"custom_id": custom_id, "component_type": ComponentType.BUTTON}
        if values is not None:
            data |= {"component_type": ComponentType.STRING_SELECT, "values": list(values)}
        return self._send(InteractionType.MESSAGE_COMPONENT, message.channel_id, data, message)

    def pick(
        self, message_id: int, custom_id: str, kind: int, picked: Sequence[Any]
    ) -> simcord.InteractionResult:
        """From a menu of members, roles or channels."""
        message = self.world.arrivals[message_id].message
        resolved: dict[str, Any] = {}
        for entity in picked:
            interactions.resolve_handle(
                self.member, entity, resolved, channel_id=message.channel_id
            )
        data: dict[str, Any] = {"custom_id": custom_id, "component_type": kind}
        data |= {"values": [str(entity.id) for entity in picked], "resolved": resolved}
        return self._send(InteractionType.MESSAGE_COMPONENT, message.channel_id, data, message)

    def command(self, channel_id: int, name: str, /, **options: Any) -> simcord.InteractionResult:
        data = self._command_data(channel_id, name, options)
        result = self._send(InteractionType.APPLICATION_COMMAND, channel_id, data)
        # An answer is headed by the whole name, subcommand and all.
        next(reversed(self.world.interactions.values())).command_name = name
        return result

    def autocomplete(
        self, channel_id: int, name: str, option: str, typed: str, /, **options: Any
    ) -> simcord.InteractionResult:
        focused = {"name": option, "type": 3, "value": typed, "focused": True}
        data = self._command_data(channel_id, name, options, focused)
        return self._send(InteractionType.APPLICATION_COMMAND_AUTOCOMPLETE, channel_id, data)

    def _command_data(
        self, channel_id: int, name: str, options: dict[str, Any], *focused: dict[str, Any]
    ) -> dict[str, Any]:
        in_dm = self.world.get_channel(channel_id).guild_id is None
        actor = self.member.user if in_dm else self.member
        first, *rest = name.split()
        root = _resolve_visible_command(actor, channel_id, first, AppCommandType.CHAT_INPUT)
        leaf, nesting = interactions.walk_to_subcommand(root, rest)
        given, resolved = interactions.build_options(
            actor, name, leaf, options, partial=bool(focused), channel_id=channel_id
        )
        return {
            "id": root["id"],
            "name": first,
            "type": AppCommandType.CHAT_INPUT,
            "options": interactions.nest_options(root, nesting, [*given, *focused]),
            "resolved": resolved,
        }

    def _send(
        self, kind: int, channel_id: int, data: dict[str, Any], tapped: Message | None = None
    ) -> simcord.InteractionResult:
        record, payload = interactions.base_payload(
            self.world,
            type=kind,
            channel_id=channel_id,
            guild_id=self.world.get_channel(channel_id).guild_id,
            user_id=self.member.id,
            data=data,
        )
        if tapped:
            record.source_message_id = tapped.id
            payload["message"] = serializers.message_payload(self.world, tapped)
        self.world.emit("INTERACTION_CREATE", payload)
        return simcord.InteractionResult(self.env, record)
