"""A move that mattered: the board just before it, the square played and the better one."""

from dataclasses import replace

from bot.drawing import icons, inks
from bot.drawing.alt_text import fitted
from bot.drawing.canvas import Canvas
from bot.drawing.inks import PLUM, Ink
from bot.drawing.panels import felt_table, paper, slab
from bot.drawing.picture import Picture
from bot.drawing.png import still
from bot.drawing.sketch import Drawing
from bot.games.befour.board import Token, square_name
from bot.games.befour.computer.moments import Moment
from bot.games.befour.picture import alt, grid
from bot.games.befour.picture.token_art import token
from bot.games.befour.text import token_name
from bot.games.befour.view import BefourView
from bot.text.language import Language

_MARGIN, _GAP, _CARD_WIDTH, _CARD = 32, 11, 232, 150
_LEFT = _MARGIN + grid.WIDTH + _GAP
_MIDDLE, _ROOM = _LEFT + _CARD_WIDTH // 2, _CARD_WIDTH - 20
_MADE, _BETTER = (icons.cross, inks.OUTLINE), (icons.tick, inks.TEAL.base)


def moment(found: Moment, view: BefourView, say: Language) -> Picture:
    """`view` is the player's own, from just before the move."""
    assert view.color is not None
    assert view.token is not None
    canvas = felt_table(_LEFT + _CARD_WIDTH + _MARGIN, grid.HEIGHT + 2 * _MARGIN, PLUM)
    # With no events, no ring on the move before draws the eye.
    board = grid.draw_grid(replace(view, events=()), None)
    grid.point_out(board, view, found.lesson.lines)
    canvas.paste(board, _MARGIN, _MARGIN)
    for place, (key, kind) in enumerate(
        (("picture-own-color", view.color), ("picture-moment-token", view.token))
    ):
        top = _MARGIN + place * (_CARD + _GAP)
        slab(canvas, _LEFT, top, _CARD_WIDTH, _CARD, PLUM.deep)
        canvas.write(say(key), _MIDDLE, top + 34, 34, inks.CREAM, room=_ROOM, height=60, say=say)
        canvas.stamp(token(kind, 72), _MIDDLE, top + 102)
    for place, (key, square, mark) in enumerate(
        (
            ("picture-moment-made", found.made, _MADE),
            ("picture-moment-better", found.better, _BETTER),
        ),
        2,
    ):
        top = _MARGIN + place * (_CARD + _GAP)
        _square_card(canvas, top, say(key), square, say)
        _mark(canvas, _MIDDLE - 50, top + 100, *mark)
        x, y = grid.middle(square)
        _mark(canvas, _MARGIN + x, _MARGIN + y, *mark)
    return still("moment", canvas, _alt(found, view, say))


def _mark(canvas: Canvas, x: int, y: int, drawing: Drawing, ink: Ink) -> None:
    """Square, so that nobody takes it for a token."""
    slab(canvas, x - 39, y - 39, 78, 78, inks.WHITE, 12)
    slab(canvas, x - 35, y - 35, 70, 70, ink, 8)
    canvas.stamp(icons.icon(drawing, 64), x, y)


def _square_card(canvas: Canvas, top: int, words: str, square: int, say: Language) -> None:
    paper(canvas, _LEFT, top, _CARD_WIDTH, _CARD)
    canvas.write(words, _MIDDLE, top + 34, 34, inks.OUTLINE, room=_ROOM, height=60, say=say)
    canvas.write(square_name(square), _MIDDLE + 44, top + 100, 60, inks.OUTLINE)


def _alt(found: Moment, view: BefourView, say: Language) -> str:
    assert view.color is not None
    assert view.token is not None
    names = [token_name(kind, say) for kind in Token]
    told = say(
        "alt-moment",
        number=found.number + 1,
        color=names[view.color],
        token=names[view.token],
        made=square_name(found.made),
        better=square_name(found.better),
    )
    return fitted([say("alt-board"), told, *alt.tokens(view, names, say)])
