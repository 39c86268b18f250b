"""A suggested ask, with its reason."""

from collections.abc import Sequence
from random import Random

from bot.games.base import Hint, Level
from bot.games.quartets.computer import choose
from bot.games.quartets.rules import Ask
from bot.games.quartets.view import QuartetsView


def hint(view: QuartetsView, names: Sequence[str], rng: Random, effort: float = 1.0) -> Hint[Ask]:
    ask = choose(view, Level.HARD, rng, effort)
    return Hint(ask, f"You hold {ask.color.word}, so you may ask {names[ask.target]} for it.")
