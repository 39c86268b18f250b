"""What a game must offer to be played in Discord."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from bot.drawing.picture import Nameplate, Picture
from bot.games.base import AnyGame
from bot.tables.scene import Retelling, Scene
from bot.tables.thinker import Thinker
from cogs.kit.controls import Button, Rows
from cogs.kit.emoji import Emoji
from cogs.kit.posts import Post

SEAT_BADGES = tuple(f"{number}\ufe0f\u20e3" for number in range(1, 7))

Draw = Callable[[Any, Sequence[Nameplate], Any], Picture]


class Face(ABC):
    game: AnyGame
    table_command: str
    secret_command: str
    secret_emoji: str
    pitch: str
    rules: str
    coaching: str
    """Shown on a practice table."""
    house_rules: Mapping[str, str]

    draw_table: Draw
    draw_replay: Draw
    draw_secret: Callable[[Any], Picture]
    draw_rules: Callable[[], Picture]
    draw_banner: Callable[[], Picture]
    draw_emoji: Callable[[], dict[str, bytes]]

    @property
    def secret_label(self) -> str:
        return f"My {self.secret_command}"

    def keeps_log(self, scene: Scene) -> bool:
        """Whether every past move stays viewable."""
        return False

    @abstractmethod
    def latest_round(self, scene: Scene, names: Sequence[str]) -> list[str]: ...

    @abstractmethod
    def prompt(self, scene: Scene) -> str:
        """What the player on turn should do, to follow their mention."""

    @abstractmethod
    def openers(self, scene: Scene) -> Rows:
        """The first tap of a move. They are public, so they show nothing secret."""

    @abstractmethod
    def picker(self, scene: Scene, opened: int, emoji: Emoji) -> Post:
        """The second tap, which only the player on turn sees."""

    @abstractmethod
    def move_button(self, scene: Scene, move: Any, emoji: Emoji) -> Button:
        """One button that makes a whole move."""

    @abstractmethod
    def tapped_move(self, scene: Scene, numbers: Sequence[int]) -> Any: ...

    @abstractmethod
    def secret(self, scene: Scene) -> str:
        """A seat's secret in words. Its DM is sent again only when these change."""

    @abstractmethod
    def showdown(self, scene: Scene, seat: int) -> str:
        """What a seat had at the end."""

    @abstractmethod
    async def review(self, game: Retelling, user_id: int, thinker: Thinker) -> Post: ...
