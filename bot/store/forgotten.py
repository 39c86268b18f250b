"""Keeping people forgotten when a backup from before is put back.

A note holds an id, and is numbered as the database counts its forgettings. It lies with the
backups for a week, by when the last one that was made before it has gone.
"""

import logging
from contextlib import suppress
from dataclasses import replace

from bot.store import people
from bot.store.copies import Copies, Kind
from bot.store.database import Database
from bot.store.files import OWNER_ONLY, UnusableDatabaseError

log = logging.getLogger(__name__)


def note(copies: Copies, user_id: int, number: int, now: float) -> None:
    """Beside the database, if the host's own folder is out of reach."""
    if not copies.can_be_any():
        return
    for place in (copies, replace(copies, chosen=None)):
        with suppress(OSError, UnusableDatabaseError):
            place.make_folder()
            path = place.name(Kind.FORGOTTEN, now, number)
            path.touch(OWNER_ONLY)
            path.write_text(str(user_id))
            return
    log.warning("A forgetting could not be noted in %s, so a restore would undo it", copies.folder)


async def forget_again(copies: Copies, database: Database) -> None:
    """Before any game is loaded. Someone who came back before the copy was made stays."""
    for noted in copies.found(Kind.FORGOTTEN):
        if noted.number > await people.forgettings(database):
            try:
                user_id = int(noted.path.read_bytes())
            except (OSError, ValueError):
                log.warning("%s cannot be read, so someone who was forgotten is back", noted.path)
                continue
            await people.forget(database, user_id, noted.number)
            log.info("Erased again someone who used /forget-me after this copy was made")
