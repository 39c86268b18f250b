"""What has happened at a table. Events hold no secret, and no name."""

from dataclasses import dataclass
from enum import StrEnum

from bot.tables.model import Phase, Table


class Happened(StrEnum):
    OPENED = "opened"
    BEGAN = "began"
    MOVED = "moved"
    TURN_MISSED = "turn_missed"
    SEAT_GIVEN_UP = "seat_given_up"
    SEAT_TAKEN_BACK = "seat_taken_back"
    ENDED = "ended"
    UPDATED = "updated"
    """Any other change, such as a lobby's seats, a vote, a reminder or a name."""


@dataclass(frozen=True, slots=True)
class Event:
    what: Happened
    seat: int | None = None


def events_between(before: Table, after: Table, turn: int | None, *, moved: bool) -> list[Event]:
    """`turn` is the seat that was on turn before."""
    events = []
    if before.phase is Phase.LOBBY and after.phase is Phase.PLAYING:
        events.append(Event(Happened.BEGAN))
    if moved:
        events.append(Event(Happened.MOVED, turn))
    if after.covering and not before.covering:
        events.append(Event(Happened.TURN_MISSED, turn))
    events += [Event(Happened.SEAT_GIVEN_UP, seat) for seat in after.given_up - before.given_up]
    events += [Event(Happened.SEAT_TAKEN_BACK, seat) for seat in before.given_up - after.given_up]
    if before.is_open and not after.is_open:
        events.append(Event(Happened.ENDED))
    return events or [Event(Happened.UPDATED)]
