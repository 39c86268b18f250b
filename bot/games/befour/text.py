"""BeFOUR You Know in words: its tokens, and a typed square."""

from bot.games.base import MalformedError
from bot.games.befour.board import SIDE, Token, read_square, square_marks, square_name
from bot.games.befour.view import BefourView
from bot.games.presentation import UnreadableError
from bot.text.language import Language

SYMBOLS = ("❤️", "⭐", "🍀", "🔷", "🌈")


def token_name(kind: Token, say: Language) -> str:
    return say(f"befour-token-{kind.word}")


def token(kind: Token, say: Language) -> str:
    return f"{SYMBOLS[kind]} {token_name(kind, say)}"


def from_the_middle(view: BefourView) -> list[int]:
    """The free squares, the most central first."""
    middle = (SIDE - 1) / 2
    return sorted(view.free_squares, key=lambda s: abs(s // SIDE - middle) + abs(s % SIDE - middle))


def example_square(view: BefourView) -> str:
    return square_name(from_the_middle(view)[0])


def read_place(typed: str, view: BefourView, say: Language) -> int:
    """For the player on turn. The rules judge whether the square is free."""
    try:
        return read_square(typed)
    except MalformedError:
        raise UnreadableError(say("befour-no-such-square", square=example_square(view))) from None


def fits(square: int, typed: str) -> bool:
    """Whether to suggest the square to someone who has typed this much."""
    return set(square_marks(typed)) <= set(square_name(square))
