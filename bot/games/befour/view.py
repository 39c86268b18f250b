"""What one seat, or the public, may know of a game of BeFOUR You Know."""

from dataclasses import dataclass, field, replace

from bot.games.befour.board import BAG, SQUARES, Board, Token
from bot.games.befour.rules import Placed, State


@dataclass(frozen=True, slots=True)
class BefourView:
    seat: int | None
    turn: int | None
    seats: int
    tiebreak: bool
    board: Board
    token: Token | None
    """Drawn, and waiting to be placed."""
    events: tuple[Placed, ...]
    color: Token | None = field(default=None, repr=False)
    """The viewer's own color; None for the public."""
    all_colors: tuple[Token, ...] | None = field(default=None, repr=False)
    """Only in a revealed view."""

    @property
    def free_squares(self) -> list[int]:
        return [square for square in SQUARES if self.board[square] is None]

    @property
    def legal_moves(self) -> list[int]:
        return self.free_squares if self.turn is not None and self.turn == self.seat else []

    @property
    def bag_counts(self) -> tuple[int, ...]:
        """What is left in the bag after the drawn token, indexed by `Token`."""
        return tuple(
            BAG.count(token) - self.board.count(token) - (token is self.token) for token in Token
        )

    @property
    def nobodys_colors(self) -> frozenset[Token]:
        """Colors that made a row without ending the game."""
        survived = self.events if self.turn is not None else self.events[:-1]
        return frozenset(row.color for placed in survived for row in placed.rows)


def view_of(state: State, seat: int | None) -> BefourView:
    return BefourView(
        seat=seat,
        turn=state.turn,
        seats=len(state.colors),
        tiebreak=state.tiebreak,
        board=state.board,
        token=state.token,
        events=state.events,
        color=None if seat is None else state.colors[seat],
    )


def revealed(state: State) -> BefourView:
    return replace(view_of(state, None), all_colors=state.colors)
