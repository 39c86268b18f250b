"""The `fourfold` command."""

import asyncio
import logging
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import puzzle, records
from bot.cli.errors import fail, plain_errors
from bot.config import load_settings
from bot.shards import Shards
from bot.store import files, results
from bot.store.claims import claim
from bot.store.database import Database

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.callback(invoke_without_command=True)
def run(context: typer.Context) -> None:
    """Color Quartets and BeFOUR You Know for Discord. With no command, runs the bot."""
    if context.invoked_subcommand is not None:
        return
    from bot import serve  # Loading discord.py would slow every other command down.

    _log_to_stderr()
    with plain_errors(serve.CannotRunError):
        serve.run(load_settings())


@app.command()
def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Play in a simulated server in your browser, with no token."""
    if find_spec("simcord") is None:
        fail('The demo needs its extra. In the checkout, run: pip install ".[demo]"')
    from bot.demo.run import CannotListenError, run_demo

    _log_to_stderr(logging.WARNING)
    with plain_errors(CannotListenError):
        run_demo(port, browser=browser)


app.command()(records.export)
app.command()(records.replay)
app.command()(records.advise)
app.command()(puzzle.puzzle)


@app.command()
def backup(path: Annotated[Path, typer.Argument(help="A new file.")]) -> None:
    """Copy the database, also while the bot runs."""
    with plain_errors():
        files.back_up(load_settings().database, path)
    typer.echo(f"Backed up to {path}")


@app.command()
def rebuild_ratings() -> None:
    """Work out all standings and ratings again from the stored results. Stop the bot first."""

    async def rebuild(path: Path) -> int:
        database = await Database.open(path)
        try:
            return await results.rebuild(database)
        finally:
            await database.close()

    with plain_errors():
        path = load_settings().database
        files.open_read_only(path).close()
        with claim(Shards(), path):
            typer.echo(f"Rebuilt from {asyncio.run(rebuild(path))} games")


def _log_to_stderr(level: int = logging.INFO) -> None:
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")


if __name__ == "__main__":
    app()
