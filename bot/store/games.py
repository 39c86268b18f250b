"""Saving and loading tables with their deals. Only `bot.tables` may come here."""

import json
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Self

import aiosqlite

from bot.games.base import Deal
from bot.store import results
from bot.store.database import Database, open_reader
from bot.store.table_rows import (
    SEAT_COLUMNS,
    TABLE_COLUMNS,
    UnreadableGameError,
    columns_of,
    compact,
    place_from,
    table_from,
)
from bot.tables.events import Event, Happened
from bot.tables.model import OpenTable, Phase, Table

_OPEN = "phase IN ('lobby', 'playing')"
_WITH_SECRETS = f"SELECT {TABLE_COLUMNS}, deal, moves FROM games"
_MOVE = """
    version = :version, step = :step, calls = :calls, covering = :covering, reminded = :reminded,
    changed_at = :changed_at, moves = :moves, covered = :covered, events = :events,
    clock_renewed = :clock_renewed, banks = :banks, paused_seconds = 0, idle_seconds = 0
"""
_EVERYTHING = f"""{_MOVE},
    phase = :phase, ending = :ending, pace = :pace, level = :level, house_rules = :house_rules,
    friendly = :friendly, too_short = :too_short, first_user_id = :first_user_id,
    winners = :winners, deal = :deal, language = :language
"""
_UPDATE = "UPDATE games SET {} WHERE id = :id AND version = :version - 1"

StoredGame = tuple[Table, Deal, tuple[object, ...]]


class ChangedElsewhereError(Exception):
    """The stored table is no longer the one that this change was made to."""


