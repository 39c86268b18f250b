import pickle
from dataclasses import replace
from statistics import fmean

import pytest

from bot.games.base import Level
from bot.games.befour.board import COLORS
from bot.games.befour.computer.review import review
from bot.games.befour.view import revealed
from tests.games.sittings import befour_states


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_each_curve_starts_at_a_quarter_and_has_a_chance_for_every_move(seats: int) -> None:
    for seed in range(5):
        ending = befour_states(seats, seed, [Level.EASY])[-1]
        curves = review(revealed(ending)).curves
        assert [len(curve) for curve in curves] == [len(ending.events) + 1] * seats
        assert {curve[0] for curve in curves} == {0.25}
        assert all(0 <= chance <= 1 for curve in curves for chance in curve)


def test_the_onlooker_uses_no_later_move() -> None:
    states = befour_states(3, seed=0)
    whole, early = review(revealed(states[-1])), review(revealed(states[12]))
    assert early.curves == tuple(curve[:13] for curve in whole.curves)


def test_the_onlooker_does_not_know_the_true_colors() -> None:
    view = revealed(befour_states(2, seed=0)[-1])
    each = [review(replace(view, all_colors=(it, COLORS[it - 1]))).curves[0] for it in COLORS]
    assert [sum(chances) for chances in zip(*each, strict=True)] == pytest.approx(
        [1] * len(each[0])
    )


def test_a_player_who_plays_openly_for_their_color_is_found_out() -> None:
    reviews = [review(revealed(befour_states(2, seed)[-1])) for seed in range(10)]
    assert fmean(curve[-1] for it in reviews for curve in it.curves) > 0.9


def test_nobody_bluffed_best_in_a_game_with_no_moves() -> None:
    assert review(revealed(befour_states(2, seed=0)[0])).best_bluffer is None


def test_a_review_can_be_sent_between_processes() -> None:
    made = review(revealed(befour_states(2, seed=0)[-1]))
    assert pickle.loads(pickle.dumps(made)) == made


def test_moves_that_a_computer_made_for_someone_tell_the_onlooker_nothing() -> None:
    view = revealed(befour_states(2, seed=0)[10])
    assert review(view).curves[0][-1] != pytest.approx(0.25)
    assert review(view, frozenset(range(10))).curves[0] == pytest.approx([0.25] * 11)


def test_someone_for_whom_a_computer_moved_is_not_the_best_bluffer() -> None:
    views = [revealed(befour_states(3, seed, [Level.EASY])[-1]) for seed in range(10)]
    named = [(view, seat) for view in views if (seat := review(view).best_bluffer) is not None]
    assert named
    assert all(review(view, frozenset({seat})).best_bluffer != seat for view, seat in named)


def test_one_player_who_moved_has_nobody_to_outbluff() -> None:
    states = befour_states(2, seed=0)
    assert review(revealed(states[1])).best_bluffer is None
    assert review(revealed(states[-1]), frozenset({0})).best_bluffer is None
