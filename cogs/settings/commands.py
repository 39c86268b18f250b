"""`/settings`."""

from collections.abc import Callable, Mapping

import discord
from discord import ButtonStyle, app_commands

from bot.messages.api import public
from bot.messages.budget import Priority
from bot.messages.controls import Button, Control, Menu, Option
from bot.messages.posts import Post, small
from bot.messages.replies import Reply
from bot.store import champions, people, servers
from bot.store.servers import ServerSettings
from bot.tables.model import Pace
from bot.text.language import Language, language, tags
from cogs.common import time_zone
from cogs.common.command_text import described
from cogs.common.declined import DeclinedError
from cogs.common.router import Handler, RoutedCog, Router, reply_to
from cogs.settings import champion_text, house_rules
from cogs.settings import threads as thread_settings
from cogs.table.commands import TIMED_PACES
from cogs.table.screens.dm_text import STOP_ACTION

AUTOMATIC = "automatic"


class Settings(RoutedCog):
    def __init__(self, router: Router, on_new_season: Callable[[int], None]) -> None:
        super().__init__(router)
        self._on_new_season = on_new_season

    def controls(self) -> Mapping[str, Handler]:
        return {
            "settings": self.show,
            "dms": self.set_dms,
            "texttables": self.set_text_tables,
            STOP_ACTION: self.stop_dms,
            "language": self.set_language,
            "serversettings": self.show_server,
            "pace": self.set_pace,
            "serverlanguage": self.set_server_language,
            time_zone.SHOW_ACTION: self.show_time_zone,
            time_zone.PICK_ACTION: self.set_time_zone,
            "threads": self.show_thread_settings,
            "alwaysthreads": self.set_always_threads,
            "pingrole": self.set_ping_role,
            "norole": self.set_ping_role,
            "defaultrules": self.show_default_rules,
            "defaultrule": self.set_default_rule,
            "season": self.ask_about_season,
            "newseason": self.start_season,
        }

    @app_commands.command(description=described("command-settings"))
    @app_commands.describe(timezone=described("zone-option"))
    async def settings(
        self,
        interaction: discord.Interaction,
        timezone: app_commands.Range[str, 1, 60] | None = None,
    ) -> None:
        reply = reply_to(interaction)
        if timezone is None:
            await self.show(reply)
        else:
            require_manager(reply)
            await time_zone.take_typed(reply, timezone, self.services)

    @settings.autocomplete("timezone")
    async def suggest_time_zones(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await time_zone.suggestions(interaction, typed, self.services)

    async def show(self, reply: Reply) -> None:
        say, own = reply.say, await people.preferences(self.database, reply.user_id)
        buttons = say.one_of([f"**{say(f'{it}-secret-button')}**" for it in self.services.games])
        lines = [say("settings-dms-on" if own.wants_dms else "settings-dms-off", buttons=buttons)]
        turn = say("settings-dms-turn-off" if own.wants_dms else "settings-dms-turn-on")
        lines.append(say("settings-text-on" if own.text_tables else "settings-text-off"))
        switch = say("settings-text-turn-off" if own.text_tables else "settings-text-turn-on")
        rows: list[list[Control]] = [
            [
                Button(turn, "dms", (not own.wants_dms,)),
                Button(switch, "texttables", (not own.text_tables,)),
            ],
            [_language_menu("language", "settings-own-language", own.language, say)],
        ]
        if reply.guild_id:
            server = await self.services.readers.server(reply.guild_id)
            lines.append(_season_and_pace(server, say))
            lines += time_zone.terms(server, say, self.services.clock.wall())
            lines += thread_settings.terms(server, reply)
            lines += house_rules.terms(server, say) + champion_text.role_terms(server, reply)
            if reply.interaction.permissions.manage_guild:
                more = Button(say("settings-server-button"), "serversettings")
                rows.append([more, time_zone.button(say)])
            else:
                lines.append(small(say("settings-for-managers")))
        await reply.replace(Post("\n".join(lines), rows=rows))

    async def show_server(self, reply: Reply) -> None:
        """Apart from a person's own, since a phone has no room for both."""
        require_manager(reply)
        say, server = reply.say, await self.services.readers.server(reply.guild_id)
        paces = [
            Option(say("settings-pace", pace=say(f"pace-{pace}")), pace, chosen=pace is server.pace)
            for pace in TIMED_PACES
        ]
        rows: list[list[Control]] = [
            [Menu(say("option-pace"), "pace", (), paces)],
            [_language_menu("serverlanguage", "settings-server-language", server.language, say)],
            [
                Button(say("threads-settings-button"), "threads"),
                Button(say("settings-season-button"), "season", (server.season + 1,)),
                Button(say("daily-post-button"), "dailypost"),
                Button(say("default-rules-button"), "defaultrules"),
                Button(say("champion-role-button"), "champion"),
            ],
            [Button(say("threads-back-button"), "settings")],
        ]
        await reply.replace(Post(_season_and_pace(server, say), rows=rows))

    async def set_dms(self, reply: Reply, wanted: int) -> None:
        await self.services.readers.choose_dms(reply.user_id, wanted=bool(wanted))
        await self.show(reply)

    async def set_text_tables(self, reply: Reply, wanted: int) -> None:
        await self.services.readers.choose_text_tables(reply.user_id, wanted=bool(wanted))
        await self.show(reply)

    async def stop_dms(self, reply: Reply, _ref: int) -> None:
        await self.set_dms(reply, wanted=False)

    async def set_language(self, reply: Reply) -> None:
        tag = _chosen_language(reply)
        await self.services.readers.choose_language(reply.user_id, tag)
        reply.say = language(tag or reply.interaction.locale.value)
        await self.show(reply)

    async def set_pace(self, reply: Reply) -> None:
        require_manager(reply)
        await servers.set_pace(self.database, reply.guild_id, Pace(reply.chosen))
        await self._show_changed(reply)

    async def set_server_language(self, reply: Reply) -> None:
        require_manager(reply)
        await servers.set_language(self.database, reply.guild_id, _chosen_language(reply))
        await self._show_changed(reply)

    async def show_time_zone(self, reply: Reply) -> None:
        require_manager(reply)
        await time_zone.show(reply, self.services)

    async def set_time_zone(self, reply: Reply) -> None:
        require_manager(reply)
        await time_zone.take_chosen(reply, self.services)
        await time_zone.show(reply, self.services)

    async def show_thread_settings(self, reply: Reply) -> None:
        require_manager(reply)
        server = await self.services.readers.server(reply.guild_id)
        await reply.replace(thread_settings.screen(server, reply))

    async def set_always_threads(self, reply: Reply, wanted: int) -> None:
        require_manager(reply)
        await servers.set_always_threads(self.database, reply.guild_id, bool(wanted))
        self.services.readers.server_changed(reply.guild_id)
        await self.show_thread_settings(reply)

    async def set_ping_role(self, reply: Reply) -> None:
        """The button that clears it chooses nothing."""
        require_manager(reply)
        role_id = int(reply.chosen) if reply.chosen else None
        if role_id == reply.guild_id:
            raise DeclinedError(reply.say("threads-role-everyone"))
        await servers.set_ping_role(self.database, reply.guild_id, role_id)
        self.services.readers.server_changed(reply.guild_id)
        await self.show_thread_settings(reply)

    async def show_default_rules(self, reply: Reply) -> None:
        require_manager(reply)
        server = await self.services.readers.server(reply.guild_id)
        await reply.replace(house_rules.screen(server, reply.say))

    async def set_default_rule(self, reply: Reply, index: int, wanted: int) -> None:
        require_manager(reply)
        rule = house_rules.RULES[index]
        await servers.set_default_rule(self.database, reply.guild_id, *rule, wanted=bool(wanted))
        self.services.readers.server_changed(reply.guild_id)
        await self.show_default_rules(reply)

    async def ask_about_season(self, reply: Reply, season: int) -> None:
        require_manager(reply)
        say = reply.say
        buttons = [
            Button(
                say("season-start-button", season=season),
                "newseason",
                (season,),
                style=ButtonStyle.danger,
            ),
            Button(say("cancel-button"), "serversettings"),
        ]
        await reply.replace(Post(say("season-confirm", season=season), rows=[buttons]))

    async def start_season(self, reply: Reply, season: int) -> None:
        require_manager(reply)
        started = await servers.start_season(self.database, reply.guild_id, season)
        self._on_new_season(reply.guild_id)
        await self._show_changed(reply)
        if started:
            best = await champions.of_season(self.database, reply.guild_id, season - 1)
            titles = champion_text.titles(best, season - 1, reply.public_say)
            news = Post("\n".join((reply.public_say("season-begun", season=season), *titles)))
            try:
                await self.services.api.send(
                    public(reply.channel_id), news, Priority.TABLE, reply.interaction.id
                )
            except discord.Forbidden:
                await reply.public(news)  # An answer needs no permission, but gets a header.

    async def _show_changed(self, reply: Reply) -> None:
        self.services.readers.server_changed(reply.guild_id)
        await self.show_server(reply)


def require_manager(reply: Reply) -> None:
    if not (reply.guild_id and reply.interaction.permissions.manage_guild):
        raise DeclinedError(reply.say("refusal-managers-only"))


def _season_and_pace(server: ServerSettings, say: Language) -> str:
    return say("settings-server", season=server.season, pace=say(f"pace-{server.pace}"))


def _chosen_language(reply: Reply) -> str | None:
    return reply.chosen if reply.chosen in tags() else None


def _language_menu(action: str, key: str, chosen: str | None, say: Language) -> Menu:
    automatic = say(f"{key}-automatic")
    options = [Option(automatic, AUTOMATIC, chosen=chosen is None)] + [
        Option(say(key, language=language(tag)("language-name")), tag, chosen=tag == chosen)
        for tag in tags()
    ]
    return Menu(automatic, action, (), options)
