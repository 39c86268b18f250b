"""The computer players of BeFOUR You Know."""

from random import Random

from bot.games.base import Level
from bot.games.befour.board import LINES, Line, Token
from bot.games.befour.computer.medium import OneMovePlayer
from bot.games.befour.view import BefourView

EASY_NOTICES = 0.35
"""The share of the lines that `easy` looks at on a turn."""


def choose(view: BefourView, level: Level, rng: Random, effort: float = 1.0) -> int:
    if level is Level.HARD:
        from bot.games.befour.computer.search import Search  # Loads Numba, which only `hard` needs.

        return Search(view, rng, effort).best()
    if level is Level.EASY:
        noticed = [line for line in LINES if rng.random() < EASY_NOTICES or _is_obvious(view, line)]
        return OneMovePlayer().choose(view, rng, noticed)
    return OneMovePlayer().choose(view, rng)


def _is_obvious(view: BefourView, line: Line) -> bool:
    """Even a child sees their own three in a line, and the row that their token would finish."""
    tokens = [view.board[square] for square in line]
    if tokens.count(None) != 1:
        return False
    colors = set(tokens) - {None, Token.WILD}
    return colors <= {view.color} or colors == {view.token}
