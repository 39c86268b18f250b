"""Where every interaction comes in, and the base of every cog."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping

import discord
from discord import app_commands
from discord.ext import commands

from bot.tables.refusals import RefusedError
from cogs.kit.controls import read_id
from cogs.kit.faults import explain
from cogs.kit.replies import Reply
from cogs.services import Services
from cogs.table.presenter import Presenter

RESTARTING = "I am restarting, and no game will be lost. Please try again in a moment."
UNKNOWN_CONTROL = "That button no longer does anything. `/help` shows what does."
IN_SERVERS_ONLY = "I host games in a server's channels. Try this there."

Handler = Callable[..., Awaitable[None]]
"""Takes the reply, and then the numbers in the control's id."""


def reply_to(interaction: discord.Interaction) -> Reply:
    """The reply that was begun when a command came in."""
    reply: Reply = interaction.extras["reply"]
    return reply


class Desk:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.presenter = Presenter(services)
        self.handlers: dict[str, Handler] = {}
        self.closing = False

    async def admit_command(self, interaction: discord.Interaction) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        interaction.extras["reply"] = reply = Reply(interaction, self.services.tasks)
        return await self._admit(reply)

    async def command_failed(self, interaction: discord.Interaction, error: Exception) -> None:
        if interaction.type is discord.InteractionType.autocomplete:
            await interaction.response.autocomplete([])
        else:
            await explain(reply_to(interaction), error, self.services)

    async def click(self, interaction: discord.Interaction) -> None:
        reply = Reply(interaction, self.services.tasks)
        try:
            if await self._admit(reply):
                control = read_id(str(dict(interaction.data or {}).get("custom_id")))
                if control is None or control[0] not in self.handlers:
                    raise RefusedError(UNKNOWN_CONTROL)
                await self.handlers[control[0]](reply, *control[1])
        except Exception as error:
            await explain(reply, error, self.services)

    async def _admit(self, reply: Reply) -> bool:
        if self.closing or not reply.guild_id:
            await reply.conclude(RESTARTING if self.closing else IN_SERVERS_ONLY)
            return False
        self.services.tasks.adopt(asyncio.current_task())  # So that shutting down waits for it.
        return True


class Tree(app_commands.CommandTree):
    desk: Desk

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        return await self.desk.admit_command(interaction)

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        await self.desk.command_failed(interaction, error)


class DeskCog(commands.Cog):
    def __init__(self, desk: Desk) -> None:
        self.services = desk.services
        self.host = desk.services.host
        self.database = desk.services.database
        self.presenter = desk.presenter
        desk.handlers.update(self.controls())

    def controls(self) -> Mapping[str, Handler]:
        """The clicks that this cog answers, by the action in their ids."""
        return {}
