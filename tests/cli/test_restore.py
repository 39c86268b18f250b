"""`fourfold restore`."""

import os
import shutil
import sqlite3
import stat
import time
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.__main__ import app
from bot.cli import hosting
from bot.runtime.shards import Shards
from bot.store import backups, files, restores
from bot.store.claims import claim
from bot.store.copies import Copies, Kind

RELEASED = Path(__file__).parents[1] / "store" / "released" / "1.sql"


@pytest.fixture
def copies(tmp_path, monkeypatch):
    """Monday's and Tuesday's backups of a database that it is now Wednesday in."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(hosting, "_end_as_on_ctrl_c", lambda: None)
    for name in [name for name in os.environ if name.startswith("FOURFOLD_")]:
        monkeypatch.delenv(name)
    copies = Copies(tmp_path / "fourfold.db")
    with closing(files.connect(copies.database)) as connection:
        connection.executescript(f"PRAGMA journal_mode = WAL; {RELEASED.read_text('utf-8')}")
        connection.executescript("CREATE TABLE today (name); INSERT INTO today VALUES ('Monday')")
        # The clock was a year ahead on Monday.
        for made, following in ((time.time() + 3e7, "Tuesday"), (time.time(), "Wednesday")):
            backups.make(copies, connection, Kind.DAILY, made)
            connection.execute("UPDATE today SET name = ?", (following,))
    return copies


def restore(*arguments):
    return CliRunner().invoke(app, ["restore", *map(str, arguments)], catch_exceptions=False)


def day_in(path):
    with closing(files.open_read_only(path)) as connection:
        return connection.execute("SELECT name FROM today").fetchone()[0]


def damage(path):
    path.write_bytes(path.read_bytes()[:10_000])


def test_the_newest_is_put_back_unmigrated_and_can_be_undone(copies):
    said = restore().output
    (kept,) = copies.found(Kind.REPLACED)
    assert (day_in(copies.database), day_in(kept.path)) == ("Tuesday", "Wednesday")
    assert str(kept.path) in said
    with closing(files.open_read_only(copies.database)) as restored:
        assert files.version(restored) == 1
    assert restores.notice(copies.database)
    assert {stat.S_IMODE(path.stat().st_mode) for path in (copies.database, kept.path)} == {0o600}
    restore()
    assert day_in(copies.database) == "Tuesday"
    restore(kept.path.name)
    assert day_in(copies.database) == "Wednesday"


def test_a_damaged_backup_is_passed_over_aloud(copies):
    damage(newest := copies.found(Kind.DAILY)[-1].path)
    assert f"Passed over: {newest} is damaged" in restore().output
    assert day_in(copies.database) == "Monday"


def test_what_a_killed_bot_left_in_its_log_is_kept_and_not_mixed_in(copies):
    log = Path(f"{copies.database}-wal")
    with closing(files.connect(copies.database)) as connection:
        connection.execute("UPDATE today SET name = 'Thursday'")
        left = log.read_bytes(), copies.database.read_bytes()
    log.write_bytes(left[0])
    copies.database.write_bytes(left[1])
    restore()
    assert (day_in(copies.database), log.exists()) == ("Tuesday", False)
    assert day_in(copies.found(Kind.REPLACED)[0].path) == "Thursday"


@pytest.mark.parametrize("spoil", [damage, Path.unlink, lambda path: path.write_bytes(b"")])
def test_a_database_that_is_damaged_or_gone_is_replaced_and_kept_as_it_was(copies, spoil):
    spoil(copies.database)
    was = [copies.database.read_bytes()] if copies.database.exists() else []
    assert restore().exit_code == 0
    assert day_in(copies.database) == "Tuesday"
    assert [copy.path.read_bytes() for copy in copies.found(Kind.REPLACED)] == was


def test_a_plain_copy_is_noticed_too_and_is_left_as_it_was(copies):
    before = Path(shutil.copy(copies.database, "plain copy.db")).read_bytes()
    assert restore("plain copy.db").exit_code == 0
    assert restores.notice(copies.database)
    assert Path("plain copy.db").read_bytes() == before


@pytest.mark.parametrize("shards", [Shards(), Shards(4, (3,))])
def test_it_refuses_while_any_process_runs(copies, shards):
    with claim(shards, copies.database):
        result = restore()
    assert (result.exit_code, "Fourfold is running" in result.output) == (1, True)
    assert (day_in(copies.database), copies.found(Kind.REPLACED)) == ("Wednesday", [])


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("missing.db", "There is no file"),
        ("fourfold.db.backups", "There is no file"),
        ("fourfold.db", "the database itself"),
        ("notes.txt", "is damaged"),
        ("blank.db", "not a Fourfold database"),
    ],
)
def test_what_is_no_backup_is_refused_and_changes_nothing(copies, name, cause):
    Path("notes.txt").write_text("words " * 1000)
    with closing(sqlite3.connect("blank.db")) as connection:
        connection.execute("VACUUM")
    result = restore(name)
    assert (result.exit_code, cause in result.output) == (1, True), result.output
    assert (day_in(copies.database), copies.found(Kind.REPLACED)) == ("Wednesday", [])


def test_with_no_backup_it_says_where_it_looked(copies):
    shutil.rmtree(copies.folder)
    assert f"no sound backup in {copies.folder}" in restore().output


def test_nothing_is_replaced_that_cannot_be_kept(copies):
    backup = shutil.copy(copies.found(Kind.DAILY)[0].path, "monday.db")
    shutil.rmtree(copies.folder)
    copies.folder.touch()
    assert "could not be kept" in restore(backup).output
    assert day_in(copies.database) == "Wednesday"


def test_another_user_than_the_bots_is_refused(copies, monkeypatch):
    restore()
    monkeypatch.setattr(os, "geteuid", lambda: os.getuid() + 1)
    assert "Run this as that user" in restore().output
