"""The `hard` player: tries its likeliest squares on bags and colors that fit what it has seen."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations
from random import Random

import numpy as np

from bot.games.befour.board import COLORS, LINES_THROUGH, SQUARES, Token
from bot.games.befour.computer.effects import completed
from bot.games.befour.computer.inference import Inference
from bot.games.befour.computer.lines import AFTER, FOURS, FOURS_AND_THREES, ROWS, by_code
from bot.games.befour.computer.lookahead import Lookahead
from bot.games.befour.computer.playouts import Position, Worlds, play_out
from bot.games.befour.computer.weights import CARES, WEIGHTING_GAINS, searcher_gains
from bot.games.befour.view import BefourView
from bot.games.compiled import Floats, Ints
from bot.games.halving import best_by_halving

WORLDS = 256
FEWEST_WORLDS = 8
CANDIDATES = 6
RATING_WORTH = 5e-4
"""Playouts are noisy, so a square's rating counts too: this much a point, beside a win's 1."""
SECRECY_WORTH = 0.1
"""What it costs, beside a win's 1, to take an onlooker from no chance to certainty."""
LOOKAHEAD_RATING_WORTH = 0.5
LOOKAHEAD_SECRECY_WORTH = 0.01
"""The same two for the lookahead, whose ratings are already measured in wins."""
WARY_DOUBT = 0.4
"""To a wary search, the chance that the rivals' moves say nothing of their colors."""

_ROOM = by_code(lambda line: line.length if line.tokens < line.length else 0)
_THREES = by_code(
    lambda line: line.color if line.tokens == line.length == 3 and line.color in COLORS else -1, -1
)
_LAPSES = np.array([care.lapse for care in CARES], np.float64)


class Search:
    def __init__(
        self, view: BefourView, rng: Random, effort: float = 1.0, *, wary: bool = False
    ) -> None:
        """If `wary`, it trusts neither that the rivals' colors show, nor that their slips go on."""
        assert view.seat is not None
        assert view.color is not None
        assert view.token is not None
        self._view, self._seat, self._color, self._token = view, view.seat, view.color, view.token
        self._rng = np.random.default_rng(rng.getrandbits(64))
        self._count = max(FEWEST_WORLDS, round(WORLDS * effort))
        self.inference = Inference.of(view)
        inferred = self.inference.assignment_chances(view.seat, view.color)
        possible, doubt = inferred > 0, wary * WARY_DOUBT
        self._chances = (1 - doubt) * inferred + doubt * possible / possible.sum()
        self._lapses = np.full_like(_LAPSES, _LAPSES.min()) if wary else _LAPSES
        self._gains = _policies(view.color, view.seats)
        grid = FOURS_AND_THREES if view.tiebreak else FOURS
        free, codes = np.array(view.free_squares, np.int64), grid.history(view.events)[-1]
        self._position = Position(view.seat, free, codes, grid.squares, AFTER, _ROOM, ROWS, _THREES)
        plays_out = view.seats == 2 or view.tiebreak
        self._lookahead = None if plays_out else Lookahead(view, self._gains)

    def best(self) -> int:
        for square in self._view.free_squares:
            if self._color in completed(self._view, square, LINES_THROUGH[square]):
                return square
        if self._lookahead is None:
            return self._best_of(RATING_WORTH * self._ratings() - self.exposure_costs())
        ratings = self._lookahead.ratings(self.inference.assignments, self._chances)
        return self._best_of(LOOKAHEAD_RATING_WORTH * ratings - self.exposure_costs())

    def chances_in_use(self) -> Floats:
        """By color, how likely it is to be some player's."""
        chances = self._chances.repeat(self._view.seats)
        return np.asarray(np.bincount(self.inference.assignments.ravel(), chances), np.float64)

    def exposure_costs(self) -> Floats:
        """By square, what it costs to show that much of one's color. No trial counts this."""
        worth = SECRECY_WORTH if self._lookahead is None else LOOKAHEAD_SECRECY_WORTH
        return worth * self.inference.exposures(self._seat, self._color, self._token)

    def worths(self, squares: Sequence[int]) -> Floats:
        """How each square does in trials, on the same worlds. Each call samples new ones."""
        return self._trial(squares, self.sample_worlds(), int(self._rng.integers(1 << 32)))

    def _best_of(self, merits: Floats) -> int:
        free: list[int] = self._rng.permutation(self._position.free).tolist()
        squares = sorted(free, key=lambda square: -merits[square])[:CANDIDATES]
        bags, colors, policies, lapses = self.sample_worlds()
        seed = int(self._rng.integers(1 << 32))

        def worths(squares: Sequence[int], among: slice) -> list[float]:
            some = Worlds(bags[among], colors[among], policies[among], lapses[among])
            return list(self._trial(squares, some, seed + among.start) + merits[list(squares)])

        return best_by_halving(squares, self._count, worths)

    def _trial(self, squares: Sequence[int], worlds: Worlds, seed: int) -> Floats:
        trial = self.shares if self._lookahead is None else self._lookahead.worths
        return trial(squares, worlds, seed)

    def shares(self, squares: Sequence[int], worlds: Worlds, seed: int) -> Floats:
        return play_out(self._position, worlds, self._gains, np.array(squares, np.int64), seed)

    def _ratings(self) -> Floats:
        """Each square one move deep, averaged over who may have which color."""
        own_gains = self._gains[: len(self._chances), self._token]
        by_line = (self._chances[:, None] * own_gains).sum(axis=0)[self._position.codes]
        ratings = np.bincount(self._position.squares.ravel(), by_line.repeat(4))
        return np.asarray(ratings[: len(SQUARES)], np.float64)

    def sample_worlds(self) -> Worlds:
        rng, count = self._rng, self._count
        left = np.repeat(np.arange(len(Token)), self._view.bag_counts)
        bags = np.tile(np.append(self._token, left), (count, 1))
        bags[:, 1:] = rng.permuted(bags[:, 1:], axis=1)
        guesses = rng.choice(len(self._chances), count, p=self._chances)
        colors = self.inference.assignments[guesses]
        likelihoods = self.inference.likelihoods[range(self._view.seats), colors]
        running = likelihoods.reshape(*colors.shape, -1).cumsum(axis=-1)
        styles = (running < running[..., -1:] * rng.random((*colors.shape, 1))).sum(axis=-1)
        weightings, cares = np.divmod(styles, len(CARES))
        policies = len(self._chances) + weightings * len(COLORS) + colors
        lapses = self._lapses[cares]
        policies[:, self._seat], lapses[:, self._seat] = guesses, 0
        return Worlds(bags, colors, policies, lapses)


@cache
def _policies(color: Token, seats: int) -> Ints:
    """Tables of gains: the searcher's own for each assignment, then each weighting and color."""
    own = [searcher_gains(color, {*colors} - {color}) for colors in permutations(COLORS, seats)]
    return np.array([*own, *WEIGHTING_GAINS.reshape(-1, *WEIGHTING_GAINS.shape[2:])])
