"""Where every command and tap comes in, and the base of every cog."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping

import discord
from discord import app_commands
from discord.ext import commands

from bot.messages.controls import read_id
from bot.messages.replies import Reply
from bot.runtime.workload import Work
from bot.tables.model import Table
from bot.tables.presence import Presence
from cogs.common.declined import DeclinedError
from cogs.common.errors import explain
from cogs.common.seat_names import name_of
from cogs.common.services import Services

Handler = Callable[..., Awaitable[object]]
"""Takes the reply, and then the numbers in the control's id."""
BookedRuling = Callable[[Reply, Table, discord.User | None, str | None], Awaitable[bool]]

in_servers_only = app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
"""Not `guild_only`, which discord.py merges with the client's own contexts."""


def reply_to(interaction: discord.Interaction) -> Reply:
    """The reply that was begun when a command came in."""
    reply: Reply = interaction.extras["reply"]
    return reply


class Router:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.handlers: dict[str, Handler] = {}
        self.rule_at_booked_table: BookedRuling
        """Takes over a `stop` or a `remove` that is a ruling in a tournament, and says so."""
        self.closing = False
        self.presence = Presence(services.clock)

    async def tap(self, interaction: discord.Interaction) -> None:
        reply = self._reply(interaction)
        try:
            await self._admit(reply)
            control = read_id(str(dict(interaction.data or {}).get("custom_id")))
            if control is None or control[0] not in self.handlers:
                raise DeclinedError(reply.say("error-unknown-control"))
            await self.handlers[control[0]](reply, *control[1])
        except Exception as error:
            await explain(reply, error, self.services)
        else:
            await self.services.readers.remember_locale(reply.user_id)

    async def admit_command(self, interaction: discord.Interaction) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        interaction.extras["reply"] = reply = self._reply(interaction)
        try:
            await self._admit(reply)
            command = interaction.command
            top = getattr(command, "root_parent", None) or command
            if not reply.guild_id and top and (at := top.allowed_contexts) and not at.dm_channel:
                raise DeclinedError(reply.say("refusal-servers-only"))
        except Exception as error:
            await explain(reply, error, self.services)
            return False
        return True

    async def command_failed(self, interaction: discord.Interaction, error: Exception) -> None:
        if interaction.type is discord.InteractionType.autocomplete:
            await interaction.response.autocomplete([])
        else:
            await explain(reply_to(interaction), error, self.services)

    def _reply(self, interaction: discord.Interaction) -> Reply:
        services = self.services
        services.clock.compare(interaction.created_at.timestamp())
        self.presence.note(interaction.user.id)
        return Reply(interaction, name_of(interaction.user), services.tasks, services.clock)

    async def _admit(self, reply: Reply) -> None:
        if self.closing:
            raise DeclinedError(reply.say("error-restarting"))
        self.services.tasks.adopt(asyncio.current_task())  # So that shutting down waits for it.
        work = Work.IN_A_PANEL if reply.tapped_privately else Work.NEW
        reply.expect_to_wait(self.services.workload.wait_for(work))
        await self.services.workload.admit(work)
        await self.services.readers.greet(reply)


class Tree(app_commands.CommandTree):
    router: Router

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        return await self.router.admit_command(interaction)

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        await self.router.command_failed(interaction, error)


class RoutedCog(commands.Cog):
    def __init__(self, router: Router) -> None:
        self.router = router
        self.services = router.services
        self.tables = router.services.tables
        self.database = router.services.database
        router.handlers.update(self.controls())

    def controls(self) -> Mapping[str, Handler]:
        """The taps that this cog answers, by the action in their ids."""
        return {}
