"""The moves of a finished game at which a player had a clearly better square."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from bot.games.befour.board import LINES
from bot.games.befour.computer.effects import completed
from bot.games.befour.computer.lessons import SLIGHT, Lesson, Point, lesson
from bot.games.befour.view import BefourView

EFFORT = 0.5
WORTH_TELLING = {2: 0.03, 3: 0.02, 4: 0.02}
"""By seats, the least that a move must have cost, beside a win's 1, if the board shows why."""
WORTH_TELLING_UNEXPLAINED = 0.06
"""The same, if the board shows no reason or a slight one."""
NOISE = 0.04
"""About how far one round of trials strays in comparing two squares."""
MOST_ROUNDS = 24


@dataclass(frozen=True, slots=True)
class Moment:
    number: int
    """The move's place in the game, from 0."""
    made: int
    better: int
    lesson: Lesson
    cost: float


def judge(view: BefourView, made: int) -> Moment | None:
    """From the player's view just before the move. It always gives the same verdict."""
    from bot.games.befour.computer.search import Search  # Loads Numba.

    if view.color in completed(view, made, LINES):
        return None
    # Or any move would do against a careless rival, and a bluff would pass for knowledge.
    search = Search(view, Random(0), EFFORT, wary=True)
    if (better := search.best()) == made:
        return None
    why = lesson(view, made, better, search.chances_in_use().tolist())
    least = WORTH_TELLING_UNEXPLAINED if why.point in SLIGHT else WORTH_TELLING[view.seats]
    if why.point in SLIGHT or why.point is Point.GAVE_THREE:
        # It may have been a bluff, which gets credit for what it hid.
        exposure = search.exposure_costs()
        least += max(0.0, float(exposure[better] - exposure[made]))

    def trial() -> float:
        # On new worlds, since those that picked the square flatter it.
        better_worth, made_worth = search.worths([better, made])
        return float(better_worth - made_worth)

    cost = _settled_mean(trial, least)
    return Moment(len(view.events), made, better, why, cost) if cost >= least else None


def _settled_mean(trial: Callable[[], float], least: float) -> float:
    """Stops once the mean is plainly on one side of `least`. To fault a move takes more proof."""
    total = 0.0
    for rounds in range(1, MOST_ROUNDS + 1):
        total += trial()
        if not -1.5 < (total / rounds - least) / (NOISE / rounds**0.5) < 4:
            break
    return total / rounds
