"""A suggested square, with its reason."""

from collections.abc import Iterator, Sequence
from random import Random

from bot.games.base import Hint
from bot.games.befour.board import LINES, THREES, Token, square_name
from bot.games.befour.computer.effects import blocked, built, completed
from bot.games.befour.view import BefourView

PROBABLY = 0.7
_NUMBERS = {1: "one", 2: "two", 3: "three"}

Chances = Sequence[Sequence[float]]
"""By seat and color, how likely that seat is to have that color."""


def hint(view: BefourView, names: Sequence[str], rng: Random, effort: float = 1.0) -> Hint[int]:
    from bot.games.befour.computer.search import Search  # Loads Numba.

    search = Search(view, rng, effort)
    square = search.best()
    chances = search.inference.color_chances(view.seat, view.color).tolist()
    return Hint(square, reason(view, square, chances, names))


def reason(view: BefourView, square: int, chances: Chances, names: Sequence[str]) -> str:
    return next(_reasons(view, square, chances, names))


def _reasons(
    view: BefourView, square: int, chances: Chances, names: Sequence[str]
) -> Iterator[str]:
    """Every true reason for the square, the weightiest first."""
    assert view.color is not None
    assert view.token is not None
    place, own, token = square_name(square), view.color, view.token
    builds, blocks = built(view, square), blocked(view, square)
    if own in completed(view, square, LINES):
        yield f"On {place} this token makes four in a row in your color, so you win."
    if len(view.free_squares) == 1:
        yield f"The only free square is {place}."
    for count in (3, 2, 1):
        if count == 2 and view.tiebreak and own in completed(view, square, THREES):
            yield f"On {place} this token gives you a line of three, which counts in the tiebreak."
        if builds.get(own) == count:
            yield f"On {place} this token gives you {_NUMBERS[count]} of your four in a row."
        threats = [color for color in blocks if blocks[color] == count and color is not own]
        for color in sorted(threats, key=lambda color: -_in_use(chances, color)):
            if _in_use(chances, color) > 1 - PROBABLY:
                yield _block_reason(place, color, count, chances, names)
        if count > 1 and builds.get(token) == count and _in_use(chances, token) <= 1 - PROBABLY:
            yield (
                f"This token's color is probably nobody's, so making a {token.word} line on "
                f"{place} may fool another player into blocking it."
            )
    if own not in blocks:
        yield f"On {place} this token is not in the way of any {own.word} line you have started."
    yield f"I weighed up all the free squares, and {place} came out best for your color."


def _block_reason(
    place: str, color: Token, count: int, chances: Chances, names: Sequence[str]
) -> str:
    line = f"a {color.word} line that has {_NUMBERS[count]} of its four"
    for name, seat_chances in zip(names, chances, strict=True):
        if seat_chances[color] >= PROBABLY:
            return f"On {place} this token blocks {line}, and {name} is probably {color.word}."
    return f"On {place} this token blocks {line}, and another player may be {color.word}."


def _in_use(chances: Chances, color: Token) -> float:
    return sum(seat_chances[color] for seat_chances in chances)
