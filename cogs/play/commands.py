"""`/play`, and the buttons of its screen."""

from collections.abc import Collection, Mapping
from contextlib import suppress

import discord
from discord import app_commands

from bot.games.registry import GAMES
from bot.messages.replies import Reply
from bot.tables.commands import Join, Leave
from bot.tables.matching import quickest
from bot.tables.model import Pace, Phase, Place, Table
from bot.tables.refusals import Refusal, RefusedError
from cogs.common.command_text import choice, described
from cogs.common.declined import DeclinedError
from cogs.common.router import Handler, Router, reply_to
from cogs.play.matchmaker import Matchmaker, Seeker
from cogs.play.screen import seated_post
from cogs.table.cog import TableCog, TableParts
from cogs.table.open_seats import can_play_in
from cogs.table.opening import playable_place
from cogs.table.waiting_elsewhere import SWITCH


class Play(TableCog):
    def __init__(self, router: Router, parts: TableParts) -> None:
        super().__init__(router, parts)
        self._matchmaker = Matchmaker(self.services, self.opener)

    def controls(self) -> Mapping[str, Handler]:
        return {
            "findtable": self.find_game,
            "playlive": self.find_live,
            "meanwhile": self.meanwhile,
            "unplay": self.leave,
            SWITCH: self.switch,
        }

    @app_commands.command(description=described("command-play"))
    @app_commands.describe(game=described("play-option-game"))
    @app_commands.choices(game=[choice(f"{game}-title", game) for game in GAMES])
    async def play(self, interaction: discord.Interaction, game: str | None = None) -> None:
        await self._find(reply_to(interaction), [game] if game else list(GAMES))

    async def find_game(self, reply: Reply, index: int) -> None:
        await self._find(reply, [list(GAMES)[index]])

    async def find_live(self, reply: Reply, ref: int) -> None:
        """They give up a slow lobby's seat only once they have another."""
        slow = (await self.tables.view_by_ref(ref)).table
        seeker = await self._seeker(reply, [slow.game], Pace.LIVE)
        seeker.insists = True
        table = await self._matchmaker.seat(seeker)
        if table.id != slow.id:  # Its host may have made it live meanwhile.
            await self._give_up(reply, slow)
        await self._show(reply, table, opened=seeker.opened)

    async def meanwhile(self, reply: Reply, index: int) -> None:
        """A table of its own, which a busy channel puts in a thread."""
        try:
            await self.opener.practice(reply, list(GAMES)[index])
        except DeclinedError:
            raise DeclinedError(reply.say("play-computer-in-dm")) from None

    async def leave(self, reply: Reply, ref: int) -> None:
        table = (await self.tables.view_by_ref(ref)).table
        await self.tables.run(table.id, Leave(reply.user_id, lobby_only=True))
        await reply.replace(reply.say("done-left"))

    async def switch(self, reply: Reply, own_ref: int, other_ref: int, seen: int) -> None:
        own = (await self.tables.view_by_ref(own_ref)).table
        other = (await self.tables.view_by_ref(other_ref)).table
        if own.phase is Phase.PLAYING and own.has_joined(reply.user_id):
            raise RefusedError(Refusal.ALREADY_PLAYING, own)
        if not can_play_in(other.place, reply):
            raise RefusedError(Refusal.GONE)
        if not (other.is_open and other.has_joined(reply.user_id)):
            await self.tables.run(other.id, Join(reply.user_id, reply.user_name, seen))
        await self._give_up(reply, own)
        await self._show(reply, other, opened=False)

    async def _find(self, reply: Reply, games: Collection[str]) -> None:
        pace = Pace((await self.services.readers.server(reply.guild_id)).pace)
        if reply.guild_id:
            seeker = await self._seeker(reply, games, pace)
            await self._show(reply, await self._matchmaker.seat(seeker), opened=seeker.opened)
            return
        game, place = quickest(games), await playable_place(reply, self.services)
        table = await self._matchmaker.new_table(reply, game, place, pace)
        await self.opener.open(reply, table, GAMES[game].min_seats - 1)
        await reply.private(reply.say("play-in-dm"))

    async def _seeker(self, reply: Reply, games: Collection[str], pace: Pace) -> Seeker:
        place: Place | DeclinedError
        try:
            place = await playable_place(reply, self.services)
        except DeclinedError as error:
            place = error  # They can still join a lobby elsewhere.
        return Seeker(reply, games, pace, place)

    async def _give_up(self, reply: Reply, lobby: Table) -> None:
        with suppress(RefusedError):
            await self.tables.run(lobby.id, Leave(reply.user_id, lobby_only=True))

    async def _show(self, reply: Reply, table: Table, *, opened: bool) -> None:
        table = (await self.tables.view(table.id)).table
        if not table.is_open:
            raise RefusedError(Refusal.OVER, table)
        # Once others have joined, it may have been posted for them, and stays where it is.
        here = table.place.channel_id == reply.channel_id and reply.tapped_id is None
        below = opened and here and len(table.seats) == 1
        if below:
            await self.visits.answer_with(table, reply)
        try:
            await reply.replace(await seated_post(table, reply, self.services, below=below))
        finally:
            if opened:
                await self.opener.announce(reply, table)
