from dataclasses import replace

import numpy as np
import pytest

from bot.drawing import inks
from bot.drawing.picture import ALT_LIMIT, Nameplate
from bot.games.befour import rules
from bot.games.befour.board import BAG, COLORS, LINES, Token, read_square, square_name
from bot.games.befour.picture import pictures as picture
from bot.games.befour.view import revealed, view_of
from tests.drawing.positions import AWKWARD_NAMES, PLAIN_NAMES, befour_game, opened, plates
from tests.drawing.reading import read_board

FOUR = plates(PLAIN_NAMES[:4])


def reds_on(squares: str, colors: tuple[Token, ...]) -> rules.State:
    state = rules.start(colors, BAG)
    for square in squares.split():
        state = rules.play(state, read_square(square))
    return state


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_alt_text_tells_every_position_of_a_game(seats: int) -> None:
    for state in befour_game(seats, seats):
        view = view_of(state, None)
        told = read_board(picture.board(view, plates(AWKWARD_NAMES[-seats:])).alt)
        assert told.turn == view.turn
        assert told.drawn == (None if view.token is None else view.token.word)
        assert told.last_square == (square_name(view.events[-1].square) if view.events else None)
        assert told.tokens == {square_name(move.square): move.token.word for move in view.events}
        assert tuple(told.bag[kind.word] for kind in Token) == view.bag_counts


def test_a_running_board_is_the_same_whoever_has_which_color() -> None:
    one, other = reds_on("a1 c3", COLORS), reds_on("a1 c3", COLORS[::-1])
    assert picture.board(view_of(one, 0), FOUR) == picture.board(view_of(other, 1), FOUR)


def test_no_seat_wears_a_token_color_while_the_game_runs() -> None:
    board = opened(picture.board(view_of(reds_on("a1", COLORS), None), FOUR).data)
    seats = np.asarray(board.convert("RGB"))[20:196, 30:-30].reshape(-1, 3)
    worn = set(map(tuple, seats.tolist()))
    assert not worn & {hue.base for hue in (inks.RED, inks.YELLOW, inks.GREEN, inks.BLUE)}


def test_a_row_of_an_unused_color_is_called_nobodys() -> None:
    state = reds_on("a1 b1 c1 d1", (Token.GREEN, Token.BLUE))
    alt = picture.board(view_of(state, None), FOUR[:2]).alt
    assert "Nobody's: red." in alt
    assert "Row of" not in picture.board(revealed(state), FOUR[:2], (0,)).alt


def test_the_end_tells_the_row_and_every_color() -> None:
    state = reds_on("a1 b2 c3 d4", (Token.BLUE, Token.RED))
    alt = picture.board(revealed(state), FOUR[:2], (1,)).alt
    assert "Winners: seat 2. Row of red: a1 b2 c3 d4." in alt
    assert alt.endswith('Seat 1 "Ann": blue. Seat 2 "Benedict" (computer): red.')


def test_a_winning_row_can_be_marked_anywhere() -> None:
    ends = [reds_on(" ".join(map(square_name, line)), COLORS) for line in LINES]
    assert len({picture.board(revealed(end), FOUR, (0,)).data for end in ends}) == len(LINES)


@pytest.mark.parametrize("winners", [(), (1,), (0, 1, 2, 3)])
def test_a_game_ended_early_has_no_turn_and_no_drawn_token(winners: tuple[int, ...]) -> None:
    view = revealed(reds_on("a1", COLORS))
    ended = picture.board(view, FOUR, winners)
    assert (read_board(ended.alt).turn, read_board(ended.alt).drawn) == (None, None)
    assert ended == picture.board(replace(view, turn=3), FOUR, winners)


def test_the_tiebreak_is_shown_and_counted_within_the_alt_limit() -> None:
    game = max((befour_game(4, seed, tiebreak=True) for seed in range(12)), key=len)
    longest = [Nameplate("W" * 32, computer=True)] * 4
    assert "Tiebreak" in picture.board(view_of(game[0], None), longest).alt
    ended = picture.board(revealed(game[-1]), longest, (0, 1, 2))
    assert ended.alt.count(" of three") == 5
    assert len(ended.alt) <= ALT_LIMIT


def test_a_secret_depends_on_the_color_alone_and_its_file_name_on_nothing() -> None:
    secrets = [picture.secret(view_of(reds_on("", COLORS), seat)) for seat in range(4)]
    assert picture.secret(view_of(reds_on("h8", COLORS[::-1]), 3)) == secrets[0]
    assert secrets[0].alt == "Your secret color: red (heart)."
    assert len({secret.data for secret in secrets}) == 4
    assert len({secret.filename for secret in secrets}) == 1


def test_pictures_of_secrets_refuse_a_public_view() -> None:
    public = view_of(reds_on("", COLORS), None)
    with pytest.raises(ValueError, match="no secret"):
        picture.secret(public)
    with pytest.raises(ValueError, match="revealed"):
        picture.guessability([[0.25]] * 4, public, FOUR, None)


@pytest.mark.parametrize("curve", [[0.25], [0.25, 0.0, 1.0]])
def test_the_review_charts_games_of_any_length(curve: list[float]) -> None:
    chart = picture.guessability([curve] * 4, revealed(reds_on("", COLORS)), FOUR, 2)
    assert f'Seat 1 "Ann": red, from 25% to {curve[-1]:.0%}' in chart.alt
    assert chart.alt.endswith("Best bluffer: seat 3.")


def test_each_token_has_an_emoji() -> None:
    sizes = {word: opened(data).size for word, data in picture.emoji().items()}
    assert sizes == {kind.word: (128, 128) for kind in Token}
