"""Overwriting what was erased, on a table of the test's own whose rows are moved about a lot."""

import asyncio
import re
import sqlite3
import threading
from contextlib import closing
from random import Random

import pytest

from bot.store import files
from bot.store.database import Database, StoreError
from bot.store.pages import Zeroing
from tests.rigs.disk import on_disk

ROWS = 6000


@pytest.fixture
async def database(tmp_path):
    files.prepare(tmp_path / "fourfold.db")
    database = await Database.open(tmp_path / "fourfold.db")
    rng = Random(0)
    async with database.transaction() as connection:
        await connection.execute("CREATE TABLE notes (n PRIMARY KEY, note, more) WITHOUT ROWID")
        await connection.execute("CREATE INDEX by_note ON notes (note)")
        await connection.executemany(
            "INSERT INTO notes VALUES (?, ?, ?)",
            [
                (n, f"<{'gone' if n % 3 else 'kept'} {n}>", b"\x0d" * (9000 if n % 99 == 0 else 9))
                for n in rng.sample(range(ROWS), ROWS)
            ],
        )
        await connection.execute("UPDATE notes SET note = NULL WHERE n % 3")
    yield database
    await database.close()


def traces(database):
    return len(re.findall(rb"<gone \d+>", on_disk(database.path)))


async def contents(database):
    assert (await database.read("PRAGMA integrity_check"))[0][0] == "ok"
    return [tuple(row) for row in await database.read("SELECT * FROM notes")]


async def test_copies_that_secure_delete_misses_are_overwritten_and_nothing_else_is(database):
    with closing(sqlite3.connect(database.path)) as other:
        other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    before = await contents(database)
    assert traces(database) > 0
    await database.overwrite_erased()
    assert (traces(database), await contents(database)) == (0, before)

    await database.write("UPDATE notes SET more = 'cached pages are not written back'")
    assert traces(database) == 0


async def test_writes_go_on_during_the_pass_and_carry_no_old_copy_past_it(database, monkeypatch):
    begun, written, zero_all = threading.Event(), threading.Event(), Zeroing.zero_all

    def after_a_write(zeroing):
        begun.set()
        written.wait(30)
        zero_all(zeroing)

    monkeypatch.setattr(Zeroing, "zero_all", after_a_write)
    overwriting = asyncio.create_task(database.overwrite_erased())
    await asyncio.to_thread(begun.wait, 30)
    await database.write("UPDATE notes SET more = x'0e0e0e0e0e0e0e0e0e' WHERE length(more) = 9")
    before = await contents(database)
    written.set()
    await overwriting
    assert (traces(database), await contents(database)) == (0, before)


async def test_passes_among_writes_from_two_connections_damage_nothing(database):
    other, rng = await Database.open(database.path), Random(1)
    expected = {row[0]: row[2] for row in await contents(database)}

    async def write():
        for _ in range(150):
            n, more = rng.randrange(ROWS), rng.randbytes(rng.choice((1, 700, 6000)))
            await rng.choice((database, other)).write(
                "UPDATE notes SET more = ? WHERE n = ?", (more, n)
            )
            expected[n] = more

    writing = asyncio.create_task(write())
    while not writing.done():
        await database.overwrite_erased()
    await writing
    await other.close()
    assert {row[0]: row[2] for row in await contents(database)} == expected
    assert traces(database) == 0


async def test_a_pass_gives_way_to_a_backup_that_is_reading(database):
    with closing(sqlite3.connect(database.path)) as backup:
        backup.executescript("BEGIN; SELECT count(*) FROM notes;")
        with pytest.raises(StoreError, match="such as a backup"):
            await database.overwrite_erased()
    await database.overwrite_erased()
    assert traces(database) == 0


async def test_a_file_that_a_host_gave_auto_vacuum_is_left_alone(database):
    with closing(sqlite3.connect(database.path, isolation_level=None)) as host:
        host.executescript("PRAGMA auto_vacuum = FULL; VACUUM")
    with pytest.raises(StoreError, match="auto_vacuum"):
        await database.overwrite_erased()
