from bot.games.befour.board import Token, count_threes, square_name
from bot.games.befour.marked_rows import winning_runs, winning_threes
from bot.games.befour.rules import Row, outcome
from bot.games.befour.view import revealed
from tests.drawing.positions import placed, won_by_tiebreak

COLORS = (Token.BLUE, Token.RED)


def named(rows: list[Row]) -> list[str]:
    return [" ".join(map(square_name, row.squares)) for row in rows]


def test_five_in_a_row_is_one_run_of_five() -> None:
    view = revealed(placed("red b2 c3 e5 f6, wild d4", COLORS))
    assert named(winning_runs(view, [1])) == ["b2 c3 d4 e5 f6"]


def test_a_wild_that_finishes_two_rows_marks_the_winners_alone() -> None:
    end = placed("red a4 b4 c4, blue d1 d2 d3, wild d4", COLORS)
    assert named(winning_runs(revealed(end), outcome(end).winners)) == ["d1 d2 d3 d4"]


def test_a_row_whose_seat_did_not_win_is_not_marked() -> None:
    assert winning_runs(revealed(placed("red a1 b1 c1 d1", COLORS)), [0]) == []


def test_a_tiebreak_marks_each_line_of_three_that_counted_for_the_winner() -> None:
    end = won_by_tiebreak()
    (winner,) = outcome(end).winners
    threes = winning_threes(revealed(end), [winner])
    assert {row.color for row in threes} == {end.colors[winner]}
    assert len(threes) == count_threes(end.board, end.colors[winner])


def test_no_line_of_three_is_marked_when_a_row_won_or_the_game_was_cut_short() -> None:
    for squares in ("a1 b1 c1 d1", "a1 b1 c1"):
        assert winning_threes(revealed(placed(f"red {squares}", COLORS, tiebreak=True)), [1]) == []
