"""What is stored about a table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

FORGOTTEN_NAME = "Former player"


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    VOID = "void"


class Ending(StrEnum):
    PLAYED_OUT = "played_out"
    FORFEIT = "forfeit"
    STOPPED = "stopped"
    VOTED = "voted"
    DESERTED = "deserted"
    IDLE = "idle"
    NO_CHANNEL = "no_channel"


class Pace(StrEnum):
    LIVE = "live"
    RELAXED = "relaxed"
    SLOW = "slow"


@dataclass(frozen=True, slots=True)
class Place:
    guild_id: int
    channel_id: int
    parent_id: int | None = None
    """The channel that a thread belongs to."""
    private: bool = False


@dataclass(frozen=True, slots=True)
class Seat:
    user_id: int | None
    name: str
    level: str | None = None
    """Set for a computer."""
    ready: bool = True
    """False for a person who has yet to agree to a rematch."""
    given_up: bool = False
    missed: int = 0
    wants_stop: bool = False
    place: int | None = None

    @property
    def is_computer(self) -> bool:
        return self.level is not None

    @property
    def has_person(self) -> bool:
        return self.level is None and not self.given_up


@dataclass(frozen=True, slots=True)
class Table:
    """A sitting's public facts. It holds no secret."""

    place: Place
    game: str
    seats: tuple[Seat, ...]
    pace: Pace = Pace.LIVE
    level: str = "medium"
    house_rules: frozenset[str] = frozenset()
    practice: bool = False
    rematch: bool = False
    first_user_id: int | None = None
    id: int = 0
    phase: Phase = Phase.LOBBY
    ending: Ending | None = None
    winners: tuple[int, ...] = ()
    version: int = 1
    """Counts every change."""
    step: int = 1
    """Counts the changes that start a new clock."""
    calls: int = 0
    """Counts the times that the player on turn was due a ping."""
    covering: bool = False
    """A computer is playing this one turn for a person who ran out of time."""
    reminded: bool = False
    changed_at: float = 0.0

    @property
    def is_open(self) -> bool:
        return self.phase in (Phase.LOBBY, Phase.PLAYING)

    @property
    def given_up(self) -> frozenset[int]:
        return frozenset(index for index, seat in enumerate(self.seats) if seat.given_up)

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.has_person and seat.ready]

    @property
    def computers(self) -> int:
        return sum(seat.is_computer for seat in self.seats)

    def seat_of(self, user_id: int) -> int | None:
        return next((i for i, seat in enumerate(self.seats) if seat.user_id == user_id), None)


@dataclass(frozen=True, slots=True)
class Script:
    """The deal and the moves, from which a game is rebuilt."""

    deal: Mapping[str, Any] = field(default_factory=dict, repr=False)
    moves: tuple[Any, ...] = ()
    covered: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Showing:
    """How much of a table its players have been shown. A clock starts only once they have."""

    message_id: int | None = None
    version: int = 0
    step: int = 0
    calls: int = 0
    clock_started: float = 0.0
    clock_length: float = 0.0

    @property
    def deadline(self) -> float:
        return self.clock_started + self.clock_length


@dataclass(frozen=True, slots=True)
class Unsettled:
    """A table that is open, or whose messages lag behind it, as found at start-up."""

    id: int
    place: Place
    is_open: bool
    version: int
    step: int
    showing: Showing
    dm_version: int
