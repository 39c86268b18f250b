from collections import Counter
from dataclasses import replace

import pytest

from bot.games.base import IllegalMoveError, MalformedError
from bot.games.befour.board import BAG, LINES, Token, read_square, square_name
from bot.games.befour.rules import outcome, play, start
from bot.games.befour.view import view_of
from tests.games.positions import TOKENS, placed

RED, GREEN = Token.RED, Token.GREEN
NO_ROWS = ["rrggrrgg", "yybbyybb"] * 4


def before_last(rows, token, tiebreak=False):
    """Red against green, with `token` drawn and the board as written."""
    board = tuple(TOKENS.get(letter) for letter in "".join(rows))
    return replace(start([RED, GREEN], BAG, tiebreak=tiebreak), board=board, bag=(TOKENS[token],))


def test_the_bag_has_fifteen_of_each_color_and_four_wilds():
    counts = Counter(token.word for token in BAG)
    assert counts == {"red": 15, "yellow": 15, "green": 15, "blue": 15, "wild": 4}


def test_the_board_is_eight_by_eight_from_the_top_left():
    assert [square_name(square) for square in (0, 7, 8, 63)] == ["a1", "h1", "a2", "h8"]
    assert len(LINES) == 130


@pytest.mark.parametrize("typed", ["d4", "D4", " d 4 ", "4d", "4 D", "d-4", "\uff44\uff14"])
def test_a_square_is_read_as_people_type_it(typed):
    assert read_square(typed) == 27


@pytest.mark.parametrize("typed", ["", "d", "d9", "i4", "d44", "dd", "d0"])
def test_anything_else_is_not_a_square(typed):
    with pytest.raises(MalformedError):
        read_square(typed)


@pytest.mark.parametrize("colors", ["r", "rr", "rw", "rygbr"])
def test_two_to_four_players_each_have_a_different_color(colors):
    with pytest.raises(MalformedError):
        placed(colors, "")


def test_tokens_do_not_fall_and_a_taken_square_is_refused():
    state = placed("rg", "b:d1")
    assert state.board[3] is Token.BLUE
    with pytest.raises(IllegalMoveError, match="taken"):
        play(state, 3)


def test_the_drawn_token_is_public_and_out_of_the_bag():
    view = view_of(placed("rg", "w:a1"), None)
    assert (view.token, view.bag_counts) == (RED, (14, 15, 15, 15, 3))


@pytest.mark.parametrize("row", ["a1 b1 c1 d1", "h5 h6 h7 h8", "a1 b2 c3 d4", "h1 g2 f3 e4"])
def test_a_row_wins_for_its_owner_though_someone_else_completes_it(row):
    state = placed("rg", " ".join(f"r:{square}" for square in row.split()))
    assert (state.events[-1].seat, state.turn, outcome(state).winners) == (1, None, (0,))


def test_a_row_does_not_wrap_round_the_edge():
    assert placed("rg", "r:g1 r:h1 r:a2 r:b2").turn == 0


def test_three_wilds_and_one_token_are_a_row():
    assert outcome(placed("rg", "w:a1 w:b1 w:c1 g:d1")).winners == (1,)


def test_four_wilds_win_nothing():
    state = placed("rg", "w:a1 w:b1 w:c1 w:d1")
    assert (state.turn, state.events[-1].rows) == (0, ())


def test_play_goes_on_after_a_row_of_nobodys_color():
    view = view_of(placed("rg", "b:a1 b:b1 b:c1 b:d1"), None)
    assert (view.turn, view.nobodys_colors) == (0, {Token.BLUE})


DOUBLE_ROW = "r:a1 r:b1 r:c1 g:d2 g:d3 g:d4"


def test_a_wild_that_completes_several_rows_wins_for_its_placer_if_one_is_theirs():
    assert outcome(placed("rgb", f"{DOUBLE_ROW} w:d1")).winners == (0,)


def test_otherwise_the_owners_of_the_rows_share_the_win():
    assert outcome(placed("brg", f"{DOUBLE_ROW} w:d1")).winners == (1, 2)


def test_a_row_on_the_last_square_is_a_win():
    assert outcome(play(before_last(["rrr.ggbb", *NO_ROWS[1:]], "r"), 3)).winners == (0,)


def test_it_is_a_draw_at_once_when_no_line_is_open_though_squares_are_left():
    state = play(before_last([".rggrrg.", *NO_ROWS[1:]], "y"), 7)
    assert (state.turn, state.board[0], outcome(state).winners) == (None, None, ())


def test_a_row_for_a_given_up_seat_is_a_draw_among_the_others():
    result = outcome(placed("rgb", "r:a1 r:b1 r:c1 r:d1"), frozenset({0}))
    assert (result.winners, result.places) == ((), (2, 0, 0))


def test_the_tiebreak_gives_a_draw_to_the_most_lines_of_three_wilds_included():
    rows = ["rrggrrg.", "yybbyybb", "rrggrrgg", "yybbyybb", *NO_ROWS[4:]]
    rows[0] = "rbggwbg."
    assert outcome(play(before_last(rows, "y", tiebreak=True), 7)).winners == (1,)
    assert outcome(play(before_last(rows, "y"), 7)).winners == ()


def test_the_tiebreak_leaves_a_draw_when_all_have_as_many():
    assert (
        outcome(play(before_last(["rrggrrg.", *NO_ROWS[1:]], "y", tiebreak=True), 7)).winners == ()
    )
