"""The players that the strength benchmark seats, besides the three levels."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

from bot.games.base import AnyGame, Level
from bot.games.befour.board import COLORS
from bot.games.befour.computer.inference import Inference
from bot.games.befour.computer.medium import OneMovePlayer
from bot.games.befour.view import BefourView
from bot.games.quartets.computer.memory import Memory
from bot.games.quartets.rules import Ask
from bot.games.quartets.view import QuartetsView

Player = Callable[[Any, Random], Any]


def player(game: AnyGame, name: str) -> Player:
    if name in _OTHERS:
        return _OTHERS[name]
    return lambda view, rng: game.choose(view, Level(name), rng)


def _at_random(view: QuartetsView | BefourView, rng: Random) -> object:
    return rng.choice(view.legal_moves)


def _greedy(view: QuartetsView, rng: Random) -> Ask:
    """`medium`, but it breaks ties toward its longest color and the biggest hand."""
    asks = Memory(len(view.hand_sizes), view.events).safest(view.legal_moves)
    return max(asks, key=lambda it: (view.hand[it.color], view.hand_sizes[it.target], rng.random()))


def _reader(view: BefourView, rng: Random) -> int:
    """At two seats, a one-move player that guesses the other's color and blocks that one alone."""
    assert view.seat is not None
    chances = Inference.of(view).color_chances(view.seat, view.color)[1 - view.seat]
    building = OneMovePlayer(own=5, other=0).changes(view)
    blocking = OneMovePlayer(own=-5, other=0).changes(replace(view, color=COLORS[chances.argmax()]))
    return max(view.legal_moves, key=lambda at: (building[at] + blocking[at], rng.random()))


_OTHERS: dict[str, Player] = {
    "random": _at_random,
    "greedy": _greedy,
    "reweighted": OneMovePlayer(own=3, other=-2, growth=9).choose,
    "reader": _reader,
}
