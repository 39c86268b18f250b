"""How guessable each player's color was, move by move."""

from dataclasses import dataclass
from statistics import fmean

from bot.games.befour.board import COLORS
from bot.games.befour.view import BefourView

CLEAR_LEAD = 0.02
"""By how much the best bluffer must have been less guessable, on average, than the next."""


@dataclass(frozen=True, slots=True)
class Guessability:
    curves: tuple[tuple[float, ...], ...]
    """For each seat, the chance that an onlooker gave to its true color after 0, 1, 2... moves."""
    best_bluffer: int | None
    """The least guessable of those who made all their own moves, unless it is too close to call."""


def review(view: BefourView, covered: frozenset[int] = frozenset()) -> Guessability:
    """`covered` are the moves, from 0, that a computer made for a person. They tell nothing."""
    from bot.games.befour.computer.inference import Inference  # Loads Numba.

    assert view.all_colors is not None
    onlooker = Inference(view)
    curves = [[1 / len(COLORS)] for _ in view.all_colors]
    for number, placed in enumerate(view.events, 1):
        known = onlooker.likelihoods.copy()
        onlooker.watch(placed.seat, placed.token, placed.square)
        if number - 1 in covered:
            onlooker.likelihoods = known
        # A row that ends the game reveals its owner, which is no guess.
        if number < len(view.events) or view.turn is not None:
            onlooker.rule_out([row.color for row in placed.rows])
        chances = onlooker.color_chances()
        for seat, color in enumerate(view.all_colors):
            curves[seat].append(min(1.0, float(chances[seat, color])))
    movers = {placed.seat for placed in view.events} - {view.events[move].seat for move in covered}
    bluffer = _least_guessable({seat: fmean(curves[seat]) for seat in movers})
    return Guessability(tuple(map(tuple, curves)), bluffer)


def _least_guessable(means: dict[int, float]) -> int | None:
    if len(means) < 2:
        return None
    least, next_least, *_ = sorted(means, key=means.__getitem__)
    return least if means[next_least] - means[least] >= CLEAR_LEAD else None
