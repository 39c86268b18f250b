"""`/history` and `/replay`."""

import asyncio
from collections.abc import Mapping

import discord
from discord import app_commands

from bot.drawing.picture import Picture
from bot.games.catalog import GAMES
from bot.store import games
from bot.store.model import Table
from bot.tables.names import escape, labels
from bot.tables.refusals import RefusedError
from bot.tables.scene import Retelling
from cogs.desk import Desk, DeskCog, Handler, reply_to
from cogs.kit.controls import Button, Menu, Option
from cogs.kit.places import place_of, public_channels
from cogs.kit.posts import Post
from cogs.kit.replies import Reply
from cogs.table.layout import verdict
from cogs.table.private import log_post

PAGE_SIZE = 8
LONGEST_QUEUE = 5
NOTHING_YET = (
    "No games have finished here yet. `/help` shows how to play one.\n"
    "-# A game in a channel that not everyone can view is listed only there."
)
NONE_IN_CHANNEL = "No game has finished in this channel yet. `/history` lists the others."
NOT_SHOWN = "There is no finished game {number} that I can show here. `/history` lists them."
TOO_MANY = "I am drawing several replays just now. Try again in a moment."


class History(DeskCog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._easel = asyncio.Lock()
        self._queued = 0

    def controls(self) -> Mapping[str, Handler]:
        return {
            "history": self.turn_page,
            "watch": self.watch_chosen,
            "replay": self.watch_privately,
            "read": self.start_reading,
            "moves": self.read_moves,
            "record": self.hand_over_record,
        }

    @app_commands.command(description="The games that have finished in this server")
    @app_commands.guild_only()
    async def history(self, interaction: discord.Interaction) -> None:
        await self.turn_page(reply_to(interaction), 0)

    @app_commands.command(description="Watch a finished game again, with its secrets shown")
    @app_commands.guild_only()
    @app_commands.describe(
        number="A game's number in /history (this channel's last unless you say)"
    )
    async def replay(
        self, interaction: discord.Interaction, number: app_commands.Range[int, 1] | None = None
    ) -> None:
        reply = reply_to(interaction)
        table_id = number or await games.last_finished(self.database, reply.channel_id)
        if table_id is None:
            raise RefusedError(NONE_IN_CHANNEL)
        await reply.announce(await self._replay(reply, table_id))

    async def turn_page(self, reply: Reply, number: int) -> None:
        found = await self._visible(reply, limit=PAGE_SIZE + 1, offset=number * PAGE_SIZE)
        tables = found[:PAGE_SIZE]
        if not tables:
            await reply.replace(NOTHING_YET)
            return
        options = [
            Option(f"Game {table.id}: {GAMES[table.game].title}", str(table.id), _players(table))
            for table in tables
        ]
        turning = [Button("Newer", "history", (number - 1,))] if number else []
        if len(found) > PAGE_SIZE:
            turning.append(Button("Older", "history", (number + 1,)))
        text = "\n".join(("**Finished games**", *map(_line, tables)))
        await reply.replace(
            Post(text, rows=[[Menu("Watch a replay", "watch", (), options)], turning])
        )

    async def watch_chosen(self, reply: Reply) -> None:
        await self.watch_privately(reply, int(reply.chosen))

    async def watch_privately(self, reply: Reply, table_id: int, _move: int = 0) -> None:
        await reply.private(await self._replay(reply, table_id))

    async def hand_over_record(self, reply: Reply, table_id: int) -> None:
        record = (await self._retelling(reply, table_id)).record
        about = f"The record of game {table_id}"
        file = Picture(f"fourfold-{table_id}.jsonl", f"{record.to_json()}\n".encode(), about)
        await reply.private(Post(f"{about}: the deal and every move.", [file]))

    async def _replay(self, reply: Reply, table_id: int) -> Post:
        game = await self._retelling(reply, table_id)
        scene = game.ending
        draw = self.services.faces[scene.table.game].draw_replay
        if self._queued >= LONGEST_QUEUE:
            raise RefusedError(TOO_MANY)
        self._queued += 1
        try:
            # One at a time, so that replays never crowd out the tables' own drawing.
            async with self._easel:
                film = await asyncio.to_thread(
                    lambda: draw(game.revealed_views(), scene.plates, scene.winners)
                )
        finally:
            self._queued -= 1
        text = (
            f"**{scene.game.title}**, game {table_id}: {', '.join(scene.names)}\n{verdict(scene)}"
        )
        buttons = [
            Button("Read the moves", "read", (table_id,), "📜"),
            Button("Get the record", "record", (table_id,), "💾"),
        ]
        return Post(text, [film], [buttons])

    async def read_moves(self, reply: Reply, table_id: int, page: int) -> None:
        scene = (await self._retelling(reply, table_id)).ending
        await reply.replace(log_post(scene, page, "moves", (table_id,)))

    async def start_reading(self, reply: Reply, table_id: int) -> None:
        scene = (await self._retelling(reply, table_id)).ending
        await reply.private(log_post(scene, 0, "moves", (table_id,)))

    async def _retelling(self, reply: Reply, table_id: int) -> Retelling:
        # One answer for every cause, so that it does not tell which games exist.
        if not await self._visible(reply, limit=1, only=table_id):
            raise RefusedError(NOT_SHOWN, number=table_id)
        return await self.host.retelling(table_id)

    async def _visible(
        self, reply: Reply, limit: int, offset: int = 0, only: int | None = None
    ) -> list[Table]:
        here, public = place_of(reply.interaction), public_channels(reply.interaction.guild)
        return await games.finished(self.database, here, public, limit, offset, only)


def _players(table: Table) -> str:
    players = ", ".join(labels(table))
    return players if len(players) <= 50 else f"{players[:49]}…"


def _line(table: Table) -> str:
    first, *others = [escape(labels(table)[seat]) for seat in table.winners] or [""]
    if others:
        result = f"{first} and {len(others)} more shared the win"
    else:
        result = f"{first} won" if first else "a draw"
    return (
        f"`{table.id}` **{GAMES[table.game].title}**, {len(table.seats)} players, "
        f"<t:{table.changed_at:.0f}:R>: {result}"
    )
