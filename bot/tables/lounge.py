"""Every table that this process hosts. A change is checked, then stored, then announced."""

import asyncio
import logging
from collections import Counter, OrderedDict
from collections.abc import Callable
from dataclasses import replace

from bot.shards import Shards
from bot.store import games
from bot.store.database import Database, StoreError
from bot.store.games import ChangedElsewhereError, UnreadableGameError
from bot.store.model import Phase, Showing
from bot.tables import referee
from bot.tables.match import Match
from bot.tables.refusals import Refusal, RefusedError, refused
from bot.tables.sitting import Sitting

log = logging.getLogger(__name__)

TABLES_PER_SERVER = 200
MATCHES_KEPT = 2500
"""The rest of the open games are replayed from the database when they are next needed."""

Change = Callable[[Match], Match]


class Lounge:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self.database = database
        self.now = now
        self.sittings: dict[int, Sitting] = {}
        """The open tables, and ended ones until their last messages are out."""
        self.on_change: Callable[[int], None] = lambda table_id: None
        self.changes = 0
        self.door = asyncio.Lock()
        """Held from finding a channel free until its table is open."""
        self._by_channel: dict[int, int] = {}
        self._per_server: Counter[int] = Counter()
        self._kept: OrderedDict[int, Sitting] = OrderedDict()

    async def restore(self, shards: Shards) -> None:
        for row in await games.unsettled(self.database):
            if shards.owns(row.place.guild_id):
                self._admit(
                    Sitting(
                        id=row.id,
                        place=row.place,
                        is_open=row.is_open,
                        version=row.version,
                        step=row.step,
                        showing=row.showing,
                        dm_version=row.dm_version,
                    )
                )

    @property
    def open_tables(self) -> int:
        return len(self._by_channel)

    def table_in(self, channel_id: int) -> int | None:
        return self._by_channel.get(channel_id)

    async def open(self, match: Match) -> int:
        place = match.table.place
        if (busy := self.table_in(place.channel_id)) is not None:
            raise refused((await self.match(busy)).table, Refusal.CHANNEL_BUSY)
        if self._per_server[place.guild_id] >= TABLES_PER_SERVER:
            raise RefusedError(Refusal.SERVER_FULL, limit=TABLES_PER_SERVER)
        table = replace(match.table, changed_at=self.now())
        table = await games.create(self.database, table, match.script)
        sitting = Sitting(table.id, place, True, table.version, table.step)
        self._hold(sitting, replace(match, table=table))
        self._admit(sitting)
        self.on_change(table.id)
        return table.id

    async def change(self, table_id: int, change: Change) -> None:
        """The path of every move, whether by command, click, computer or clock."""
        sitting = self.sittings.get(table_id)
        if sitting is None:
            raise refused((await self.match(table_id)).table, Refusal.OVER)
        async with sitting.lock:
            try:
                await self._apply(sitting, change)
            except ChangedElsewhereError:
                sitting.match = None
                await self._apply(sitting, change)

    async def match(self, table_id: int) -> Match:
        sitting = self.sittings.get(table_id)
        if sitting is None:
            return await self._read(table_id)
        if sitting.match is not None:
            return sitting.match
        async with sitting.lock:
            return await self._loaded(sitting)

    async def reread(self, table_id: int) -> None:
        """For a table that was changed in the database behind this copy."""
        if sitting := self.sittings.get(table_id):
            async with sitting.lock:
                sitting.match = None
                await self._loaded(sitting)

    async def note_shown(self, table_id: int, showing: Showing) -> None:
        if sitting := self.sittings.get(table_id):
            sitting.showing = showing
            sitting.set_alarm()
            self._release_if_settled(sitting)
        try:
            await games.note_shown(self.database, table_id, showing)
        except StoreError as error:
            # Play can go on: at worst the table is posted again after a restart.
            log.warning("Could not note that table %d was shown: %s", table_id, error)

    def note_dms_sent(self, table_id: int, version: int) -> None:
        if sitting := self.sittings.get(table_id):
            sitting.dm_version = version
            self._release_if_settled(sitting)

    async def _apply(self, sitting: Sitting, change: Change) -> None:
        before = await self._loaded(sitting)
        await self._commit(sitting, before, change(before))

    async def _commit(self, sitting: Sitting, before: Match, after: Match) -> None:
        if after is before:
            return
        old = before.table
        # Whatever happens in a lobby shows that it is not idle.
        step = after.table.step + (old.phase is Phase.LOBBY)
        after = after.but(version=old.version + 1, step=step, changed_at=self.now())
        await games.save(self.database, old, after.table, after.script)
        self.changes += 1
        if not after.table.is_open:
            self._free_channel(sitting)
        self._hold(sitting, after)
        self.on_change(sitting.id)

    async def _loaded(self, sitting: Sitting) -> Match:
        if sitting.match is None:
            match = await self._read(sitting.id)
            changed = match.table.version != sitting.version
            await self._commit(sitting, match, referee.vacate_forgotten(match))
            self._hold(sitting, sitting.match or match)
            if changed:
                self.on_change(sitting.id)
        assert sitting.match is not None
        return sitting.match

    async def _read(self, table_id: int) -> Match:
        try:
            stored = await games.load(self.database, table_id)
            if stored is not None:
                return Match.rebuilt(*stored)
        except UnreadableGameError as error:
            log.warning("Game %d cannot be read (%s), and is set aside", table_id, error)
            await games.set_aside(self.database, table_id)
            self._dismiss(table_id)
            raise RefusedError(Refusal.UNREADABLE) from None
        self._dismiss(table_id)
        raise RefusedError(Refusal.GONE)

    def _hold(self, sitting: Sitting, match: Match) -> None:
        sitting.hold(match)
        self._kept[sitting.id] = sitting
        self._kept.move_to_end(sitting.id)
        if len(self._kept) > MATCHES_KEPT:
            _, stillest = self._kept.popitem(last=False)
            stillest.match = None

    def _admit(self, sitting: Sitting) -> None:
        self.sittings[sitting.id] = sitting
        sitting.set_alarm()
        if sitting.is_open:
            self._by_channel[sitting.place.channel_id] = sitting.id
            self._per_server[sitting.place.guild_id] += 1

    def _free_channel(self, sitting: Sitting) -> None:
        if self._by_channel.get(sitting.place.channel_id) == sitting.id:
            del self._by_channel[sitting.place.channel_id]
            self._per_server[sitting.place.guild_id] -= 1

    def _release_if_settled(self, sitting: Sitting) -> None:
        if sitting.is_settled:
            self._dismiss(sitting.id)

    def _dismiss(self, table_id: int) -> None:
        if sitting := self.sittings.pop(table_id, None):
            self._kept.pop(table_id, None)
            self._free_channel(sitting)
