"""The screen of `/settings` for the champion's role, and what prompts its handing over."""

from collections.abc import Mapping

import discord

from bot.messages.controls import Button, ServerMenu
from bot.messages.posts import Post, small
from bot.messages.replies import Reply
from bot.store import champions, servers
from bot.tournaments.model import Stage, Tournament
from cogs.common.declined import DeclinedError
from cogs.common.router import Handler, RoutedCog, Router
from cogs.settings.champion_text import role_terms
from cogs.settings.commands import require_manager
from cogs.settings.role_giving import RoleGiver, out_of_reach, unfit


class ChampionRole(RoutedCog):
    def __init__(self, router: Router) -> None:
        super().__init__(router)
        self.review = RoleGiver(self.services).jobs.request

    def controls(self) -> Mapping[str, Handler]:
        return {"champion": self.show, "championrole": self.choose, "nochampion": self.choose}

    async def cog_load(self) -> None:
        for guild_id in await champions.servers_with_role(self.database):
            if self.services.settings.shards.owns(guild_id):
                self.review(guild_id)

    def on_tournament(self, tournament: Tournament) -> None:
        if tournament.stage is Stage.FINISHED:
            self.review(tournament.place.guild_id)

    async def show(self, reply: Reply) -> None:
        require_manager(reply)
        say, guild = reply.say, reply.interaction.guild
        server = await self.services.readers.server(reply.guild_id)
        lines = role_terms(server, reply) or [say("champion-role-none")]
        held = {it.role_id for it in await champions.holders(self.database, reply.guild_id)}
        for role_id in held - {server.champion_role_id}:
            if guild and (role := guild.get_role(role_id)) and (why := out_of_reach(role)):
                lines.append(f"⚠️ {say(why, role=role.mention)}")
        buttons = [Button(say("threads-back-button"), "serversettings")]
        if server.champion_role_id:
            buttons.insert(0, Button(say("champion-role-clear-button"), "nochampion"))
        menu = ServerMenu(say("champion-role-menu"), "championrole")
        text = "\n".join((*lines, small(say("champion-role-about"))))
        await reply.replace(Post(text, rows=[[menu], buttons]))

    async def choose(self, reply: Reply) -> None:
        """The button that clears it chooses nothing."""
        require_manager(reply)
        if role_id := int(reply.chosen or 0):
            self._check(reply, role_id)
        await servers.set_champion_role(self.database, reply.guild_id, role_id or None)
        self.services.readers.server_changed(reply.guild_id)
        self.review(reply.guild_id)
        await self.show(reply)

    def _check(self, reply: Reply, role_id: int) -> None:
        guild, member = self.services.client.get_guild(reply.guild_id), reply.interaction.user
        if not (guild and (role := guild.get_role(role_id)) and isinstance(member, discord.Member)):
            raise DeclinedError(reply.say("champion-role-unknown"))
        # Not the interaction's permissions, where one channel's overwrite can grant Manage Roles.
        may = member.guild_permissions.manage_roles and member.top_role > role
        yours = may or member.id == guild.owner_id
        if why := unfit(role) or (None if yours else "champion-role-not-yours"):
            raise DeclinedError(reply.say(why, role=role.mention))
