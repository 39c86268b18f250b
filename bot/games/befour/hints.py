"""A suggested square, with its reason."""

from collections.abc import Sequence
from random import Random

from bot.games.base import Hint, Level
from bot.games.befour.computer import choose
from bot.games.befour.view import BefourView


def hint(view: BefourView, names: Sequence[str], rng: Random, effort: float = 1.0) -> Hint[int]:
    return Hint(choose(view, Level.HARD, rng, effort), "This square looks best for your color.")
