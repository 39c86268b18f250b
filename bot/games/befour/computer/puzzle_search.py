"""Wins by force between two players who know both colors and the tokens to come.

The solver wins by force if, whatever the rival does, the game has ended in the solver's favor by
the time the last shown token is placed. An early draw needs no case of its own: it leaves no line
that could be won.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.games.befour.board import LINES, SQUARES, Board, Token


@dataclass(frozen=True, slots=True)
class Position:
    board: Board
    own: Token
    rival: Token
    tokens: tuple[Token, ...]
    """In the order drawn. The last is the solver's, so with an odd number it is their turn."""

    @property
    def turns(self) -> int:
        return (len(self.tokens) + 1) // 2

    @property
    def free_squares(self) -> list[int]:
        return [square for square in SQUARES if self.board[square] is None]

    def after(self, *squares: int) -> "Position":
        board = list(self.board)
        for square, token in zip(squares, self.tokens, strict=False):
            board[square] = token
        return replace(self, board=tuple(board), tokens=self.tokens[len(squares) :])


_Lines = list[tuple[int, bool]]
"""The lines that a color can still fill in time: their gaps, and whether they hold that color."""


class _Node(NamedTuple):
    """Sets of squares are bit masks."""

    free: int
    own: _Lines
    rival: _Lines
    ply: int


class Search:
    def __init__(self, position: Position) -> None:
        self._own, self._rival, self._tokens = position.own, position.rival, position.tokens
        self._spare = {
            color: [
                sum(token in (color, Token.WILD) for token in self._tokens[ply:])
                for ply in range(len(self._tokens) + 1)
            ]
            for color in (self._own, self._rival)
        }
        self._root = _Node(
            sum(1 << square for square in position.free_squares),
            self._lines(position.board, self._own),
            self._lines(position.board, self._rival),
            0,
        )

    def wins(self) -> bool:
        """Whether the solver wins by force, whoever is on turn."""
        return self._wins(self._root)

    def winning_squares(self) -> Iterator[int]:
        """Where the next token leaves the solver with a win, made or forced."""
        for bit in _bits(self._root.free):
            if self._wins_after(self._root, bit):
                yield bit.bit_length() - 1

    def finishing_squares(self, color: Token) -> list[int]:
        """Where the next token makes a row of a player's color."""
        lines = self._root.own if color is self._own else self._root.rival
        return [bit.bit_length() - 1 for bit in _bits(_finishing(lines, color, self._tokens[0]))]

    def _lines(self, board: Board, color: Token) -> _Lines:
        gaps, colored, foreign = 0, 0, 0
        for square, token in enumerate(board):
            gaps |= (token is None) << square
            colored |= (token is color) << square
            foreign |= (token not in (None, color, Token.WILD)) << square
        return [
            (line & gaps, bool(line & colored))
            for line in _LINES
            if not line & foreign and 0 < (line & gaps).bit_count() <= self._spare[color][0]
        ]

    def _solver_moves(self, node: _Node) -> bool:
        return (len(self._tokens) - node.ply) % 2 == 1

    def _wins(self, node: _Node) -> bool:
        if not node.own:
            return False
        if self._solver_moves(node):
            if _finishing(node.own, self._own, self._tokens[node.ply]):
                return True
            if node.ply == len(self._tokens) - 1:
                return False
            return any(self._wins_after(node, bit) for bit in _choices(node))
        if _finishing(node.rival, self._rival, self._tokens[node.ply]):
            return False
        return all(self._wins_after(node, bit) for bit in _choices(node))

    def _wins_after(self, node: _Node, bit: int) -> bool:
        token, ply = self._tokens[node.ply], node.ply + 1
        own_row = bit & _finishing(node.own, self._own, token)
        if bit & _finishing(node.rival, self._rival, token):
            # A wild that finishes both rows wins for whoever placed it.
            return bool(own_row) and self._solver_moves(node)
        if own_row:
            return True
        own = self._placed(node.own, self._own, bit, ply)
        rival = self._placed(node.rival, self._rival, bit, ply)
        return self._wins(_Node(node.free ^ bit, own, rival, ply))

    def _placed(self, lines: _Lines, color: Token, bit: int, ply: int) -> _Lines:
        token, spare = self._tokens[ply - 1], self._spare[color][ply]
        if token is color or token is Token.WILD:
            lines = [
                (gaps ^ bit, colored or token is color) if gaps & bit else (gaps, colored)
                for gaps, colored in lines
            ]
        return [line for line in lines if not line[0] & bit and 0 < line[0].bit_count() <= spare]


_LINES = [sum(1 << square for square in line) for line in LINES]


def _finishing(lines: _Lines, color: Token, token: Token) -> int:
    squares = 0
    if token is color or token is Token.WILD:
        for gaps, colored in lines:
            if not gaps & gaps - 1 and (colored or token is color):
                squares |= gaps
    return squares


def _choices(node: _Node) -> Iterator[int]:
    """The urgent squares first. Those on no line that matters are all alike, so one will do."""
    urgent = others = 0
    for gaps, _ in node.own:
        urgent |= 0 if gaps & gaps - 1 else gaps
        others |= gaps
    for gaps, _ in node.rival:
        others |= gaps
    idle = node.free & ~others
    yield from _bits(urgent)
    yield from _bits(others & ~urgent | idle & -idle)


def _bits(mask: int) -> Iterator[int]:
    while mask:
        yield (bit := mask & -mask)
        mask ^= bit
