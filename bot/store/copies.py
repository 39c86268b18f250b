"""Where the bot's own copies of the database lie, and what their names say.

A file is ours only if its name has exactly our form. Nothing else in a folder is ever touched.
"""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path

from bot.store import files, locks

DAY = 24 * 3600
KEEP_DAYS = 7
_STAMP = "%Y-%m-%d-%H%M%S"


class Kind(StrEnum):
    DAILY = "daily.db"
    UPGRADE = "before-upgrade.db"
    REPLACED = "replaced.db"
    FORGOTTEN = "forgotten.txt"
    """No copy, but the id of someone who is to be erased from any copy that is put back."""


BACKUPS = (Kind.DAILY, Kind.UPGRADE)
COPIES = (*BACKUPS, Kind.REPLACED)


@dataclass(frozen=True, order=True, slots=True)
class Copy:
    number: int
    """Gives the order, which a wrong clock cannot upset."""
    made: float
    kind: Kind
    path: Path

    @property
    def when(self) -> str:
        return f"{datetime.fromtimestamp(self.made, UTC):%Y-%m-%d %H:%M} UTC"

    def forgettings(self) -> int | None:
        """How many people had been forgotten when it was made. None if it cannot be read."""
        try:
            with closing(files.open_without_log(self.path)) as connection:
                return forgettings(connection)
        except sqlite3.Error:
            return None

    def delete(self) -> None:
        for ending in ("-wal", "-shm", ""):
            Path(f"{self.path}{ending}").unlink(missing_ok=True)


@dataclass(frozen=True, slots=True)
class Copies:
    """`chosen` is the host's folder, if not the usual one. Unless `on`, no backup is made."""

    database: Path
    chosen: Path | None = None
    on: bool = True

    @property
    def folder(self) -> Path:
        return self.chosen.resolve() if self.chosen else self._usual

    def found(self, *kinds: Kind) -> list[Copy]:
        """Oldest first. Those in a folder that was used before are still ours to delete."""
        form = re.compile(rf"{re.escape(self.database.stem)}-(\d+)-([\d-]{{17}})-([a-z.-]+)")
        found = []
        for path in self._files():
            if (named := form.fullmatch(path.name)) and named[3] in kinds:
                with suppress(ValueError, OSError):
                    made = datetime.strptime(named[2], _STAMP).replace(tzinfo=UTC).timestamp()
                    if path.is_file():
                        found.append(Copy(int(named[1]), made, Kind(named[3]), path))
        return sorted(found)

    def can_be_any(self) -> bool:
        """Those that were made before backups were turned off, or by a restore, count too."""
        return self.on or bool(self.found(*COPIES))

    def name(self, kind: Kind, now: float, number: int | None = None) -> Path:
        if number is None:
            number = max((copy.number for copy in self.found(*COPIES)), default=0) + 1
        stamp = datetime.fromtimestamp(now, UTC).strftime(_STAMP)
        return self.folder / f"{self.database.stem}-{number:04}-{stamp}-{kind}"

    def make_folder(self) -> None:
        self.refuse_anothers_folder()
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if self.folder == self._usual:
            with suppress(OSError):
                self.folder.chmod(0o700)  # A move to another computer can lose the mode.
            return
        if self._owner(self.folder) != self.database.resolve():
            self._label(self.folder).write_text(str(self.database.resolve()), "utf-8")
        if self.folder not in self._used():
            with (locks.made_folder(self.database) / "backup-folders").open("ab") as used:
                used.write(f"{self.folder}\n".encode())

    def refuse_anothers_folder(self) -> None:
        if self._is_anothers(self.folder):
            raise files.UnusableDatabaseError(
                f"{self.folder} holds the backups of {self._owner(self.folder)}. "
                "Set FOURFOLD_BACKUPS to a folder for this database alone."
            )

    def folders(self) -> list[Path]:
        every = dict.fromkeys((self.folder, self._usual, *self._used()))
        return [folder for folder in every if not self._is_anothers(folder)]

    @property
    def _usual(self) -> Path:
        return Path(f"{self.database.resolve()}.backups")

    def _files(self) -> Iterator[Path]:
        for folder in self.folders():
            with suppress(OSError):
                yield from folder.iterdir()

    def _used(self) -> list[Path]:
        return list(map(Path, _text(locks.folder(self.database) / "backup-folders").splitlines()))

    def _label(self, folder: Path) -> Path:
        return folder / f"{self.database.stem}-owner.txt"

    def _owner(self, folder: Path) -> Path:
        return Path(_text(self._label(folder)))

    def _is_anothers(self, folder: Path) -> bool:
        """Two databases of one name would take each other's copies for their own."""
        owner = self._owner(folder)
        try:
            return owner != self.database.resolve() and owner.is_file()
        except OSError:
            return True  # It is in a folder of another user's.


def forgettings(connection: sqlite3.Connection) -> int:
    if not connection.execute("PRAGMA table_info(installation)").fetchall():
        return 0
    return int(connection.execute("SELECT max(forgettings) FROM installation").fetchone()[0] or 0)


def _text(path: Path) -> str:
    try:
        return path.read_text("utf-8")
    except (OSError, ValueError):
        return ""
