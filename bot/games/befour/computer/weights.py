"""What lines are worth: to the kinds of player that `hard` expects to meet, and to itself."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from bot.games.befour.board import COLORS, Token
from bot.games.befour.computer.lines import Holding, gains
from bot.games.compiled import Ints

ROW = 10_000
"""Outweighs every unfinished line, and keeps a square's rating within the playouts' 32 bits."""


def _claimants(holding: Holding) -> tuple[Token, ...]:
    if holding.color is not Token.WILD:
        return (holding.color,)
    return COLORS if holding.tokens < holding.length else ()


class Weighting(NamedTuple):
    own: int
    other: int
    growth: int
    three: int = 0
    """The worth of a line of three under the tiebreak."""

    def gains(self, color: Token) -> Ints:
        def worth(holding: Holding) -> int:
            weight = sum(self.own if it is color else self.other for it in _claimants(holding))
            if holding.length == 3:
                return weight * self.three * (holding.tokens == 3)
            return weight * (ROW if holding.tokens == 4 else int(self.growth**holding.tokens))

        return gains(worth)


WEIGHTINGS = (Weighting(1, -1, 5, 30), Weighting(2, -1, 7), Weighting(4, -1, 5, 30))
"""From blocker to builder."""
WEIGHTING_GAINS = np.array(
    [[weighting.gains(color) for color in COLORS] for weighting in WEIGHTINGS]
)


class Care(NamedTuple):
    share: float
    sharpness: float
    """How steeply a square's chance falls with its rating."""
    lapse: float
    """How often the token goes just anywhere."""


CARES = (Care(0.5, 20, 0.03), Care(0.4, 5, 0.2), Care(0.1, 0, 1))


class Worths(NamedTuple):
    """What `hard` makes of a line, by how many tokens it holds. Tuned by play against a mix."""

    own: tuple[int, ...]
    rival: tuple[int, ...]
    unused: tuple[int, ...]


# Against one rival it pays to build lines of unused colors: they draw blocks, and hide its own.
_DUEL = {
    4: Worths((0, 40, 220, 1080, 5 * ROW), (0, -55, -390, -1830, -2 * ROW), (0, 15, 75, 300, 0)),
    3: Worths((0, 0, 30, 300), (0, -10, -85, -320), (0, 0, 0, 0)),
}
_CROWD = {
    4: Worths((0, 30, 170, 1150, 5 * ROW), (0, -35, -190, -1350, -2 * ROW), (0, 5, 10, 0, 0)),
    3: Worths((0, 5, 60, 780), (0, -5, -85, -400), (0, 0, 0, 0)),
}


def searcher_gains(color: Token, rivals: Collection[Token]) -> Ints:
    def worth_to(claimant: Token, holding: Holding) -> int:
        own, rival, unused = (_DUEL if len(rivals) == 1 else _CROWD)[holding.length]
        return (own if claimant is color else rival if claimant in rivals else unused)[
            holding.tokens
        ]

    return gains(lambda holding: sum(worth_to(it, holding) for it in _claimants(holding)))
