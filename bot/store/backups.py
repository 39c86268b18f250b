"""Making the bot's own backups, and deleting them in time."""

import filecmp
import logging
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock

from bot.store import files, locks
from bot.store.copies import BACKUPS, COPIES, DAY, KEEP_DAYS, Copies, Copy, Kind, forgettings
from bot.store.files import UnusableDatabaseError

log = logging.getLogger(__name__)

SPARE_BYTES = 100_000_000
"""What a backup leaves free, besides the room that a VACUUM needs."""
FEWEST = 2
_LONGEST_SECONDS = KEEP_DAYS * DAY - 300  # So that the next look is still within the week.
_AHEAD_SECONDS = 3600


def lock(copies: Copies) -> BaseFileLock:
    """Held to make or delete a copy, so that any process may."""
    return FileLock(locks.made_folder(copies.database) / "backing-up")


def is_due(copies: Copies, now: float) -> bool:
    """A copy that a wrong clock dated in the future does not put the next one off."""
    return copies.on and not any(
        copy.path.parent == copies.folder and -_AHEAD_SECONDS < now - copy.made < DAY
        for copy in copies.found(*BACKUPS)
    )


def make(
    copies: Copies,
    source: sqlite3.Connection,
    kind: Kind,
    now: float,
    stopped: Callable[[], bool] = lambda: False,
) -> Path:
    """Needs the lock."""
    target = copies.name(kind, now)
    try:
        copies.make_folder()
        _delete_partial(copies)
        for old in giving_way(copies, files.size(source)):
            log.warning("The disk is nearly full, so %s is deleted early", old.path)
            old.delete()
        with aside(copies, copies.folder) as folder:
            files.copy(source, copies.database, target, stopped, within=folder)
    except OSError as error:
        raise unwritable(copies, error) from None
    return target


@contextmanager
def aside(copies: Copies, place: Path) -> Iterator[Path]:
    """A private folder for work in progress. What a kill leaves of it goes at the next look."""
    with tempfile.TemporaryDirectory(prefix=_partial(copies), dir=place) as folder:
        yield Path(folder)


def refuse_lost_database(copies: Copies) -> None:
    """A week's backups of a new, empty database would take the place of every good one."""
    if not copies.database.exists() and (found := copies.found(*BACKUPS)):
        raise UnusableDatabaseError(
            f"There is no {copies.database}, but there is a backup of it from {found[-1].when}. "
            "Put it back with `fourfold restore`. To start afresh on purpose, delete the "
            f"backups in {found[-1].path.parent}."
        )


def before_upgrade(copies: Copies) -> None:
    """Refuses if the database is about to be migrated and cannot be backed up first."""
    if not (copies.on and copies.database.exists()):
        return
    with closing(files.open_read_only(copies.database)) as source:
        if not 0 < files.version(source) < len(files.migrations()):
            return
        with lock(copies):
            earlier = copies.found(Kind.UPGRADE)
            try:
                made = make(copies, source, Kind.UPGRADE, time.time())
            except UnusableDatabaseError as error:
                raise UnusableDatabaseError(
                    f"The database was not upgraded, as it could not be backed up first. {error} "
                    "To upgrade without a backup, set FOURFOLD_BACKUPS=off."
                ) from None
            # An upgrade that fails at every start would otherwise leave a copy each time.
            for copy in earlier:
                if filecmp.cmp(copy.path, made, shallow=False):
                    copy.delete()
    log.info("Backed up to %s before upgrading the database", made)


def giving_way(copies: Copies, size: int) -> list[Copy]:
    """The oldest daily copies, as many as must go to fit a new one. Refuses if that cannot do."""
    disk = next(place for place in (copies.folder, *copies.folder.parents) if place.exists())
    shared = disk.stat().st_dev == copies.database.resolve().parent.stat().st_dev
    lacking = SPARE_BYTES + size * (3.1 if shared else 1) - shutil.disk_usage(disk).free
    here = [copy for copy in copies.found(Kind.DAILY) if copy.path.parent == copies.folder]
    going: list[Copy] = []
    for copy in here[:-1]:
        if lacking > 0:
            going.append(copy)
            lacking -= copy.path.stat().st_size
    if lacking > 0:
        raise UnusableDatabaseError(
            f"The disk that holds {copies.folder} is too full for a backup. Free "
            f"{lacking // 1e6 + 1:,.0f} MB on it, or set FOURFOLD_BACKUPS to a folder on another."
        )
    return going


def delete_old(copies: Copies, source: sqlite3.Connection, now: float) -> None:
    """Needs the lock. Comes after the try at a new copy, and whether or not that worked."""
    _delete_partial(copies)
    live = forgettings(source)
    counts = {copy: copy.forgettings() for copy in copies.found(*COPIES)}
    notes = copies.found(Kind.FORGOTTEN)
    # Downtime, failures or a wrong date must not leave the host with nothing. But whoever was
    # forgotten was promised a week.
    clean = [c for c, n in counts.items() if c.kind in BACKUPS and n is not None and n >= live]
    spared = clean[-FEWEST:] if copies.on else []
    overdue = max((note.number for note in notes if _is_old(note, now)), default=0)
    kept = []
    for copy, count in counts.items():
        # The later days' copies tell its age too, if its own date is wrong.
        later = sum(other.kind is Kind.DAILY and other > copy for other in counts)
        old = _is_old(copy, now) or later > KEEP_DAYS
        if (old and copy not in spared) or (count is not None and count < overdue):
            copy.delete()
        elif count is not None:
            kept.append(count)
    for note in notes:
        # It stays its week for the copies out of sight: on an unplugged disk, or the host's own.
        if note.number <= min([live, *kept]) and (_is_old(note, now) or note.made > now + DAY):
            note.delete()


def unwritable(copies: Copies, error: OSError) -> UnusableDatabaseError:
    return UnusableDatabaseError(
        f"Cannot write backups in {copies.folder} ({error.strerror or error}). "
        "Set FOURFOLD_BACKUPS to a folder that this user may write."
    )


def note_failure(copies: Copies, why: str | None) -> None:
    """For `fourfold check`, and for the other processes' metrics."""
    with suppress(OSError):
        if why:
            _failure(copies).write_text(why, "utf-8")
        else:
            _failure(copies).unlink(missing_ok=True)


def last_failure(copies: Copies) -> str | None:
    try:
        return _failure(copies).read_text("utf-8") or "The disk was full."
    except (OSError, ValueError):
        return None


def _is_old(copy: Copy, now: float) -> bool:
    return now - copy.made >= _LONGEST_SECONDS


def _delete_partial(copies: Copies) -> None:
    for folder in (copies.database.resolve().parent, *copies.folders()):
        for partial in folder.glob(".*-partial-*"):
            if partial.name.startswith(_partial(copies)):
                shutil.rmtree(partial)


def _partial(copies: Copies) -> str:
    return f".{copies.database.stem}-partial-"


def _failure(copies: Copies) -> Path:
    return locks.folder(copies.database) / "backup-failed"
