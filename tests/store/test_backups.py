"""The backups that the bot makes by itself."""

import asyncio
import shutil
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from bot.check.local import check_backups, check_database
from bot.cli.daily_backups import DailyBackups
from bot.runtime.clock import Clock
from bot.runtime.shards import Shards
from bot.store import backups, files, forgotten, people
from bot.store.claims import claim
from bot.store.copies import COPIES, DAY, Copies, Kind
from bot.store.database import Database
from bot.store.files import UnusableDatabaseError

RELEASED = Path(__file__).with_name("released") / "1.sql"
START = 1_800_000_000


class Host:
    """A running bot's backups, on a clock of its own."""

    def __init__(self, path):
        self.path, self.copies = path, Copies(path)
        self.steady, self.jump = 0, 0
        self.source = files.open_in_use(path)
        self.restart()

    @property
    def now(self):
        return START + self.steady + self.jump

    def restart(self, **settings):
        self.copies = replace(self.copies, **settings)
        self.daily = DailyBackups(self.copies, Clock(lambda: self.steady, lambda: self.now))

    def look(self, after_days=0):
        self.steady += after_days * DAY
        self.daily.look(self.source)
        return self.ages()

    def run(self, days):
        return [self.look(after_days=1) for _ in range(days)][-1]

    def ages(self):
        return [round((self.now - copy.made) / DAY) for copy in self.copies.found(*COPIES)]

    async def forget(self):
        database = await Database.open(self.path, alone=True)
        forgotten.note(self.copies, 42, await people.forget(database, 42), self.now)
        await database.close()


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    files.prepare(path := tmp_path_factory.mktemp("fresh") / "fourfold.db")
    return path


@pytest.fixture
def host(tmp_path, fresh):
    host = Host(shutil.copy(fresh, tmp_path / "fourfold.db"))
    yield host
    host.source.close()


@pytest.fixture
def old(tmp_path):
    """The first release's file."""
    with closing(sqlite3.connect(path := tmp_path / "fourfold.db")) as connection:
        connection.executescript(f"PRAGMA journal_mode = WAL; {RELEASED.read_text('utf-8')}")
    return Copies(path)


def set_free(monkeypatch, free):
    usage = shutil.disk_usage(".")
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=free))


def version(path):
    with closing(files.open_read_only(path)) as connection:
        return files.version(connection)


def start(copies):
    with claim(Shards(), copies.database, copies):
        pass


def test_one_private_copy_is_made_a_day_and_kept_for_a_week(host):
    assert host.look() == [0]
    host.restart()
    assert len(host.look(after_days=0.9)) == 1
    assert host.look(after_days=0.1) == [1, 0]
    assert host.run(days=8) == [6, 5, 4, 3, 2, 1, 0]
    paths = [host.copies.folder, *host.copies.folder.iterdir()]
    assert [stat.S_IMODE(path.stat().st_mode) for path in paths] == [0o700] + [0o600] * 7
    assert (host.daily.failing, host.daily.newest) == (False, host.now)
    assert "The newest of 7 is sound" in check_backups(host.copies).text


def test_after_a_long_downtime_the_last_copy_stays_until_there_are_two_newer(host):
    host.run(days=3)
    assert host.look(after_days=30) == [30, 0]
    assert host.look(after_days=1) == [1, 0]


def test_failing_for_weeks_is_told_and_never_leaves_no_copy(host, monkeypatch, caplog):
    host.run(days=3)
    set_free(monkeypatch, 50_000_000)
    assert host.run(days=9) == [10, 9]
    host.look(after_days=0.01)
    assert caplog.text.count("too full for a backup") == 9
    assert (host.daily.failing, check_backups(host.copies).failed) == (True, True)
    monkeypatch.undo()
    assert "The last try failed" in check_backups(host.copies).text
    assert host.look(after_days=0.1) == [9, 0]
    assert (host.daily.failing, check_backups(host.copies).failed) == (False, False)


