"""The one interface that every game meets."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Any, Generic, Protocol, TypeVar

Deal = Mapping[str, Any]
"""All of a game's chance, under the keys that it has in a record."""


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Departure(StrEnum):
    """Why a seat was given up."""

    LEFT = "left"
    TIMED_OUT = "timed_out"
    REMOVED = "removed"
    UNKNOWN = "unknown"
    """In games from schema 1 and records without `departures`, which did not say."""


class MalformedError(ValueError):
    """A deal or move that means nothing in this game."""


class IllegalMoveError(ValueError):
    """A well-formed move that the rules do not allow now."""

    def __init__(self, reason: StrEnum) -> None:
        super().__init__(reason.value)
        self.reason = reason


class BadMoveError(ValueError):
    """One of a game's written moves cannot be played. `number` counts from 1."""

    def __init__(self, number: int, cause: MalformedError | IllegalMoveError) -> None:
        super().__init__(f"move {number}: {cause}")
        self.number = number
        self.cause = cause


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[int, ...]
    """Empty after a draw."""
    places: tuple[int, ...]
    """For each seat, how many seats finished ahead of it."""

    @classmethod
    def ranked(
        cls, scores: Sequence[int], given_up: frozenset[int], *, drawn: bool = False
    ) -> "Outcome":
        """The highest score wins, and a given-up seat is last whatever it scored."""
        merits = [-1 if seat in given_up else score for seat, score in enumerate(scores)]
        places = tuple(sum(other > merit for other in merits) for merit in merits)
        winners = () if drawn else tuple(seat for seat, place in enumerate(places) if place == 0)
        return cls(winners, places)


class View(Protocol):
    """What one seat, or the public, may know."""

    @property
    def seat(self) -> int | None: ...

    @property
    def turn(self) -> int | None: ...


StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT", bound=View)
MoveT = TypeVar("MoveT")


@dataclass(frozen=True, slots=True)
class Hint(Generic[MoveT]):
    move: MoveT
    reason: StrEnum


class Game(ABC, Generic[StateT, ViewT, MoveT]):
    key: str
    min_seats: int
    max_seats: int
    youngest_first: bool
    house_rules: frozenset[str]
    tournament_seats: int
    """How many a tournament seats at a table, where its numbers allow."""
    tournament_rules: frozenset[str] = frozenset()
    long_game_turns: int = 64
    long_game_moves: int = 64
    """Of all seats together, in a game longer than nearly any. Time banks are sized by them."""
    most_moves: float = math.inf
    """A game that could go on for ever is scored as it stands after this many."""

    @abstractmethod
    def deal(self, seats: int, rng: Random) -> Deal:
        """Never empty, even in a game with no chance: an empty deal marks a lobby."""

    @abstractmethod
    def start(self, seats: int, deal: Deal, house_rules: frozenset[str]) -> StateT: ...

    @abstractmethod
    def play(self, state: StateT, move: MoveT) -> StateT: ...

    def states(
        self, seats: int, deal: Deal, house_rules: frozenset[str], written_moves: Iterable[object]
    ) -> Iterator[StateT]:
        """The state at the deal, and after each move. A bad deal raises MalformedError."""
        state = self.start(seats, deal, house_rules)
        yield state
        for number, written in enumerate(written_moves, 1):
            try:
                state = self.play(state, self.read_move(written))
            except (MalformedError, IllegalMoveError) as error:
                raise BadMoveError(number, error) from None
            yield state

    @abstractmethod
    def turn(self, state: StateT) -> int | None:
        """The seat that must choose, or None once the game is over."""

    @abstractmethod
    def view(self, state: StateT, seat: int | None) -> ViewT: ...

    def is_out(self, view: ViewT) -> bool:
        """From a seat's own view: whether the game goes on with no more turns for it."""
        return False

    @abstractmethod
    def reveal(self, state: StateT) -> ViewT:
        """The public view with every secret added, for a game that has ended."""

    @abstractmethod
    def outcome(self, state: StateT, given_up: frozenset[int]) -> Outcome:
        """How a game that was played to its end came out."""

    def result(
        self, state: StateT, seats: int, given_up: frozenset[int], *, out_of_moves: bool = False
    ) -> Outcome | None:
        """None while play goes on. The last seat not given up wins at once."""
        if self.turn(state) is None:
            return self.outcome(state, given_up)
        if len(given_up) == seats - 1:
            return Outcome.ranked([0] * seats, given_up)
        return self.outcome(state, given_up) if out_of_moves else None

    @abstractmethod
    def position(self, state: StateT, *, over: bool) -> dict[str, Any]:
        """The state as `fourfold replay --json` prints it, less the turn and the winners."""

    @abstractmethod
    def read_move(self, written: object) -> MoveT: ...

    @abstractmethod
    def write_move(self, move: MoveT) -> object: ...

    @abstractmethod
    def choose(self, view: ViewT, level: Level, rng: Random, effort: float = 1.0) -> MoveT:
        """A computer's move. `effort` is the share of its usual samples that `hard` takes."""

    @abstractmethod
    def hint(self, view: ViewT, rng: Random, effort: float = 1.0) -> Hint[MoveT]: ...


AnyGame = Game[Any, Any, Any]
