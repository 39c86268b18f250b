"""Everything that can be asked of a table. `user_id` is whoever asks."""

from dataclasses import dataclass

from bot.games.base import Level
from bot.tables.model import Ending, Pace


@dataclass(frozen=True, slots=True)
class Join:
    """Takes a seat, accepts an invitation, or takes back a seat that was lost to the clock."""

    user_id: int
    name: str
    terms_seen: int | None = None
    """The table's `terms`, as the control that they tapped had them."""


@dataclass(frozen=True, slots=True)
class Leave:
    user_id: int
    lobby_only: bool = False
    """So that a lobby's button cannot forfeit a game that began a moment before the tap."""


@dataclass(frozen=True, slots=True)
class AddComputer:
    user_id: int
    computers_seen: int


@dataclass(frozen=True, slots=True)
class DropComputer:
    user_id: int
    computers_seen: int


@dataclass(frozen=True, slots=True)
class Arrange:
    """The host's changes to a lobby. None leaves a thing as it is."""

    user_id: int
    level: Level | None = None
    pace: Pace | None = None
    friendly: bool | None = None
    house_rule: tuple[str, bool] | None = None
    unseat_user_id: int | None = None


@dataclass(frozen=True, slots=True)
class Begin:
    user_id: int
    language: str | None = None
    """Their own, which a game with no other person takes."""


@dataclass(frozen=True, slots=True)
class Play:
    user_id: int
    move_number: int
    """How many moves had been made when the person chose."""
    move: object


@dataclass(frozen=True, slots=True)
class Stop:
    user_id: int
    moderator: bool


@dataclass(frozen=True, slots=True)
class Remove:
    """A moderator takes a seat away."""

    user_id: int
    removed_id: int


@dataclass(frozen=True, slots=True)
class Rename:
    user_id: int
    name: str


@dataclass(frozen=True, slots=True)
class Void:
    ending: Ending


@dataclass(frozen=True, slots=True)
class ComputerPlay:
    step: int
    """This and the next three are dropped if the table has moved on from that step."""
    move: object


@dataclass(frozen=True, slots=True)
class Remind:
    step: int


@dataclass(frozen=True, slots=True)
class RenewClock:
    """The table was deleted, or a lobby's people are still around, so its clock starts again."""

    step: int


@dataclass(frozen=True, slots=True)
class TimeOut:
    step: int


Command = (
    Join
    | Leave
    | AddComputer
    | DropComputer
    | Arrange
    | Begin
    | Play
    | Stop
    | Remove
    | Rename
    | Void
    | ComputerPlay
    | Remind
    | RenewClock
    | TimeOut
)
