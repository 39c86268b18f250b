"""The squares, the tokens on them, the last move and the finished rows."""

from functools import cache

import numpy as np

from bot.drawing import inks
from bot.drawing.canvas import Canvas
from bot.drawing.furniture import paper, slab
from bot.drawing.inks import PLUM, Ink
from bot.drawing.shapes import arc, turned
from bot.drawing.sketch import Sketch
from bot.drawing.sprite import Sprite
from bot.games.befour.board import COLUMNS, SIDE, SQUARES, Line, Token, square_name
from bot.games.befour.marked_rows import idle_rows, winning_rows
from bot.games.befour.tokens import token
from bot.games.befour.view import BefourView

CELL, TOKEN = 72, 64
_LABELS, _EDGE = 42, 10
WIDTH, HEIGHT = _LABELS + SIDE * CELL + _EDGE, _LABELS + SIDE * CELL + _EDGE + 5


def draw_grid(view: BefourView) -> Canvas:
    canvas = _empty_grid().copy()
    winning = winning_rows(view)
    lit = {square for row in winning for square in row.squares}
    last = view.events[-1].square if view.events else None
    idle = {square for row in idle_rows(view) for square in row.squares}
    for square, kind in enumerate(view.board):
        if kind is not None:
            ground = PLUM.deep if square == last else inks.TAN if square in idle else inks.SAND
            tile = _tile(kind, ground, faded=bool(lit) and square not in lit)
            canvas.paste(tile, *_corner(square))
    for row in winning:
        _encircle(canvas, row.squares)
    return canvas


def _corner(square: int) -> tuple[int, int]:
    return _LABELS + square % SIDE * CELL, _LABELS + square // SIDE * CELL


@cache
def _empty_grid() -> Canvas:
    canvas = Canvas.blank(WIDTH, HEIGHT, PLUM.base)
    paper(canvas, 0, 0, WIDTH, HEIGHT)
    for index, letter in enumerate(COLUMNS):
        middle = _LABELS + (index + 0.5) * CELL
        canvas.write(letter, middle, _LABELS / 2 + 5, 30, PLUM.deep)
        canvas.write(str(index + 1), _LABELS / 2 + 1, middle, 30, PLUM.deep)
    for square in SQUARES:
        left, top = _corner(square)
        slab(canvas, left + 2, top + 2, CELL - 4, CELL - 4, inks.SAND, 14)
        canvas.write(square_name(square), left + CELL / 2, top + CELL / 2, 25, inks.WOOD)
    return canvas


@cache
def _tile(kind: Token, ground: Ink, *, faded: bool) -> Canvas:
    tile = Canvas.blank(CELL, CELL, inks.CREAM)
    if ground == PLUM.deep:
        slab(tile, 0, 0, CELL, CELL, ground, 10)
        slab(tile, 5, 5, CELL - 10, CELL - 10, inks.WHITE, 31)
        tile.stamp(token(kind, TOKEN - 8), CELL / 2, CELL / 2)
    else:
        slab(tile, 2, 2, CELL - 4, CELL - 4, ground, 14)
        tile.stamp(token(kind, TOKEN), CELL / 2, CELL / 2)
    return tile.faded(inks.CREAM) if faded else tile


def _encircle(canvas: Canvas, squares: Line) -> None:
    (x1, y1), (x2, y2) = _corner(squares[0]), _corner(squares[-1])
    canvas.stamp(_loop(x2 - x1, y2 - y1), (x1 + x2 + CELL) / 2, (y1 + y2 + CELL) / 2)


@cache
def _loop(across: int, down: int) -> Sprite:
    half, radius = float(np.hypot(across, down)) / 2, CELL / 2 + 2
    capsule = np.vstack([arc(half, 0, radius, -90, 90), arc(-half, 0, radius, 90, 270)])
    capsule = turned(capsule, float(np.degrees(np.arctan2(down, across))))
    width, height = abs(across) + CELL + 18, abs(down) + CELL + 18
    sketch = Sketch(width, height)
    with sketch.at(width / 2, height / 2):
        sketch.ring(capsule, inks.OUTLINE, 11)
        sketch.ring(capsule, inks.WHITE, 5)
    return sketch.sprite()
