"""The board as the `hard` player sees it: one small code for what each line holds."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from bot.games.befour.board import LINES, SQUARES, THREES, Line, Token
from bot.games.befour.rules import Placed
from bot.games.compiled import Indices, Ints


class Holding(NamedTuple):
    length: int
    color: Token
    """WILD while the line has no other token."""
    tokens: int


SPOILED = 0
"""The code of a line that holds two colors."""
_HOLDINGS = [
    Holding(length, color, tokens)
    for length in (4, 3)
    for color in Token
    for tokens in range(length + 1)
]
_CODES = {holding: code for code, holding in enumerate(_HOLDINGS, SPOILED + 1)}


def by_code(rate: Callable[[Holding], int], spoiled: int = 0) -> Ints:
    return np.array([spoiled, *map(rate, _HOLDINGS)], np.int64)


def _after(token: Token) -> Ints:
    def code(holding: Holding) -> int:
        color = token if holding.color is Token.WILD else holding.color
        if token not in (color, Token.WILD):
            return SPOILED
        return _CODES.get(Holding(holding.length, color, holding.tokens + 1), SPOILED)

    return by_code(code, SPOILED)


AFTER = np.array([_after(token) for token in Token], np.uint8)
"""By token and code, the code of the line once that token is added."""
ROWS = by_code(lambda line: (line.tokens == 4 and line.color is not Token.WILD) << line.color)
"""By code, the bit of the color that has four in the line."""


def gains(worth: Callable[[Holding], int]) -> Ints:
    """By token and code, what adding that token does to the line's worth."""
    worths = by_code(worth)
    return worths[AFTER] - worths


class Grid:
    def __init__(self, lines: tuple[Line, ...]) -> None:
        spare = len(SQUARES)
        self.squares = np.array([(*line, spare)[:4] for line in lines], np.uint8)
        """Four for each line. A line of three ends on a spare square, off the board."""
        self.through = [np.flatnonzero((self.squares == at).any(axis=1)) for at in SQUARES]
        self._empty = np.array([_CODES[Holding(len(line), Token.WILD, 0)] for line in lines])

    def history(self, events: Iterable[Placed]) -> Indices:
        """The lines' codes before each move, and after the last."""
        history = [self._empty]
        for placed in events:
            codes, lines = history[-1].copy(), self.through[placed.square]
            codes[lines] = AFTER[placed.token, codes[lines]]
            history.append(codes)
        return np.array(history, np.uint8)


FOURS = Grid(LINES)
FOURS_AND_THREES = Grid(LINES + THREES)