class GameStore:
    def __init__(self, database: Database, reader: aiosqlite.Connection) -> None:
        self.database = database
        self._reader = reader

    @classmethod
    async def open(cls, database: Database) -> Self:
        return cls(database, await open_reader(database.path))

    async def close(self) -> None:
        await self._reader.close()

    async def create(self, table: Table, deal: Deal, events: Sequence[Event]) -> Table:
        columns = columns_of(table) | {"id": None, "deal": compact(deal), "moves": "[]"}
        columns["events"] = _written(events)
        async with self.database.transaction() as connection:
            await connection.execute(
                "INSERT OR IGNORE INTO servers (guild_id) VALUES (?)", (table.place.guild_id,)
            )
            cursor = await connection.execute(
                f"INSERT INTO games ({', '.join(columns)}) VALUES (:{', :'.join(columns)})", columns
            )
            table = replace(table, id=cursor.lastrowid or 0)
            await _write_seats(connection, table)
        return table

    async def save(
        self,
        before: Table,
        table: Table,
        deal: Deal,
        moves: Sequence[object],
        events: Sequence[Event],
    ) -> None:
        """A change, its events and any result that it brings, in one transaction."""
        columns = columns_of(table) | {"moves": compact(moves), "events": _written(events)}
        same = table.seats == before.seats and table.first_user_id == before.first_user_id
        if same and table.phase is before.phase is Phase.PLAYING:
            if not await self.database.write_row(_UPDATE.format(_MOVE), columns):
                raise ChangedElsewhereError
            return
        columns["deal"] = compact(deal)
        async with self.database.transaction() as connection:
            if not (await connection.execute(_UPDATE.format(_EVERYTHING), columns)).rowcount:
                raise ChangedElsewhereError
            await _write_seats(connection, table)
            if table.phase is Phase.FINISHED:
                await results.record(connection, table)

    async def load(self, table_id: int) -> StoredGame | None:
        rows = await self._reader.execute_fetchall(f"{_WITH_SECRETS} WHERE id = ?", (table_id,))
        return next(map(from_row, rows), None)

    async def booked(self, booking: str) -> Table | None:
        sql = f"SELECT {TABLE_COLUMNS} FROM games WHERE booking = ?"
        return next(map(table_from, await self.database.read(sql, (booking,))), None)

    async def set_aside(self, table_id: int) -> None:
        """Frees the channel of a game that cannot be read, and keeps its data."""
        await self.database.write(
            f"UPDATE games SET phase = 'unreadable', events = '[]' WHERE id = ? AND {_OPEN}",
            (table_id,),
        )

    async def open_tables(self) -> list[OpenTable]:
        rows = await self.database.read(
            f"""SELECT id, version, step, paused_seconds, idle_seconds, iif(banks = '[]', NULL, 0),
                    guild_id, channel_id, parent_id, private
                FROM games INDEXED BY games_open WHERE {_OPEN}"""
        )
        return [OpenTable(row[0], place_from(row), *row[1:6]) for row in rows]

    async def joined_by(self, guild_id: int, user_id: int) -> list[int]:
        by_choice = "ready AND booking IS NULL AND departure IS ?"
        return await self._open_seats(guild_id, user_id, by_choice, None)

    async def seating(self, guild_id: int, user_id: int, *, not_named: str) -> list[int]:
        return await self._open_seats(guild_id, user_id, "name != ?", not_named)

    async def seats_of(self, user_id: int, guild_id: int | None) -> list[int]:
        rows = await self.database.read(
            f"""SELECT id FROM seats CROSS JOIN games ON game_id = id
                WHERE user_id = ? AND {_OPEN} AND guild_id = coalesce(?, guild_id) ORDER BY id""",
            (user_id, guild_id),
        )
        return [row["id"] for row in rows]

    async def open_rematch_of(self, guild_id: int, table_id: int) -> int | None:
        sql = f"SELECT id FROM games WHERE guild_id = ? AND {_OPEN} AND rematch_of = ?"
        rows = await self.database.read(sql, (guild_id, table_id))
        return rows[0]["id"] if rows else None

    async def unhandled_events(self) -> list[tuple[Table, list[Event]]]:
        found = []
        for row in await self.database.read(
            f"""SELECT {TABLE_COLUMNS}, events FROM games INDEXED BY games_unhandled
                WHERE events != '[]'"""
        ):
            events = [Event(Happened(what), seat) for what, seat in json.loads(row["events"])]
            with suppress(UnreadableGameError):
                found.append((table_from(row), events))
        return found

    async def clear_events(self, versions: Mapping[int, int]) -> None:
        await self.database.note_all(
            "id, version",
            versions.items(),
            """UPDATE games SET events = '[]' FROM given
               WHERE games.id = given.id AND games.version = given.version""",
        )

    async def note_waits(self, waits: Mapping[int, tuple[int, float, float]]) -> None:
        await self.database.note_all(
            "id, step, paused, idle",
            [(table_id, *wait) for table_id, wait in waits.items()],
            """UPDATE games SET paused_seconds = paused, idle_seconds = idle FROM given
               WHERE games.id = given.id AND games.step = given.step""",
        )

    async def _open_seats(
        self, guild_id: int, user_id: int, condition: str, value: str | None
    ) -> list[int]:
        rows = await self.database.read(
            f"""SELECT id FROM games CROSS JOIN seats ON game_id = id
                WHERE guild_id = ? AND {_OPEN} AND user_id = ? AND {condition}""",
            (guild_id, user_id, value),
        )
        return [row["id"] for row in rows]


def every_finished_row(connection: sqlite3.Connection) -> Iterator[sqlite3.Row]:
    return connection.execute(f"{_WITH_SECRETS} WHERE phase = 'finished' ORDER BY id")


def from_row(row: sqlite3.Row) -> StoredGame:
    try:
        return table_from(row), dict(json.loads(row["deal"])), tuple(json.loads(row["moves"]))
    except (ValueError, TypeError) as error:
        raise UnreadableGameError(type(error).__name__) from None


def _written(events: Sequence[Event]) -> str:
    return compact([(event.what, event.seat) for event in events])


async def _write_seats(connection: aiosqlite.Connection, table: Table) -> None:
    await connection.execute("DELETE FROM seats WHERE game_id = ?", (table.id,))
    await connection.executemany(
        f"""INSERT INTO seats (game_id, seat, {", ".join(SEAT_COLUMNS)})
            VALUES (?, ?{", ?" * len(SEAT_COLUMNS)})""",
        [
            (table.id, index, *(getattr(seat, name) for name in SEAT_COLUMNS))
            for index, seat in enumerate(table.seats)
        ],
    )
