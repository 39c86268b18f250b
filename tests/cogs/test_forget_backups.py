"""What `/forget-me` says of backups, and that restoring one does not undo it."""

import sqlite3
import time
from contextlib import closing

import pytest

from bot.store import backups, files
from bot.store.copies import Kind
from tests.cogs.test_forget import forget, rows_with, traces
from tests.rigs.club import answer

WEEK = "Your data can stay in my backups for up to 7 more days."


@pytest.fixture
def zed(club):
    return club.person("Zedekiah")


def back_up(club):
    with closing(files.open_in_use(club.path)) as source:
        return backups.make(club.bot.settings.copies, source, Kind.DAILY, time.time())


async def restore(club, backup):
    await club.bot.put_away()
    # Not by copying the file: with no process ending, a connection can outlive the bot.
    with closing(sqlite3.connect(backup)) as source, closing(sqlite3.connect(club.path)) as target:
        source.backup(target)
    await club.restart()


@pytest.mark.parametrize(
    ("on", "copied", "told"), [(True, False, True), (False, True, True), (False, False, False)]
)
async def test_it_tells_of_backups_only_if_there_can_be_any(club, zed, on, copied, told):
    club.bot.settings.backups = on
    if copied:
        back_up(club)
    asked = answer(await zed.types("forget-me")).content
    assert (WEEK in asked, WEEK in await forget(zed)) == (told, told)
    assert len(club.bot.settings.copies.found(Kind.FORGOTTEN)) == told


async def test_someone_who_was_forgotten_stays_so_after_a_restore(club, zed):
    await club.forfeit("befour", club.ann, zed)
    await club.begin("quartets", [zed, club.ann, club.ben])
    backup = back_up(club)
    await forget(zed)
    await restore(club, backup)
    await club.wait(1)
    assert traces(club, zed) == []
    await club.play_out()

    await club.forfeit("befour", club.ann, zed)
    await restore(club, back_up(club))
    assert rows_with(club, "Zedekiah")
