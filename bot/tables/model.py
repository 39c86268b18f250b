"""A table's public facts. They hold no secret."""

from dataclasses import dataclass, replace
from enum import StrEnum
from zlib import crc32

from bot.games.base import Departure, Level

NO_SERVER = 0
"""The server id of a table in the bot's DM. Like Discord's DM events, it falls on shard 0."""
ABSENT = -1
"""Takes the place of the id of someone who was named to go first, and did not join."""
TIMEOUTS_TO_LOSE_SEAT = 3
"""In all. Two in a row lose it too."""
SALTS = 10**8
_IDS = 10**10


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
    UNREACHABLE = "unreachable"
    PRACTICE_ENDED = "practice_ended"
    CALLED_OFF = "called_off"
    """By whatever booked the table."""
    DEALT_AGAIN = "dealt_again"
    """A booked table that was open in a backup, which has been restored."""


class Pace(StrEnum):
    BLITZ = "blitz"
    LIVE = "live"
    RELAXED = "relaxed"
    SLOW = "slow"
    NONE = "none"
    """Only in a friendly game."""

    @property
    def is_live(self) -> bool:
        """Its players stay at the table."""
        return self in (Pace.BLITZ, Pace.LIVE)


class CountsAs(StrEnum):
    """Rated, or else why not."""

    RATED = "rated"
    COMPUTERS = "computers"
    FRIENDLY = "friendly"
    RESTORED = "restored"
    TOO_SHORT = "too_short"
    PRACTICE = "practice"
    UNPLAYED = "unplayed"
    """It finished, and fewer than two people had made a move of their own."""


@dataclass(frozen=True, slots=True)
class Place:
    guild_id: int
    channel_id: int
    parent_id: int | None = None
    """The channel that a thread belongs to."""
    private: bool = False

    def thread(self, thread_id: int) -> "Place":
        """A thread of this channel."""
        return replace(self, channel_id=thread_id, parent_id=self.channel_id)


@dataclass(frozen=True, slots=True)
class Seat:
    user_id: int | None
    name: str
    level: Level | None = None
    """Set for a computer."""
    ready: bool = True
    """False for someone who is invited, and has yet to accept."""
    host: bool = False
    departure: Departure | None = None
    may_return: bool = True
    """Whether a seat lost to the clock can still be taken back."""
    missed: int = 0
    """Turns in a row, counted afresh once the seat is lost."""
    wants_stop: bool = False
    place: int | None = None
    moved: bool = False
    """Its person has made a move of their own. Only then is the seat rated."""
    timeouts: int = 0
    """In the whole game."""
    touched_at: float = 0.0
    """When its person last did anything in the lobby."""
    asked_at: float | None = None
    """Set while the deal waits to hear that its person is still there."""
    call: int = 0
    """The lobby's last call that pinged its person, if any has."""
    ready_call: int = 0
    """The call that tells its person that the game can begin."""
    ready_again_at: float | None = None
    """From when they can be told so a second time. Nobody is told a third."""

    @property
    def is_computer(self) -> bool:
        return self.level is not None

    @property
    def is_forgotten(self) -> bool:
        return self.level is None and self.user_id is None

    @property
    def given_up(self) -> bool:
        return self.departure is not None

    @property
    def has_person(self) -> bool:
        return self.level is None and self.departure is None

    @property
    def next_timeout_loses(self) -> bool:
        return self.missed > 0 or self.timeouts + 1 >= TIMEOUTS_TO_LOSE_SEAT

    @property
    def can_be_taken_back(self) -> bool:
        return self.departure is Departure.TIMED_OUT and self.may_return and not self.is_forgotten


