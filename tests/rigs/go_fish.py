"""Color Quartets as OpenSpiel's `go_fish` plays it."""

from collections.abc import Sequence
from typing import Any

import pyspiel

from bot.games.quartets.rules import COLORS, DEALT, QUARTET, Ask


def load(seats: int) -> Any:
    sizes = {"ranks": len(COLORS), "suits": QUARTET, "initial_cards": DEALT}
    return pyspiel.load_game("go_fish", {"players": seats, **sizes})


def action_of(ask: Ask) -> int:
    return len(COLORS) * ask.target + ask.color


def ask_of(action: int) -> Ask:
    target, color = divmod(int(action), len(COLORS))
    return Ask(target, COLORS[color])


class GoFish:
    """A game whose every chance event takes the next card of a given deck."""

    def __init__(self, game: Any, deck: Sequence[int]) -> None:
        self.state = game.new_initial_state()
        self._cards = iter(deck)
        self._draw()

    def play(self, ask: Ask) -> None:
        self.state.apply_action(action_of(ask))
        self._draw()

    def _draw(self) -> None:
        while self.state.is_chance_node():
            self.state.apply_action(next(self._cards))
