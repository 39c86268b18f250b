"""Clearing the disk of those who were forgotten.

`secure_delete` zeroes a row where it lies. But SQLite leaves old copies behind when it moves rows
between pages, and in its log. VACUUM writes the file afresh, and no move is saved meanwhile.
It may renumber rowids, so nothing may rest on one that is not an INTEGER PRIMARY KEY.
"""

import shutil
import sqlite3
from collections.abc import Callable
from contextlib import AbstractContextManager

import aiosqlite

from bot.runtime.clock import Clock
from bot.store import locks
from bot.store.database import BUSY_SECONDS, Database

QUICK_BYTES = 20_000_000
"""A file of this size takes under half a second."""
LONG_GAP_SECONDS = 24 * 3600

_OWED = "SELECT forgettings FROM installation WHERE overwritten < forgettings"


Pause = Callable[[], AbstractContextManager[None]]


class Vacuum:
    """`pause` is held around a VACUUM that is long enough to be noticed."""

    def __init__(self, database: Database, clock: Clock, pause: Pause) -> None:
        self._database = database
        self._clock = clock
        self._pause = pause
        self._last_long = locks.made_folder(database.path) / "vacuumed"
        self._vacuumed = 0
        """The forgettings of which only the log can still hold a trace."""

    async def is_quick(self) -> bool:
        """Raises if the disk has no room for the temporary copy and the log."""
        sql = "SELECT page_size * page_count FROM pragma_page_size, pragma_page_count"
        size: int = (await self._database.read(sql))[0][0]
        if shutil.disk_usage(self._database.path.resolve().parent).free < 2.1 * size:
            raise sqlite3.OperationalError("the disk needs twice the database's size free")
        return size <= QUICK_BYTES

    async def clear(self) -> float:
        """Gives 0 once nothing is owed, or else the seconds until a long VACUUM may be run."""
        if not await self._database.read(_OWED):
            return 0
        # On the open connection: a new one would mix the log into a file moved into its place.
        async with self._database.exclusively() as connection:
            for (owed,) in await connection.execute_fetchall(_OWED):
                if owed > self._vacuumed:
                    if await self.is_quick():
                        await connection.execute("VACUUM")
                    elif wait := self._until_next_long():
                        return wait
                    else:
                        await self._run_long(connection)
                    self._vacuumed = owed
                await _empty_log(connection)
                await connection.execute("UPDATE installation SET overwritten = ?", (owed,))
        return 0

    async def _run_long(self, connection: aiosqlite.Connection) -> None:
        await _empty_log(connection)  # So that no game stops for a try that a reader would foil.
        began = self._clock.wall()
        try:
            with self._pause():
                await connection.execute("VACUUM")
        except sqlite3.Error:
            self._last_long.write_text(str(began))
            raise
        # Not if it was cancelled: one that a restart cut short is run again at once.
        self._last_long.write_text(str(began))

    def _until_next_long(self) -> float:
        try:
            since = self._clock.wall() - float(self._last_long.read_text())
        except (FileNotFoundError, ValueError):
            return 0
        return max(0, LONG_GAP_SECONDS - since) if since >= 0 else 0


async def _empty_log(connection: aiosqlite.Connection) -> None:
    await connection.execute_fetchall("PRAGMA busy_timeout = 250")  # Moves wait as long as this.
    try:
        ((busy, _, _),) = await connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
    finally:
        await connection.execute_fetchall(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000:.0f}")
    if busy:
        raise sqlite3.OperationalError("a reader, such as a backup, is using the log")
