"""Fills Numba's cache, as the first hard move after an install does."""

from random import Random

from bot.games.base import Level
from bot.games.registry import GAMES


def compile_hard_players():
    for game in GAMES.values():
        state = game.start(game.min_seats, game.deal(game.min_seats, Random(0)), frozenset())
        game.choose(game.view(state, 0), Level.HARD, Random(0))
