"""The database as a file: making, checking, migrating and copying it."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from importlib.resources import files
from pathlib import Path

APPLICATION_ID = int.from_bytes(b"4fld")
OWNER_ONLY = 0o600
_SMALLEST_PAGE = 512
_FULL_BELOW_BYTES = 2**20


class UnusableDatabaseError(Exception):
    """Its message tells a host what is wrong and what to do."""


class DamagedDatabaseError(UnusableDatabaseError):
    pass


def migrations() -> list[str]:
    folder = files("bot.store") / "migrations"
    scripts = sorted((f for f in folder.iterdir() if f.name.endswith(".sql")), key=lambda f: f.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


def prepare(path: Path) -> None:
    """Leaves a sound, current database at `path`, or refuses and changes nothing."""
    check(path)
    make_current(path)


def check(path: Path) -> None:
    """Refuses a file that cannot be trusted. Having none yet is fine."""
    try:
        if path.exists():
            with closing(open_read_only(path)) as connection:
                check_pages(connection, path)
    except (OSError, sqlite3.Error) as error:
        raise unwritable(path, error) from None


def make_current(path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        os.close(os.open(path, os.O_CREAT | os.O_RDWR, OWNER_ONLY))
        for part in (path, Path(f"{path}-wal"), Path(f"{path}-shm")):
            if part.exists():
                part.chmod(OWNER_ONLY)
        with closing(connect(path)) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
            _migrate(connection)
    except (OSError, sqlite3.Error) as error:
        if path.is_file() and not path.stat().st_size:
            path.unlink()  # It was made just now, and the next start would refuse it.
        raise unwritable(path, error) from None


def connect(path: Path) -> sqlite3.Connection:
    """For work before the bot opens the database, or after it has closed it."""
    connection = sqlite3.connect(path, isolation_level=None)
    connection.executescript("PRAGMA secure_delete = ON; PRAGMA fullfsync = ON;")
    connection.row_factory = sqlite3.Row
    return connection


def is_backup(path: Path) -> bool:
    """Asks the file's own header, as SQLite would believe a log that lies beside it."""
    with path.open("rb") as file:
        return file.read(20)[18:] == b"\x01\x01"


def has_log(path: Path) -> bool:
    log = Path(f"{path.resolve()}-wal")
    return log.exists() and log.stat().st_size > 0


def open_without_log(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)


def open_read_only(path: Path) -> sqlite3.Connection:
    if not path.is_file():
        raise UnusableDatabaseError(f"{path} is not a database file. Check FOURFOLD_DATABASE.")
    # SQLite would take it for a new database, and delete its log.
    if path.stat().st_size < _SMALLEST_PAGE:
        raise DamagedDatabaseError(
            f"The database {path} is empty, as after a failed copy, and was left untouched. "
            "Restore a backup with `fourfold restore`. To start afresh on purpose, "
            "delete the file."
        )
    try:
        if has_log(path) and is_backup(path):
            connection = open_without_log(path)
        else:
            connection = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)
        try:
            _check_identity(connection, path)
        except BaseException:
            connection.close()
            raise
    except (OSError, sqlite3.OperationalError) as error:
        raise _failed(path, error, f"Cannot open the database {path} ({_cause(error)}).") from None
    except sqlite3.DatabaseError as error:
        raise damaged(path, error) from None
    connection.row_factory = sqlite3.Row
    return connection


def open_current(path: Path) -> sqlite3.Connection:
    """For reading. An older release's file is left as it is, and a temporary copy is migrated."""
    source = open_read_only(path)
    if version(source) == len(migrations()):
        return source
    with closing(source):
        migrated = sqlite3.connect("", isolation_level=None)
        source.backup(migrated)
    _migrate(migrated)
    migrated.row_factory = sqlite3.Row
    return migrated


def open_in_use(path: Path) -> sqlite3.Connection:
    """For reading, in a process that has the database open.

    `open_read_only` closes a handle of its own on the file, which drops all of a process's locks.
    """
    connection = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)
    version(connection)  # Only a read opens the log.
    return connection


