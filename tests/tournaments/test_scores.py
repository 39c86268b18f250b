import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.tournaments import rules
from bot.tournaments.model import Pairing
from bot.tournaments.scores import POINT, points_for, scores, void_points
from tests.tournaments.playing import entered, with_results


@pytest.mark.parametrize(
    ("places", "sixths"),
    [
        ([0, 1], [6, 0]),
        ([0, 0], [3, 3]),
        ([1, 0, 1], [1.5, 6, 1.5]),
        ([3, 2, 1, 0], [0, 2, 4, 6]),
        ([0, 0, 2, 2], [5, 5, 1, 1]),
    ],
)
def test_a_game_gives_the_share_of_the_table_beaten_with_ties_as_half(places, sixths):
    assert [6 * points / POINT for points in points_for(places)] == sixths


@given(st.lists(st.integers(0, 5), min_size=2, max_size=6))
def test_a_table_of_any_size_gives_half_a_point_a_seat_in_all(places):
    points = points_for(places)
    assert 2 * sum(points) == POINT * len(places)
    assert all(0 <= each <= POINT for each in points)


def test_nobody_gains_by_giving_up_a_seat_at_a_table_that_is_then_void():
    assert void_points(Pairing(1, 1, (7, 8, 9), gone=frozenset({8}))) == (POINT / 2, 0, POINT / 2)


def first_seat_wins(tournament, *rounds):
    for tables in rounds:
        tournament = with_results(tournament, tables, lambda at: list(range(len(at))))
    return tournament


def test_equal_scores_go_by_the_rivals_scores():
    rounds = [(1, 2), (3, 4), (5, 6)], [(2, 5), (1, 4), (3, 6)]
    tournament = first_seat_wins(entered("befour", 6), *rounds)
    ranked = [
        (s.rank, s.entrant.number, s.points / POINT, s.rivals / POINT) for s in scores(tournament)
    ]
    assert ranked[:4] == [(1, 1, 2, 1), (2, 3, 2, 0), (3, 2, 1, 3), (4, 5, 1, 1)]
    assert [e.number for e in rules.finish(tournament, None).entrants if e.won] == [1]


def test_those_equal_in_both_share_the_win():
    tournament = rules.finish(first_seat_wins(entered("befour", 4), [(1, 2), (3, 4)]), None)
    assert [score.rank for score in scores(tournament)] == [1, 1, 3, 3]
    assert [each.number for each in tournament.entrants if each.won] == [1, 3]
