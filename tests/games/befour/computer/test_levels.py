from random import Random
from statistics import fmean

import pytest

from bot.games.base import Level
from bot.games.befour import rules
from bot.games.befour.board import COLORS, LINES_THROUGH, Board, Token, count_threes, read_square
from bot.games.befour.computer import search
from bot.games.befour.computer.hints import hint
from bot.games.befour.computer.inference import Inference
from bot.games.befour.computer.levels import choose
from bot.games.befour.computer.medium import OneMovePlayer
from bot.games.befour.computer.review import review
from bot.games.befour.rules import State
from bot.games.befour.view import BefourView, revealed, view_of
from tests.games.sittings import befour_after, befour_states, placer_view

THREE_REDS = "red a1, red b1, red c1, yellow h8"


def worth_around(board: Board, square: int, own: Token | None) -> int:
    """`medium`'s definition, word for word."""
    total = 0
    for line in LINES_THROUGH[square]:
        tokens = [board[at] for at in line if board[at] is not None]
        for color in COLORS:
            if set(tokens) <= {color, Token.WILD}:
                worth = 6 ** len(tokens) if len(tokens) < 4 else 100_000 * (color in tokens)
                total += worth * (5 if color is own else -2)
    return total


def change_at(view: BefourView, square: int) -> int:
    after = (*view.board[:square], view.token, *view.board[square + 1 :])
    return worth_around(after, square, view.color) - worth_around(view.board, square, view.color)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_medium_picks_a_square_with_the_best_change_in_the_worth_of_lines(seats: int) -> None:
    four_wilds = befour_after("red blue", "wild a1, wild b1, wild c1", "wild")
    for state in (*befour_states(seats, seats, [Level.EASY])[:-1], four_wilds):
        view = placer_view(state)
        expected = {square: change_at(view, square) for square in view.free_squares}
        changes = OneMovePlayer().changes(view)
        assert {square: changes[square] for square in expected} == expected
        assert expected[choose(view, Level.MEDIUM, Random(0))] == max(expected.values())


def test_medium_breaks_ties_at_random() -> None:
    view = placer_view(rules.start(COLORS[:2], sorted(befour_states(2, 0)[0].bag)))
    chosen = {choose(view, Level.MEDIUM, Random(seed)) for seed in range(50)}
    assert chosen == set(map(read_square, ("d4", "d5", "e4", "e5")))


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("drawn", ["red", "wild"])
def test_every_level_takes_a_win(level: Level, drawn: str) -> None:
    view = placer_view(befour_after("red blue", THREE_REDS, drawn))
    assert {choose(view, level, Random(seed)) for seed in range(10)} == {read_square("d1")}


@pytest.mark.parametrize("level", Level)
def test_no_level_finishes_a_row_that_may_be_a_rivals(level: Level) -> None:
    view = placer_view(befour_after("blue red", THREE_REDS, "red"))
    assert read_square("d1") not in {choose(view, level, Random(seed)) for seed in range(10)}


def test_easy_overlooks_a_threat_that_medium_and_hard_block() -> None:
    view = placer_view(befour_after("blue red", "yellow h8, red a1, red b1, red c1", "green"))
    blocks = {
        level: fmean(
            choose(view, level, Random(seed), 0.2) == read_square("d1") for seed in range(30)
        )
        for level in Level
    }
    assert 0 < blocks[Level.EASY] < blocks[Level.MEDIUM] == blocks[Level.HARD] == 1


def twin_of(state: State) -> State:
    """The same placements, with the others' colors and the rest of the bag changed."""
    assert state.turn is not None
    own, drawn = state.colors[state.turn], len(state.events) + 1
    others = [color for color in COLORS if color is not own]
    colors = [it if it is own else others[others.index(it) - 1] for it in state.colors]
    twin = rules.start(colors, state.bag[:drawn] + state.bag[drawn:][::-1])
    for placed in state.events:
        twin = rules.play(twin, placed.square)
    return twin


@pytest.mark.parametrize("seats", [2, 4])
def test_no_move_or_hint_changes_with_the_others_colors_or_the_bags_order(seats: int) -> None:
    for state in befour_states(seats, seed=1)[:-1:5]:
        twin = twin_of(state)
        assert twin.colors != state.colors
        one, other = placer_view(state), placer_view(twin)
        for level in Level:
            assert choose(one, level, Random(7), 0.1) == choose(other, level, Random(7), 0.1)
        assert hint(one, Random(7), 0.1) == hint(other, Random(7), 0.1)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_sampled_world_looks_the_same_to_the_player(seats: int) -> None:
    games = [befour_states(seats, seed, [Level.EASY]) for seed in range(8)]
    for state in (states[-2] for states in games):
        view, placed = placer_view(state), state.bag[: len(state.events)]
        worlds = search.Search(view, Random(0), 0.05).sample_worlds()
        for colors, bag in zip(worlds.colors, worlds.bags, strict=True):
            twin = rules.start([*map(Token, colors)], [*placed, *map(Token, bag)])
            for event in state.events:
                twin = rules.play(twin, event.square)
            assert placer_view(twin) == view


def test_a_color_that_made_a_row_while_play_went_on_is_given_to_nobody() -> None:
    state = befour_after("green blue", "red a1, red b1, red c1, red d1", "blue")
    assert not Inference.of(view_of(state, None)).color_chances()[:, Token.RED].any()


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM])
def test_hard_works_out_a_rivals_color(level: Level) -> None:
    states = [befour_states(2, seed, [level])[:21][-1] for seed in range(20)]
    chances = [Inference.of(view_of(it, 0)).color_chances(0, it.colors[0]) for it in states]
    assert fmean(it[1, state.colors[1]] for it, state in zip(chances, states, strict=True)) > 0.75


@pytest.mark.slow
def test_hard_beats_medium_and_keeps_its_color_better_hidden() -> None:
    endings = [befour_states(2, seed, [Level.MEDIUM, Level.HARD])[-1] for seed in range(50)]
    winners = [state.row_winners for state in endings]
    bluffers = [review(revealed(state)).best_bluffer for state in endings]
    assert winners.count((1,)) > 1.3 * winners.count((0,))
    assert bluffers.count(1) > 3 * bluffers.count(0)


@pytest.mark.slow
def test_hard_makes_more_lines_of_three_under_the_tiebreak() -> None:
    def threes(*, tiebreak: bool) -> int:
        levels = [Level.HARD, *[Level.MEDIUM] * 3]
        endings = [befour_states(4, seed, levels, tiebreak=tiebreak)[-1] for seed in range(40)]
        return sum(count_threes(state.board, state.colors[0]) for state in endings)

    assert threes(tiebreak=True) > 1.3 * threes(tiebreak=False)


@pytest.mark.parametrize("tiebreak", [False, True])
def test_a_playout_scores_the_last_move_of_a_game_as_the_rules_do(tiebreak: bool) -> None:
    for seed in range(45):
        *_, before, after = befour_states(2 + seed % 3, seed, tiebreak=tiebreak)
        finder = search.Search(placer_view(before), Random(0), 1e-9)
        worlds = finder.sample_worlds()
        worlds.colors[:] = before.colors
        winners = rules.outcome(after).winners or range(len(before.colors))
        share = finder.shares([after.events[-1].square], worlds, 0)[0]
        assert share == pytest.approx((before.turn in winners) / len(winners))
