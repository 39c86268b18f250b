"""The puzzle of Color Quartets: which ask cannot fail?"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from bot.games.base import Deal
from bot.games.puzzles import PuzzleRules, Setup
from bot.games.quartets.computer.memory import Memory
from bot.games.quartets.computer.puzzle_doubts import Doubts
from bot.games.quartets.computer.puzzle_proofs import Counted, deductions, proofs
from bot.games.quartets.game import QUARTETS
from bot.games.quartets.rules import Ask, Asked, Laid
from bot.games.quartets.view import QuartetsView

MOST_COLORS = 4
"""In the solver's hand, so that every ask has a button."""
_REWRITES = 80
_FAR = 99


@dataclass(frozen=True, slots=True)
class Grade:
    seats: int
    events: range
    """Short enough for the picture and its alt text."""
    choices: int = 8
    """The fewest legal asks. One of them is right."""
    decoys: int = 0
    """Asks that would have been sure, had the cards not moved on."""
    counted: int | None = None
    """Hands that must be counted out. None where memory is enough."""


GRADES = (
    Grade(4, range(4, 7)),
    Grade(4, range(7, 10), decoys=1),
    Grade(5, range(10, 13), decoys=1),
    Grade(5, range(13, 17), decoys=2),
    # At six seats the bank runs out soonest.
    Grade(6, range(19), counted=0),
    Grade(6, range(21), counted=1),
    Grade(6, range(21), choices=12, counted=1),
)


class QuartetsPuzzles(PuzzleRules[QuartetsView, Ask]):
    game = QUARTETS

    def compose(self, grade: int, rng: Random) -> Setup[Ask]:
        """Plays the end of a game again and again, keeping whichever comes nearer to a puzzle."""
        wanted = GRADES[grade]
        while True:
            deal = QUARTETS.deal(wanted.seats, rng)
            best: list[Ask] = []
            nearest = _FAR
            for _ in range(_REWRITES):
                opening = best[: rng.randint(0, len(best))]
                for asks, view, memory in _play_on(wanted, deal, opening, rng):
                    distance = _distance(view, memory, wanted)
                    if not distance and _is_fair(view):
                        return Setup(wanted.seats, deal, tuple(asks))
                    if 0 < distance <= nearest and distance < _FAR:
                        best, nearest = list(asks), distance

    def position(self, setup: Setup[Ask]) -> QuartetsView:
        state = QUARTETS.start(setup.seats, setup.deal, frozenset())
        for ask in setup.moves:
            state = QUARTETS.play(state, ask)
        return replace(QUARTETS.view(state, state.turn), taken=())

    def legal_moves(self, position: QuartetsView) -> list[Ask]:
        return position.legal_moves

    def answers(self, position: QuartetsView) -> list[Ask]:
        return list(proofs(position))

    def defend(self, position: QuartetsView, answer: Ask) -> None:
        return None

    def resume(self, position: QuartetsView, line: Sequence[Ask]) -> QuartetsView:
        return position


def _play_on(
    wanted: Grade, deal: Deal, opening: Sequence[Ask], rng: Random
) -> Iterator[tuple[list[Ask], QuartetsView, Memory]]:
    """Players take a sure ask if they have one, and otherwise tend to stay with a color."""
    state = QUARTETS.start(wanted.seats, deal, frozenset())
    memory, asks = Memory(wanted.seats), list[Ask]()
    while not isinstance(next(iter(state.events), None), Laid):
        view = QUARTETS.view(state, state.turn)
        if len(asks) < len(opening):
            ask = opening[len(asks)]
        else:
            if len(view.events) in wanted.events:
                yield asks, view, memory
            options = rng.choices(memory.safest(view.legal_moves), k=2)
            ask = max(options, key=lambda option: view.hand[option.color])
        state = QUARTETS.play(state, ask)
        asks.append(ask)
        for event in state.events[len(view.events) :]:
            if not isinstance(event, Asked | Laid) or len(state.events) >= wanted.events.stop:
                return
            memory.note(event)


def _distance(view: QuartetsView, memory: Memory, wanted: Grade) -> int:
    """Roughly how many things must change for this position to suit the grade."""
    if wanted.counted is not None and view.bank_size:
        return _FAR
    legal = view.legal_moves
    if len(view.held) > MOST_COLORS or len(legal) < wanted.choices:
        return _FAR
    sure = sum(map(memory.is_sure, legal))
    if wanted.counted is None:
        shown = {Ask(event.seat, event.color) for event in view.events if isinstance(event, Asked)}
        decoys = len(shown.intersection(legal)) - sure
        return abs(sure - 1) + max(0, wanted.decoys - decoys)
    return 2 * sure + min(
        proof.gap + abs(wanted.counted - sum(isinstance(it, Counted) for it in proof.others))
        for proof in deductions(view, memory).values()
    )


def _is_fair(view: QuartetsView) -> bool:
    """One ask has a proof, and every other is seen to fail in some deal."""
    proven, doubts = proofs(view), Doubts(view)
    return len(proven) == 1 and all(
        ask in proven or doubts.failing_deal(ask) for ask in view.legal_moves
    )


QUARTETS_PUZZLES = QuartetsPuzzles()
