"""`/profile`."""

import asyncio

import discord
from discord import app_commands

from bot.drawing.profile import GameProfile, Rivalry, profile
from bot.games.catalog import GAMES
from bot.store import servers
from bot.store.standings import Career, career
from bot.tables.names import escape, tidy
from cogs.desk import DeskCog, reply_to
from cogs.kit.posts import Post


class Profile(DeskCog):
    @app_commands.command(description="A player's ratings, record, streaks and rivals")
    @app_commands.guild_only()
    @app_commands.describe(player="Whose profile (yours unless you say)")
    async def profile(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        reply = reply_to(interaction)
        person = player or interaction.user
        season = (await servers.settings(self.database, reply.guild_id)).season
        games = [
            _summary(
                game.title, await career(self.database, reply.guild_id, person.id, season, key)
            )
            for key, game in GAMES.items()
        ]
        name = tidy(person.display_name)
        picture = await asyncio.to_thread(profile, name, f"Season {season}", games)
        told = [line for game in games for line in _lines(game)]
        text = "\n".join((f"**{escape(name)}** · Season {season}", *told))
        await reply.announce(Post(text, [picture]))


def _summary(title: str, record: Career) -> GameProfile:
    rated, apart = record.rated, record.with_computers
    return GameProfile(
        title=title,
        rating=rated.rating if rated.played else None,
        provisional=rated.provisional,
        ratings=record.ratings,
        played=rated.played,
        won=rated.won,
        shared=rated.shared,
        drawn=rated.drawn,
        streak=rated.streak,
        best_streak=rated.best_streak,
        computer_played=apart.played,
        computer_won=apart.won + apart.shared,
        rivals=[Rivalry(r.name, r.ahead, r.behind, r.level) for r in record.rivals],
    )


def _lines(game: GameProfile) -> list[str]:
    if game.played:
        told = (
            f"rating {game.rating}{' (provisional)' * game.provisional}. Played {game.played}, "
            f"won {game.won}, shared {game.shared}, drawn {game.drawn}. "
            f"Winning streak {game.streak}, best {game.best_streak}."
        )
    else:
        told = "no rated games yet." if game.computer_played else "no games yet."
    if game.computer_played:
        told += f" With computers: won {game.computer_won} of {game.computer_played}."
    return [f"-# **{game.title}**: {told}"] + [
        f"-# Against {escape(rival.name)}: ahead {rival.ahead}, behind {rival.behind}, "
        f"level {rival.level}."
        for rival in game.rivals
    ]
