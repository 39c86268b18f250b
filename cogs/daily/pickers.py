"""How each puzzle's move is picked in two taps, as at a table."""

from abc import ABC, abstractmethod
from typing import Any, Generic

from bot.games.base import MoveT
from bot.games.befour import text as befour
from bot.games.befour.board import COLUMNS, SIDE, square_name
from bot.games.befour.computer.puzzle_search import Position
from bot.games.presentation import SEAT_BADGES
from bot.games.puzzles import PositionT
from bot.games.quartets import text as quartets
from bot.games.quartets.rules import Ask
from bot.games.quartets.view import QuartetsView
from bot.messages.emoji import Emoji
from bot.text.language import Language


class Picker(ABC, Generic[PositionT, MoveT]):
    failure_moves_pieces: bool
    """A wrong try's picture then differs from the puzzle's, so no move is picked beside it."""

    @abstractmethod
    def group(self, move: MoveT) -> int:
        """What the first tap picks."""

    @abstractmethod
    def group_label(self, group: int, say: Language) -> str: ...

    @abstractmethod
    def question(self, group: int | None, say: Language) -> str: ...

    @abstractmethod
    def label_and_emoji(
        self, position: PositionT, move: MoveT, emoji: Emoji, say: Language
    ) -> tuple[str, str]:
        """Of the move's button."""


class AskPicker(Picker[QuartetsView, Ask]):
    failure_moves_pieces = False

    def group(self, move: Ask) -> int:
        return move.target

    def group_label(self, group: int, say: Language) -> str:
        return say("daily-seat-button", seat=group + 1)

    def question(self, group: int | None, say: Language) -> str:
        if group is None:
            return say("daily-which-seat")
        return say("daily-ask-which-color", seat=SEAT_BADGES[group])

    def label_and_emoji(
        self, position: QuartetsView, move: Ask, emoji: Emoji, say: Language
    ) -> tuple[str, str]:
        drawing = emoji.get("quartets", move.color.word, quartets.SYMBOLS[move.color])
        return quartets.color_name(move.color, say), drawing


class SquarePicker(Picker[Position, int]):
    failure_moves_pieces = True

    def group(self, move: int) -> int:
        return move % SIDE

    def group_label(self, group: int, say: Language) -> str:
        return COLUMNS[group]

    def question(self, group: int | None, say: Language) -> str:
        # The task ends by asking where the token goes.
        return "" if group is None else say("daily-pick-square")

    def label_and_emoji(
        self, position: Position, move: int, emoji: Emoji, say: Language
    ) -> tuple[str, str]:
        token = position.tokens[0]
        return square_name(move), emoji.get("befour", token.word, befour.SYMBOLS[token])


PICKERS: dict[str, Picker[Any, Any]] = {"quartets": AskPicker(), "befour": SquarePicker()}
