"""What a game must offer for its puzzle to be told and shown, in any language."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic

from bot.drawing.picture import Picture
from bot.games.base import MoveT
from bot.games.puzzles import PositionT
from bot.text.language import Language


class PuzzlePresentation(ABC, Generic[PositionT, MoveT]):
    """`start` is the puzzle as set. A `line` is the solver's moves from there, and the replies."""

    @abstractmethod
    def task(self, start: PositionT, line: Sequence[MoveT], say: Language) -> tuple[str, Picture]:
        """What to do next, after a line that is right so far."""

    @abstractmethod
    def goal(self, start: PositionT, say: Language) -> str:
        """The task in one short sentence, to follow a wrong try."""

    @abstractmethod
    def in_words(self, start: PositionT, line: Sequence[MoveT], say: Language) -> list[str]:
        """The task and what its picture shows, for a screen reader."""

    @abstractmethod
    def failure(
        self, start: PositionT, line: Sequence[MoveT], say: Language
    ) -> tuple[str, Picture]:
        """How the line's last move can fail. It names no right move as such."""

    @abstractmethod
    def solution(
        self, start: PositionT, line: Sequence[MoveT], say: Language
    ) -> tuple[str, Picture]:
        """Why a whole line is right, a step a line."""


AnyPuzzlePresentation = PuzzlePresentation[Any, Any]
