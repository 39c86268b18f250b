"""The lock files beside a database. The system frees a lock however its process dies."""

from pathlib import Path


def folder(database: Path) -> Path:
    return Path(f"{database.resolve()}.locks")


def made_folder(database: Path) -> Path:
    folder(database).mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder(database)


def writing(database: Path) -> Path:
    """Held round every write, checkpoint and close by processes that share a database.

    Before SQLite 3.51.3, a checkpoint that races another connection's commit can corrupt the file.
    """
    return made_folder(database) / "writing"
