"""A suggested square, with its reason."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from bot.games.base import Hint
from bot.games.befour.board import LINES, THREES, Token
from bot.games.befour.computer.effects import blocked, built, completed
from bot.games.befour.view import BefourView

PROBABLY = 0.7

Chances = Sequence[Sequence[float]]
"""By seat and color, how likely that seat is to have that color."""


class Reason(StrEnum):
    WINS = "wins"
    ONLY_SQUARE = "only-square"
    MAKES_THREE = "makes-three"
    BUILDS = "builds"
    BLOCKS = "blocks"
    BLOCKS_RIVAL = "blocks-rival"
    BLUFFS = "bluffs"
    HARMLESS = "harmless"
    BEST_TRIED = "best-tried"


@dataclass(frozen=True, slots=True)
class LineHint(Hint[int]):
    """About a line that has `count` of its four tokens."""

    color: Token
    count: int
    rival: int | None = None
    """The seat that probably has that color."""


def hint(view: BefourView, rng: Random, effort: float = 1.0) -> Hint[int]:
    from bot.games.befour.computer.search import Search  # Loads Numba.

    search = Search(view, rng, effort)
    square = search.best()
    chances = search.inference.color_chances(view.seat, view.color).tolist()
    return next(reasons(view, square, chances))


def reasons(view: BefourView, square: int, chances: Chances) -> Iterator[Hint[int]]:
    """Every true reason for the square, the weightiest first."""
    assert view.color is not None
    assert view.token is not None
    own, token = view.color, view.token
    builds, blocks = built(view, square), blocked(view, square)
    if own in completed(view, square, LINES):
        yield Hint(square, Reason.WINS)
    if len(view.free_squares) == 1:
        yield Hint(square, Reason.ONLY_SQUARE)
    for count in (3, 2, 1):
        if count == 2 and view.tiebreak and own in completed(view, square, THREES):
            yield Hint(square, Reason.MAKES_THREE)
        if builds.get(own) == count:
            yield LineHint(square, Reason.BUILDS, own, count)
        threats = [color for color in blocks if blocks[color] == count and color is not own]
        for color in sorted(threats, key=lambda color: -_in_use(chances, color)):
            if _in_use(chances, color) > 1 - PROBABLY:
                yield _block(square, color, count, chances)
        if count > 1 and builds.get(token) == count and _in_use(chances, token) <= 1 - PROBABLY:
            yield LineHint(square, Reason.BLUFFS, token, count)
    if own not in blocks:
        yield Hint(square, Reason.HARMLESS)
    yield Hint(square, Reason.BEST_TRIED)


def _block(square: int, color: Token, count: int, chances: Chances) -> LineHint:
    for seat, seat_chances in enumerate(chances):
        if seat_chances[color] >= PROBABLY:
            return LineHint(square, Reason.BLOCKS_RIVAL, color, count, seat)
    return LineHint(square, Reason.BLOCKS, color, count)


def _in_use(chances: Chances, color: Token) -> float:
    return sum(seat_chances[color] for seat_chances in chances)
