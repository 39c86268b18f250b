"""A table's one live message. Showing it is what starts a clock."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, auto

import discord

from bot.messages.api import public
from bot.messages.budget import Priority
from bot.messages.controls import controls_on
from bot.messages.failures import (
    ARCHIVED_THREAD,
    LOCKED_THREAD,
    SEND_FAILURES,
    UNKNOWN_CHANNEL,
    UNKNOWN_MESSAGE,
    error_code,
    is_rationed,
)
from bot.messages.kinds import Instead, Wanted, is_too_old_to_edit
from bot.messages.posts import Post
from bot.store.messages import Kept
from bot.tables.clocks import MINUTE, TURN_SECONDS
from bot.tables.commands import Void
from bot.tables.events import Event
from bot.tables.model import NO_SERVER, Ending, OpenTable, Pace, Place, Table, id_in
from bot.tables.refusals import RefusedError
from bot.tables.view import AnyTableView
from cogs.common.services import Services
from cogs.table.activity import Activities
from cogs.table.messages.base import TableKind
from cogs.table.messages.dms import Dms
from cogs.table.messages.pings import Pings
from cogs.table.screens.compose import table_post
from cogs.table.screens.ending import NEXT_ACTION

TABLE_ACTIONS = ("begin", "secret", "rematch", NEXT_ACTION)
"""Every table's message has a control for one of these, and no other public message does."""
LATE_SECONDS = 1
SLACK_SECONDS = 5
NOTICE_SECONDS = 15 * MINUTE
"""After a pause, a table shows its new deadline once the old one is this near."""


class Found(Enum):
    THERE = auto()
    DELETED = auto()
    OUT_OF_REACH = auto()


class TableMessage(TableKind):
    """It says the table's version, and its edition is the table's step."""

    name = "table"
    uses_tokens = True
    search_priority = Priority.TABLE

    def __init__(self, services: Services, activity: Activities, pings: Pings, dms: Dms) -> None:
        super().__init__(services)
        self._clocks = services.clocks
        self._activity = activity
        self._pings = pings
        self._dms = dms
        self.watchers: list[Callable[[Table], None]] = []
        """Told whenever an open table has been shown."""

    def row_for(self, table_id: int, place: Place) -> Kept:
        return self.kept(table_id) or Kept(self.key(table_id), place.guild_id, place.channel_id)

    def restore(self, tables: Sequence[OpenTable]) -> None:
        for table in tables:
            kept = self.row_for(table.id, table.place)
            if kept.says == str(table.version):
                self._clocks.seen(table.id, table.step, kept.seconds, table.bank)
            else:
                self._keeper.review(kept)
            if ping := self._pings.kept(table.place.channel_id):
                self._activity[table.id].note_own_line(ping.newest_id)
        for kept in self._keeper.rows.in_server(NO_SERVER):
            if self._tables.table_in(kept.channel_id) is None:
                self._keeper.review(kept)  # A game there is erased, with no event, by /forget-me.

    async def on_events(self, table: Table, events: Sequence[Event]) -> None:
        # An ending may be heard again after it has been shown and forgotten.
        if table.is_open or self.kept(table.id):
            self._keeper.review(self.row_for(table.id, table.place))

    def show_new_deadline(self, table_id: int) -> None:
        if (kept := self.kept(table_id)) and not kept.owed:
            self._keeper.review(kept, self._until_notice(kept))

    async def wanted_at(self, view: AnyTableView, kept: Kept) -> Wanted[Post] | Instead:
        table, now, activity = view.table, self._services.clock.wall(), self._activity
        if table.ending is Ending.NO_CHANNEL:
            return Instead.FORGET
        says, step, left = (
            str(table.version),
            str(table.step),
            self._clocks.left(table.id, table.step),
        )
        if kept.says == says and left is not None:
            self._check_deadline(kept, now + left)
        # A lobby stays where it is, since a crowd may be tapping it.
        moved_on = view.dealt is not None and (kept.edition != step or not table.is_open)
        # In the middle of a turn, it would push the player's next choice out of sight.
        mid_turn = view.person_on_turn and activity[table.id].attended_call == table.calls
        buried = moved_on and not mid_turn and activity[table.id].buries(kept.message_id or 0)
        shown_id = kept.message_id

        async def post() -> Post:
            kept.seconds = self._clocks.allowed(view)
            kept.deadline = now + (left or self._clocks.on_starting(view))
            late, activity[table.id].waited = activity[table.id].waited > LATE_SECONDS, 0
            untold = self._dms.untold(table)
            return await table_post(view, self._services, kept.deadline, untold, busy=late)

        async def once_shown() -> None:
            if not table.is_open:
                return
            if kept.message_id != shown_id:
                activity[table.id].note_own_line(kept.newest_id)
            self._clocks.seen(table.id, table.step, kept.seconds, view.bank)
            self._pings.schedule(view)
            for watcher in self.watchers:
                watcher(table)

        return Wanted(
            public(table.place.channel_id),
            says,
            post,
            Priority.BOOKED if table.booking and not kept.newest_id else Priority.TABLE,
            edition=step,
            afresh=kept.says != says and (buried or is_too_old_to_edit(kept, now)),
            last=not table.is_open,
            once_shown=once_shown,
        )

    def recognizes(self, kept: Kept, message: discord.Message) -> bool:
        return any(
            action in TABLE_ACTIONS and id_in(numbers[0]) == kept.key.subject
            for action, numbers in controls_on(message)
        )

    async def failed(self, kept: Kept, error: Exception) -> Instead | None:
        if error_code(error) == UNKNOWN_CHANNEL:
            with suppress(RefusedError):
                await self._tables.run(kept.key.subject, Void(Ending.NO_CHANNEL))
        return await super().failed(kept, error)

    def forgotten(self, kept: Kept) -> None:
        self._activity.pop(kept.key.subject, None)

    async def look_for(self, kept: Kept, place: Place) -> Found:
        """Without the messages intent, only a request can tell that a table was deleted."""
        api = self._services.api
        if kept.message_id is None:
            return Found.OUT_OF_REACH
        try:
            if place.parent_id:
                thread = await api.channel(place.channel_id, Priority.TABLE)
                if isinstance(thread, discord.Thread) and thread.locked:
                    return Found.OUT_OF_REACH
            await api.touch(place.channel_id, kept.message_id, Priority.TABLE)
        except SEND_FAILURES as error:
            if (code := error_code(error)) == UNKNOWN_MESSAGE:
                return Found.DELETED
            if is_rationed(error):
                there = is_too_old_to_edit(kept, self._services.clock.wall())
            else:
                # Discord does not document an edit that changes nothing, so it may call one bad.
                bad = isinstance(error, discord.HTTPException) and error.status == 400
                there = code == ARCHIVED_THREAD or (bad and code != LOCKED_THREAD)
            return Found.THERE if there else Found.OUT_OF_REACH
        return Found.THERE

    def _check_deadline(self, kept: Kept, deadline: float) -> None:
        # A computer's pause is not shown, nor is the month that a game with no clock may wait.
        is_shown = TURN_SECONDS[Pace.BLITZ] <= kept.seconds < TURN_SECONDS[Pace.NONE]
        if is_shown and deadline - kept.deadline > SLACK_SECONDS:
            # Every table may need this at once, so it takes only the requests that can be spared.
            if (wait := self._until_notice(kept)) > 0 or not self._services.budget.has_plenty:
                self._keeper.review(kept, max(wait, SLACK_SECONDS))
            else:
                kept.says = ""

    def _until_notice(self, kept: Kept) -> float:
        return kept.deadline - self._services.clock.wall() - NOTICE_SECONDS
