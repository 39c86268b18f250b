"""The rules of Color Quartets, as pure functions."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, IntEnum, StrEnum, auto

from bot.games.base import IllegalMoveError, MalformedError

MIN_SEATS, MAX_SEATS = 3, 6
DEALT = 4
QUARTET = 4


class Color(IntEnum):
    RED = 0
    ORANGE = 1
    YELLOW = 2
    GREEN = 3
    BLUE = 4
    PURPLE = 5
    PINK = 6
    BROWN = 7

    @property
    def word(self) -> str:
        return self.name.lower()


COLORS = tuple(Color)
DECK = tuple(color for color in COLORS for _ in range(QUARTET))

Hand = tuple[int, ...]
"""How many cards of each color, indexed by `Color`."""


class Fault(StrEnum):
    GAME_OVER = "the game is already over"
    NO_SUCH_SEAT = "there is no such seat"
    ASKED_SELF = "a player cannot ask themselves"
    EMPTY_HANDED = "that player has no cards"
    COLOR_NOT_HELD = "the asker does not hold that color"


@dataclass(frozen=True, slots=True)
class Ask:
    target: int
    color: Color


class Draw(Enum):
    NONE = auto()
    SECRET = auto()
    LUCKY = auto()


@dataclass(frozen=True, slots=True)
class Asked:
    seat: int
    target: int
    color: Color
    given: int
    draw: Draw
    """A secret draw is known not to be `color`. NONE with nothing given means an empty bank."""


@dataclass(frozen=True, slots=True)
class Refilled:
    """An empty hand drew one card in secret."""

    seat: int


@dataclass(frozen=True, slots=True)
class Laid:
    seat: int
    color: Color


@dataclass(frozen=True, slots=True)
class Passed:
    """The seat had nobody to ask."""

    seat: int


Event = Asked | Refilled | Laid | Passed


@dataclass(frozen=True, slots=True)
class State:
    hands: tuple[Hand, ...] = field(repr=False)
    bank: tuple[Color, ...] = field(repr=False)
    taken: tuple[tuple[Color, ...], ...] = field(repr=False)
    """Each seat's dealt cards and then its secret draws, in order."""
    quartets: tuple[tuple[Color, ...], ...]
    events: tuple[Event, ...]
    turn: int | None


def start(seats: int, deck: Sequence[Color]) -> State:
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise MalformedError(f"Color Quartets takes {MIN_SEATS} to {MAX_SEATS} players")
    if tuple(sorted(deck)) != DECK:
        raise MalformedError("the deck must have 32 cards, four of each color")
    nothing = ((),) * seats
    draft = _Draft(State(((0,) * len(COLORS),) * seats, tuple(deck), nothing, nothing, (), 0))
    for seat in range(seats):
        for _ in range(DEALT):
            draft.draw_in_secret(seat)
        draft.lay_quartets(seat)
    return draft.with_turn_from(0)


def play(state: State, ask: Ask) -> State:
    seat = _asker(state, ask)
    draft = _Draft(state)
    given = draft.hands[ask.target][ask.color]
    draw = Draw.NONE
    if given:
        draft.hands[ask.target][ask.color] = 0
        draft.hands[seat][ask.color] += given
    elif draft.bank and draft.bank[0] == ask.color:
        draw = Draw.LUCKY
        draft.hands[seat][draft.bank.pop(0)] += 1
    elif draft.bank:
        draw = Draw.SECRET
        draft.draw_in_secret(seat)
    draft.events.append(Asked(seat, ask.target, ask.color, given, draw))
    draft.lay_quartets(seat)
    return draft.with_turn_from(seat if given or draw is Draw.LUCKY else seat + 1)


def _asker(state: State, ask: Ask) -> int:
    if state.turn is None:
        raise IllegalMoveError(Fault.GAME_OVER)
    if not 0 <= ask.target < len(state.hands):
        raise IllegalMoveError(Fault.NO_SUCH_SEAT)
    if ask.target == state.turn:
        raise IllegalMoveError(Fault.ASKED_SELF)
    if not any(state.hands[ask.target]):
        raise IllegalMoveError(Fault.EMPTY_HANDED)
    if not state.hands[state.turn][ask.color]:
        raise IllegalMoveError(Fault.COLOR_NOT_HELD)
    return state.turn


class _Draft:
    """The next state, while it is being worked out."""

    def __init__(self, state: State) -> None:
        self.hands = [list(hand) for hand in state.hands]
        self.bank = list(state.bank)
        self.taken = list(state.taken)
        self.quartets = list(state.quartets)
        self.events = list(state.events)

    def draw_in_secret(self, seat: int) -> None:
        card = self.bank.pop(0)
        self.hands[seat][card] += 1
        self.taken[seat] += (card,)

    def lay_quartets(self, seat: int) -> None:
        hand = self.hands[seat]
        while QUARTET in hand:
            color = COLORS[hand.index(QUARTET)]
            hand[color] = 0
            self.quartets[seat] += (color,)
            self.events.append(Laid(seat, color))

    def with_turn_from(self, seat: int) -> State:
        turn = self._next_chooser(seat)
        return State(
            hands=tuple(map(tuple, self.hands)),
            bank=tuple(self.bank),
            taken=tuple(self.taken),
            quartets=tuple(self.quartets),
            events=tuple(self.events),
            turn=turn,
        )

    def _next_chooser(self, seat: int) -> int | None:
        while sum(map(len, self.quartets)) < len(COLORS):
            seat %= len(self.hands)
            if not any(self.hands[seat]) and self.bank:
                self.draw_in_secret(seat)
                self.events.append(Refilled(seat))
            if any(self.hands[seat]):
                if sum(map(any, self.hands)) > 1:
                    return seat
                self.events.append(Passed(seat))
            seat += 1
        return None
