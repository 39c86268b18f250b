"""`/standings`."""

import asyncio
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.drawing.stack import stacked
from bot.drawing.standings import StandingsLine, standings
from bot.games.catalog import GAMES
from bot.store import servers
from bot.store.standings import Board, Page, has_players, page
from bot.tables.names import escape, fold
from bot.tables.refusals import RefusedError
from cogs.desk import DeskCog, Handler, reply_to
from cogs.kit.controls import Button
from cogs.kit.posts import Post
from cogs.kit.replies import Reply

PAGE_SIZE = 8
SUMMARY_SIZE = 4
KEYS = list(GAMES)
NO_SUCH_SEASON = "This server is in season {season}, so there are no later standings."


class Standings(DeskCog):
    def controls(self) -> Mapping[str, Handler]:
        return {"standings": self.turn_page}

    @app_commands.command(description="This server's standings and ratings")
    @app_commands.guild_only()
    @app_commands.describe(game="Which game (both unless you say)", season="An earlier season")
    @app_commands.choices(game=[Choice(name=key, value=key) for key in GAMES])
    async def standings(
        self,
        interaction: discord.Interaction,
        game: str | None = None,
        season: app_commands.Range[int, 1, 9999] | None = None,
    ) -> None:
        reply = reply_to(interaction)
        current = (await servers.settings(self.database, reply.guild_id)).season
        if season and season > current:
            raise RefusedError(NO_SUCH_SEASON, season=current)
        boards = [
            await self._fullest(reply, key, season or current)
            for key in GAMES
            if game in (None, key)
        ]
        post = await (self._page(reply, boards[0], 0) if game else self._summary(reply, boards))
        await reply.announce(post)

    async def turn_page(
        self, reply: Reply, game: int, season: int, rated: int, number: int
    ) -> None:
        # In private, so that each reader has their own page and their own row.
        board = Board(reply.guild_id, season, KEYS[game], bool(rated))
        await reply.replace(await self._page(reply, board, number))

    async def _fullest(self, reply: Reply, game: str, season: int) -> Board:
        """The rated board, unless only games with computers have been played."""
        rated = Board(reply.guild_id, season, game, rated=True)
        for board in (rated, replace(rated, rated=False)):
            if await has_players(self.database, board):
                return board
        return rated

    async def _summary(self, reply: Reply, boards: Sequence[Board]) -> Post:
        posts = []
        for board in boards:
            found = await page(self.database, board, reply.user_id, 0, SUMMARY_SIZE)
            posts.append(await _describe(board, found, reply.user_id))
        picture = await asyncio.to_thread(stacked, [post.pictures[0] for post in posts])
        buttons = [_button(f"All of {GAMES[board.game].title}", board, 0) for board in boards]
        return Post("\n".join(post.text for post in posts), [picture], [buttons])

    async def _page(self, reply: Reply, board: Board, number: int) -> Post:
        found = await page(self.database, board, reply.user_id, number * PAGE_SIZE, PAGE_SIZE)
        current = (await servers.settings(self.database, reply.guild_id)).season
        pages = max(1, -(-found.players // PAGE_SIZE))
        turning = [
            _button(label, board, other)
            for label, other in (("Previous", number - 1), ("Next", number + 1))
            if 0 <= other < pages
        ]
        other_kind = "With computers" if board.rated else "Rated games"
        switching = [_button(other_kind, replace(board, rated=not board.rated), 0)] + [
            _button(f"Season {season}", replace(board, season=season), 0)
            for season in (board.season - 1, board.season + 1)
            if 1 <= season <= current
        ]
        where = f" · page {number + 1} of {pages}" if pages > 1 else ""
        post = await _describe(board, found, reply.user_id, where)
        return replace(post, rows=[turning, switching])


def _button(label: str, board: Board, number: int) -> Button:
    return Button(label, "standings", (KEYS.index(board.game), board.season, board.rated, number))


async def _describe(board: Board, found: Page, viewer_id: int, where: str = "") -> Post:
    title = GAMES[board.game].title
    subtitle = f"Season {board.season}{'' if board.rated else ' · with computers'}{where}"
    # Discord's ids never change, so their ends tell namesakes apart from page to page.
    uses = Counter(fold(entry.name) for entry in found.entries)
    lines = [
        StandingsLine(
            rank=entry.rank,
            name=entry.name
            if uses[fold(entry.name)] == 1
            else f"{entry.name[:25]} #{entry.user_id % 10_000:04}",
            rating=entry.standing.rating if board.rated else None,
            provisional=board.rated and entry.standing.provisional,
            played=entry.standing.played,
            won=entry.standing.won,
            shared=entry.standing.shared,
            drawn=entry.standing.drawn,
            you=entry.user_id == viewer_id,
        )
        for entry in found.entries
    ]
    told = [_line(line) for line in lines]
    if not lines:
        told = [f"No games here yet. `/{board.game} start` opens one."]
    elif not any(line.you for line in lines):
        told.append("-# You are not on this board yet.")
    picture = await asyncio.to_thread(standings, title, subtitle, lines)
    return Post("\n".join((f"**{title}** · {subtitle}", *told)), [picture])


def _line(line: StandingsLine) -> str:
    rating = "" if line.rating is None else f"rating {line.rating}{'?' * line.provisional}, "
    return (
        f"-# {line.rank}\\. **{escape(line.name)}**{' (you)' * line.you}: {rating}"
        f"played {line.played}, won {line.won}, shared {line.shared}, drawn {line.drawn}"
    )