def version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def size(connection: sqlite3.Connection) -> int:
    sql = "SELECT page_size * page_count FROM pragma_page_size, pragma_page_count"
    return int(connection.execute(sql).fetchone()[0])


def back_up(path: Path, target: Path) -> None:
    if target.exists():
        raise UnusableDatabaseError(f"{target} already exists. Give the backup a new file name.")
    with closing(open_read_only(path)) as source:
        copy(source, path, target)


def copy(
    source: sqlite3.Connection,
    path: Path,
    target: Path,
    stopped: Callable[[], bool] = lambda: False,
    within: Path | None = None,
) -> None:
    """Once `stopped`, it ends as on Ctrl-C. It works in `within`, or beside `target`."""
    try:
        with tempfile.TemporaryDirectory(dir=within or target.parent) as folder:
            # Made aside and then renamed, so that a file of that name is always whole.
            partial = Path(folder, target.name)
            partial.touch(OWNER_ONLY)
            check_pages(source, path, stopped)
            with _reading(path):
                # Unlike a copy of the pages, this takes along no trace of what was deleted.
                source.execute("VACUUM INTO ?", (str(partial),))
            with closing(sqlite3.connect(partial)) as made:
                check_pages(made, path, stopped)
            with partial.open("r+b") as file:
                os.fsync(file.fileno())
            partial.rename(target)
    except (OSError, sqlite3.Error) as error:
        raise _failed(target, error, f"Cannot back up to {target} ({_cause(error)}).") from None


def unwritable(path: Path, error: Exception) -> UnusableDatabaseError:
    return _failed(
        path,
        error,
        f"Cannot write the database {path} ({_cause(error)}). "
        "Set FOURFOLD_DATABASE to a file in a folder that this user may write.",
    )


def damaged(path: Path, cause: object) -> UnusableDatabaseError:
    return DamagedDatabaseError(
        f"The database {path} is damaged ({' '.join(str(cause).split())}), "
        "and was left untouched. Restore a backup with `fourfold restore`."
    )


def _check_identity(connection: sqlite3.Connection, path: Path) -> None:
    owner, migrated, objects = connection.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
        "FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if objects and owner != APPLICATION_ID:
        raise UnusableDatabaseError(f"{path} is not a Fourfold database, and was left untouched.")
    if migrated > len(migrations()):
        raise UnusableDatabaseError(
            f"The database {path} is from a newer release of Fourfold, and was left untouched. "
            "Upgrade Fourfold, or restore a backup."
        )


def check_pages(
    connection: sqlite3.Connection, path: Path, stopped: Callable[[], bool] = lambda: False
) -> None:
    connection.set_progress_handler(stopped, 100_000)  # Also lets signals in from now on.
    with _reading(path):
        # A quick check would pass a mix of two files, whose indexes do not match their tables.
        (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise damaged(path, verdict)


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    """Tells damage from a signal, and from trouble with a disk."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:
            raise KeyboardInterrupt from None  # The progress handler swallowed it.
        if isinstance(error, sqlite3.OperationalError):
            raise
        raise damaged(path, error) from None


def _failed(path: Path, error: Exception, otherwise: str) -> UnusableDatabaseError:
    """SQLite calls a full disk an I/O error, unless it was writing a page."""
    full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
    with suppress(OSError):
        full = full or shutil.disk_usage(path.resolve().parent).free < _FULL_BELOW_BYTES
    if full and os.access(path.resolve().parent, os.W_OK):
        return UnusableDatabaseError(f"The disk that holds {path} is full. Free some space on it.")
    return UnusableDatabaseError(otherwise)


def _migrate(connection: sqlite3.Connection) -> None:
    done = version(connection)
    for number, script in enumerate(migrations()[done:], done + 1):
        connection.executescript(
            f"BEGIN IMMEDIATE; {script};"
            f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}; COMMIT;"
        )


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
