"""The `fourfold` command."""

import asyncio
import io
import json
import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from importlib.util import find_spec
from pathlib import Path
from random import Random
from typing import Annotated, NoReturn, cast

import typer

from bot.config import BadSettingsError, load_settings
from bot.games import records
from bot.games.base import Level
from bot.games.records import BadRecordError, Record
from bot.shards import Shards
from bot.store import files, games, results
from bot.store.claims import ShardsTakenError, claim
from bot.store.database import Database
from bot.store.files import UnusableDatabaseError
from bot.tables.match import Match, record_of
from bot.tables.names import tidy, told_apart

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

RecordFile = Annotated[
    typer.FileBinaryRead,
    typer.Argument(metavar="FILE", help="Game records, one a line. - is standard input."),
]


@app.callback(invoke_without_command=True)
def run(context: typer.Context) -> None:
    """Color Quartets and BeFOUR You Know for Discord. With no command, runs the bot."""
    if context.invoked_subcommand is not None:
        return
    from bot import serve  # Loading discord.py would slow every other command down.

    _log_to_stderr()
    with _plain_errors(serve.CannotRunError):
        serve.run(load_settings())


@app.command()
def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Play in a simulated server in your browser, with no token."""
    if find_spec("simcord") is None:
        _fail('The demo needs its extra. In the checkout, run: pip install ".[demo]"')
    from bot.demo.run import CannotListenError, run_demo

    _log_to_stderr(logging.WARNING)
    with _plain_errors(CannotListenError):
        run_demo(port, browser=browser)


@app.command()
def export() -> None:
    """Print every finished game as a record."""
    unreadable = []
    with _plain_errors(), closing(files.open_read_only(load_settings().database)) as connection:
        for row in games.every_finished_row(connection):
            try:
                match = Match.rebuilt(*games.from_row(row))
            except games.UnreadableGameError:
                unreadable.append(str(row["id"]))
            else:
                typer.echo(record_of(match.table, match.script).to_json())
    if unreadable:
        _fail(f"These games cannot be read, and were left out: {', '.join(unreadable)}")


@app.command()
def replay(
    file: RecordFile,
    as_json: Annotated[bool, typer.Option("--json", help="Print the final position.")] = False,
) -> None:
    """Play each record through, and tell the game."""
    _answer_each(file, _position if as_json else _story)


@app.command()
def advise(
    file: RecordFile,
    level: Annotated[Level, typer.Option(case_sensitive=False)] = Level.MEDIUM,
    seed: Annotated[int, typer.Option(help="The same seed gives the same move.")] = 0,
) -> None:
    """Print the move that a computer would play next in each record."""

    def advice(record: Record) -> str:
        game, state = record.rules, record.states()[-1]
        if record.outcome(state):
            raise BadRecordError(f"after move {len(record.moves)}: the game is over")
        move = game.choose(game.view(state, game.turn(state)), level, Random(seed))
        return json.dumps(game.write_move(move))

    _answer_each(file, advice)


@app.command()
def backup(path: Annotated[Path, typer.Argument(help="A new file.")]) -> None:
    """Copy the database, also while the bot runs."""
    with _plain_errors():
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

    with _plain_errors():
        path = load_settings().database
        files.open_read_only(path).close()
        with claim(Shards(), path):
            typer.echo(f"Rebuilt from {asyncio.run(rebuild(path))} games")


def _position(record: Record) -> str:
    state = record.states()[-1]
    outcome = record.outcome(state)
    turn = None if outcome else record.rules.turn(state)
    winners = outcome.winners if outcome else ()
    position = record.rules.position(state, over=outcome is not None)
    return json.dumps({"turn": turn, "winners": winners, **position})


def _story(record: Record) -> str:
    game, state = record.rules, record.states()[-1]
    names = told_apart([tidy(name) for name in record.players])
    if (outcome := record.outcome(state)) is None:
        end = f"It is {names[game.turn(state) or 0]}'s turn."
    elif outcome.winners:
        end = f"Won by {' and '.join(names[seat] for seat in outcome.winners)}."
    else:
        end = "A draw."
    told = game.tell(game.reveal(state), names)
    left = [f"{names[seat]} left the game." for seat in record.left]
    return "\n".join((f"{game.title}: {', '.join(names)}", *told, *left, end, ""))


def _answer_each(file: typer.FileBinaryRead, answer: Callable[[Record], str]) -> None:
    for number, line in records.numbered_lines(cast(io.BufferedReader, file)):
        try:
            typer.echo(answer(records.parse(line)).encode())
        except BadRecordError as error:
            _fail(f"line {number}: {error}")


@contextmanager
def _plain_errors(*others: type[Exception]) -> Iterator[None]:
    expected: tuple[type[Exception], ...]
    expected = (BadSettingsError, UnusableDatabaseError, ShardsTakenError, *others)
    try:
        yield
    except expected as error:
        _fail(str(error))
    except sqlite3.Error as error:
        _fail(f"The database cannot be used ({error}).")


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


def _log_to_stderr(level: int = logging.INFO) -> None:
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")


if __name__ == "__main__":
    app()
