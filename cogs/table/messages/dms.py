"""Each player's one DM, which shows their secret."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import discord

from bot.games.presentation import SEAT_BADGES
from bot.messages.api import dm
from bot.messages.budget import Priority
from bot.messages.controls import controls_on
from bot.messages.failures import DMS_CLOSED, NO_ACCESS, SEND_FAILURES, UNKNOWN_CHANNEL, error_code
from bot.messages.first_dms import FirstDms
from bot.messages.kinds import Instead, Wanted
from bot.messages.posts import AnyPost
from bot.store import dms
from bot.store.messages import Kept, Key
from bot.tables.events import Event, Happened
from bot.tables.model import NO_SERVER, Phase, Table, id_in
from bot.tables.refusals import RefusedError
from bot.tables.view import AnyTableView
from cogs.common.services import Services
from cogs.table.league_turns import is_spared_ping
from cogs.table.messages.base import TableKind
from cogs.table.screens import dm_text

CLOSED, UNTOLD = "closed", "untold"
"""Editions of a DM that was refused: its owner knows, or the table has yet to tell them."""


class Dms(TableKind):
    """Its part is the seat, and its edition the call that it last reminded them of."""

    name = "dm"
    in_dms = True

    def __init__(self, services: Services, queue: FirstDms) -> None:
        super().__init__(services)
        self.queue = queue
        self._needs: dict[Key, Priority] = {}
        self._stays: dict[Key, int | None] = {}

    def distrust(self, table_id: int) -> None:
        """After a kill among a table's moves, by which a hand may have changed and changed back."""
        for seat in range(len(SEAT_BADGES)):
            self._keeper.redo(self.kept(table_id, seat))

    async def on_events(self, table: Table, events: Sequence[Event]) -> None:
        # Whoever is not here to expect a DM gets theirs on their first tap.
        is_dealt = Event(Happened.BEGAN) in events and not table.booking
        mover = next((each.seat for each in events if each.what is Happened.MOVED), None)
        for seat, person in enumerate(table.seats):
            if is_dealt and self._services.readers.was_just_here(person.user_id):
                self.begin(table, seat)
            elif (kept := self.kept(table.id, seat)) and not table.is_open:
                self._request(kept, Priority.BACKGROUND)  # A view of it would be a read from disk.
            elif kept:
                with suppress(RefusedError):
                    await self._review(await self._tables.seat_view(table.id, seat), kept, mover)

    def begin(self, table: Table, seat: int) -> None:
        """For a player who is at the table now."""
        plays = table.phase is Phase.PLAYING and table.seats[seat].has_person
        if kept := self.kept(table.id, seat):
            kept.edition = CLOSED if kept.edition == UNTOLD else kept.edition
        elif plays and table.place.guild_id != NO_SERVER:
            self._keeper.review(Kept(self.key(table.id, seat), table.place.guild_id))

    def untold(self, table: Table) -> list[int]:
        """The seats that the table must tell how to see their secret without a DM."""
        rows = filter(None, (self.kept(table.id, seat) for seat in range(len(table.seats))))
        return [kept.key.part for kept in rows if kept.edition == UNTOLD]

    async def translate(self, user_id: int) -> None:
        """A secret may never change, so its DM would keep the language that it was sent in."""
        for key in await dms.kept_for(self._services.database, user_id):
            if key.kind == self.name and (kept := self._keeper.rows.get(key)):
                self._keeper.redo(kept)
                await self._keeper.rows.save(kept)

    async def view(self, kept: Kept) -> AnyTableView:
        return await self._tables.seat_view(kept.key.subject, kept.key.part)

    async def wanted_at(self, view: AnyTableView, kept: Kept) -> Wanted[AnyPost] | Instead:
        table, services = view.table, self._services
        if (user_id := table.seats[kept.key.part].user_id) is None:
            return Instead.DELETE
        wants_dms = await services.readers.wants_dms(user_id)
        is_playing = dm_text.is_playing(table, kept.key.part)
        # A DM that exists is kept true even with DMs off, since an edit disturbs nobody.
        may_post = is_playing and wants_dms and kept.edition not in (CLOSED, UNTOLD)
        reminds = may_post and dm_text.is_reminded(view) and kept.edition != str(table.calls)
        reminds = reminds and not (table.in_league and await is_spared_ping(view, services))
        channel_id = kept.channel_id or await dms.channel(services.database, user_id)
        self._stays[kept.key] = stay = services.reach.stay_in(kept.guild_id)
        if kept.message_id is None:
            if not may_post or stay is None:
                rest = Instead.WAIT if may_post else Instead.NOTHING
                return rest if table.is_open else Instead.FORGET
            if (wait := self.queue.wait_for(user_id, is_first=not channel_id)) > 0:
                self._keeper.review(kept, wait)
                return Instead.WAIT
        say = await services.readers.language_of(user_id, table.language)
        first = Priority.URGENT_DM if kept.message_id is None else Priority.DM
        shown_id = kept.message_id

        async def once_shown() -> None:
            self.queue.quarantined &= kept.message_id == shown_id
            self._needs.pop(kept.key, None)

        return Wanted(
            dm(channel_id or await self.open_channel(user_id), user_id),
            dm_text.key(view, services),
            partial(dm_text.compose, view, services, say, loud=reminds),
            self._needs.get(kept.key, first),
            edition=str(table.calls) if reminds else kept.edition,
            afresh=reminds,
            may_post=may_post,
            last=not table.is_open,
            once_shown=once_shown,
        )

    def recognizes(self, kept: Kept, message: discord.Message) -> bool:
        return any(
            action == dm_text.STOP_ACTION and id_in(numbers[0]) == kept.key.subject
            for action, numbers in controls_on(message)
        )

    async def failed(self, kept: Kept, error: Exception) -> Instead | None:
        code, database = error_code(error), self._services.database
        self.queue.note_refusal(code)
        if code not in (*DMS_CLOSED, UNKNOWN_CHANNEL, NO_ACCESS):
            return None
        try:
            table = (await self.view(kept)).table
        except RefusedError:
            return Instead.FORGET
        if not (table.is_open and (user_id := table.seats[kept.key.part].user_id)):
            return Instead.FORGET
        if code not in DMS_CLOSED:
            kept.message_id, kept.channel_id, kept.in_doubt = None, 0, None
            await dms.note_channel(database, user_id, None)
        elif await self._has_stayed(kept, table):
            kept.edition = UNTOLD if await dms.note_told(database, user_id) else CLOSED
            if kept.edition == UNTOLD:
                self._keeper.redo(self._keeper.rows.get(Key("table", table.id, 0)))
            return Instead.NOTHING
        return None

    def forgotten(self, kept: Kept) -> None:
        self._needs.pop(kept.key, None)
        self._stays.pop(kept.key, None)

    async def _review(self, view: AnyTableView, kept: Kept, mover: int | None) -> None:
        if dm_text.key(view, self._services) == kept.says:
            return
        table, seat = view.table, kept.key.part
        has_seen = seat == mover and view.move_number - 1 not in table.covered  # In their panel.
        if has_seen or not dm_text.is_playing(table, seat):
            need = Priority.BACKGROUND
        else:
            need = Priority.URGENT_DM if seat == view.turn else Priority.DM
        self._request(kept, need)

    def _request(self, kept: Kept, need: Priority) -> None:
        if kept.message_id:
            self._needs[kept.key] = need = min(need, self._needs.get(kept.key, need))
            self._services.budget.promote(kept.key, need)
        self._keeper.review(kept)

    async def open_channel(self, user_id: int) -> int:
        api = self._services.api
        async with api.request(Priority.URGENT_DM):
            channel = await api.client.create_dm(discord.Object(user_id))
        await dms.note_channel(self._services.database, user_id, channel.id)
        return channel.id

    async def _has_stayed(self, kept: Kept, table: Table) -> bool:
        """Without a server in common, every DM is refused as if it were closed.

        That refusal can come before the news of a kick, or after the news of a return.
        """
        try:
            await self._services.api.channel(table.place.channel_id, Priority.DM)
        except SEND_FAILURES:
            return False
        stay = self._stays.pop(kept.key, None)
        return stay is not None and stay == self._services.reach.stay_in(kept.guild_id)
