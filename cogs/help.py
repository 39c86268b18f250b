"""`/help`, and practice games."""

import asyncio
from collections.abc import Mapping

import discord
from discord import ButtonStyle, app_commands

from bot.messages.controls import Button, Link
from bot.messages.posts import Post, small
from bot.messages.replies import Reply
from bot.text.names import escape, tidy
from cogs.common.command_text import described
from cogs.common.game_ui import AnyGameUi
from cogs.common.router import Handler, reply_to
from cogs.table.cog import TableCog
from cogs.table.reading import practice_button, rules_post


class Help(TableCog):
    def controls(self) -> Mapping[str, Handler]:
        return {
            "help": self.explain,
            "morehelp": self.list_commands,
            "fullrules": self.spell_out,
            "practice": self.practice,
            "privacy": self.privacy,
        }

    @app_commands.command(description=described("command-help"))
    async def help(self, interaction: discord.Interaction) -> None:
        await self.explain(reply_to(interaction), 0)

    async def explain(self, reply: Reply, index: int) -> None:
        say, keys = reply.say, list(self.services.games)
        key = keys[index]
        others = [
            Button(say("help-other-button", title=say(f"{other}-title")), "help", (number,))
            for number, other in enumerate(keys)
            if other != key
        ]
        picture = await asyncio.to_thread(self._ui(index).presentation.draw_rules, say)
        # A phone has room for two lines above the picture.
        text = "\n".join((say("help-play"), small(say("help-screen-reader"))))
        play = Button(say("help-play-button"), "findtable", (index,), style=ButtonStyle.primary)
        practice = practice_button(key, say)
        in_words = Button(say("help-rules-button"), "fullrules", (index,))
        privacy = Button(say("help-privacy-button"), "privacy")
        more = Button(say("help-commands-button"), "morehelp", (index,))
        rows = [[play, practice, in_words], [*others, more, privacy]]
        await reply.replace(Post(text, [picture], rows))

    async def list_commands(self, reply: Reply, index: int) -> None:
        say, key = reply.say, list(self.services.games)[index]
        lines = (
            say("help-other-ways" if reply.guild_id else "help-start-in-dm", game=key),
            say("help-more" if reply.guild_id else "help-more-in-dm"),
        )
        await reply.private("\n".join(lines))

    async def spell_out(self, reply: Reply, index: int) -> None:
        await reply.private(await rules_post(self._ui(index), reply.say, practice=True))

    async def privacy(self, reply: Reply) -> None:
        settings, application, say = (
            self.services.settings,
            self.services.client.application,
            reply.say,
        )
        assert application is not None
        owner = (application.team and application.team.owner) or application.owner
        contact = settings.contact or f"<@{owner.id}> ({escape(tidy(owner.name))})"
        url = settings.privacy_url or application.privacy_policy_url
        rows = [[Link(say("help-policy-button"), str(url))]] if url else []
        heading = f"**{say('help-privacy-heading')}**"
        text = "\n".join((heading, say("help-privacy"), "", say("help-contact", contact=contact)))
        await reply.private(Post(text, rows=rows))

    async def practice(self, reply: Reply, index: int) -> None:
        await self.opener.practice(reply, list(self.services.games)[index])

    def _ui(self, index: int) -> AnyGameUi:
        return list(self.services.games.values())[index]
