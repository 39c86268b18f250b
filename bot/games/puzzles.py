"""What a game must offer to have a daily puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from bot.games.base import Deal, Game, MoveT

GRADES = range(7)
"""From the easiest to the hardest."""

PositionT = TypeVar("PositionT")
"""All that the solver is shown, and nothing else."""


@dataclass(frozen=True, slots=True)
class Setup(Generic[MoveT]):
    """The game that leads to a puzzle."""

    seats: int
    deal: Deal
    moves: tuple[MoveT, ...]
    turns: int | None = None
    """The fewest of the solver's turns that force the win, where the task is to win."""


class PuzzleRules(ABC, Generic[PositionT, MoveT]):
    game: Game[Any, Any, MoveT]

    @abstractmethod
    def compose(self, grade: int, rng: Random) -> Setup[MoveT]: ...

    @abstractmethod
    def position(self, setup: Setup[MoveT]) -> PositionT: ...

    @abstractmethod
    def legal_moves(self, position: PositionT) -> list[MoveT]: ...

    @abstractmethod
    def answers(self, position: PositionT) -> list[MoveT]:
        """Every right move."""

    @abstractmethod
    def defend(self, position: PositionT, answer: MoveT) -> MoveT | None:
        """The best reply to a right move, or None if that solved the puzzle."""

    @abstractmethod
    def resume(self, position: PositionT, line: Sequence[MoveT]) -> PositionT:
        """The position after right moves and the replies to them."""


AnyPuzzleRules = PuzzleRules[Any, Any]
