"""What the computer players of both games share."""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from bot.games.halving import best_by_halving

LIGHT_PLAY = """
import random, sys
from bot.games.base import Level
from bot.games.befour import game as befour
from bot.games.befour.computer import hints
from bot.games.befour.computer import moments, review
from bot.games.quartets import game as quartets
from bot.games.quartets.computer import hints
from bot.games.quartets.computer import review

for game in (befour.BEFOUR, quartets.QUARTETS):
    rng = random.Random(0)
    view = game.view(game.start(3, game.deal(3, rng), frozenset()), 0)
    game.choose(view, Level.EASY, rng), game.choose(view, Level.MEDIUM, rng)
print(sorted({"numba", "numpy"} & set(sys.modules)))
"""


def test_easy_and_medium_load_neither_numba_nor_numpy() -> None:
    root = Path(__file__).parents[2]
    output = subprocess.check_output([sys.executable, "-c", LIGHT_PLAY], cwd=root, text=True)
    assert output.strip() == "[]"


def test_halving_finds_the_best_move_and_tries_it_once_in_every_world() -> None:
    tried: dict[int, list[int]] = {move: [] for move in range(7)}

    def trial(moves: Sequence[int], among: slice) -> list[float]:
        for move in moves:
            tried[move] += range(100)[among]
        return [-abs(move - 2) for move in moves]

    assert best_by_halving(list(tried), 100, trial) == 2
    assert tried[2] == list(range(100))
    assert tried[6] == list(range(25))
