"""The `fourfold` command."""

import logging
from importlib.util import find_spec
from typing import Annotated

import typer

from bot import __version__
from bot.cli import hosting, puzzle, records
from bot.cli.errors import fail, plain_errors
from bot.config import load_settings

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.callback(invoke_without_command=True)
def run(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Color Quartets and BeFOUR You Know for Discord. With no command, runs the bot."""
    if version:
        typer.echo(f"fourfold {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is not None:
        return
    # Loading discord.py would slow every other command down.
    from bot.cli import first_run, serve
    from bot.runtime import login

    with plain_errors(login.CannotRunError):
        settings = first_run.with_token(load_settings())
        _log_to_stderr()
        serve.run(settings)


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
app.command()(hosting.check)
app.command()(hosting.backup)
app.command()(hosting.restore)
app.command()(hosting.rebuild_ratings)
app.command()(hosting.change_application)


def _log_to_stderr(level: int = logging.INFO) -> None:
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")


if __name__ == "__main__":
    app()
