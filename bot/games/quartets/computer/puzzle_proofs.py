"""Why an ask cannot fail, in steps that a person can follow."""

from dataclasses import dataclass

from bot.games.quartets.computer.memory import Memory
from bot.games.quartets.rules import QUARTET, Ask, Asked, Draw, Hand
from bot.games.quartets.view import QuartetsView


@dataclass(frozen=True, slots=True)
class Remembered:
    """The target asked for the color, and nobody has asked them for it since."""

    event: int


@dataclass(frozen=True, slots=True)
class Emptied:
    """A seat was asked for the color, so it can have only what it has drawn since."""

    seat: int
    event: int
    room: int


@dataclass(frozen=True, slots=True)
class Counted:
    """The asks show that all but `room` of a seat's cards are of other colors."""

    seat: int
    shown: Hand
    room: int


@dataclass(frozen=True, slots=True)
class Deduced:
    """The bank is empty, and the other seats have no room for all the missing cards."""

    missing: int
    others: tuple[Emptied | Counted, ...]

    @property
    def gap(self) -> int:
        """How much less room the others must have for this to be a proof."""
        return max(0, sum(other.room for other in self.others) - self.missing + 1)


Proof = Remembered | Deduced


def proofs(view: QuartetsView) -> dict[Ask, Proof]:
    """Sound, though a subtler argument may make yet another ask sure. No hand may have refilled."""
    memory = Memory(len(view.hand_sizes), view.events)
    found: dict[Ask, Proof] = {
        ask: Remembered(_last_asked_by(view, ask))
        for ask in view.legal_moves
        if memory.is_sure(ask)
    }
    if found or view.bank_size:
        return found
    return {ask: proof for ask, proof in deductions(view, memory).items() if not proof.gap}


def deductions(view: QuartetsView, memory: Memory) -> dict[Ask, Deduced]:
    """The argument for each ask, whether it holds or not, where memory finds no sure one."""
    found = {}
    for color in view.held:
        limits = [_limit(view, memory, Ask(target, color)) for target in view.targets]
        for target in view.targets:
            others = tuple(limit for limit in limits if limit.seat != target)
            found[Ask(target, color)] = Deduced(QUARTET - view.hand[color], others)
    return found


def _last_asked_by(view: QuartetsView, ask: Ask) -> int:
    return max(
        index
        for index, event in enumerate(view.events)
        if isinstance(event, Asked) and (event.seat, event.color) == (ask.target, ask.color)
    )


def _limit(view: QuartetsView, memory: Memory, ask: Ask) -> Emptied | Counted:
    """The most cards of the color that a seat which has shown none can hold."""
    seat, shown = ask.target, tuple(memory.shown[ask.target])
    counted = Counted(seat, shown, view.hand_sizes[seat] - sum(shown))
    drawn = 0
    for index, event in reversed(list(enumerate(view.events))):
        if isinstance(event, Asked):
            if (event.target, event.color) == (seat, ask.color):
                return Emptied(seat, index, drawn) if drawn <= counted.room else counted
            drawn += event.seat == seat and event.draw is Draw.SECRET
    return counted
