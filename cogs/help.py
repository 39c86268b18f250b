"""`/help`, and practice games."""

import asyncio
from collections.abc import Mapping

import discord
from discord import ButtonStyle, app_commands

from bot.games.base import Level
from bot.store.model import Pace, Seat, Table
from cogs.desk import DeskCog, Handler, reply_to
from cogs.kit.controls import Button
from cogs.kit.places import playable_place
from cogs.kit.posts import Post
from cogs.kit.replies import Reply
from cogs.table.face import Face
from cogs.table.private import rules_post

MORE = (
    "**Practice** here with easy computers and hints, or play friends with `/{game} start`.\n"
    "-# Also: /standings, /profile, /history, /replay, /settings and /forget-me"
)


class Help(DeskCog):
    def controls(self) -> Mapping[str, Handler]:
        return {"help": self.explain, "fullrules": self.spell_out, "practice": self.practice}

    @property
    def _faces(self) -> list[Face]:
        return list(self.services.faces.values())

    @app_commands.command(description="How to play, and a practice game")
    @app_commands.guild_only()
    async def help(self, interaction: discord.Interaction) -> None:
        await self.explain(reply_to(interaction), 0)

    async def explain(self, reply: Reply, index: int) -> None:
        face = self._faces[index]
        others = [
            Button(f"How to play {other.game.title}", "help", (number,))
            for number, other in enumerate(self._faces)
            if other is not face
        ]
        picture = await asyncio.to_thread(face.draw_rules)
        text = f"**{face.game.title}**\n{face.pitch}\n{MORE.format(game=face.game.key)}"
        practice = Button("Practice", "practice", (index,), "🎓", ButtonStyle.success)
        in_words = Button("Full rules", "fullrules", (index,))
        await reply.replace(Post(text, [picture], [[practice, in_words], others]))

    async def spell_out(self, reply: Reply, index: int) -> None:
        await reply.private(await rules_post(self._faces[index]))

    async def practice(self, reply: Reply, index: int) -> None:
        game = self._faces[index].game
        table = Table(
            place=playable_place(reply.interaction),
            game=game.key,
            seats=(Seat(reply.user_id, reply.user_name),),
            pace=Pace.RELAXED,
            level=Level.EASY,
            practice=True,
        )
        self.presenter.show(await self.host.open(table, reply.user_id, game.min_seats - 1), reply)
