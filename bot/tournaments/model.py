"""A tournament's facts. All of them are public."""

from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum, auto
from typing import Any

from bot.tables.model import Pace, Place

MOST_PLAYERS = 200
MOST_ROUNDS = 10


class Stage(StrEnum):
    SIGNING_UP = auto()
    PLAYING = auto()
    FINISHED = auto()
    CALLED_OFF = auto()


class Cause(StrEnum):
    """Why it ended before its last round did."""

    CANCELLED = auto()
    TOO_FEW = auto()
    NEVER_BEGUN = auto()
    NO_GAMES = auto()
    NO_CHANNEL = auto()
    NO_POINTS = auto()
    ORGANIZER = auto()
    NO_SHOWS = auto()
    MISSED = auto()
    """The bot was away at the start of a weekly night."""


class Out(StrEnum):
    """Why someone has no place in it. Only whoever left may join again, or win."""

    LEFT = auto()
    REMOVED = auto()
    RULED = auto()
    """They have made a ruling in it."""


class CheckIn(StrEnum):
    AHEAD = auto()
    OPEN = auto()
    CALLED = auto()
    """The entrants have been told, so whoever does not answer can be left out."""


@dataclass(frozen=True, slots=True)
class Weekly:
    local: datetime
    """When this night is usually held, on the zone's clocks. Moving one night leaves it alone."""
    zone: str
    unattended: int = 0
    """How many nights in a row nobody has come to."""


@dataclass(frozen=True, slots=True)
class Entrant:
    number: int
    user_id: int | None
    """None once they are forgotten."""
    name: str
    playing: bool = True
    """Whether the next round seats them."""
    won: bool = False
    out: Out | None = None
    walkovers: int = 0
    """The rounds that they stayed for, and that too few others did."""
    checked_in: bool = False
    wants_summary: bool = False
    """In a league, one DM a day in place of pings for their turns."""

    @property
    def is_kept_out(self) -> bool:
        return self.out in (Out.REMOVED, Out.RULED)


@dataclass(frozen=True, slots=True)
class Pairing:
    """One table of one round. Both count from 1."""

    round: int
    number: int
    players: tuple[int, ...]
    """Entrants' numbers, in seat order."""
    thread_id: int | None = None
    table_id: int | None = None
    gone: frozenset[int] = frozenset()
    """The players who have lost their seats."""
    points: tuple[int, ...] | None = None
    """By seat, once it is over. Empty if the tournament ended first."""
    void: bool = False

    @property
    def is_over(self) -> bool:
        return self.points is not None

    @property
    def is_waiting(self) -> bool:
        """Its table has yet to be opened."""
        return self.table_id is None and not self.is_over


@dataclass(frozen=True, slots=True)
class Tournament:
    id: int
    """Never reused, even after a restore, since controls and bookings carry it."""
    place: Place
    game: str
    rounds: int
    pace: Pace
    language: str
    created_at: float
    starts_at: float | None = None
    name: str = ""
    weekly: Weekly | None = None
    """Only a series' latest night has it."""
    check_in: CheckIn | None = None
    role_id: int | None = None
    """The role that its announcement pings."""
    reschedules: int = 0
    number: int = 0
    """Counts a server's tournaments."""
    stage: Stage = Stage.SIGNING_UP
    cause: Cause | None = None
    version: int = 1
    stale_thread_id: int | None = 0
    """Threads up to this one were made before a restore. None until they have been looked for."""
    days: int | None = None
    """Set for a league, which is one round that lasts this long."""
    games: int = 1
    """How many each player has in a round, all at once. Only a league has more than one."""
    ends_by: float | None = None
    """When the time banks will have ended the latest round. Pauses move it on."""
    break_from: float | None = None
    """When the break that is now on began."""
    break_seconds: float | None = None
    """The length of the present or coming break, if an organizer has set it."""
    entrants: tuple[Entrant, ...] = ()
    pairings: tuple[Pairing, ...] = ()

    @property
    def is_open(self) -> bool:
        return self.stage in (Stage.SIGNING_UP, Stage.PLAYING)

    @property
    def is_league(self) -> bool:
        return self.days is not None

    @property
    def round(self) -> int:
        """The latest that has been seated."""
        return self.pairings[-1].round if self.pairings else 0

    @property
    def current(self) -> list[Pairing]:
        latest = self.round
        return [pairing for pairing in self.pairings if pairing.round == latest]

    @property
    def unfinished(self) -> list[Pairing]:
        return [pairing for pairing in self.current if not pairing.is_over]

    @property
    def players(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.playing and entrant.user_id]

    @property
    def field(self) -> list[Entrant]:
        """Those who are on its scoreboard: they have been seated, or are to be."""
        seated = {player for pairing in self.pairings for player in pairing.players}
        return [each for each in self.entrants if each.playing or each.number in seated]

    def entrant_of(self, user_id: int) -> Entrant | None:
        return next((each for each in self.entrants if each.user_id == user_id), None)

    def pairings_of(self, entrant: Entrant) -> list[Pairing]:
        """In the latest round."""
        return [each for each in self.current if entrant.number in each.players]

    def pairing_of(self, entrant: Entrant) -> Pairing | None:
        """In the latest round. Of a league's several, an unfinished one if there is any."""
        return min(self.pairings_of(entrant), key=lambda each: each.is_over, default=None)

    def pairing(self, round_number: int, number: int) -> Pairing:
        return next(p for p in self.pairings if (p.round, p.number) == (round_number, number))

    def booking(self, pairing: Pairing) -> str:
        return f"{self.id}:{pairing.round}:{pairing.number}"

    def with_entrant(self, number: int, **changes: Any) -> "Tournament":
        entrants = (replace(e, **changes) if e.number == number else e for e in self.entrants)
        return replace(self, entrants=tuple(entrants))

    def with_pairing(self, pairing: Pairing, **changes: Any) -> "Tournament":
        pairings = (replace(p, **changes) if p is pairing else p for p in self.pairings)
        return replace(self, pairings=tuple(pairings))


def read_booking(booking: str) -> tuple[int, int, int]:
    """The tournament's id, the round, and the table's number."""
    tournament_id, round_number, number = map(int, booking.split(":"))
    return tournament_id, round_number, number