async def test_someone_forgotten_is_in_no_copy_after_a_week_even_the_last(host, monkeypatch):
    host.run(days=2)
    await host.forget()
    set_free(monkeypatch, 0)
    assert host.run(days=6) == [6]
    assert len(host.copies.found(Kind.FORGOTTEN)) == 1
    host.look(after_days=1)
    assert list(host.copies.folder.iterdir()) == []


async def test_a_newer_copy_of_older_data_does_not_keep_them_longer(host):
    host.look()
    (first,) = host.copies.found(Kind.DAILY)
    await host.forget()
    host.run(days=5)
    shutil.copy(first.path, host.copies.name(Kind.REPLACED, host.now))
    host.run(days=2)
    assert host.copies.found(Kind.REPLACED, Kind.FORGOTTEN) == []


async def test_a_forgetting_is_noted_while_the_backups_disk_is_unplugged(host, tmp_path):
    host.restart(chosen=tmp_path / "disk" / "backups")
    host.look()
    (tmp_path / "disk").rename(tmp_path / "unplugged")
    (tmp_path / "disk").touch()
    await host.forget()
    host.run(days=6)
    assert len(host.copies.found(Kind.FORGOTTEN)) == 1
    host.run(days=1)
    assert host.copies.found(Kind.FORGOTTEN) == []


async def test_two_processes_that_start_on_a_restored_copy_skip_nobody(host):
    host.look()
    for number, user_id in enumerate((41, 42), 1):
        forgotten.note(host.copies, user_id, number, host.now)
    database = await Database.open(host.path, alone=True)
    await people.set_text_tables(database, 42, True)
    await asyncio.gather(*(forgotten.forget_again(host.copies, database) for _ in range(2)))
    left = await database.read("SELECT * FROM people"), await people.forgettings(database)
    await database.close()
    assert left == ([], 2)


def test_the_oldest_copies_give_way_on_a_disk_that_is_nearly_full(host, monkeypatch, caplog):
    host.run(days=4)
    set_free(monkeypatch, backups.SPARE_BYTES + 2.5 * files.size(host.source))
    assert host.run(days=1) == [3, 2, 1, 0]
    assert "deleted early" in caplog.text


@pytest.mark.parametrize("days", [400, -400])
def test_a_clock_that_jumps_and_comes_back_neither_stops_backups_nor_keeps_one(host, days):
    host.run(days=3)
    host.jump = days * DAY
    assert host.look()[-2:] == [days, 0]
    host.jump = 0
    assert host.run(days=1)[-1] == 0
    assert host.run(days=7) == [6, 5, 4, 3, 2, 1, 0]


def test_a_damaged_database_is_told_of_and_takes_no_good_copys_place(host, caplog):
    host.look()
    with closing(files.connect(host.path)) as connection:
        connection.executescript(
            """CREATE TABLE notes (note); INSERT INTO notes VALUES (NULL);
               PRAGMA writable_schema = ON; PRAGMA schema_version = 9999;
               UPDATE sqlite_master SET sql = 'CREATE TABLE notes (note NOT NULL)'
               WHERE name = 'notes'"""
        )
    assert host.look(after_days=9) == [9]
    assert "is damaged" in caplog.text


