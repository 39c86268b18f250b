"""A player's turn, in their one private panel."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bot.games.base import IllegalMoveError
from bot.messages.places import missing_permissions
from bot.messages.posts import small
from bot.messages.replies import Reply
from bot.runtime.workload import Work
from bot.tables.commands import Play
from bot.tables.view import AnyTableView
from cogs.common.declined import DeclinedError
from cogs.common.errors import EXPECTED, worded
from cogs.common.seat_names import brief_telling
from cogs.common.services import Services
from cogs.table.asides import Asides
from cogs.table.league_turns import link_to_next, turns_of
from cogs.table.panels import Panel, Panels
from cogs.table.screens.panel import Showing
from cogs.table.visits import Visits


class Turns:
    def __init__(self, services: Services, visits: Visits, panels: Panels) -> None:
        self._services = services
        self._tables = services.tables
        self._visits = visits
        self._panels = panels
        self.asides = Asides(services)

    async def play(
        self,
        reply: Reply,
        table_id: int,
        move_number: int | None,
        choose: Callable[[AnyTableView], Any],
    ) -> None:
        """`choose` turns what the person sent into a move, from their own view of the table."""
        with self._panels.answering((reply.channel_id, reply.user_id)):
            await self._play(reply, table_id, move_number, choose)

    async def play_typed(
        self, reply: Reply, table_id: int, choose: Callable[[AnyTableView], Any]
    ) -> None:
        """A refusal in a message of its own would push an open choice out of sight."""
        try:
            await self.play(reply, table_id, None, choose)
        except EXPECTED as refusal:
            panel = self._panels.get((reply.channel_id, reply.user_id))
            if not (panel and panel.table_id == table_id and panel.showing.choosing):
                raise
            own = await self._tables.seat_view(table_id, panel.seat)
            await self._warn(reply, own, worded(refusal, reply.say, self._services))

    async def refuse_in_panel(
        self, reply: Reply, own: AnyTableView, sentence: str, move_number: int
    ) -> None:
        """The second half of a double tap is not told off: it sees what the first half did."""
        panel = self._panels.get((reply.channel_id, reply.user_id))
        is_last = move_number == own.move_number - 1
        if panel and is_last and panel.played == (own.table.id, move_number):
            await self.show_panel(reply, own, Showing(panel.showing.told), panel.played)
        else:
            await self._warn(reply, own, sentence)

    async def show_secret(self, reply: Reply, own: AnyTableView) -> None:
        await self.show_panel(reply, own, Showing(looking=True))

    async def show_panel(
        self,
        reply: Reply,
        own: AnyTableView,
        showing: Showing,
        played: tuple[int, int] | None = None,
    ) -> None:
        table, say, owner = own.table, reply.say, (reply.channel_id, reply.user_id)
        with self._panels.answering(owner):
            await self._services.workload.admit(Work.SHOWING)
            showing = replace(showing, choosing=own.is_own_turn, in_words=reply.in_words)
            post, facts = self._panels.compose(own, showing, say)
            await self._visits.acknowledge(reply, table, if_needed=True)
            handle = await reply.replace(post)
            panel = Panel(table.id, own.seat or 0, handle, say, showing, facts, played)
            self._panels.put(owner, panel)
        self.asides.drop(owner, handle.message_id)
        self._services.tokens.lend(handle)

    async def _warn(self, reply: Reply, own: AnyTableView, sentence: str) -> None:
        await self.show_panel(reply, own, Showing(note=f"⚠️ {sentence}"))

    async def _play(
        self,
        reply: Reply,
        table_id: int,
        move_number: int | None,
        choose: Callable[[AnyTableView], Any],
    ) -> None:
        before = await self._tables.turn_view(table_id, reply.user_id, move_number)
        ui, seat = self._services.games[before.table.game], before.seat or 0
        try:
            move = choose(before)
            await self._tables.run(table_id, Play(reply.user_id, before.move_number, move))
        except IllegalMoveError as error:
            named = brief_telling(before.table, reply.say)
            raise DeclinedError(ui.presentation.illegal(error, before.game, named)) from None
        after = await self._tables.seat_view(table_id, seat)
        told = ui.presentation.own_move(
            before.game, after.game, brief_telling(before.table, reply.say)
        )
        if before.table.seats[seat].wants_stop and after.table.is_open:
            told.append(small(reply.say("panel-vote-withdrawn")))
        if cause := missing_permissions(reply.interaction, reply.say):
            told += [reply.say("table-not-posted"), cause]
        # An extra turn starts at its first tap, so that no move is where the last one was.
        showing, played = Showing(told), (table_id, before.move_number)
        owner = reply.channel_id, reply.user_id
        if panel := self._panels.get(owner):
            # At once, so that the refusal of a double tap does not wipe it out.
            self._panels.put(owner, replace(panel, showing=showing, played=played))
        if after.table.in_league and not after.is_own_turn:
            showing = await self._leading_on(reply, table_id, showing)
        await self.show_panel(reply, after, showing, played)

    async def _leading_on(self, reply: Reply, table_id: int, showing: Showing) -> Showing:
        turns = await turns_of(reply.user_id, reply.guild_id, self._services)
        if not (turns := [turn for turn in turns if turn.table.id != table_id]):
            return replace(showing, told=[*showing.told, small(reply.say("league-no-turns-left"))])
        return replace(showing, onward=link_to_next(turns, reply.say))
