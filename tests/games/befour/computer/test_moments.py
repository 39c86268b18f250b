import pickle
from dataclasses import replace
from itertools import pairwise, permutations
from random import Random

import pytest

from bot.games.base import Level
from bot.games.befour import rules
from bot.games.befour.board import COLORS, Token, read_square, square_name
from bot.games.befour.computer.lessons import Point, lesson
from bot.games.befour.computer.moments import judge
from bot.games.reviews import costliest
from tests.games.sittings import befour_after, befour_states, placer_view

TABLES = ("red blue", "red blue green", "red blue green yellow")


def before_move(colors, placed, drawn, *, tiebreak=False):
    """Red is on turn, whatever the number of tokens placed."""
    words, moves = colors.split(), placed.count(",") + 1
    order = [words[(seat - moves) % len(words)] for seat in range(len(words))]
    return replace(befour_after(" ".join(order), placed, drawn), tiebreak=tiebreak)


def verdict(state, square):
    return judge(placer_view(state), read_square(square))


@pytest.mark.parametrize(
    ("colors", "tiebreak"), [*((it, False) for it in TABLES), (TABLES[0], True), (TABLES[1], True)]
)
@pytest.mark.parametrize(
    ("placed", "drawn", "made", "better", "point"),
    [
        ("red a1, red b1, red c1", "wild", "h8", "d1", Point.WINS),
        ("blue a1, blue b1, blue c1", "yellow", "h8", "d1", Point.LEFT_THREE),
        ("blue a1, blue b1, blue c1", "blue", "d1", None, Point.FINISHED_ROW),
        ("red c4, red d4, red e4", "green", "b4", None, Point.SPOILED_THREE),
        ("red c4, blue b7, red e4, blue g2, green f7", "red", "h8", "d4", Point.TWO_WAYS),
        ("blue c4, blue e4", "blue", "d4", None, Point.GAVE_THREE),
    ],
)
def test_a_blunder_is_named_with_its_reason(colors, tiebreak, placed, drawn, made, better, point):
    state = before_move(colors, placed, drawn, tiebreak=tiebreak)
    found = verdict(state, made)
    assert (found.number, found.lesson.point) == (len(state.events), point)
    assert better in (None, square_name(found.better))
    assert verdict(state, square_name(found.better)) is None
    assert pickle.loads(pickle.dumps(found)) == found


def test_a_careless_rival_does_not_excuse_passing_up_a_win():
    placed = "red c4, blue b7, red e4, blue g2, red d4, green f7, yellow a1, green h1, blue a8"
    assert verdict(before_move("red blue", placed, "red"), "h8").lesson.point is Point.WINS


@pytest.mark.parametrize("square", ["b4", "f4"])
def test_either_of_two_wins_gets_no_remark(square):
    assert verdict(before_move("red blue", "red c4, red d4, red e4", "red"), square) is None


def test_the_last_free_square_gets_no_remark():
    view = placer_view(befour_states(2, seed=0)[5])
    board = (*(token or Token(at % 3 + 1) for at, token in enumerate(view.board[:-1])), None)
    assert judge(replace(view, board=board), 63) is None


def test_a_color_that_is_known_to_be_nobodys_need_not_be_blocked():
    row = "green a8, green b8, green c8, green d8"
    assert (
        verdict(before_move("red blue", f"{row}, green a1, green b1, green c1", "blue"), "h5")
        is None
    )
    other = before_move("red blue", f"{row}, yellow a1, yellow b1, yellow c1", "blue")
    assert verdict(other, "h5").lesson.color is Token.YELLOW


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_verdict_is_the_same_whatever_the_rivals_colors_and_the_order_of_the_bag(seats):
    state = before_move(TABLES[seats - 2], "blue a1, blue b1, blue c1", "yellow")
    verdicts, drawn = set(), len(state.events) + 1
    for number, colors in enumerate(permutations(COLORS, seats)):
        if colors[state.turn] is Token.RED:
            rest = Random(number).sample(state.bag[drawn:], len(state.bag) - drawn)
            twin = rules.start(colors, (*state.bag[:drawn], *rest))
            for placed in state.events:
                twin = rules.play(twin, placed.square)
            verdicts.add(verdict(twin, "h8"))
    (only,) = verdicts
    assert only.lesson.point is Point.LEFT_THREE


@pytest.mark.parametrize(
    ("placed", "drawn", "made", "better", "point", "line"),
    [
        ("red a1, red b1", "red", "h8", "c1", Point.MAKES_THREE, "a1 b1 c1 d1"),
        ("red a1, red b1", "blue", "c1", "h8", Point.SPOILED_TWO, "a1 b1 c1 d1"),
        ("blue a1, blue b1", "green", "h8", "c1", Point.LEFT_TWO, "a1 b1 c1 d1"),
        # Not a1 to d1, which both squares block.
        ("red c1, red d1", "blue", "b1", "a1", Point.SPOILED_TWO, "b1 c1 d1 e1"),
        ("blue c1, blue d1", "green", "a1", "b1", Point.LEFT_TWO, "b1 c1 d1 e1"),
        # Nor when both add to it.
        ("blue c1, blue d1", "blue", "b1", "a1", Point.GAVE_THREE, "b1 c1 d1 e1"),
        ("red a1", "red", "h7", "b1", Point.MAKES_TWO, "a1 b1 c1 d1"),
        ("blue a1", "blue", "b1", "h7", Point.GAVE_TWO, "a1 b1 c1 d1"),
        ("red a1, red b1, green d1", "red", "h7", "c1", Point.SCORES, "a1 b1 c1"),
        ("blue a1, blue b1, green d1", "blue", "c1", "h7", Point.GAVE_SCORE, "a1 b1 c1"),
        ("blue a1", "green", "h7", "h6", Point.NONE, ""),
        # A wild blocks nothing.
        ("blue a1, blue b1", "wild", "h7", "c1", Point.NONE, ""),
    ],
)
def test_a_reason_is_true_of_the_line_that_it_points_out(placed, drawn, made, better, point, line):
    tiebreak = point in (Point.SCORES, Point.GAVE_SCORE)
    view = placer_view(before_move("red blue", placed, drawn, tiebreak=tiebreak))
    why = lesson(view, read_square(made), read_square(better), [1, 0.3, 0.3, 0.4])
    assert why.point is point
    assert " ".join(square_name(square) for each in why.lines for square in each) == line


def test_a_line_of_three_is_no_reason_without_the_tiebreak():
    view = placer_view(before_move("red blue", "red a1, red b1, green d1", "red"))
    assert lesson(view, read_square("h7"), read_square("c1"), [1] * 4).point is not Point.SCORES


def reviewed(states, seat):
    turns = [(before, after) for before, after in pairwise(states) if before.turn == seat]
    return [judge(placer_view(before), after.events[-1].square) for before, after in turns]


@pytest.mark.slow
def test_careless_play_shows_its_three_costliest_moves_in_order():
    verdicts = list(filter(None, reviewed(befour_states(2, 2, [Level.EASY]), 0)))
    shown = costliest(verdicts)
    assert len(verdicts) > len(shown) == 3
    assert shown == [it for it in verdicts if it in shown]
    assert min(it.cost for it in shown) >= max(it.cost for it in verdicts if it not in shown)


@pytest.mark.parametrize("seats", [2, 4])
def test_no_opening_square_is_clearly_worse_than_another(seats):
    start = befour_states(seats, seed=0)[0]
    assert [verdict(start, square) for square in ("a1", "d4", "h5")] == [None] * 3
