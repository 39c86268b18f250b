"""What the cogs are given in place of a game's state."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from bot.drawing.picture import Nameplate
from bot.games.base import AnyGame
from bot.games.catalog import GAMES
from bot.games.records import Record
from bot.store.model import Table
from bot.tables.match import Match, record_of
from bot.tables.names import escape, labels


@dataclass(frozen=True)
class Scene:
    """A table as the public, or one seat, may know it."""

    table: Table
    view: Any = field(repr=False)
    """None before the deal, and revealed once the game has ended."""
    turn: int | None
    move_number: int
    computer_to_move: bool

    @classmethod
    def of(cls, match: Match, seat: int | None = None) -> "Scene":
        if match.state is None:
            view = None
        elif match.table.is_open:
            view = match.game.view(match.state, seat)
        else:
            view = match.game.reveal(match.state)
        return cls(match.table, view, match.turn, len(match.script.moves), match.computer_to_move)

    @property
    def game(self) -> AnyGame:
        return GAMES[self.table.game]

    @cached_property
    def labels(self) -> list[str]:
        """For buttons and other places where there is no markdown."""
        return labels(self.table)

    @cached_property
    def names(self) -> list[str]:
        return [escape(label) for label in self.labels]

    @property
    def plates(self) -> list[Nameplate]:
        return [
            Nameplate(label, seat.is_computer, seat.given_up)
            for label, seat in zip(self.labels, self.table.seats, strict=True)
        ]

    @property
    def winners(self) -> tuple[int, ...] | None:
        return None if self.table.is_open else self.table.winners

    @property
    def person_on_turn(self) -> int | None:
        if self.turn is None or self.computer_to_move:
            return None
        return self.table.seats[self.turn].user_id

    @property
    def allows_hints(self) -> bool:
        return len(self.table.people) == 1


class Retelling:
    """A finished game, move by move."""

    def __init__(self, match: Match) -> None:
        self.ending = Scene.of(match)
        self.record: Record = record_of(match.table, match.script)
        self._covered = match.script.covered

    def revealed_views(self) -> list[Any]:
        return [self.ending.game.reveal(state) for state in self.record.states()]

    def choices(self, seat: int) -> tuple[list[Any], list[Any]]:
        """What a person knew before each move that they made themselves, and those moves."""
        game, states = self.ending.game, self.record.states()
        own = [
            number
            for number in range(len(self.record.moves))
            if game.turn(states[number]) == seat and number not in self._covered
        ]
        views = [game.view(states[number], seat) for number in own]
        return views, [game.read_move(self.record.moves[number]) for number in own]
