"""The locks that keep two processes from running the same shards on one database."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.shards import Shards
from bot.store import files


class ShardsTakenError(Exception):
    pass


@contextmanager
def claim(shards: Shards, database: Path) -> Iterator[None]:
    """Also prepares the database. The system frees the locks however their process dies."""
    with ExitStack() as held:
        try:
            folder = Path(f"{database.resolve()}.locks")
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            # One process at a time, so that two never migrate together.
            with FileLock(folder / "claiming"):
                _lock(shards, folder, held)
                files.prepare(database)
        except Timeout:
            raise ShardsTakenError(
                "Another Fourfold process is already running these shards on this database. "
                "Stop it, or give each process the same FOURFOLD_SHARD_COUNT and its own "
                "FOURFOLD_SHARD_IDS."
            ) from None
        except OSError as error:
            raise files.unwritable(database, error) from None
        yield


def _lock(shards: Shards, folder: Path, held: ExitStack) -> None:
    layout = f"of-{shards.count}" if shards.ids else "all"
    # Processes with different counts would both own some servers.
    for other in folder.glob("shard.*"):
        if other.suffix != f".{layout}":
            with FileLock(other, timeout=0):
                pass
    for shard_id in shards.ids or (0,):
        held.enter_context(FileLock(folder / f"shard.{shard_id}.{layout}", timeout=0))
