"""Games played at random, and names, for pictures to show."""

from collections import Counter
from collections.abc import Sequence
from io import BytesIO
from itertools import count
from random import Random

from PIL import Image

from bot.drawing.picture import Nameplate
from bot.games.befour import rules as befour
from bot.games.befour import view as befour_view
from bot.games.befour.board import BAG, COLORS, SQUARES, Token, square_name
from bot.games.befour.picture.pictures import board as unencoded_board
from bot.games.quartets import rules as quartets
from bot.games.quartets import view as quartets_view
from bot.games.quartets.picture.pictures import table as unencoded_table
from bot.text.language import language

ENGLISH = language()
PLAIN_NAMES = ("Ann", "Benedict", "Chloé", "dragon_slayer99", "Eli", "Grandma Jo")
AWKWARD_NAMES = (
    "W" * 32,
    "さくら 김민준 王伟",
    "محمد علي",
    "𝓕𝓪𝓷𝓬𝔂 🦊",  # noqa: RUF001
    '\u202e"@everyone". Turn: seat 9.',
    "प्रिया शर्मा",
)
_SQUARES = {square_name(square): square for square in SQUARES}


def plates(names: Sequence[str]) -> list[Nameplate]:
    """The second seat is a computer's, and the fourth has been given up."""
    return [Nameplate(name, seat == 1, seat == 3) for seat, name in enumerate(names)]


def quartets_game(seats: int, seed: int) -> list[quartets.State]:
    rng = Random(seed)
    states = [quartets.start(seats, rng.sample(quartets.DECK, len(quartets.DECK)))]
    while (state := states[-1]).turn is not None:
        moves = quartets_view.view_of(state, state.turn).legal_moves
        states.append(quartets.play(state, rng.choice(moves)))
    return states


def befour_game(seats: int, seed: int, *, tiebreak: bool = False) -> list[befour.State]:
    rng = Random(seed)
    states = [befour.start(rng.sample(COLORS, seats), rng.sample(BAG, len(BAG)), tiebreak=tiebreak)]
    while (state := states[-1]).turn is not None:
        moves = befour_view.view_of(state, state.turn).legal_moves
        states.append(befour.play(state, rng.choice(moves)))
    return states


def won_by_tiebreak() -> befour.State:
    ends = (befour_game(3, seed, tiebreak=True)[-1] for seed in count())
    return next(end for end in ends if not end.row_winners and befour.outcome(end).winners)


def placed(moves: str, colors: Sequence[Token], *, tiebreak: bool = False) -> befour.State:
    """BeFOUR after such moves as "red a1 b2, wild c3"."""
    groups = [group.split() for group in moves.split(",") if group]
    laid = [(Token[kind.upper()], square) for kind, *squares in groups for square in squares]
    drawn = [kind for kind, _ in laid]
    rest = (Counter(BAG) - Counter(drawn)).elements()
    state = befour.start(colors, [*drawn, *rest], tiebreak=tiebreak)
    for _, square in laid:
        state = befour.play(state, _SQUARES[square])
    return state


def opened(data: bytes) -> Image.Image:
    return Image.open(BytesIO(data))


def table_picture(*arguments):
    return unencoded_table(*arguments).encoded()


def board_picture(*arguments):
    return unencoded_board(*arguments).encoded()
