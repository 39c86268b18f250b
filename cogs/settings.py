"""`/settings` and `/forget-me`."""

from collections.abc import Mapping

import discord
from discord import ButtonStyle, app_commands

from bot.store import people, servers
from bot.store.model import Pace
from bot.tables.refusals import RefusedError
from cogs.desk import DeskCog, Handler, reply_to
from cogs.kit.controls import Button, Control, Menu, Option
from cogs.kit.posts import Post
from cogs.kit.replies import Reply
from cogs.table.layout import PACES

MANAGERS_ONLY = "Only someone with the Manage Server permission can change that."
DMS_ON = "**Your DMs are on.** I send you your hand or secret color."
DMS_OFF = "**Your DMs are off.** Tap **My hand** or **My color** on the table instead."
NEW_SEASON = (
    "Start season {season}? Everyone's rating and record begin afresh. "
    "The old standings stay in `/standings`."
)
FORGET = (
    "This erases your Discord id, your names and your settings from Fourfold, in every server. "
    "You lose your ratings and leave any game that you are playing. Other players keep their "
    "results, where you become “Former player”. It cannot be undone."
)
FORGOTTEN = "Done. I have forgotten you. You are welcome back at any time, as a new player."


class Settings(DeskCog):
    def controls(self) -> Mapping[str, Handler]:
        return {
            "settings": self.show,
            "dms": self.set_dms,
            "pace": self.set_pace,
            "season": self.ask_about_season,
            "newseason": self.start_season,
            "forget": self.answer_forget,
        }

    @app_commands.command(description="Your DMs and, for managers, this server's pace and season")
    @app_commands.guild_only()
    async def settings(self, interaction: discord.Interaction) -> None:
        await self.show(reply_to(interaction))

    @app_commands.command(name="forget-me", description="Erase what Fourfold stores about you")
    @app_commands.guild_only()
    async def forget_me(self, interaction: discord.Interaction) -> None:
        buttons = [
            Button("Forget me", "forget", (True,), style=ButtonStyle.danger),
            Button("Cancel", "forget", (False,)),
        ]
        await reply_to(interaction).private(Post(FORGET, rows=[buttons]))

    async def show(self, reply: Reply) -> None:
        dms = await people.wants_dms(self.database, reply.user_id)
        server = await servers.settings(self.database, reply.guild_id)
        lines = [
            DMS_ON if dms else DMS_OFF,
            f"This server is in **season {server.season}**. "
            f"Its default pace is **{server.pace}**: {PACES[server.pace]}.",
        ]
        rows: list[list[Control]] = [
            [Button(f"Turn DMs {'off' if dms else 'on'}", "dms", (not dms,))]
        ]
        if reply.interaction.permissions.manage_guild:
            paces = [
                Option(f"Default pace: {pace}", pace, about, pace is server.pace)
                for pace, about in PACES.items()
            ]
            rows.append([Menu("Default pace", "pace", (), paces)])
            rows.append([Button("Start a new season", "season", (server.season + 1,))])
        else:
            lines.append("-# Someone with the Manage Server permission can change those.")
        await reply.replace(Post("\n".join(lines), rows=rows))

    async def set_dms(self, reply: Reply, wanted: int) -> None:
        await people.set_wants_dms(self.database, reply.user_id, bool(wanted))
        await self.show(reply)

    async def set_pace(self, reply: Reply) -> None:
        _require_manager(reply)
        await servers.set_pace(self.database, reply.guild_id, Pace(reply.chosen))
        await self.show(reply)

    async def ask_about_season(self, reply: Reply, season: int) -> None:
        _require_manager(reply)
        buttons = [
            Button(f"Start season {season}", "newseason", (season,), style=ButtonStyle.danger),
            Button("Cancel", "settings"),
        ]
        await reply.replace(Post(NEW_SEASON.format(season=season), rows=[buttons]))

    async def start_season(self, reply: Reply, season: int) -> None:
        _require_manager(reply)
        await servers.start_season(self.database, reply.guild_id, season)
        await self.show(reply)

    async def answer_forget(self, reply: Reply, confirmed: int) -> None:
        if confirmed:
            await self.host.forget(reply.user_id)
        await reply.replace(FORGOTTEN if confirmed else "Nothing was erased.")


def _require_manager(reply: Reply) -> None:
    if not reply.interaction.permissions.manage_guild:
        raise RefusedError(MANAGERS_ONLY)
