"""Zeroing the unused middle of the database's pages.

`secure_delete` zeroes a row where it lies. But when SQLite moves rows between pages, it leaves
old copies between a page's cell pointers and its cells, where no statement reaches. VACUUM would
clear them, at the price of stopping every game for as long as it takes to write the file twice.
The layouts used here are those of https://www.sqlite.org/fileformat2.html.
"""

import os
import sqlite3
import struct
from collections.abc import Iterable
from io import FileIO
from pathlib import Path

_READERS_SECONDS = 0.25
_HEADER_SIZES = {2: 12, 5: 12, 10: 8, 13: 8}  # By the first byte of a b-tree page.
_LOG_HEADER, _FRAME_HEADER = 32, 24
_LOCK_BYTE = 2**30  # Its page holds nothing, and Windows refuses to read it.
_MOST_PAGES = 2**25  # From here on, another kind of page could begin like a b-tree's.


class Zeroing:
    """One pass over a live file. Call each step from one thread, and `close` last.

    It writes only bytes that SQLite never reads, and only while it holds a snapshot that began on
    an empty log. No checkpoint can write to the file then, and moves go on into the log.
    """

    def __init__(self, path: Path, file: FileIO) -> None:
        self._file = file
        self._log = Path(f"{path.resolve()}-wal")
        self._connection = sqlite3.connect(
            path, timeout=_READERS_SECONDS, isolation_level=None, check_same_thread=False
        )
        self._size = self._count = 0

    def freeze(self) -> None:
        """Needs the write lock. Empties the log, which holds old copies of pages too."""
        self._connection.rollback()
        self._connection.execute("PRAGMA fullfsync = ON")
        busy, _, _ = self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        self._connection.execute("BEGIN")
        self._size, self._count = self._connection.execute(
            "SELECT * FROM pragma_page_size, pragma_page_count"
        ).fetchone()
        if busy or self._log.stat().st_size:
            raise sqlite3.OperationalError("a reader, such as a backup, is using the log")
        if self._connection.execute("PRAGMA auto_vacuum").fetchone()[0]:
            # Its pointer maps can begin like b-tree pages.
            raise sqlite3.OperationalError("a file with auto_vacuum cannot be overwritten in place")
        if self._count >= _MOST_PAGES:
            raise sqlite3.OperationalError("the file is too large to overwrite in place")

    def zero_all(self) -> None:
        self._zero(range(1, self._count + 1))

    def zero_changed(self) -> None:
        """Needs the write lock. A page written since `freeze` may have been read unzeroed."""
        changed = set()
        with self._log.open("rb", buffering=0) as log:
            for frame in range(_LOG_HEADER, self._log.stat().st_size, _FRAME_HEADER + self._size):
                log.seek(frame)
                changed.add(int.from_bytes(log.read(4)))
        # This also makes every other connection drop the pages that it has cached.
        self.freeze()
        self._zero(changed)

    def close(self) -> None:
        self._connection.close()

    def _zero(self, numbers: Iterable[int]) -> None:
        file, size = self._file, self._size
        for number in numbers:
            offset = (number - 1) * size
            # The first page holds only the schema.
            if not 1 < number <= self._count or offset == _LOCK_BYTE:
                continue
            file.seek(offset)
            page = file.read(size)
            kind, cells, cells_start = struct.unpack_from(">BxxHH", page)
            if kind in _HEADER_SIZES:
                start, end = _HEADER_SIZES[kind] + 2 * cells, cells_start or 65_536
                if start < end <= size and page.count(0, start, end) < end - start:
                    file.seek(offset + start)
                    file.write(bytes(end - start))
        os.fsync(file.fileno())
