"""The open database: one connection for each kind of use."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Self

import aiosqlite

BUSY_SECONDS = 2.0

StoreError = sqlite3.Error
Parameters = Sequence[Any] | Mapping[str, Any]


class Database:
    def __init__(
        self,
        durable: aiosqlite.Connection,
        notes: aiosqlite.Connection,
        reader: aiosqlite.Connection,
    ) -> None:
        self._durable = durable
        self._notes = notes
        self._reader = reader
        self.owes_flush = False
        """A reader, such as a backup, kept the log from being emptied."""
        # SQLite has one writer. Queueing here is fair, where its own busy handler polls.
        self._writing = asyncio.Lock()
        self._groups: dict[str, tuple[list[Parameters], asyncio.Task[list[bool]]]] = {}

    @classmethod
    async def open(cls, path: Path) -> Self:
        """`path` must have been through `files.prepare`."""
        return cls(
            await _connect(path, "synchronous = FULL"),
            await _connect(path, "synchronous = NORMAL"),
            await _connect(path, "query_only = ON"),
        )

    async def close(self) -> None:
        async with self._writing:
            for connection in (self._reader, self._notes, self._durable):
                await connection.close()

    async def read(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        return list(await self._reader.execute_fetchall(sql, parameters))

    async def write(self, sql: str, parameters: Parameters = ()) -> int:
        """One statement, on the disk when this returns. Gives the number of rows changed."""
        async with self._writing:
            return (await self._durable.execute(sql, parameters)).rowcount

    async def write_row(self, sql: str, parameters: Parameters) -> bool:
        """As `write`, for a statement that changes at most one row. Says whether it did."""
        return await self._in_group(self._durable, sql, parameters)

    async def note(self, sql: str, parameters: Parameters) -> None:
        """One row of bookkeeping, which outlives a crash and is merely redone after a power cut."""
        await self._in_group(self._notes, sql, parameters)

    async def note_each(self, sql: str, rows: Iterable[Parameters]) -> None:
        async with self._writing, _atomically(self._notes):
            await self._notes.executemany(sql, rows)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._writing, _atomically(self._durable):
            yield self._durable

    async def flush_log(self) -> None:
        """Empties the write-ahead log, which would otherwise keep copies of erased rows."""
        async with self._writing:
            (result,) = await self._durable.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
        self.owes_flush = bool(result["busy"])

    async def _in_group(
        self, connection: aiosqlite.Connection, sql: str, parameters: Parameters
    ) -> bool:
        # Rows that wait together are committed together, so a busy bot makes no more commits.
        if sql not in self._groups:
            waiting: list[Parameters] = []
            self._groups[sql] = waiting, asyncio.create_task(self._commit_group(connection, sql))
        rows, committed = self._groups[sql]
        rows.append(parameters)
        index = len(rows) - 1
        return (await asyncio.shield(committed))[index]

    async def _commit_group(self, connection: aiosqlite.Connection, sql: str) -> list[bool]:
        async with self._writing:
            rows, _ = self._groups.pop(sql)
            if len(rows) == 1:
                return [bool((await connection.execute(sql, rows[0])).rowcount)]
            async with _atomically(connection):
                if (await connection.executemany(sql, rows)).rowcount == len(rows):
                    return [True] * len(rows)
                await connection.rollback()
            # Only one at a time can tell which row missed.
            async with _atomically(connection):
                return [bool((await connection.execute(sql, row)).rowcount) for row in rows]


@asynccontextmanager
async def _atomically(connection: aiosqlite.Connection) -> AsyncIterator[None]:
    try:
        await connection.execute("BEGIN IMMEDIATE")
        yield
        await connection.commit()
    except BaseException:
        await connection.rollback()
        raise


async def _connect(path: Path, pragma: str) -> aiosqlite.Connection:
    connection = await aiosqlite.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
    connection.row_factory = sqlite3.Row
    await connection.executescript(
        "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA fullfsync = ON;"
        f"PRAGMA {pragma};"
    )
    return connection
