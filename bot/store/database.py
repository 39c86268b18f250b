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

    async def note(self, sql: str, parameters: Parameters = ()) -> None:
        """Bookkeeping that outlives a crash, and that is merely redone after a power cut."""
        async with self._writing:
            await self._notes.execute(sql, parameters)

    async def note_each(self, sql: str, rows: Iterable[Parameters]) -> None:
        async with self._transaction(self._notes) as connection:
            await connection.executemany(sql, rows)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._transaction(self._durable) as connection:
            yield connection

    async def flush_log(self) -> None:
        """Empties the write-ahead log, which would otherwise keep copies of erased rows."""
        async with self._writing:
            (result,) = await self._durable.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
        self.owes_flush = bool(result["busy"])

    @asynccontextmanager
    async def _transaction(
        self, connection: aiosqlite.Connection
    ) -> AsyncIterator[aiosqlite.Connection]:
        async with self._writing:
            try:
                await connection.execute("BEGIN IMMEDIATE")
                yield connection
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
