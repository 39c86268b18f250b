"""Putting a backup in the database's place."""

import os
import shutil
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from bot.store import backups, files, restores
from bot.store.claims import stopped
from bot.store.copies import BACKUPS, Copies, Kind
from bot.store.files import UnusableDatabaseError


def newest_sound(copies: Copies, passed_over: Callable[[str], None]) -> Path:
    """Never what a restore replaced, or running it twice would undo it."""
    copies.refuse_anothers_folder()
    for copy in reversed(copies.found(*BACKUPS)):
        try:
            _check(copy.path)
        except UnusableDatabaseError as error:
            passed_over(str(error))
        else:
            return copy.path
    raise UnusableDatabaseError(
        f"There is no sound backup in {copies.folder}, so nothing was changed. Run this in the "
        "bot's folder and with its settings, or name a file after `fourfold restore`."
    )


def put_back(copies: Copies, backup: Path) -> Path | None:
    """Gives where the replaced database is kept. Stopped at any point, it leaves one file whole."""
    database = copies.database.resolve()
    _check(backup)
    if database.exists() and backup.samefile(database):
        raise UnusableDatabaseError(f"{backup} is the database itself. Name a backup.")
    with stopped(database), backups.lock(copies):
        with (
            closing(files.open_read_only(backup)) as source,
            backups.aside(copies, database.parent) as folder,
        ):
            # As a fresh backup, which the next start is sure to notice whatever the file was.
            files.copy(source, backup, fresh := folder / database.name)
            kept = _keep(copies) if database.exists() else None
            fresh.replace(database)
        for ending in ("-wal", "-shm"):
            Path(f"{database}{ending}").unlink(missing_ok=True)
    return kept


def finished_games(path: Path) -> int:
    """By which a host can tell whether it is the copy that they meant."""
    with closing(files.open_without_log(path)) as connection:
        sql = "SELECT count(*) FROM games WHERE phase = 'finished'"
        return int(connection.execute(sql).fetchone()[0])


def _check(backup: Path) -> None:
    try:
        if not backup.is_file():
            raise UnusableDatabaseError(f"There is no file {backup}.")
        with closing(files.open_read_only(backup)) as connection:
            if not files.version(connection):
                raise UnusableDatabaseError(f"{backup} is not a Fourfold database.")
            files.check_pages(connection, backup)
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabaseError(f"Cannot read {backup} ({error}).") from None
    except files.DamagedDatabaseError:
        raise UnusableDatabaseError(f"{backup} is damaged, and cannot be restored.") from None


def _keep(copies: Copies) -> Path:
    try:
        return _keep_in(copies)
    except (OSError, UnusableDatabaseError) as error:
        if copies.chosen:
            return _keep(replace(copies, chosen=None))
        raise UnusableDatabaseError(
            f"Nothing was changed, as the present database could not be kept. {error}"
        ) from None


def _keep_in(copies: Copies) -> Path:
    copies.make_folder()
    database, target = copies.database.resolve(), copies.name(Kind.REPLACED, time.time())
    with backups.aside(copies, copies.folder) as folder:
        if _is_sound(database):
            files.back_up(database, folder / target.name)
        else:
            # Byte for byte and with its log, for whoever tries to mend it.
            for ending in ("", "-wal"):
                if (part := Path(f"{database}{ending}")).exists():
                    _copy_bytes(part, folder / f"{target.name}{ending}")
        for made in sorted(folder.iterdir()):
            made.rename(copies.folder / made.name)
    return target


def _is_sound(database: Path) -> bool:
    try:
        files.check(database)
        restores.notice(database)
    except (UnusableDatabaseError, sqlite3.Error):
        return False
    return True


def _copy_bytes(path: Path, target: Path) -> None:
    target.touch(files.OWNER_ONLY)
    with path.open("rb") as source, target.open("wb") as copy:
        shutil.copyfileobj(source, copy)
        copy.flush()
        os.fsync(copy.fileno())
