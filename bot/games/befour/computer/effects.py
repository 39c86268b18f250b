"""What the drawn token would do to the lines through a square."""

from collections.abc import Iterable

from bot.games.befour.board import LINES_THROUGH, Board, Line, Token, is_open, owner
from bot.games.befour.view import BefourView


def completed(view: BefourView, square: int, lines: Iterable[Line]) -> set[Token]:
    """The colors that would fill any of these lines."""
    board = _placed(view, square)
    filled = (owner(board, line) for line in lines if square in line)
    return {color for color in filled if color is not None}


def built(view: BefourView, square: int) -> dict[Token, int]:
    """For each color, the most tokens in an open line that the token would join."""
    return _longest(_placed(view, square), LINES_THROUGH[square])


def blocked(view: BefourView, square: int) -> dict[Token, int]:
    """For each color, the most tokens in an open line that the token would spoil."""
    longest = _longest(view.board, LINES_THROUGH[square])
    return {it: count for it, count in longest.items() if view.token not in (it, Token.WILD)}


def _placed(view: BefourView, square: int) -> Board:
    return (*view.board[:square], view.token, *view.board[square + 1 :])


def _longest(board: Board, lines: Iterable[Line]) -> dict[Token, int]:
    longest: dict[Token, int] = {}
    for line in lines:
        if is_open(board, line):
            tokens = [token for square in line if (token := board[square]) is not None]
            for color in set(tokens) - {Token.WILD}:
                longest[color] = max(longest.get(color, 0), len(tokens))
    return longest
