"""The locks that keep two processes from running the same shards on one database."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.runtime.shards import Shards
from bot.store import backups, files, locks, restores
from bot.store.copies import Copies

log = logging.getLogger(__name__)


class ShardsTakenError(Exception):
    pass


@contextmanager
def claim(shards: Shards, database: Path, copies: Copies | None = None) -> Iterator[None]:
    """Also prepares the database. The system frees the locks however their process dies."""
    with ExitStack() as held:
        try:
            folder = locks.made_folder(database)
            # One process at a time, so that two never migrate together.
            with FileLock(folder / "claiming"):
                _lock(shards, folder, held)
                _prepare(database, copies or Copies(database))
        except Timeout:
            raise ShardsTakenError(
                "Another Fourfold process is already running these shards on this database. "
                "Stop it, or give each process the same FOURFOLD_SHARD_COUNT and its own "
                "FOURFOLD_SHARD_IDS."
            ) from None
        except (OSError, sqlite3.Error) as error:
            raise files.unwritable(database, error) from None
        yield
        try:
            _note_stop(database)
        except (OSError, sqlite3.Error, files.UnusableDatabaseError) as error:
            log.warning("The stop could not be noted in the database (%s)", error)


@contextmanager
def stopped(database: Path) -> Iterator[None]:
    """Refuses while any process runs, and lets none start. The file itself is not looked at."""
    with ExitStack() as held:
        try:
            folder = locks.made_folder(database)
            with FileLock(folder / "claiming"):
                _lock(Shards(), folder, held)
        except Timeout:
            raise ShardsTakenError(
                "Fourfold is running on this database, so nothing was changed. Stop it, and run "
                "this again."
            ) from None
        except OSError as error:
            raise files.unwritable(database, error) from None
        yield


def _prepare(database: Path, copies: Copies) -> None:
    backups.refuse_lost_database(copies)
    # Outside the write lock: it reads the whole file, while other processes may be playing.
    files.check(database)
    with FileLock(locks.writing(database)):
        if restores.notice(database):
            restores.remember(database)
        backups.before_upgrade(copies)
        files.make_current(database)
        restores.advance(database)


def _note_stop(database: Path) -> None:
    with FileLock(locks.writing(database)):
        # A file that was replaced under the running bot is left for the next start to notice.
        if database.exists() and not restores.notice(database):
            restores.advance(database)


def _lock(shards: Shards, folder: Path, held: ExitStack) -> None:
    layout = f"of-{shards.count}" if shards.ids else "all"
    # Processes with different counts would both own some servers.
    for other in folder.glob("shard.*"):
        if other.suffix != f".{layout}":
            with FileLock(other, timeout=0):
                pass
    for shard_id in shards.ids or (0,):
        held.enter_context(FileLock(folder / f"shard.{shard_id}.{layout}", timeout=0))
