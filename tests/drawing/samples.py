"""One of every kind of picture, between them holding every word that a picture can show.

A picture that is added to `SAMPLES` gets onto the contact sheet, and is checked in each language.
"""

import logging
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from logging.handlers import BufferingHandler

from bot.drawing import lettering
from bot.drawing.picture import Picture
from bot.games.befour import view as befour_view
from bot.games.befour.board import COLORS as TOKEN_COLORS
from bot.games.befour.board import Token, read_square
from bot.games.befour.computer.lessons import Lesson, Point
from bot.games.befour.computer.moments import Moment
from bot.games.befour.picture import pictures as befour
from bot.games.befour.picture.moment import moment as draw_moment
from bot.games.befour.rules import State, outcome
from bot.games.quartets import view as quartets_view
from bot.games.quartets.picture import pictures as quartets
from bot.games.quartets.rules import COLORS, Asked, Color, Draw
from bot.text.language import Language
from tests.drawing import boards
from tests.drawing.positions import (
    AWKWARD_NAMES,
    PLAIN_NAMES,
    befour_game,
    board_picture,
    placed,
    plates,
    quartets_game,
    table_picture,
    won_by_tiebreak,
)
from tests.drawing.puzzles import PUZZLE_SAMPLES
from tests.drawing.tournaments import TOURNAMENT_SAMPLES

Sample = Callable[[Language], Picture]

_PLAIN, _AWKWARD = plates(PLAIN_NAMES), plates(AWKWARD_NAMES)
_ANSWERS = [(given, Draw.NONE) for given in (1, 2, 3)] + [(0, draw) for draw in Draw]


def _quartets() -> dict[str, Sample]:
    six, three = quartets_game(6, 3), quartets_game(3, 1)
    view, late = (quartets_view.view_of(state, None) for state in (six[20], three[-2]))

    def table(view: quartets_view.QuartetsView, winners: Sequence[int] | None = None) -> Sample:
        return partial(table_picture, view, _PLAIN[: len(view.hand_sizes)], winners)

    def asking(color: Color) -> Sample:
        ask = Asked(0, 4, color, *_ANSWERS[color % len(_ANSWERS)])
        return table(replace(view, events=(ask,)))

    def hand(*held: int) -> Sample:
        return partial(quartets.hand, replace(view, hand=held))

    return {
        "quartets banner": quartets.banner,
        "quartets rules": quartets.rules,
        "opening": table(quartets_view.view_of(quartets_game(5, 0)[0], None)),
        **{f"ask for {color.word}": asking(color) for color in COLORS},
        "no cards": table(replace(view, hand_sizes=(0, *view.hand_sizes[1:]))),
        "empty bank": table(late),
        "awkward names": partial(table_picture, view, _AWKWARD, None),
        "quartets won": table(quartets_view.revealed(six[-1]), [2]),
        "quartets shared": table(quartets_view.revealed(three[-1]), [0, 1]),
        "quartets stopped": table(quartets_view.revealed(six[9]), []),
        "quartets turn": partial(
            quartets.turn, quartets_view.view_of(six[20], six[20].turn), _AWKWARD, 0
        ),
        "usual hand": hand(1, 0, 0, 2, 0, 3, 0, 0),
        "fullest hand": hand(*[3] * len(COLORS)),
        "empty hand": hand(*[0] * len(COLORS)),
    }


def _befour() -> dict[str, Sample]:
    game = befour_game(4, 7)
    full = won_by_tiebreak()
    five = placed("red b2 c3 e5 f6, green a4 g2, wild d4", (Token.BLUE, Token.RED))
    crossed = placed("red a4 b4 c4, blue d1 d2 d3, wild d4", (Token.BLUE, Token.RED))
    unowned = placed("red a1 b1 c1 d1", (Token.GREEN, Token.BLUE))

    def running(state: State, **changes: Token) -> Sample:
        view = replace(befour_view.view_of(state, None), **changes)
        return partial(board_picture, view, _PLAIN[: view.seats], None)

    def ended(state: State, winners: Sequence[int] | None = None) -> Sample:
        view, won = befour_view.revealed(state), outcome(state).winners
        return partial(
            board_picture, view, _PLAIN[: view.seats], won if winners is None else winners
        )

    def secret(color: Token) -> Sample:
        return partial(befour.secret, befour_view.view_of(game[0], game[0].colors.index(color)))

    def moment(tokens: str, point: Point, squares: str, *lines: str) -> Sample:
        view = befour_view.view_of(placed(tokens, (Token.BLUE, Token.RED)), 0)
        (made, better), *rows = (tuple(map(read_square, it.split())) for it in (squares, *lines))
        found = Moment(7, made, better, Lesson(point, Token.RED, tuple(rows)), 0.2)
        return partial(draw_moment, found, replace(view, token=Token.BLUE))

    curves = [[0.25, 0.3, 0.9, 1], [0.25, 0.1, 0.1, 0.2], [0.25, 0.4, 0.3, 0.6], [1, 1, 1, 1]]
    return {
        "befour banner": befour.banner,
        "befour rules": befour.rules,
        **{f"place {kind.word}": running(game[20], token=kind) for kind in Token},
        "nobody's color": running(unowned),
        **{
            f"turn with {kind.word}": partial(
                befour.turn, replace(befour_view.view_of(unowned, 0), token=kind), (), 3
            )
            for kind in Token
        },
        "five in a row": ended(five),
        "two rows": ended(crossed),
        "tiebreak": ended(full),
        "befour shared": ended(game[20], [0, 1, 3]),
        "befour drawn": ended(replace(full, tiebreak=False)),
        "befour stopped": ended(game[9], []),
        **{f"secret {color.word}": secret(color) for color in TOKEN_COLORS},
        "missed block": moment(
            "red b2 c3 e5, blue g2 g3 a6, green c6", Point.LEFT_THREE, "f7 d4", "b2 c3 d4 e5"
        ),
        "missed two ways": moment(
            "red b2 f6, blue d5 e5, green c7",
            Point.TWO_WAYS,
            "h1 f5",
            "c5 d5 e5 f5",
            "d5 e5 f5 g5",
        ),
        "review": partial(
            befour.guessability, curves, befour_view.revealed(game[-1]), _PLAIN[:4], 1
        ),
    }


def _boards() -> dict[str, Sample]:
    return {
        "standings": boards.full_board,
        "unrated standings": partial(boards.full_board, rated=False),
        "empty standings": boards.empty_board,
        "profile": boards.full_profile,
        "new profile": boards.new_profile,
    }


SAMPLES: dict[str, Sample] = {
    **_boards(),
    **_quartets(),
    **_befour(),
    **PUZZLE_SAMPLES,
    **TOURNAMENT_SAMPLES,
}


def misfits(say: Language) -> list[str]:
    """A line for each text of this language that a picture cuts short or has no glyph for."""
    # A misfit is logged when it is first drawn, and to the caches a copy is a new language.
    fresh, heard = copy(say), BufferingHandler(capacity=10_000)
    heard.setLevel(logging.WARNING)
    lettering.log.addHandler(heard)
    try:
        for draw in SAMPLES.values():
            draw(fresh)
    finally:
        lettering.log.removeHandler(heard)
    return [record.getMessage() for record in heard.buffer]
