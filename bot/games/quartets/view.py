"""What one seat, or the public, may know of a game of Color Quartets."""

from dataclasses import dataclass, field, replace

from bot.games.quartets.rules import COLORS, Ask, Color, Event, Hand, State


@dataclass(frozen=True, slots=True)
class QuartetsView:
    seat: int | None
    turn: int | None
    hand_sizes: tuple[int, ...]
    bank_size: int
    quartets: tuple[tuple[Color, ...], ...]
    events: tuple[Event, ...]
    hand: Hand = field(default=(), repr=False)
    """The viewer's own cards; empty for the public."""
    taken: tuple[Color, ...] = field(default=(), repr=False)
    """The viewer's dealt cards and then their secret draws, in order."""
    all_hands: tuple[Hand, ...] | None = field(default=None, repr=False)
    """Only in a revealed view."""

    @property
    def held(self) -> list[Color]:
        return [COLORS[index] for index, count in enumerate(self.hand) if count]

    @property
    def targets(self) -> list[int]:
        """The seats that the player on turn may ask."""
        return [seat for seat, size in enumerate(self.hand_sizes) if size and seat != self.turn]

    @property
    def legal_moves(self) -> list[Ask]:
        if self.turn is None or self.turn != self.seat:
            return []
        return [Ask(target, color) for color in self.held for target in self.targets]


def view_of(state: State, seat: int | None) -> QuartetsView:
    return QuartetsView(
        seat=seat,
        turn=state.turn,
        hand_sizes=tuple(map(sum, state.hands)),
        bank_size=len(state.bank),
        quartets=state.quartets,
        events=state.events,
        hand=() if seat is None else state.hands[seat],
        taken=() if seat is None else state.taken[seat],
    )


def revealed(state: State) -> QuartetsView:
    return replace(view_of(state, None), all_hands=state.hands)
