"""What a game must offer to be played by taps."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic

from bot.games.base import MoveT, ViewT
from bot.games.presentation import Presentation
from bot.messages.controls import Button, Rows
from bot.messages.emoji import Emoji
from bot.messages.posts import Post
from bot.messages.replies import Reply
from bot.tables.computers import Computers
from bot.tables.finished import FinishedGame
from bot.tables.model import Table
from bot.tables.view import TableView
from bot.text.language import Language


class GameUi(ABC, Generic[ViewT, MoveT]):
    """A move takes two taps: the first opens some part of the moves, and the second makes one.

    The catalog also has `<game>-secret-button`, and `<game>-use-<rule>` and `-drop-<rule>`.
    `/settings` uses `<game>-option-<rule>`, and `<game>-default-<rule>-on` and `-off`.
    """

    presentation: Presentation[ViewT, MoveT]
    table_command: str
    secret_command: str
    secret_emoji: str

    def keeps_log(self, table: Table) -> bool:
        """Whether every past move stays viewable."""
        return False

    def offered_rule(self, table: Table) -> str | None:
        """A house rule that this lobby would be better with. `<game>-offer-<rule>` says why."""
        return None

    def asking_rows(self, view: TableView[ViewT], opened: int | None, say: Language) -> Rows:
        """For a panel in words: at most one row, which asks what the eye would see at a glance."""
        return ()

    @abstractmethod
    def prompt(self, view: TableView[ViewT], mention: str, say: Language) -> str:
        """What the player on turn should do."""

    @abstractmethod
    def openers(self, view: TableView[ViewT], say: Language) -> Rows:
        """The first tap. These are public, so they show nothing secret."""

    @abstractmethod
    def choices(
        self, view: TableView[ViewT], opened: int | None, emoji: Emoji, say: Language
    ) -> tuple[str, Rows]:
        """For the panel of the player on turn: a question, any moves opened, and the openers.

        The openers come last and never shift, so that a double tap on one makes no move.
        """

    @abstractmethod
    def move_button(
        self, view: TableView[ViewT], move: MoveT, emoji: Emoji, say: Language
    ) -> Button:
        """One button that makes a whole move."""

    @abstractmethod
    def tapped_move(self, view: TableView[ViewT], numbers: Sequence[int]) -> MoveT: ...

    @abstractmethod
    async def review(
        self,
        game: FinishedGame[ViewT, MoveT],
        reply: Reply,
        computers: Computers,
        page: Sequence[int],
    ) -> Post:
        """For `reply`'s reader. `page` is what a review's own button holds after the move."""


AnyGameUi = GameUi[Any, Any]
