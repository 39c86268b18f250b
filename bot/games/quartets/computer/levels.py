"""The computer players of Color Quartets."""

from random import Random

from bot.games.base import Level
from bot.games.quartets.computer.memory import Memory
from bot.games.quartets.rules import Ask
from bot.games.quartets.view import QuartetsView

EASY_RECALL = 4
"""How many of the latest events `easy` remembers."""
EASY_OVERLOOKS = 0.3


def choose(view: QuartetsView, level: Level, rng: Random, effort: float = 1.0) -> Ask:
    if level is Level.HARD:
        from bot.games.quartets.computer.search import (
            Search,  # Loads Numba, which only `hard` needs.
        )

        return Search(view, rng, effort).best()
    seats = len(view.hand_sizes)
    if level is Level.EASY:
        memory = Memory(seats, view.events[-EASY_RECALL:])
        sift = memory.hopeful if rng.random() < EASY_OVERLOOKS else memory.safest
        return rng.choice(sift(view.legal_moves))
    return rng.choice(Memory(seats, view.events).safest(view.legal_moves))
