"""The board's geometry and its tokens."""

import re
import unicodedata
from enum import IntEnum

from bot.games.base import MalformedError

SIDE = 8
COLUMNS = "abcdefgh"
SQUARES = range(SIDE * SIDE)
"""Row by row from the top left: a1 is 0, b1 is 1, h8 is 63."""


class Token(IntEnum):
    RED = 0
    YELLOW = 1
    GREEN = 2
    BLUE = 3
    WILD = 4

    @property
    def word(self) -> str:
        return self.name.lower()


COLORS = (Token.RED, Token.YELLOW, Token.GREEN, Token.BLUE)
BAG = tuple(color for color in COLORS for _ in range(15)) + (Token.WILD,) * 4

# The Cyrillic letters that look like a, b, c, d, e and h, as capitals or not.
_LOOK_ALIKES = str.maketrans("\u0430\u0432\u044c\u0441\u0501\u0435\u043d\u04bb", "abbcdehh")

Board = tuple[Token | None, ...]
Line = tuple[int, ...]


def _lines(length: int) -> tuple[Line, ...]:
    return tuple(
        tuple((row + down * step) * SIDE + column + across * step for step in range(length))
        for down, across in ((0, 1), (1, 0), (1, 1), (1, -1))
        for row in range(SIDE)
        for column in range(SIDE)
        if row + down * (length - 1) < SIDE and 0 <= column + across * (length - 1) < SIDE
    )


LINES = _lines(4)
THREES = _lines(3)
LINES_THROUGH = tuple(tuple(line for line in LINES if square in line) for square in SQUARES)


def owner(board: Board, line: Line) -> Token | None:
    """The color that fills this line, with or without wilds."""
    tokens = {board[square] for square in line} - {Token.WILD}
    return tokens.pop() if len(tokens) == 1 else None


def whole_run(board: Board, line: Line) -> Line:
    """A filled line, lengthened at both ends for as far as its color and wilds go on."""
    fitting = (owner(board, line), Token.WILD)
    run, step = list(line), line[1] - line[0]
    for stride in (step, -step):
        while (
            (square := run[-1] + stride) in SQUARES
            and abs(square % SIDE - run[-1] % SIDE) <= 1
            and board[square] in fitting
        ):
            run.append(square)
        run.reverse()
    return tuple(run)


def is_open(board: Board, line: Line) -> bool:
    """Whether the line has room and could still become somebody's row."""
    tokens = {board[square] for square in line}
    return None in tokens and len(tokens - {None, Token.WILD}) <= 1


def count_threes(board: Board, color: Token) -> int:
    return sum(owner(board, line) is color for line in THREES)


def square_name(square: int) -> str:
    return f"{COLUMNS[square % SIDE]}{square // SIDE + 1}"


def square_marks(typed: str) -> str:
    plain = unicodedata.normalize("NFKC", typed).lower().translate(_LOOK_ALIKES)
    return re.sub(r"[\s,、.-]", "", plain)


def read_square(typed: str) -> int:
    """Reads `d4`, `D4`, ` d 4 ` and `4d` alike."""
    marks = square_marks(typed)
    if not re.fullmatch(r"[a-h][1-8]|[1-8][a-h]", marks):
        raise MalformedError("a square is a column from a to h and a row from 1 to 8, like d4")
    row, column = sorted(marks)
    return (int(row) - 1) * SIDE + COLUMNS.index(column)
