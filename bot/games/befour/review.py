"""How guessable each player's color was, move by move."""

from dataclasses import dataclass

from bot.games.befour.view import BefourView


@dataclass(frozen=True, slots=True)
class Guessability:
    curves: tuple[tuple[float, ...], ...]
    """For each seat, the chance that an onlooker gave to its true color after 0, 1, 2... moves."""
    best_bluffer: int | None


def review(view: BefourView) -> Guessability:
    return Guessability(((0.25,) * (len(view.events) + 1),) * view.seats, None)
