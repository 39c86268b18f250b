"""The one way to the tables: commands go in, are stored, and come out as events."""

import asyncio
import logging
import random
from collections import deque
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.runtime.clock import Clock
from bot.runtime.shards import Shards
from bot.store import bars, people
from bot.store.games import ChangedElsewhereError, GameStore
from bot.store.table_rows import UnreadableGameError
from bot.tables import banks, lobby, referee
from bot.tables.cache import TableCache
from bot.tables.clocks import Clocks
from bot.tables.commands import Command, Rename
from bot.tables.events import Event, Happened, events_between
from bot.tables.finished import FinishedGame, record_of
from bot.tables.invitations import Invitations
from bot.tables.model import NO_SERVER, SALTS, CountsAs, OpenTable, Phase, Place, Table, id_in
from bot.tables.outbox import Outbox
from bot.tables.refusals import Refusal, RefusedError
from bot.tables.secret_table import SecretTable
from bot.tables.view import AnyTableView, TableView

log = logging.getLogger(__name__)

TABLES_PER_SERVER = 200
TABLES_PER_PERSON = 10
"""Someone who sits at this many in a server opens no more there. Booked ones do not count."""
OPENINGS_PER_MINUTE = 10


class TableService:
    def __init__(self, store: GameStore, outbox: Outbox, clock: Clock, clocks: Clocks) -> None:
        self.dealer: random.Random = random.SystemRandom()
        self.changes = 0
        self.forgettings = 0
        self._store = store
        self._outbox = outbox
        self._clock = clock
        self._clocks = clocks
        self._cache = TableCache()
        self._invitations = Invitations(clock)
        self._opening = asyncio.Lock()
        self._openings: deque[tuple[float, int]] = deque()

    async def restore(self, shards: Shards) -> list[OpenTable]:
        """Finds this process's open tables, and publishes again what a kill left unhandled."""
        self.forgettings = await people.forgettings(self._store.database)
        found = [row for row in await self._store.open_tables() if shards.owns(row.place.guild_id)]
        for row in found:
            self._cache.note_open(row.id, row.place, row.version)
        for table, events in await self._store.unhandled_events():
            if shards.owns(table.place.guild_id):
                self._outbox.publish(table, events)
        return [await self._with_bank(row) for row in found]

    async def run(self, table_id: int, command: Command) -> Table:
        """The path of every change, whether by command, tap, computer or clock.

        Raises `RefusedError`, or the rules' `IllegalMoveError`.
        """
        async with self._cache.lock(table_id):
            while True:
                before = await self._load(table_id)
                after = self._decide(before, command)
                if before.table.phase is Phase.LOBBY:
                    await self._check_bars(after.table, before.table)
                # A table that was changed in the database is read again, and judged anew.
                with suppress(ChangedElsewhereError):
                    return (await self._commit(before, after)).table

    async def open(self, table: Table, computers: int = 0) -> Table:
        """A practice game or a booked one is dealt at once. A booking is only ever opened once."""
        left_alone = self._invitations.left_alone(table)
        table = await self._friendly_if_barred(table, computers)
        secret = lobby.opened(table, computers, self.dealer, self._clock.wall(), left_alone)
        async with self._opening:
            if table.booking and (booked := await self._store.booked(table.booking)):
                return booked
            if (busy := self.table_in(table.place.channel_id)) is not None:
                raise RefusedError(Refusal.CHANNEL_BUSY, (await self.view(busy)).table)
            await self.check_room(table, computers)
            secret = secret.but(salt=self.dealer.randrange(SALTS), changed_at=self._clock.wall())
            events = [Event(Happened.OPENED), *[Event(Happened.BEGAN)] * bool(secret.deal)]
            stored = await self._store.create(secret.table, secret.deal, events)
            if not table.booking:
                self._openings.append((self._clock.steady(), _opener(table)))
            self._invitations.note(None, stored)
            self._cache.note_open(stored.id, stored.place, stored.version)
            self._cache.keep(replace(secret, table=stored))
            self._outbox.publish(stored, events)
        return stored

    async def check_room(self, table: Table, computers: int = 0) -> None:
        """Refuses a table past its game's limits, its server's or its opener's."""
        lobby.check(table, computers)
        guild_id = table.place.guild_id
        if guild_id != NO_SERVER and self.room_in(guild_id) <= 0:
            raise RefusedError(Refusal.SERVER_FULL, limit=TABLES_PER_SERVER)
        if table.booking:
            return
        if not computers:
            await self._check_bars(await self._friendly_if_barred(table, computers))
        opener, since = _opener(table), self._clock.steady() - 60
        while self._openings and self._openings[0][0] <= since:
            self._openings.popleft()
        if sum(user_id == opener for _, user_id in self._openings) >= OPENINGS_PER_MINUTE:
            raise RefusedError(Refusal.TOO_FAST, limit=OPENINGS_PER_MINUTE)
        if len(await self._store.joined_by(guild_id, opener)) >= TABLES_PER_PERSON:
            raise RefusedError(Refusal.TOO_MANY_TABLES, limit=TABLES_PER_PERSON)

    def plan_rematch(self, finished: Table, user_id: int) -> Table:
        """The table to open. Refused to anyone who did not play."""
        return lobby.rematch(finished, user_id)

    async def open_rematch_of(self, finished: Table) -> int | None:
        return await self._store.open_rematch_of(finished.place.guild_id, finished.id)

    async def rename(self, guild_id: int, user_id: int, name: str) -> None:
        for table_id in await self._store.seating(guild_id, user_id, not_named=name):
            with suppress(RefusedError):
                await self.run(table_id, Rename(user_id, name))
        await people.rename(self._store.database, guild_id, user_id, name)

    async def catch_up(self) -> None:
        """Reads again the tables of anyone who has been forgotten, by this process or another."""
        if (forgettings := await people.forgettings(self._store.database)) == self.forgettings:
            return
        known = dict(self._cache.versions)
        stored = {row.id: row.version for row in await self._store.open_tables()}
        for table_id in (each for each in known if stored.get(each) != known[each]):
            async with self._cache.lock(table_id):
                kept = self._cache.get(table_id)
                self._cache.drop(table_id)
                try:
                    await self._load(table_id)
                except RefusedError:
                    if kept:  # It was erased with its player, so nothing else will end it.
                        gone = kept.but(phase=Phase.VOID, version=kept.table.version + 1)
                        self._outbox.publish(gone.table, [Event(Happened.ENDED)])
        self.forgettings = forgettings

    async def note_waits(self, waits: Mapping[int, tuple[int, float, float]]) -> None:
        await self._store.note_waits(waits)

    @property
    def places(self) -> Mapping[int, Place]:
        """Of this process's open tables."""
        return self._cache.places

    def table_in(self, channel_id: int) -> int | None:
        return self._cache.by_channel.get(channel_id)

    def tables_in(self, guild_id: int) -> list[int]:
        return list(self._cache.by_server.get(guild_id, ()))

    def room_in(self, guild_id: int) -> int:
        """How many more tables that server may open."""
        return TABLES_PER_SERVER - len(self.tables_in(guild_id))

    async def longest_left(self, table_id: int) -> float:
        """How long the people at a table with time banks could still take, all together."""
        table = (await self.view(table_id)).table
        seats = zip(table.seats, table.banks, strict=False)
        left = sum(bank for seat, bank in seats if seat.has_person or seat.can_be_taken_back)
        return left - self._clocks.spent(table_id, table.step) if table.is_open else 0

    async def tables_of(self, user_id: int, guild_id: int | None) -> list[AnyTableView]:
        """The open ones with their seat, in one server or in all, whichever process has them."""
        return await self.views(await self._store.seats_of(user_id, guild_id))

    async def views(self, table_ids: Iterable[int]) -> list[AnyTableView]:
        """Of those that can be read, and are still open."""
        found = []
        for table_id in table_ids:
            with suppress(RefusedError):
                found.append(await self.view(table_id))
        return [view for view in found if view.table.is_open]

    async def view(self, table_id: int) -> AnyTableView:
        """As the public knows it."""
        return _view(await self._get(table_id), None)

    async def view_by_ref(self, ref: int) -> AnyTableView:
        view = await self.view(id_in(ref))
        if view.table.ref != ref:
            raise RefusedError(Refusal.GONE)
        return view

    async def seat_view(self, table_id: int, seat: int) -> AnyTableView:
        return _view(await self._get(table_id), seat)

    async def own_view(self, table_id: int, user_id: int) -> AnyTableView:
        """Refused unless they are playing."""
        secret = await self._get(table_id)
        return _view(secret, referee.seat_in_play(secret.table, user_id))

    async def turn_view(self, table_id: int, user_id: int, move_number: int | None) -> AnyTableView:
        """Refused unless it is their turn, and that move if one is named."""
        secret = await self._get(table_id)
        return _view(secret, referee.seat_on_turn(secret, user_id, move_number))

    async def finished_game(self, table_id: int) -> FinishedGame[Any, Any]:
        secret = await self._get(table_id)
        if secret.table.phase is not Phase.FINISHED:
            raise RefusedError(Refusal.NOT_OVER, secret.table)
        return FinishedGame(_view(secret, None), record_of(secret))

    def _decide(self, secret: SecretTable, command: Command) -> SecretTable:
        table, now = secret.table, self._clock.wall()
        if not table.banks:
            return referee.decide(secret, command, self.dealer, now)
        spent = self._clocks.spent(table.id, table.step)
        return banks.decide(secret, command, self.dealer, now, spent)

    async def _with_bank(self, row: OpenTable) -> OpenTable:
        """Only its replay tells whose bank is running."""
        if row.bank is not None:
            with suppress(RefusedError):
                return replace(row, bank=_view(await self._read(row.id), None).bank)
        return row

    async def _friendly_if_barred(self, table: Table, computers: int) -> Table:
        """No command opens a friendly lobby, so someone barred is given one."""
        if computers or table.booking or table.counts_as is not CountsAs.RATED:
            return table
        barred = await bars.among(self._store.database, table.place.guild_id, [_opener(table)])
        return replace(table, friendly=True) if barred else table

    async def _check_bars(self, table: Table, lobby_was: Table | None = None) -> None:
        """Refuses to put someone barred at a rated table, or to deal them in."""
        if not table.is_open or table.counts_as is not CountsAs.RATED:
            return
        user_ids = {seat.user_id for seat in table.seats}
        if lobby_was and lobby_was.counts_as is CountsAs.RATED and table.phase is Phase.LOBBY:
            user_ids -= {seat.user_id for seat in lobby_was.seats}
        for user_id in await bars.among(self._store.database, table.place.guild_id, user_ids):
            raise RefusedError(Refusal.BARRED, table, seat=table.seat_of(user_id))

    async def _commit(self, before: SecretTable, after: SecretTable) -> SecretTable:
        if after is before:
            return before
        old = before.table
        # Whatever happens in a lobby shows that it is not idle.
        step = after.table.step + (old.phase is Phase.LOBBY)
        after = after.but(version=old.version + 1, step=step, changed_at=self._clock.wall())
        moved = len(after.moves) > len(before.moves)
        events = events_between(old, after.table, before.turn, moved=moved)
        unhandled = [*self._outbox.waiting(old.id), *events]
        try:
            await self._store.save(old, after.table, after.deal, after.moves, unhandled)
        except ChangedElsewhereError:
            self._cache.drop(old.id)
            raise
        self.changes += 1
        if old.phase is Phase.LOBBY:
            self._invitations.note(old, after.table)
        self._cache.keep(after)
        self._outbox.publish(after.table, events)
        return after

    async def _get(self, table_id: int) -> SecretTable:
        if secret := self._cache.get(table_id):
            return secret
        async with self._cache.lock(table_id):
            return await self._load(table_id)

    async def _load(self, table_id: int) -> SecretTable:
        """Under the table's lock."""
        while (secret := self._cache.get(table_id)) is None:
            secret = await self._read(table_id)
            if (known := self._cache.versions.get(table_id)) is None:
                return secret
            with suppress(ChangedElsewhereError):
                current = await self._commit(secret, referee.without_the_forgotten(secret))
                self._cache.keep(current)
                if current is secret and known != secret.table.version:
                    self._outbox.publish(secret.table, [Event(Happened.UPDATED)])
                return current
        return secret

    async def _read(self, table_id: int) -> SecretTable:
        why = Refusal.GONE
        try:
            if stored := await self._store.load(table_id):
                return SecretTable.replayed(*stored)
        except UnreadableGameError as error:
            log.warning("Game %d cannot be read (%s), and is set aside", table_id, error)
            await self._store.set_aside(table_id)
            why = Refusal.UNREADABLE
        self._cache.note_closed(table_id)
        raise RefusedError(why)


def _opener(table: Table) -> int:
    return table.seats[table.host].user_id or 0


def _view(secret: SecretTable, seat: int | None) -> AnyTableView:
    if secret.state is None:
        dealt = None
    elif secret.table.is_open or seat is not None:
        dealt = secret.game.view(secret.state, seat)
    else:
        dealt = secret.game.reveal(secret.state)
    moves = len(secret.moves)
    return TableView(secret.table, dealt, seat, secret.turn, moves, secret.computer_to_move)
