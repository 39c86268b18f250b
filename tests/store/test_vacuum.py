"""Clearing what was erased, on a table of the test's own whose rows are moved about a lot."""

import asyncio
import os
import re
import sqlite3
from contextlib import closing, nullcontext, suppress
from pathlib import Path
from random import Random

import psutil
import pytest

from bot.runtime.clock import Clock
from bot.runtime.shards import Shards
from bot.store import files, people, vacuum
from bot.store.claims import claim
from bot.store.database import Database, StoreError
from bot.store.vacuum import Vacuum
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
    await people.forget(database, 1)
    yield database
    await database.close()


@pytest.fixture
def large(monkeypatch):
    monkeypatch.setattr(vacuum, "QUICK_BYTES", 0)


async def clear(database, pause=nullcontext):
    return await Vacuum(database, Clock(), pause).clear()


async def during_the_vacuum(database, handler):
    async with database.exclusively() as connection:
        await connection.set_progress_handler(handler, 1000)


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
    await clear(database)
    assert (traces(database), await contents(database)) == (0, before)

    await database.write("UPDATE notes SET more = 'cached pages are not written back'")
    assert traces(database) == 0


async def test_vacuums_among_writes_from_two_connections_damage_nothing(database):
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
        await people.forget(database, 1)
        await clear(database)
        await asyncio.sleep(0.01)
    await writing
    await other.close()
    assert {row[0]: row[2] for row in await contents(database)} == expected
    assert traces(database) == 0


async def test_no_game_is_paused_while_a_backup_is_reading(database, large):
    with closing(sqlite3.connect(database.path)) as backup:
        backup.executescript("BEGIN; SELECT count(*) FROM notes;")
        with pytest.raises(StoreError, match="such as a backup"):
            await clear(database, pytest.fail)
    assert (await clear(database), traces(database)) == (0, 0)


async def test_a_backup_that_begins_during_a_long_vacuum_does_not_cost_a_day(database, large):
    with closing(sqlite3.connect(database.path)) as backup:
        clearing = Vacuum(
            database,
            Clock(),
            lambda: nullcontext(backup.executescript("BEGIN; SELECT count(*) FROM notes;")),
        )
        with pytest.raises(StoreError, match="such as a backup"):
            await clearing.clear()
    assert (await clearing.clear(), traces(database)) == (0, 0)


async def test_two_processes_share_one_long_vacuum_a_day(database, large):
    other, pauses = await Database.open(database.path), []
    await asyncio.gather(
        *(clear(each, lambda: nullcontext(pauses.append(1))) for each in (database, other))
    )
    await people.forget(other, 2)
    wait = await clear(other, pytest.fail)
    await other.close()
    assert (pauses, wait) == ([1], pytest.approx(24 * 3600, abs=60))


async def test_a_long_vacuum_that_a_stop_cuts_short_is_run_again_at_once(database, large):
    before, loop = await contents(database), asyncio.get_running_loop()
    clearing = asyncio.create_task(
        clear(database, lambda: nullcontext(loop.call_soon(clearing.cancel)))
    )
    with pytest.raises(asyncio.CancelledError):
        await clearing
    assert await clear(database) == 0
    assert (traces(database), await contents(database)) == (0, before)


async def test_a_long_vacuum_that_fails_does_not_pause_games_again_that_day(database, large):
    await during_the_vacuum(database, lambda: True)
    with pytest.raises(StoreError):
        await clear(database)
    assert await clear(database, pytest.fail) > 0


@pytest.mark.skipif(not psutil.LINUX, reason="reads the paths of deleted files")
async def test_the_temporary_copy_stays_in_the_databases_folder(database):
    await database.write("UPDATE notes SET more = zeroblob(1000)")  # Too much to keep in memory.
    folders = set()

    def look():
        names = (os.path.realpath(each) for each in Path("/proc/self/fd").iterdir())
        folders.update(Path(name).parent for name in names if "etilqs" in name)

    await during_the_vacuum(database, look)
    await clear(database)
    assert folders == {database.path.resolve().parent}


async def test_a_backup_takes_along_no_trace_that_is_still_owed(database):
    files.back_up(database.path, copy := database.path.with_name("copy.db"))
    assert b"<gone" not in copy.read_bytes()


@pytest.mark.skipif(psutil.WINDOWS, reason="Windows cannot replace an open file")
async def test_a_backup_moved_into_place_under_a_running_bot_is_not_written_to(database):
    files.back_up(database.path, copy := database.path.with_name("copy.db"))
    whole = copy.read_bytes()
    await database.write("DELETE FROM notes WHERE n % 2")
    copy.replace(database.path)
    await people.forget(database, 2)
    with suppress(StoreError):
        await clear(database)
    assert database.path.read_bytes() == whole
    with claim(Shards(), database.path), closing(sqlite3.connect(database.path)) as restored:
        assert restored.execute("SELECT count(*) FROM notes").fetchone() == (ROWS,)
