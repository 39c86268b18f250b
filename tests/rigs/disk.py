"""What a database leaves on the disk."""

import subprocess
import sys

_DUMP = "import sys; [sys.stdout.buffer.write(open(p, 'rb').read()) for p in sys.argv[1:]]"


def on_disk(path):
    """Read by another process, since closing the file in this one would drop SQLite's locks."""
    parts = path.parent.glob(f"{path.name}*")
    return subprocess.check_output(
        [sys.executable, "-c", _DUMP, *filter(type(path).is_file, parts)]
    )


def spellings(user_id):
    """As SQLite stores an id in a column, as a rowid, and in text."""
    rowid = bytes(0x80 | user_id >> shift & 0x7F for shift in range(57, 7, -7))
    return user_id.to_bytes(8), rowid + bytes([user_id & 0xFF]), str(user_id).encode()
