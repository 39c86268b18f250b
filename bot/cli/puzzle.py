"""`fourfold puzzle`."""

from random import Random
from typing import Annotated

import typer

from bot.cli.errors import fail
from bot.games.puzzles import GRADES
from bot.puzzles.puzzle import PUZZLES, compose


def puzzle(
    game: Annotated[str, typer.Argument(metavar="GAME", help=" or ".join(PUZZLES))],
    seed: Annotated[
        int, typer.Option(help="The same seed gives the same puzzle. 0 to 6 run from easy to hard.")
    ] = 0,
) -> None:
    """Print a puzzle as a game record with its answers."""
    if (key := game.strip().lower()) not in PUZZLES:
        fail(f"GAME must be one of {', '.join(PUZZLES)}")
    typer.echo(compose(key, seed % len(GRADES), Random(seed)))
