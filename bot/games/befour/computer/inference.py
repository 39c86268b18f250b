"""Works out who probably has which color, from where they have put their tokens."""

from collections.abc import Collection
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from bot.games.befour.board import COLORS, SQUARES, Token
from bot.games.befour.computer.lines import FOURS
from bot.games.befour.computer.weights import CARES, ROW, WEIGHTING_GAINS, WEIGHTINGS
from bot.games.befour.view import BefourView
from bot.games.compiled import Floats, Indices, Ints, compiled

_SHARES, _SHARPNESS, _LAPSES = np.array(CARES, np.float64).T.copy()


class Inference:
    """Uses public events only. A seat's `likelihoods` are indexed by color, weighting and care."""

    def __init__(self, view: BefourView) -> None:
        self.likelihoods = np.ones((view.seats, len(COLORS), len(WEIGHTINGS), len(CARES))) * _SHARES
        self.assignments = np.array(list(permutations(COLORS, view.seats)), np.int64)
        """Every way to give each seat a different color."""
        self._history = FOURS.history(view.events)
        self._free = np.ones(len(SQUARES), np.bool_)
        self._moves = 0

    @classmethod
    def of(cls, view: BefourView) -> "Inference":
        inference = cls(view)
        for placed in view.events:
            inference.watch(placed.seat, placed.token, placed.square)
        inference.rule_out(view.nobodys_colors)
        return inference

    def watch(self, seat: int, token: Token, square: int) -> None:
        """Takes in the view's next move."""
        self.likelihoods[seat] *= self._square_chances(token)[..., square]
        self._free[square] = False
        self._moves += 1

    def rule_out(self, colors: Collection[Token]) -> None:
        self.likelihoods[:, list(colors)] = 0

    def assignment_chances(self, seat: int | None = None, color: Token | None = None) -> Floats:
        """To an onlooker. Given a seat, its moves are ignored, and its color is taken as known."""
        by_color = self.likelihoods.sum(axis=(2, 3))
        if seat is not None:
            by_color[seat] = [color in (None, each) for each in COLORS]
        chances: Floats = by_color[range(len(by_color)), self.assignments].prod(axis=1)
        return chances / float(chances.sum())

    def color_chances(self, seat: int | None = None, color: Token | None = None) -> Floats:
        """By seat and color."""
        chances = self.assignment_chances(seat, color)
        return np.array([np.bincount(column, chances) for column in self.assignments.T])

    def exposures(self, seat: int, color: Token, token: Token) -> Floats:
        """By square, the chance an onlooker would give the seat's color after a move there."""
        after = (self.likelihoods[seat, ..., None] * self._square_chances(token)).sum(axis=(1, 2))
        by_others = np.bincount(self.assignments[:, seat], self.assignment_chances(seat))
        after *= by_others[:, None]
        return np.asarray(after[color] / after.sum(axis=0))

    def _square_chances(self, token: Token) -> Floats:
        """By color, weighting and care, how likely the next move is to be on each square."""
        codes = self._history[self._moves]
        regrets = _regrets(WEIGHTING_GAINS, int(token), codes, FOURS.squares, self._free, ROW // 2)
        liking = np.exp(-_SHARPNESS[:, None] * regrets[:, :, None]) * self._free
        careful = (1 - _LAPSES[:, None]) * liking / liking.sum(axis=-1, keepdims=True)
        return np.asarray(careful + _LAPSES[:, None] / self._free.sum())


@compiled
def _regrets(
    gains: Ints, token: int, codes: Indices, lines: Indices, free: NDArray[np.bool_], ruin: int
) -> Floats:
    """By color and weighting, how far each square is from the best. An average one scores 1."""
    regrets = np.zeros((gains.shape[1], len(gains), len(free)), np.float64)
    for color in range(len(regrets)):
        for weighting in range(len(gains)):
            ratings = regrets[color, weighting]
            for line, code in enumerate(codes):
                for square in lines[line]:
                    ratings[square] += gains[weighting, color, token, code]
            best = -np.inf
            for square in range(len(free)):
                if free[square]:
                    best = max(best, ratings[square])
            total = count = 0.0
            for square in range(len(free)):
                ratings[square] = (best - ratings[square]) * free[square]
                # Leaving out the ruinous squares keeps them from dwarfing every other difference.
                if free[square] and ratings[square] < ruin:
                    total, count = total + ratings[square], count + 1
            for square in range(len(free)):
                ratings[square] /= 1 + total / count
    return regrets
