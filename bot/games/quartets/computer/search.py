"""The `hard` player: tries each ask on deals that fit everything it has seen."""

from collections.abc import Sequence
from random import Random

import numpy as np

from bot.games.halving import best_by_halving
from bot.games.quartets.computer.deals import sample
from bot.games.quartets.computer.evidence import gather
from bot.games.quartets.computer.memory import Memory
from bot.games.quartets.computer.playouts import Table, play_out
from bot.games.quartets.rules import COLORS, DECK, Ask
from bot.games.quartets.view import QuartetsView

DEALS = 4096
FEWEST_DEALS = 16

HABITS = np.array([(0.5, 0.03), (0.3, 0.3), (0.2, 0.9)])
"""Attentive, forgetful and careless players: how common each is, and how often each lapses."""

QUARTET_WORTH = 0.1
"""Beside a win's 1. Quartets are steadier than wins, and keep a lost game worth playing well."""


class Search:
    def __init__(self, view: QuartetsView, rng: Random, effort: float = 1.0) -> None:
        assert view.seat is not None
        self.view = view
        self.memory = Memory(len(view.hand_sizes), view.events)
        count = max(FEWEST_DEALS, round(DEALS * effort))
        self.deals = sample(gather(view), HABITS, count, rng.getrandbits(32))
        self._seed = rng.getrandbits(32)
        self._table = Table(
            seat=view.seat,
            top=len(DECK) - view.bank_size,
            shown=np.array(self.memory.shown, np.int64).ravel(),
            lacks=sum(
                1 << _number(Ask(seat, color))
                for seat, colors in enumerate(self.memory.lacks)
                for color in colors
            ),
            quartets=np.array([len(laid) for laid in view.quartets], np.int64),
        )
        self._chances = (self.deals.hands > 0).mean(axis=0)

    def chance(self, ask: Ask) -> float:
        """The share of the sampled deals in which the ask succeeds."""
        return float(self._chances[ask.target, ask.color])

    def best(self) -> Ask:
        asks = sorted(self.view.legal_moves, key=self.chance, reverse=True)
        if not self.view.bank_size:
            # With nothing to draw, players who all ask in vain would never finish.
            asks = [ask for ask in asks if self.chance(ask)]
        return best_by_halving(asks, len(self.deals.decks), self.worths)

    def worths(self, asks: Sequence[Ask], among: slice = slice(None)) -> list[float]:
        decks, hands, lapses = self.deals
        numbers = np.array([_number(ask) for ask in asks], np.int64)
        seed = self._seed + (among.start or 0)
        results = play_out(self._table, decks[among], hands[among], lapses[among], numbers, seed)
        return [share + QUARTET_WORTH * quartets for share, quartets in results.tolist()]


def _number(ask: Ask) -> int:
    return len(COLORS) * ask.target + ask.color
