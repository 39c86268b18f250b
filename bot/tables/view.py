"""What is given out in place of a game's state."""

from dataclasses import dataclass, field
from typing import Any, Generic

from bot.games.base import ViewT
from bot.tables.model import Table


@dataclass(frozen=True, slots=True)
class TableView(Generic[ViewT]):
    """A table as the public, or one seat, may know it."""

    table: Table
    dealt: ViewT | None = field(repr=False)
    """None before the deal. The public's is revealed once the game has ended."""
    seat: int | None
    turn: int | None
    move_number: int
    computer_to_move: bool

    @property
    def game(self) -> ViewT:
        assert self.dealt is not None
        return self.dealt

    @property
    def owner_id(self) -> int:
        """The one person who may see a seat's view."""
        assert self.seat is not None
        return self.table.seats[self.seat].user_id or 0

    @property
    def winners(self) -> tuple[int, ...] | None:
        return None if self.table.is_open else self.table.winners

    @property
    def person_on_turn(self) -> int | None:
        if self.turn is None or self.computer_to_move:
            return None
        return self.table.seats[self.turn].user_id

    @property
    def bank(self) -> float | None:
        """The time bank of the person on turn, as this step began."""
        if not self.table.banks or self.turn is None or self.computer_to_move:
            return None
        return self.table.banks[self.turn]

    @property
    def is_own_turn(self) -> bool:
        return self.seat == self.turn and self.person_on_turn is not None


AnyTableView = TableView[Any]
"""For code that serves every game, and hands the view on without looking into it."""
