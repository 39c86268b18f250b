import sqlite3
import stat
import sys
from contextlib import closing

import pytest

from bot.check.local import check_database
from bot.runtime.shards import Shards
from bot.store import files
from bot.store.claims import ShardsTakenError, claim
from bot.store.copies import Copies
from bot.store.database import Database
from bot.store.files import UnusableDatabaseError


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "new folder" / "four?fold#.db"
    files.prepare(path)
    return path


def run(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")
async def test_the_database_and_its_copies_are_readable_by_their_owner_alone(path):
    path.chmod(0o644)
    files.prepare(path)
    database = await Database.open(path)
    await database.write("INSERT INTO servers (guild_id) VALUES (1)")
    files.back_up(path, path.with_name("copy.db"))
    modes = sorted(stat.S_IMODE(file.stat().st_mode) for file in path.parent.iterdir())
    await database.close()
    assert modes == [0o600] * 4 + [0o700]


async def test_a_move_is_written_through_to_the_disk(path):
    database = await Database.open(path)
    async with database.transaction() as connection:
        modes = await connection.execute_fetchall(
            "SELECT * FROM pragma_synchronous, pragma_journal_mode"
        )
    await database.close()
    assert tuple(modes[0]) == (2, "wal")


def scribble(path, start):
    content = bytearray(path.read_bytes())
    content[start : start + 4096] = b"\xff" * 4096
    path.write_bytes(content)


def mismatch_an_index(path):
    """Each page is sound by itself, as when two files have been mixed."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(
            """INSERT INTO players (guild_id, user_id, name) VALUES (1, 2, 'Ann');
               PRAGMA writable_schema = ON;
               UPDATE sqlite_master SET sql = replace(sql, '(guild_id)', '(name)')
               WHERE name = 'players_of_server'"""
        )


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: run(path, "PRAGMA user_version = 99"), "newer release"),
        (lambda path: run(path, "PRAGMA application_id = 1"), "not a Fourfold database"),
        (lambda path: scribble(path, 0), "damaged"),
        (lambda path: scribble(path, 3 * 4096), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "damaged"),
        (mismatch_an_index, "damaged"),
        (lambda path: path.write_bytes(b""), "is empty.*Restore a backup.*start afresh"),
        (lambda path: path.write_bytes(b"S"), "is empty"),
    ],
    ids=["newer", "foreign", "header", "page", "cut short", "index", "empty", "one byte"],
)
def test_a_database_that_cannot_be_trusted_is_refused_and_left_untouched(path, spoil, cause):
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(UnusableDatabaseError, match=cause):
        files.prepare(path)
    with pytest.raises(UnusableDatabaseError, match=cause):
        files.back_up(path, path.with_name("copy.db"))
    assert (path.read_bytes(), path.with_name("copy.db").exists()) == (before, False)


def test_an_emptied_database_keeps_its_log_and_starts_afresh_once_it_is_deleted(path):
    log = path.with_name(f"{path.name}-wal")
    with claim(Shards(), path), closing(files.connect(path)) as connection:
        connection.execute("INSERT INTO servers (guild_id) VALUES (1)")
        left = log.read_bytes()
    log.write_bytes(left)
    path.write_bytes(b"")
    with pytest.raises(UnusableDatabaseError, match="is empty"), claim(Shards(), path):
        pass
    assert (check_database(Copies(path)).failed, log.read_bytes()) == (True, left)
    path.unlink()
    with claim(Shards(), path):
        assert run(path, "SELECT * FROM servers") == []


def test_migrations_run_in_order_and_a_failed_one_changes_nothing(path, monkeypatch):
    scripts = [*files.migrations(), "CREATE TABLE a (x)", "CREATE TABLE b (x); nonsense"]
    monkeypatch.setattr(files, "migrations", lambda: scripts)
    with pytest.raises(UnusableDatabaseError):
        files.prepare(path)
    assert run(path, "PRAGMA user_version") == [(len(scripts) - 1,)]
    assert run(path, "SELECT name FROM sqlite_master WHERE name IN ('a', 'b')") == [("a",)]


def test_a_backup_never_overwrites_a_file(path):
    with pytest.raises(UnusableDatabaseError, match="already exists"):
        files.back_up(path, path)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (Shards(), Shards()),
        (Shards(), Shards(2, (1,))),
        (Shards(2, (0, 1)), Shards(2, (1,))),
        (Shards(2, (0,)), Shards(4, (2,))),
        (Shards(2, (1,)), Shards(2)),
    ],
)
def test_shards_that_could_overlap_are_refused_until_they_are_freed(path, first, second):
    with claim(first, path), pytest.raises(ShardsTakenError), claim(second, path):
        pass
    with claim(second, path):
        assert path.exists()
