"""The best defense, why a right square wins, and how a wrong one fails."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from bot.games.befour.board import LINES, LINES_THROUGH, Token, is_open, owner
from bot.games.befour.computer.puzzle_search import Position, Search


class Purpose(Enum):
    PREPARES = auto()
    """No row is threatened yet."""
    FORCES = auto()
    """One threat, which the rival must block."""
    FORKS = auto()
    UNBLOCKABLE = auto()
    """One threat, where the rival's token would finish the row."""
    FINISHES = auto()


@dataclass(frozen=True, slots=True)
class Step:
    square: int
    token: Token
    purpose: Purpose
    threats: tuple[int, ...]
    """Where the solver's next token would finish a row."""
    averts: bool
    """Whether the rival's next token could have finished a row of theirs."""


class Failure(Enum):
    OWN_GOAL = auto()
    """The move itself finishes the rival's row."""
    DRAWN = auto()
    NO_ROW = auto()
    """The last token finishes no row of the solver's."""
    OUTRUN = auto()
    """The reply finishes the rival's row."""
    HELD = auto()
    """After the reply no win can be forced in time."""


@dataclass(frozen=True, slots=True)
class Refutation:
    failure: Failure
    reply: int | None = None


def finishes(position: Position, square: int, color: Token) -> bool:
    board = position.after(square).board
    return any(owner(board, line) is color for line in LINES_THROUGH[square])


def best_defense(position: Position) -> int:
    """In a lost position: the reply that holds out longest, and leaves the fewest ways to win."""

    def merit(reply: int) -> tuple[int, int, int]:
        if finishes(position, reply, position.own):
            return 0, 0, 0
        after = position.after(reply)
        for length in range(1, len(after.tokens) + 1, 2):
            if ways := list(Search(_shortened(after, length)).winning_squares()):
                return length, -len(ways), _blocked(position, reply)
        raise ValueError("the position is not lost")

    return max(position.free_squares, key=merit)


def refute(position: Position, wrong: int) -> Refutation:
    """The reply is on no right square, unless no other will do."""
    after = position.after(wrong)
    if finishes(position, wrong, position.rival):
        return Refutation(Failure.OWN_GOAL)
    if not any(is_open(after.board, line) for line in LINES):
        return Refutation(Failure.DRAWN)
    if not after.tokens:
        return Refutation(Failure.NO_ROW)
    answers, search = set(Search(position).winning_squares()), Search(after)
    lost, winning = set(search.winning_squares()), search.finishing_squares(position.rival)
    reply = max(
        (square for square in after.free_squares if square not in lost),
        key=lambda square: (square not in answers, square in winning, _blocked(after, square)),
    )
    return Refutation(Failure.OUTRUN if reply in winning else Failure.HELD, reply)


def explain(position: Position, line: Sequence[int]) -> list[Step]:
    """A step for each of the solver's moves in a whole winning line."""
    steps = []
    for ply, square in enumerate(line):
        if ply % 2 == 0:
            steps.append(_step(position, square))
        position = position.after(square)
    return steps


def _step(position: Position, square: int) -> Step:
    token, after = position.tokens[0], position.after(square)
    if finishes(position, square, position.own):
        return Step(square, token, Purpose.FINISHES, (), averts=False)
    threats = _next_but_one(after, position.own)
    if len(threats) != 1:
        purpose = Purpose.FORKS if threats else Purpose.PREPARES
    else:
        helps = finishes(after, threats[0], position.own)
        purpose = Purpose.UNBLOCKABLE if helps else Purpose.FORCES
    averts = square in _next_but_one(position, position.rival)
    return Step(square, token, purpose, threats, averts)


def _next_but_one(position: Position, color: Token) -> tuple[int, ...]:
    return tuple(Search(replace(position, tokens=position.tokens[1:2])).finishing_squares(color))


def _shortened(position: Position, length: int) -> Position:
    return replace(position, tokens=position.tokens[:length])


def _blocked(position: Position, square: int) -> int:
    """How much of the solver's lines the next token would spoil there."""
    useful = (position.own, Token.WILD)
    lines = ([position.board[at] for at in line] for line in LINES_THROUGH[square])
    spoiled = sum(
        8 ** (len(tokens) - tokens.count(None))
        for tokens in lines
        if all(token is None or token in useful for token in tokens)
    )
    return int(-spoiled if position.tokens[0] in useful else spoiled)
