"""The settings and the database. Nothing here changes either."""

import os
import sqlite3
from pathlib import Path

from bot.check.findings import Finding, failure
from bot.config import unknown_settings
from bot.store import files, restores


def check_settings() -> Finding:
    if unknown := unknown_settings():
        names = ", ".join(unknown)
        return failure("Settings", f"These mean nothing: {names}. Spell them as .env.example does.")
    return Finding("Settings", "All are understood.")


def check_database(path: Path) -> Finding:
    try:
        files.check(path)
        restored = restores.notice(path)
        folder = next(folder for folder in path.resolve().parents if folder.exists())
    except files.UnusableDatabaseError as error:
        return failure("Database", str(error))
    except (OSError, sqlite3.Error) as error:
        return failure("Database", str(files.unwritable(path, error)))
    parts = (folder, path) if path.exists() else (folder,)
    if not folder.is_dir() or not all(os.access(part, os.W_OK) for part in parts):
        return failure("Database", str(files.unwritable(path, PermissionError("not allowed"))))
    if not path.exists():
        return Finding("Database", f"{path.resolve()} will be made at the first start.")
    more = " It is a restored copy, so its open games will go on unrated." * restored
    return Finding("Database", f"{path.resolve()} is sound.{more}")
