"""A turn's picture: the board with one column lit, the drawn token, your color and the bag.

It rides on a first answer, so it stays under 32 kB, and it is wide, to leave room for buttons.
"""

from functools import cache

from bot.drawing import inks
from bot.drawing.canvas import Align, Canvas
from bot.drawing.inks import PLUM
from bot.drawing.panels import paper, slab
from bot.games.befour.board import COLUMNS, SIDE, Token
from bot.games.befour.marked_rows import nobodys_colors
from bot.games.befour.picture.token_art import token
from bot.games.befour.text import token_name
from bot.games.befour.view import BefourView
from bot.text.language import Language

WIDTH, HEIGHT = 610, 384
_EDGE, _LABELS, _CELL, _TOKEN = 5, 28, 42, 38
_BOARD = HEIGHT - 2 * _EDGE
_SIDE_LEFT, _SIDE_WIDTH = HEIGHT + 2, WIDTH - HEIGHT - 2 - _EDGE
_BAG_TOP, _BAG_ROW = 204, 33


def draw_turn(view: BefourView, column: int | None, say: Language) -> Canvas:
    assert view.token is not None
    assert view.color is not None
    canvas = _ground(column).copy()
    last = view.events[-1].square if view.events else None
    for square, kind in enumerate(view.board):
        if kind is not None:
            tile = _tile(kind, lit=square % SIDE == column, last=square == last)
            canvas.paste(tile, _start(square % SIDE), _start(square // SIDE))
    canvas.paste(_side(view.token, view.color, say), _SIDE_LEFT, _EDGE)
    nobodys, left = nobodys_colors(view), _SIDE_LEFT + 48
    for kind, count in zip(Token, view.bag_counts, strict=True):
        top = _EDGE + _BAG_TOP + _BAG_ROW * kind
        canvas.paste(_count(count), left, top)
        if kind in nobodys:
            words, y = say("picture-nobodys"), top + _BAG_ROW // 2
            canvas.write(words, left + 32, y, 20, PLUM.text, Align.LEFT, room=130, say=say)
    return canvas


def _start(index: int) -> int:
    return _EDGE + _LABELS + index * _CELL


@cache
def _ground(column: int | None) -> Canvas:
    canvas = Canvas.blank(WIDTH, HEIGHT, PLUM.base)
    paper(canvas, _EDGE, _EDGE, _BOARD, _BOARD)
    if column is not None:
        slab(canvas, _start(column), _EDGE + 2, _CELL, _BOARD - 8, PLUM.deep, 8)
    for index, letter in enumerate(COLUMNS):
        middle, lit = _start(index) + _CELL / 2, index == column
        canvas.write(letter, middle, _EDGE + 14, 24, inks.WHITE if lit else PLUM.deep)
        canvas.write(str(index + 1), _EDGE + 15, middle, 24, PLUM.deep)
        for row in range(SIDE):
            left, top, ink = _start(index), _start(row), inks.YELLOW.light if lit else inks.SAND
            slab(canvas, left + 2, top + 2, _CELL - 4, _CELL - 4, ink, 8)
            if lit:
                canvas.write(f"{letter}{row + 1}", middle, top + _CELL / 2, 22, inks.OUTLINE)
    return canvas


@cache
def _tile(kind: Token, *, lit: bool, last: bool) -> Canvas:
    tile = Canvas.blank(_CELL, _CELL, PLUM.deep if lit or last else inks.CREAM)
    if last:
        slab(tile, 2, 2, _CELL - 4, _CELL - 4, inks.WHITE, 19)
    tile.stamp(token(kind, _TOKEN - 6 * last), _CELL / 2, _CELL / 2)
    return tile


@cache
def _count(count: int) -> Canvas:
    canvas = Canvas.blank(_CELL, _BAG_ROW, PLUM.deep)
    canvas.write(str(count), 0, _BAG_ROW / 2 - 1, 24, inks.CREAM, Align.LEFT)
    return canvas


@cache
def _side(drawn: Token, color: Token, say: Language) -> Canvas:
    canvas, room = Canvas.blank(_SIDE_WIDTH, _BOARD, PLUM.base), _SIDE_WIDTH - 16
    x = _SIDE_WIDTH / 2
    paper(canvas, 0, 0, _SIDE_WIDTH, 100)
    canvas.write(say("picture-place"), x, 18, 24, inks.PENCIL, room=room, say=say)
    canvas.stamp(token(drawn, 54), 38, 62)
    canvas.write(token_name(drawn, say), 138, 62, 26, inks.OUTLINE, room=136, say=say)
    slab(canvas, 0, 106, _SIDE_WIDTH, 60, PLUM.deep)
    canvas.stamp(token(color, _TOKEN), 30, 136)
    canvas.write(say("picture-own-color"), 134, 136, 22, inks.CREAM, room=150, height=54, say=say)
    slab(canvas, 0, 172, _SIDE_WIDTH, _BOARD - 172, PLUM.deep)
    canvas.write(say("picture-bag"), 12, 189, 22, PLUM.text, Align.LEFT, room=room, say=say)
    for kind in Token:
        canvas.stamp(token(kind, 28), 26, _BAG_TOP + _BAG_ROW * kind + _BAG_ROW // 2)
    return canvas
