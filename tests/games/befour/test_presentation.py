import pytest

from bot.games.base import IllegalMoveError
from bot.games.befour.board import read_square
from bot.games.befour.computer.hints import LineHint, Reason
from bot.games.befour.presentation import PRESENTATION
from bot.games.befour.rules import outcome, play
from bot.games.befour.view import revealed, view_of
from tests.games.positions import placed
from tests.games.sittings import befour_states
from tests.games.tellings import ENGLISH, telling

DOUBLE_ROW = "r:a1 r:b1 r:c1 g:d2 g:d3 g:d4"
GIVEN_UP = "A seat that was given up cannot win."
THREES = "The tiebreak decides: the most lines of three wins."


def ending(state, *given_up):
    winners = outcome(state, frozenset(given_up)).winners
    return PRESENTATION.last_move(revealed(state), winners, telling())[1:]


def test_moves_are_numbered_and_a_computers_move_is_marked():
    view = view_of(placed("rgb", "b:a1 w:b1 r:c1"), None)
    assert PRESENTATION.every_move(view, telling(1)) == [
        "1. Ann put 🔷 blue on a1.",
        "2. 🤖 Computer (for Bob) put 🌈 wild on b1.",
        "3. Cy put ❤️ red on c1.",
    ]
    assert PRESENTATION.latest_round(view, telling(1)) == [
        "🤖 Computer (for Bob) put 🌈 wild on b1.",
        "Cy put ❤️ red on c1.",
    ]


def test_a_row_of_nobodys_color_is_told_as_long_as_it_was_at_the_time():
    told = PRESENTATION.every_move(
        view_of(placed("rg", "b:a1 b:b1 b:c1 b:d1 b:e1"), None), telling()
    )
    assert told[4::2] == [
        "That made 4 🔷 blue in a row, a1 to d1, but that color is nobody's.",
        "That made 5 🔷 blue in a row, a1 to e1, but that color is nobody's.",
    ]


@pytest.mark.parametrize(
    ("moves", "row"),
    [
        ("r:a1 r:b1 r:d1 w:e1 r:c1", "5 ❤️ red in a row, a1 to e1"),
        ("r:a2 r:e1 r:f1 r:g1 r:h1", "4 ❤️ red in a row, e1 to h1"),
        ("r:h4 r:d1 r:c2 r:b3 r:a4", "4 ❤️ red in a row, d1 to a4"),
    ],
)
def test_a_winning_row_is_named_whole_and_stops_at_the_edge(moves, row):
    assert ending(placed("rg", moves)) == [f"That made {row}: Ann's color!"]


def test_two_rows_of_one_color_are_both_named():
    assert ending(placed("rg", "r:a1 r:b1 r:c1 r:d2 r:d3 r:d4 r:d1")) == [
        "That made 4 ❤️ red in a row, a1 to d1: Ann's color!",
        "That made 4 ❤️ red in a row, d1 to d4: Ann's color!",
    ]


def test_the_end_says_why_one_of_two_rows_won():
    _, _, why = ending(placed("rgb", f"{DOUBLE_ROW} w:d1"))
    assert why.endswith("the row of whoever placed it comes first.")


def test_a_shared_win_needs_no_more_than_its_rows():
    assert ending(placed("brg", f"{DOUBLE_ROW} w:d1")) == [
        "That made 4 ❤️ red in a row, a1 to d1: Bob's color!",
        "That made 4 🍀 green in a row, d1 to d4: Cy's color!",
    ]


@pytest.mark.parametrize(("tiebreak", "why"), [(False, [GIVEN_UP]), (True, [GIVEN_UP, THREES])])
def test_the_end_says_why_a_given_up_seats_row_did_not_win(tiebreak, why):
    assert ending(placed("rgb", f"{DOUBLE_ROW} r:d1", tiebreak), 0)[1:] == why


def test_a_blocked_board_is_a_draw_or_goes_to_the_tiebreak():
    ends = [befour_states(3, seed, tiebreak=True)[-1] for seed in range(12)]
    told = {tuple(ending(state)) for state in ends if not state.row_winners}
    assert told == {
        ("No row of four can be made any more.",),
        ("No row of four can be made any more.", THREES),
    }


def test_the_mover_is_not_told_that_a_row_which_ended_the_game_is_nobodys():
    before, after = placed("rg", "r:a1 r:b1 r:c1"), placed("rg", "r:a1 r:b1 r:c1 r:d1")
    assert PRESENTATION.own_move(view_of(before, 1), view_of(after, 1), telling()) == [
        "You put ❤️ red on d1.",
        "That made 4 ❤️ red in a row, a1 to d1!",
    ]


def test_a_secret_is_the_color_and_a_showdown_counts_threes_for_a_tiebreak():
    state = placed("rg", DOUBLE_ROW, tiebreak=True)
    assert PRESENTATION.secret(view_of(state, 1), ENGLISH) == "Your secret color is 🍀 green."
    told = PRESENTATION.showdown(revealed(state), 0, "Ann", ENGLISH)
    assert told == "Ann was ❤️ red, with 1 line of three."


@pytest.mark.parametrize(
    ("moves", "square", "told"),
    [
        ("r:d4", read_square("d4"), "That square is taken. Pick an empty one, like `e4`."),
        ("r:d4", 64, "A square is a column from a to h and a row from 1 to 8, like `e4`."),
        ("r:a1 r:b1 r:c1 r:d1", 9, "This game is already over."),
    ],
)
def test_an_illegal_square_is_told_what_would_work(moves, square, told):
    state = placed("rg", moves)
    with pytest.raises(IllegalMoveError) as raised:
        play(state, square)
    assert PRESENTATION.illegal(raised.value, view_of(state, 1), telling()) == told


@pytest.mark.parametrize("reason", Reason)
def test_every_hint_names_its_square(reason):
    view = view_of(placed("rg", ""), 0)
    hint = LineHint(read_square("f7"), reason, view.color, 2, 1)
    assert "f7" in PRESENTATION.hint(hint, view, telling())