@dataclass(frozen=True, slots=True)
class Table:
    place: Place
    game: str
    seats: tuple[Seat, ...]
    pace: Pace = Pace.LIVE
    level: Level = Level.MEDIUM
    house_rules: frozenset[str] = frozenset()
    language: str | None = None
    language_named: bool = False
    """Its opener asked for that language, so it stays even if one person plays alone."""
    practice: bool = False
    friendly: bool = False
    restored: bool = False
    """It was open in a backup that has been restored, so its secrets may be known."""
    rematch_of: int | None = None
    booking: str | None = None
    """A name that no other table has, under which a tournament opened it."""
    in_league: bool = False
    """Its players have other games of the same tournament open."""
    banks: tuple[float, ...] = ()
    """In a tournament, the seconds that each seat had left for the game as this step began."""
    new_pace: bool = False
    new_rules: bool = False
    new_stakes: bool = False
    """What its host changed, for which those who had joined were last asked to join again."""
    first_user_id: int | None = None
    """Named to go first. From the deal until the first move, `ABSENT` if they did not join."""
    id: int = 0
    salt: int = 0
    phase: Phase = Phase.LOBBY
    ending: Ending | None = None
    winners: tuple[int, ...] = ()
    too_short: bool = False
    """It finished before every seat had had a turn."""
    covered: tuple[int, ...] = ()
    """The moves, from 0, that a computer made for a person."""
    version: int = 1
    """Counts every change."""
    step: int = 1
    """Counts the changes that start a new clock."""
    calls: int = 0
    """Counts the times that someone was called to the table: for a turn, or by invitation."""
    covering: bool = False
    """A computer is playing this one turn for a person who ran out of time."""
    reminded: bool = False
    clock_renewed: bool = False
    """This turn has had the one fresh clock that a deleted table gives."""
    changed_at: float = 0.0

    @property
    def ref(self) -> int:
        """Names the table in controls. A restore can reuse an id, but not its salt."""
        return self.salt * _IDS + self.id

    @property
    def is_open(self) -> bool:
        return self.phase in (Phase.LOBBY, Phase.PLAYING)

    @property
    def counts_as(self) -> CountsAs:
        finished = self.phase is Phase.FINISHED
        reasons = (
            (self.practice, CountsAs.PRACTICE),
            (self.too_short, CountsAs.TOO_SHORT),
            (self.computers, CountsAs.COMPUTERS),
            (self.friendly, CountsAs.FRIENDLY),
            (self.restored, CountsAs.RESTORED),
            (finished and sum(seat.moved for seat in self.seats) <= 1, CountsAs.UNPLAYED),
        )
        return next((reason for holds, reason in reasons if holds), CountsAs.RATED)

    @property
    def terms(self) -> int:
        """Stands in a control for what its reader agrees to by joining."""
        return crc32(" ".join((self.pace, self.counts_as, *sorted(self.house_rules))).encode())

    @property
    def given_up(self) -> frozenset[int]:
        return frozenset(index for index, seat in enumerate(self.seats) if seat.given_up)

    @property
    def people(self) -> list[Seat]:
        """Those who are playing, or have joined."""
        return [seat for seat in self.seats if seat.has_person and seat.ready]

    @property
    def invited(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.ready]

    @property
    def asked(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.asked_at is not None]

    @property
    def computers(self) -> int:
        return sum(seat.is_computer for seat in self.seats)

    @property
    def host(self) -> int:
        """The seat of whoever opened a lobby, or once they have left, of its first person."""
        return self.seats.index(max(self.people, key=lambda seat: seat.host))

    @property
    def allows_hints(self) -> bool:
        return self.friendly or len(self.people) == 1

    def has_empty_bank(self, seat: int) -> bool:
        return bool(self.banks) and not self.banks[seat]

    def has_joined(self, user_id: int) -> bool:
        return any(seat.user_id == user_id for seat in self.people)

    def seat_of(self, user_id: int) -> int | None:
        return next((i for i, seat in enumerate(self.seats) if seat.user_id == user_id), None)


@dataclass(frozen=True, slots=True)
class OpenTable:
    """What a start needs of a table, without replaying its game."""

    id: int
    place: Place
    version: int
    step: int
    paused_seconds: float
    idle_seconds: float
    """How long its step has waited, if it has no clock or has time banks."""
    bank: float | None = None
    """That of the seat on turn."""


def id_in(ref: int) -> int:
    return ref % _IDS
