import re
from random import Random

import pytest

from bot.games.base import Level
from bot.games.befour import rules
from bot.games.befour.board import (
    LINES_THROUGH,
    Board,
    Token,
    count_threes,
    read_square,
    square_name,
)
from bot.games.befour.computer.hints import hint, reasons
from bot.games.befour.computer.levels import choose
from bot.games.befour.presentation import PRESENTATION
from tests.games.sittings import LITTLE_EFFORT, befour_after, befour_states, placer_view
from tests.games.tellings import telling


def line_lengths(board: Board, square: int, color: Token) -> set[int]:
    """How many tokens are in each line through the square that the color has begun and can have."""
    lines = [[board[at] for at in line if board[at] is not None] for line in LINES_THROUGH[square]]
    return {len(line) for line in lines if set(line) - {Token.WILD} == {color}}


def test_a_hint_is_the_move_that_hard_would_make() -> None:
    for view in map(placer_view, befour_states(2, seed=0)[:-1]):
        move = choose(view, Level.HARD, Random(3), LITTLE_EFFORT)
        assert hint(view, Random(3), LITTLE_EFFORT).move == move


@pytest.mark.parametrize(("seats", "tiebreak"), [(2, False), (4, True)])
def test_what_a_hint_says_of_its_square_is_true_of_the_board(seats: int, tiebreak: bool) -> None:
    games = [befour_states(seats, seed, [Level.EASY], tiebreak=tiebreak) for seed in range(6)]
    for state in (state for states in games for state in states[:-1]):
        view = placer_view(state)
        given = hint(view, Random(0), LITTLE_EFFORT)
        said, square, own = PRESENTATION.hint(given, view, telling()), given.move, view.color
        before, after = state.board, rules.play(state, square)
        assert own is not None
        assert square_name(square) in said
        assert said.count(".") == 1
        assert ("you win" in said) == (view.turn in after.row_winners)
        if found := re.search(r"gives you (\w+) of your", said):
            assert int(found[1]) in line_lengths(after.board, square, own)
        if found := re.search(r"blocks a \S+ (\w+) line that has (\w+)", said):
            color = Token[found[1].upper()]
            assert color not in (own, *view.nobodys_colors)
            assert int(found[2]) in line_lengths(before, square, color)
            assert not line_lengths(after.board, square, color)
        if "tiebreak" in said:
            assert count_threes(after.board, own) > count_threes(before, own)
        if "not in the way" in said and line_lengths(before, square, own):
            assert line_lengths(after.board, square, own)


@pytest.mark.parametrize(
    ("rival", "ending"),
    [
        ([0.9, 0.05, 0.05, 0], "and that is probably Bob's color."),
        ([0.4, 0.3, 0.3, 0], "and that may be another player's color."),
    ],
)
def test_a_block_names_a_rival_only_when_their_color_is_likely(
    rival: list[float], ending: str
) -> None:
    view = placer_view(befour_after("blue red", "yellow h8, red a1, red b1, red c1", "green"))
    given = next(reasons(view, read_square("d1"), [[0, 0, 0, 1], rival]))
    assert PRESENTATION.hint(given, view, telling()) == (
        f"On d1 this token blocks a ❤️ red line that has 3 of its 4, {ending}"
    )


def test_a_bluff_is_explained_as_one() -> None:
    view = placer_view(befour_after("blue red", "green a1, green b1", "green"))
    given = next(reasons(view, read_square("c1"), [[0, 0, 0, 1], [1, 0, 0, 0]]))
    assert "probably nobody's" in PRESENTATION.hint(given, view, telling())
