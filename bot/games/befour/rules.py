"""The rules of BeFOUR You Know, as pure functions."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from bot.games.base import IllegalMoveError, MalformedError, Outcome
from bot.games.befour.board import (
    BAG,
    LINES,
    LINES_THROUGH,
    SQUARES,
    Board,
    Line,
    Token,
    count_threes,
    is_open,
    owner,
)

MIN_SEATS, MAX_SEATS = 2, 4


class Fault(StrEnum):
    GAME_OVER = "the game is already over"
    NO_SUCH_SQUARE = "there is no such square"
    SQUARE_TAKEN = "that square is taken"


@dataclass(frozen=True, slots=True)
class Row:
    color: Token
    squares: Line


@dataclass(frozen=True, slots=True)
class Placed:
    seat: int
    token: Token
    square: int
    rows: tuple[Row, ...]
    """The rows that this completed. If play went on, their colors are nobody's."""


@dataclass(frozen=True, slots=True)
class State:
    colors: tuple[Token, ...] = field(repr=False)
    bag: tuple[Token, ...] = field(repr=False)
    """All 64 tokens in the order drawn, those already placed included."""
    tiebreak: bool
    board: Board
    events: tuple[Placed, ...]
    turn: int | None
    row_winners: tuple[int, ...] = ()

    @property
    def token(self) -> Token | None:
        return None if self.turn is None else self.bag[len(self.events)]


def start(colors: Sequence[Token], bag: Sequence[Token], *, tiebreak: bool = False) -> State:
    if not MIN_SEATS <= len(colors) <= MAX_SEATS:
        raise MalformedError(f"BeFOUR You Know takes {MIN_SEATS} to {MAX_SEATS} players")
    if Token.WILD in colors or len(set(colors)) != len(colors):
        raise MalformedError("each player needs a different color: red, yellow, green or blue")
    if tuple(sorted(bag)) != BAG:
        raise MalformedError("the bag must have 64 tokens: 15 of each color and 4 wilds")
    return State(tuple(colors), tuple(bag), tiebreak, (None,) * len(SQUARES), (), 0)


def play(state: State, square: int) -> State:
    seat, token = state.turn, state.token
    if seat is None or token is None:
        raise IllegalMoveError(Fault.GAME_OVER)
    if square not in SQUARES:
        raise IllegalMoveError(Fault.NO_SUCH_SQUARE)
    if state.board[square] is not None:
        raise IllegalMoveError(Fault.SQUARE_TAKEN)
    board = (*state.board[:square], token, *state.board[square + 1 :])
    rows = tuple(
        Row(color, line)
        for line in LINES_THROUGH[square]
        if (color := owner(board, line)) is not None
    )
    placed = Placed(seat, token, square, rows)
    winners = row_winners(state.colors, placed)
    goes_on = not winners and any(is_open(board, line) for line in LINES)
    return State(
        colors=state.colors,
        bag=state.bag,
        tiebreak=state.tiebreak,
        board=board,
        events=(*state.events, placed),
        turn=(seat + 1) % len(state.colors) if goes_on else None,
        row_winners=winners,
    )


def row_winners(colors: Sequence[Token], placed: Placed) -> tuple[int, ...]:
    """The owners of the rows that a move made, or the mover alone if one is theirs."""
    completed = {row.color for row in placed.rows}
    owners = tuple(seat for seat, color in enumerate(colors) if color in completed)
    return (placed.seat,) if placed.seat in owners else owners


def outcome(state: State, given_up: frozenset[int] = frozenset()) -> Outcome:
    seats = range(len(state.colors))
    if set(state.row_winners) - given_up:
        return Outcome.ranked([seat in state.row_winners for seat in seats], given_up)
    if state.tiebreak:
        threes = [count_threes(state.board, color) for color in state.colors]
        contest = {threes[seat] for seat in seats if seat not in given_up}
        if len(contest) > 1:
            return Outcome.ranked([count == max(contest) for count in threes], given_up)
    return Outcome.ranked([0 for _ in seats], given_up, drawn=True)
