from dataclasses import replace

import pytest

from bot.games.befour import review_text
from bot.games.befour.board import Token
from bot.games.befour.computer.lessons import Lesson, Point
from bot.games.befour.computer.moments import Moment
from bot.games.befour.computer.review import Guessability
from bot.games.befour.view import revealed, view_of
from tests.games.positions import placed
from tests.games.tellings import ENGLISH, telling

STATE = placed("rg", "r:d4")
VIEW = replace(view_of(STATE, 1), token=Token.BLUE)


def told(point, color, view=VIEW):
    return review_text.moment(Moment(1, 0, 63, Lesson(point, color), 0.5), view, ENGLISH)


@pytest.mark.parametrize("point", Point)
def test_a_move_is_told_under_its_number_in_the_list_of_moves_with_a_reason(point):
    move, why, _ = told(point, Token.GREEN).splitlines()
    assert move == "**Move 2:** you put 🔷 blue on a1, but h8 was better."
    assert why.endswith(".")
    assert "{" not in why


def test_another_color_only_might_be_a_rivals_unless_four_play():
    assert "could have been" in told(Point.LEFT_THREE, Token.RED)
    assert "could have been" not in told(Point.LEFT_THREE, Token.RED, replace(VIEW, seats=4))
    assert "could have been" not in told(Point.WINS, Token.GREEN)


def test_a_review_names_the_best_bluffer_and_says_what_it_left_out():
    def bluffing(best, *covered):
        return review_text.guessability(Guessability((), best), revealed(STATE), telling(*covered))

    assert "**Bob** bluffed best" in bluffing(1)
    assert "computer" not in bluffing(1)
    assert "bluffed" not in bluffing(None, 3)
    assert "a computer made" in bluffing(None, 3)
