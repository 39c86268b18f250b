from collections.abc import Sequence
from random import Random

import numpy as np
import pytest

from bot.games.base import Level
from bot.games.befour import rules
from bot.games.befour.board import COLORS, Token, read_square
from bot.games.befour.computer.levels import choose
from bot.games.befour.computer.lookahead import Lookahead, network_file
from bot.games.befour.computer.medium import OneMovePlayer
from bot.games.befour.computer.playouts import Worlds
from bot.games.befour.computer.weights import Weighting
from bot.games.befour.rules import State
from tests.games.sittings import befour_after, befour_states, placer_view

MEDIUM_GAINS = np.array([Weighting(5, -2, 6).gains(color) for color in COLORS])


def true_ratings(state: State) -> Sequence[float]:
    lookahead = Lookahead(placer_view(state), MEDIUM_GAINS)
    return list(lookahead.ratings(np.array([state.colors]), np.ones(1)))


def true_worth(state: State, square: int) -> float:
    """In the one world that is the real one, with `medium` for every rival."""
    bags, colors = np.array([state.bag[len(state.events) :]]), np.array([state.colors])
    world = Worlds(bags, colors, colors, np.zeros(colors.shape))
    return float(Lookahead(placer_view(state), MEDIUM_GAINS).worths([square], world, 0)[0])


def loss(seats: int) -> float:
    with np.load(network_file(seats)) as saved:
        return float(saved["loss"])


@pytest.mark.parametrize("seats", [3, 4])
def test_a_square_is_rated_a_win_or_a_loss_just_when_the_rules_say_so(seats: int) -> None:
    met = set()
    for seed in range(12):
        for state in befour_states(seats, seed, [Level.EASY])[-4:-1]:
            for square, rating in enumerate(true_ratings(state)):
                if state.board[square] is not None:
                    assert rating == -np.inf
                    continue
                winners = rules.play(state, square).row_winners
                expected = (state.turn in winners, bool(winners) and state.turn not in winners)
                assert (rating == 1, rating == -loss(seats)) == expected
                met.add(expected)
    assert len(met) == 3


def test_four_wilds_are_rated_neither_a_win_nor_a_loss() -> None:
    state = befour_after("red blue green", "wild a1, wild b1, wild c1", "wild")
    assert true_ratings(state)[read_square("d1")] not in (1, -loss(3))


@pytest.mark.parametrize("seats", [3, 4])
def test_a_round_of_the_lookahead_goes_as_the_real_game_did(seats: int) -> None:
    def had_one_best_square(state: State) -> bool:
        view = placer_view(state)
        changes = OneMovePlayer().changes(view)
        free = [changes[square] for square in view.free_squares]
        return free.count(max(free)) == 1

    went_on = won = lost = 0
    for seed in range(12):
        states = befour_states(seats, seed)
        for at, state in enumerate(states[:-1]):
            *replies, after = states[at + 1 : at + seats + 1]
            if not all(map(had_one_best_square, replies)):
                continue
            worth = true_worth(state, after.events[at].square)
            if after.turn is not None:
                went_on += 1
                assert worth == pytest.approx(max(true_ratings(after)))
            elif len(after.row_winners) == 1 and after.events[-1].seat != state.turn:
                lost += 1
                assert worth == (1 if state.turn in after.row_winners else -loss(seats))
            elif after.row_winners == (state.turn,):
                won += 1
                assert worth == 1
    assert min(went_on, won, lost) > 0


@pytest.mark.parametrize("seats", [3, 4])
def test_hard_moves_on_the_last_free_squares(seats: int) -> None:
    games = (befour_states(seats, seed) for seed in range(200))
    states = next(states for states in games if len(states[-1].events) == 64)
    for view in map(placer_view, states[-6:-1]):
        assert choose(view, Level.HARD, Random(0), 1e-9) in view.legal_moves


@pytest.mark.parametrize("seats", [3, 4])
def test_a_threat_counts_most_when_its_owner_moves_next(seats: int) -> None:
    def gain_by_blocking(red_at: int) -> float:
        colors = [color.word for color in COLORS if color is not Token.RED][: seats - 1]
        colors.insert(red_at, "red")
        placed = ["red a1", "red b1", "red c1", "blue h8"][:seats]
        ratings = true_ratings(befour_after(" ".join(colors), ", ".join(placed), "green"))
        return ratings[read_square("d1")] - ratings[read_square("h1")]

    assert gain_by_blocking(red_at=1) > 2 * gain_by_blocking(red_at=seats - 1) > 0
