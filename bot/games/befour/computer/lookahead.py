"""Judges squares at three or four seats: plays the rivals' replies, then asks the network.

Most of these games are drawn, so the ends of whole playouts tell squares apart too faintly.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from bot.games.befour.board import Token
from bot.games.befour.computer.lines import AFTER, FOURS, ROWS
from bot.games.befour.computer.network import Network, rate_squares
from bot.games.befour.computer.playouts import Worlds
from bot.games.befour.computer.rounds import Games, Rules, play_round
from bot.games.befour.view import BefourView
from bot.games.compiled import Floats, Ints


def network_file(seats: int) -> Path:
    """As `tests.benchmarks.strength_befour_training` learned it."""
    return Path(__file__).with_name(f"network_{seats}_seats.npz")


@cache
def _network(seats: int) -> Network:
    with np.load(network_file(seats)) as saved:
        return Network(saved["hidden"], saved["output"], float(saved["loss"]))


class Lookahead:
    def __init__(self, view: BefourView, gains: Ints) -> None:
        assert view.seat is not None
        self._token, self._network = view.token, _network(view.seats)
        self._order = np.roll(np.arange(view.seats), -view.seat)
        self._rules = Rules(FOURS.squares, AFTER, ROWS, gains)
        self._codes = FOURS.history(view.events)[-1]
        bits = [sum(1 << it.square for it in view.events if it.token is kind) for kind in Token]
        self._board = np.array(bits, np.uint64).view(np.int64)

    def ratings(self, assignments: Ints, chances: Floats) -> Floats:
        """Each square one move deep, averaged over who may have which color."""
        colors = assignments[chances > 0].take(self._order, axis=1)
        boards, tokens = np.tile(self._board, (len(colors), 1)), np.full(len(colors), self._token)
        ratings = rate_squares(self._network, boards, tokens, colors)
        return np.asarray((chances[chances > 0, None] * ratings).sum(axis=0))

    def worths(self, squares: Sequence[int], worlds: Worlds, seed: int) -> Floats:
        """For each square, the mean worth of the searcher's best move a round later."""
        count, seats = worlds.colors.shape
        # Every square meets the same worlds and luck, so that the differences stand out.
        each = np.tile(np.arange(count), len(squares))
        games = Games(
            boards=np.tile(self._board, (len(each), 1)),
            codes=np.tile(self._codes, (len(each), 1)),
            bags=worlds.bags[each],
            colors=worlds.colors.take(self._order, axis=1)[each],
            policies=worlds.policies.take(self._order, axis=1)[each],
            lapses=worlds.lapses.take(self._order, axis=1)[each],
            luck=(seed + each) * 0x2545F4914F6CDD1D,
        )
        worths = play_round(self._rules, games, np.repeat(squares, count), self._network.loss)
        if games.bags.shape[1] > seats:
            on = worths == 0
            later = games.boards[on], games.bags[on, seats], games.colors[on]
            worths[on] = rate_squares(self._network, *later).max(axis=1)
        return np.asarray(worths.reshape(len(squares), count).mean(axis=1))