def test_only_its_own_files_and_what_a_kill_left_are_deleted(host, tmp_path):
    host.restart(chosen=tmp_path / "shared")
    host.look()
    theirs = [
        *("fourfold.db", "fourfold-monday.db", "other-0001-2020-01-01-000000-daily.db"),
        *("fourfold-0001-2020-01-01-000000-daily.db.gpg", "fourfold-1-2020-13-01-000000-daily.db"),
        *("tmpabc/copy.db", "fourfold-0001-2020-01-01-000000-daily.db/inside"),
    ]
    for name in (*theirs, ".fourfold-partial-abc/tmp/copy.db"):
        (host.copies.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (host.copies.folder / name).touch()
    assert host.run(days=8) == [6, 5, 4, 3, 2, 1, 0]
    assert all((host.copies.folder / name).exists() for name in theirs)
    assert not list(host.copies.folder.glob(".*"))


@pytest.mark.parametrize("moved", [True, False], ids=["moved", "turned off"])
def test_copies_in_a_former_folder_still_go_after_a_week(host, tmp_path, moved):
    host.restart(chosen=tmp_path / "first")
    host.look()
    host.restart(chosen=tmp_path / "second" if moved else None, on=moved)
    assert len(host.look()) == 1 + moved
    assert len(host.run(days=7)) == 7 * moved
    assert not list((tmp_path / "first").glob("*.db"))


def test_a_folder_with_another_databases_backups_is_refused(host, tmp_path, fresh):
    Copies(fresh, tmp_path / "shared").make_folder()
    (theirs := Copies(fresh, tmp_path / "shared").name(Kind.DAILY, 0)).touch()
    host.restart(chosen=tmp_path / "shared")
    assert (host.look(), host.daily.failing, theirs.exists()) == ([], True, True)
    assert "holds the backups of" in check_backups(host.copies).text


def test_a_folder_that_cannot_be_written_is_named(host, tmp_path, caplog):
    host.restart(chosen=host.path / "inside")
    assert check_backups(host.copies).failed
    host.look()
    assert f"Cannot write backups in {host.path / 'inside'}" in caplog.text


def test_a_process_does_not_copy_while_another_does(host):
    with backups.lock(host.copies):
        assert host.look() == []
    assert (host.daily.failing, host.look()) == (False, [0])


def test_a_copy_leaves_the_processs_locks_on_the_database_in_place(host):
    """Without them, another program would take the bot's log for an abandoned one."""
    with closing(files.connect(host.path)) as bot:
        bot.execute("UPDATE installation SET generation = 5")
        host.look()
        other = (
            "import sqlite3, sys; c = sqlite3.connect(sys.argv[1]); c.execute('VACUUM'); c.close()"
        )
        subprocess.run([sys.executable, "-c", other, host.path], check=True)
        assert files.has_log(host.path)


def test_a_copy_that_is_stopped_leaves_nothing(host):
    with closing(files.connect(host.path)) as connection:
        connection.executescript(
            """CREATE TABLE notes AS WITH RECURSIVE n(i) AS
               (VALUES (1) UNION ALL SELECT i + 1 FROM n LIMIT 50000) SELECT i FROM n;
               CREATE INDEX by_note ON notes (i)"""
        )
    with pytest.raises(KeyboardInterrupt):
        backups.make(host.copies, host.source, Kind.DAILY, START, stopped=lambda: True)
    assert list(host.copies.folder.iterdir()) == []


def test_the_old_format_is_copied_once_before_it_is_migrated(old):
    start(old)
    start(old)
    (copy,) = old.found(*COPIES)
    assert (copy.kind, version(copy.path)) == (Kind.UPGRADE, 1)
    assert version(old.database) == len(files.migrations())


def test_no_migration_runs_without_its_copy_unless_backups_are_off(old, monkeypatch):
    set_free(monkeypatch, 50_000_000)
    with pytest.raises(UnusableDatabaseError, match=r"not upgraded.*too full.*BACKUPS=off"):
        start(old)
    assert version(old.database) == 1
    start(replace(old, on=False))
    assert (version(old.database) > 1, old.found(*COPIES)) == (True, [])


def test_a_migration_that_fails_at_every_start_does_not_fill_the_disk(old, monkeypatch):
    scripts = [*files.migrations()[:2], "SELECT nonsense"]
    monkeypatch.setattr(files, "migrations", lambda: scripts)
    for _ in range(4):
        with pytest.raises(UnusableDatabaseError):
            start(old)
    assert [version(copy.path) for copy in old.found(*COPIES)] == [1, 2]


def test_a_lost_database_is_not_replaced_by_an_empty_one_whose_copies_would_oust_the_good(old):
    start(old)
    old.database.unlink()
    with pytest.raises(UnusableDatabaseError, match=r"`fourfold restore`.*afresh on purpose"):
        start(old)
    assert not old.database.exists()
    assert check_database(old).failed
    shutil.rmtree(old.folder)
    start(old)
    assert old.database.exists()


def test_backups_that_were_copied_from_another_computer_are_made_private_again(host):
    host.look()
    host.copies.folder.chmod(0o755)
    host.run(days=1)
    assert stat.S_IMODE(host.copies.folder.stat().st_mode) == 0o700
