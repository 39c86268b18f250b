"""Which Discord application the database belongs to."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from bot.store import afresh, files, locks

_DM_CHANNELS = 3


@dataclass(frozen=True, slots=True)
class Ownership:
    """A database from before ids were stored has only its servers and DMs to go by."""

    application_id: int | None = None
    guild_ids: frozenset[int] = frozenset()
    dm_channel_ids: tuple[int, ...] = ()


def ownership(path: Path) -> Ownership:
    """Reads a database of any schema, and changes nothing."""
    with closing(files.open_read_only(path)) as connection:

        def column(table: str, sql: str) -> list[int]:
            exists = connection.execute(f"PRAGMA table_info({table})").fetchall()
            return [row[0] for row in connection.execute(sql) if row[0]] if exists else []

        if stored := column("installation", "SELECT application_id FROM installation"):
            return Ownership(stored[0])
        guilds = column("servers", "SELECT guild_id FROM servers WHERE left_at IS NULL")
        dms = f"SELECT dm_channel_id FROM people ORDER BY 1 DESC LIMIT {_DM_CHANNELS}"
        return Ownership(None, frozenset(guilds), tuple(column("people", dms)))


def adopt(path: Path, application_id: int) -> None:
    """Does nothing if another process has been first."""
    with _transaction(path) as connection:
        connection.execute(
            "UPDATE installation SET application_id = coalesce(application_id, ?)",
            (application_id,),
        )


def change(path: Path, application_id: int) -> None:
    """Forgets every message and DM channel, since only their own application can use them."""
    with _transaction(path) as connection:
        connection.execute("UPDATE installation SET application_id = ?", (application_id,))
        afresh.send_afresh(connection)


@contextmanager
def _transaction(path: Path) -> Iterator[sqlite3.Connection]:
    with FileLock(locks.writing(path)), closing(files.connect(path)) as connection, connection:
        connection.execute("BEGIN IMMEDIATE")
        yield connection
