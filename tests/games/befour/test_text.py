# ruff: noqa: RUF001
import pytest

from bot.games.befour import text
from bot.games.befour.board import SQUARES, square_name
from bot.games.befour.view import view_of
from bot.games.presentation import UnreadableError
from tests.games.positions import placed
from tests.games.tellings import ENGLISH

VIEW = view_of(placed("rg", "r:d4"), 1)


@pytest.mark.parametrize(
    ("typed", "square"),
    [("а1", "a1"), ("В2", "b2"), ("3 с", "c3"), ("Е5", "e5"), ("Н8", "h8"), ("Ｄ４", "d4")],
)
def test_look_alike_and_full_width_letters_name_a_square(typed, square):
    assert square_name(text.read_place(typed, VIEW, ENGLISH)) == square


@pytest.mark.parametrize("typed", ["", "d", "i1", "a9", "a10", "ж4", "d4 e5"])
def test_an_unreadable_square_is_shown_a_free_one(typed):
    with pytest.raises(UnreadableError, match="like `e4`"):
        text.read_place(typed, VIEW, ENGLISH)


def test_free_squares_come_from_the_middle():
    squares = list(map(square_name, text.from_the_middle(VIEW)))
    assert (squares[:3], squares[-4:]) == (["e4", "d5", "e5"], ["a1", "h1", "a8", "h8"])


@pytest.mark.parametrize(("typed", "count"), [("", 64), ("С", 8), ("4", 8), ("4 D", 1), ("x", 0)])
def test_suggestions_fit_what_is_typed_so_far(typed, count):
    assert sum(text.fits(square, typed) for square in SQUARES) == count
