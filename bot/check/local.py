"""The settings, the database and its backups. Nothing here changes any of them."""

import os
import sqlite3

from bot.check.findings import Finding, failure
from bot.config import unknown_settings
from bot.store import backups, files, restores
from bot.store.copies import BACKUPS, Copies


def check_settings() -> Finding:
    if unknown := unknown_settings():
        names = ", ".join(unknown)
        return failure("Settings", f"These mean nothing: {names}. Spell them as .env.example does.")
    return Finding("Settings", "All are understood.")


def check_database(copies: Copies) -> Finding:
    path = copies.database
    try:
        backups.refuse_lost_database(copies)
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


def check_backups(copies: Copies) -> Finding:
    try:
        if copies.on:
            _check_folder(copies)
    except files.UnusableDatabaseError as error:
        return failure("Backups", str(error))
    except OSError as error:
        return failure("Backups", str(backups.unwritable(copies, error)))
    if why := backups.last_failure(copies):
        return failure("Backups", f"The last try failed. {why} Then restart the bot.")
    if not copies.on:
        return Finding("Backups", "They are turned off by FOURFOLD_BACKUPS.")
    if not (found := copies.found(*BACKUPS)):
        return Finding("Backups", f"The first will be made in {copies.folder} when the bot starts.")
    newest = found[-1]
    try:
        files.check(newest.path)
    except files.UnusableDatabaseError:
        return failure(
            "Backups",
            f"The newest, {newest.path}, is not sound. Delete it, and the bot makes more.",
        )
    return Finding(
        "Backups",
        f"The newest of {len(found)} is sound, and from {newest.when}: {newest.path}",
    )


def _check_folder(copies: Copies) -> None:
    copies.refuse_anothers_folder()
    folder = next(place for place in (copies.folder, *copies.folder.parents) if place.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise PermissionError("not allowed")
    if copies.database.is_file():
        backups.giving_way(copies, copies.database.stat().st_size)
