"""The commands that look after an installation.

Those that need discord.py import it themselves, as it would slow every other command down.
"""

import asyncio
import os
import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.errors import fail, plain_errors
from bot.config import load_settings
from bot.runtime.shards import Shards
from bot.store import application, files, locks, results
from bot.store.claims import claim
from bot.store.copies import COPIES, KEEP_DAYS
from bot.store.database import Database
from bot.store.put_back import finished_games, newest_sound, put_back
from bot.store.upgrade import finish_upgrade


def backup(path: Annotated[Path, typer.Argument(help="A new file.")]) -> None:
    """Copy the database, also while the bot runs."""
    _end_as_on_ctrl_c()
    with plain_errors():
        files.back_up(load_settings().database, path)
    typer.echo(f"Backed up to {path}")


def restore(
    path: Annotated[
        Path | None, typer.Argument(help="A backup. Left out, the newest sound one.")
    ] = None,
) -> None:
    """Put a backup in the database's place, and keep what it replaces. Stop the bot first."""
    _end_as_on_ctrl_c()
    with plain_errors():
        copies = load_settings().copies
        _refuse_another_user(copies.database)
        if path is None:
            path = newest_sound(copies, lambda why: typer.echo(f"Passed over: {why}", err=True))
        elif not path.exists():
            named = (copy.path for copy in copies.found(*COPIES) if copy.path.name == str(path))
            path = next(named, path.expanduser())
        kept = put_back(copies, path)
        games = finished_games(copies.database)
    typer.echo(f"Restored {path}\nFinished games in it: {games:,}")
    if kept:
        typer.echo(f"The database that it replaced is kept for up to {KEEP_DAYS} days, as {kept}")
    typer.echo("Start the bot. Games that were running when the backup was made go on, unrated.")


def rebuild_ratings() -> None:
    """Work out all standings and ratings again from the stored results. Stop the bot first."""

    async def rebuild(path: Path) -> int:
        database = await Database.open(path, alone=True)
        try:
            await finish_upgrade(database)
            return await results.rebuild(database)
        finally:
            await database.close()

    with plain_errors():
        settings = load_settings()
        files.open_read_only(path := settings.database).close()
        with claim(Shards(), path, settings.copies):
            typer.echo(f"Rebuilt from {asyncio.run(rebuild(path))} games")


def check(
    channel: Annotated[
        int | None,
        typer.Option(
            metavar="ID", min=1, max=2**63 - 1, help="Also try a table and a thread there."
        ),
    ] = None,
) -> None:
    """Check the settings, the database, the backups, the token, the portal and each server."""
    from bot.check.report import findings

    async def report() -> bool:
        failed = False
        async for finding in findings(channel):
            typer.echo(str(finding).encode())
            failed |= finding.failed
        return failed

    with plain_errors():
        if asyncio.run(report()):
            raise typer.Exit(1)


def change_application() -> None:
    """Move the database to the application of DISCORD_TOKEN. Stop the bot first."""
    from bot.messages.places import invite_link
    from bot.runtime.login import CannotRunError, logged_in, token_of

    async def application_id(token: str) -> int:
        async with logged_in(token) as (_, app):
            return app.id

    with plain_errors(CannotRunError):
        settings = load_settings()
        path = settings.database
        old, new = application.owner(path), asyncio.run(application_id(token_of(settings)))
        if old == new:
            typer.echo(f"The database already belongs to application {new}. Nothing was changed.")
            return
        with claim(Shards(), path, settings.copies):
            application.change(path, new)
    typer.echo(
        f"The database now belongs to application {new}. Start the bot. A server's games go on "
        f"once it has invited that bot, within a week, with {invite_link(new)}"
    )


def _end_as_on_ctrl_c() -> None:
    """Which removes a partial copy."""
    for number in signal.Signals:
        if number.name in ("SIGTERM", "SIGHUP") and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)


def _refuse_another_user(database: Path) -> None:
    """The bot could not read a file that was restored as root."""
    folder = locks.folder(database)
    if sys.platform != "win32" and os.path.exists(folder):
        if (owner := folder.stat().st_uid) != os.geteuid():
            fail(f"The bot runs as user {owner}. Run this as that user, with: sudo -u '#{owner}'")
