"""The subcommands that every game has."""

from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.games.base import Level
from bot.store import servers
from bot.store.database import StoreError
from bot.store.model import Pace, Seat, Table
from bot.tables.refusals import Refusal, RefusedError, refused
from bot.tables.scene import Scene
from cogs.desk import DeskCog, reply_to
from cogs.kit.places import playable_place
from cogs.kit.replies import Reply
from cogs.table.face import Face
from cogs.table.layout import PACES
from cogs.table.private import rules_post, secret_post

START_OPTIONS = {
    "computers": "How many computer players to seat",
    "level": "How well the computers play (medium unless you say)",
    "pace": "How long each turn may take",
    "first": "Who goes first",
}
START_CHOICES: dict[str, list[Choice[str]]] = {
    "level": [Choice(name=level.value, value=level.value) for level in Level],
    "pace": [Choice(name=f"{pace}: {about}", value=pace.value) for pace, about in PACES.items()],
}


class GameCommands(DeskCog, commands.GroupCog):
    face: Face

    @app_commands.command(description="Take a seat in this channel's lobby")
    async def join(self, interaction: discord.Interaction) -> None:
        await self._act(
            interaction, lambda table, reply: self.host.join(table, reply.user_id, reply.user_name)
        )

    @app_commands.command(description="Give up your seat. Mid-game, a computer plays it on")
    async def leave(self, interaction: discord.Interaction) -> None:
        await self._act(interaction, lambda table, reply: self.host.leave(table, reply.user_id))

    @app_commands.command(description="Deal, and begin the game")
    async def begin(self, interaction: discord.Interaction) -> None:
        await self._act(interaction, lambda table, reply: self.host.begin(table, reply.user_id))

    @app_commands.command(description="Close your lobby, or vote to stop the game")
    async def stop(self, interaction: discord.Interaction) -> None:
        moderator = interaction.permissions.manage_messages
        await self._act(
            interaction,
            lambda table, reply: self.host.stop(table, reply.user_id, moderator=moderator),
        )

    @app_commands.command(description="For moderators: take a player's seat away")
    @app_commands.describe(player="Who to remove")
    async def remove(self, interaction: discord.Interaction, player: discord.User) -> None:
        if not interaction.permissions.manage_messages:
            raise RefusedError(Refusal.MODERATORS_ONLY)
        await self._act(
            interaction, lambda table, reply: self.host.remove(table, player.id, reply.user_id)
        )

    @app_commands.command(description="How to play, with a picture")
    async def rules(self, interaction: discord.Interaction) -> None:
        await reply_to(interaction).private(await rules_post(self.face))

    async def open_lobby(
        self,
        interaction: discord.Interaction,
        computers: int,
        level: str | None,
        pace: str | None,
        first: discord.User | None,
        **house_rules: bool,
    ) -> None:
        reply = reply_to(interaction)
        table = Table(
            place=playable_place(reply.interaction),
            game=self.face.game.key,
            seats=(Seat(reply.user_id, reply.user_name),),
            pace=Pace(pace or (await servers.settings(self.database, reply.guild_id)).pace),
            level=Level(level or Level.MEDIUM),
            house_rules=frozenset(rule for rule, chosen in house_rules.items() if chosen),
            first_user_id=first.id if first else None,
        )
        self.presenter.show(await self.host.open(table, reply.user_id, computers), reply)

    async def make_move(
        self, interaction: discord.Interaction, choose: Callable[[Scene], Any]
    ) -> None:
        await self._act(
            interaction, lambda table, reply: self.host.move(table, reply.user_id, None, choose)
        )

    async def show_table(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        self.presenter.show(await self._table_in(reply.channel_id), reply, at_bottom=True)

    async def show_secret(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        scene = await self.host.own_scene(await self._table_in(reply.channel_id), reply.user_id)
        await reply.private(await secret_post(scene, self.face))

    async def scene_to_suggest_from(self, interaction: discord.Interaction) -> Scene | None:
        try:
            table_id = await self._table_in(interaction.channel_id or 0)
            return await self.host.own_scene(table_id, interaction.user.id)
        except (RefusedError, StoreError):
            return None

    async def _act(
        self, interaction: discord.Interaction, action: Callable[[int, Reply], Awaitable[None]]
    ) -> None:
        reply = reply_to(interaction)
        table_id = await self._table_in(reply.channel_id)
        await action(table_id, reply)
        self.presenter.show(table_id, reply)

    async def _table_in(self, channel_id: int) -> int:
        table_id = self.host.table_in(channel_id)
        if table_id is None:
            raise RefusedError(Refusal.NO_TABLE, game=self.face.game.key)
        table = (await self.host.scene(table_id)).table
        if table.game != self.face.game.key:
            raise refused(table, Refusal.OTHER_GAME)
        return table_id
