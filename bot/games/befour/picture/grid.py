"""The squares, the tokens on them, the last move and the finished rows."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from bot.drawing import icons, inks
from bot.drawing.canvas import Canvas
from bot.drawing.inks import PLUM, Ink
from bot.drawing.panels import paper, slab
from bot.drawing.sketch import Sketch
from bot.drawing.sprite import Sprite
from bot.games.befour.board import COLUMNS, SIDE, SQUARES, Line, Token, square_name
from bot.games.befour.marked_rows import winning_runs, winning_threes
from bot.games.befour.picture.token_art import token
from bot.games.befour.view import BefourView

CELL, TOKEN = 72, 64
_LABELS, _EDGE = 42, 10
WIDTH, HEIGHT = _LABELS + SIDE * CELL + _EDGE, _LABELS + SIDE * CELL + _EDGE + 5
_RIBBON = ((44, inks.OUTLINE), (42, inks.YELLOW.base), (37, PLUM.deep))
_THREAD = ((11, inks.OUTLINE), (7, inks.YELLOW.base))
"""Lines of three often cross and touch, so they are thin enough to be told apart."""
_STRAP = ((25, inks.OUTLINE), (23, inks.YELLOW.base), (19, PLUM.deep))
"""Narrow enough to hide none of the tokens beside a diagonal."""


def draw_grid(view: BefourView, winners: Sequence[int] | None) -> Canvas:
    canvas = _empty_grid().copy()
    runs = [row.squares for row in winning_runs(view, winners)] if winners else []
    threes = [row.squares for row in winning_threes(view, winners)] if winners else []
    marked = {square for line in runs + threes for square in line}
    last = view.events[-1].square if view.events and not marked else None
    for square, kind in enumerate(view.board):
        if kind is not None:
            tile = _last_move(kind) if square == last else _tile(kind, faded=bool(marked))
            canvas.paste(_marked_square() if square in marked else tile, *_corner(square))
    if runs:
        _join(canvas, view, runs, _RIBBON, TOKEN)
        x, y = middle(view.events[-1].square)
        canvas.stamp(icons.icon(icons.white_sparkle, 34), x + 25, y - 25)
    _join(canvas, view, threes, _THREAD, 50)
    return canvas


def point_out(canvas: Canvas, view: BefourView, lines: Sequence[Line]) -> None:
    """Lays lines that need not be full on straps."""
    _join(canvas, view, lines, _STRAP, TOKEN)


def warm_up() -> None:
    for kind in Token:
        _tile(kind, faded=False)
        _last_move(kind)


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
def _tile(kind: Token, *, faded: bool) -> Canvas:
    ground = Canvas.blank(CELL, CELL, inks.CREAM)
    slab(ground, 2, 2, CELL - 4, CELL - 4, inks.SAND, 14)
    tile = ground.copy()
    tile.stamp(token(kind, TOKEN), CELL / 2, CELL / 2)
    return tile.paled(ground) if faded else tile


@cache
def _last_move(kind: Token) -> Canvas:
    tile = Canvas.blank(CELL, CELL, inks.CREAM)
    slab(tile, 0, 0, CELL, CELL, PLUM.deep, 10)
    slab(tile, 4, 4, CELL - 8, CELL - 8, inks.WHITE, 32)
    tile.stamp(token(kind, TOKEN - 6), CELL / 2, CELL / 2)
    return tile


@cache
def _marked_square() -> Canvas:
    tile = Canvas.blank(CELL, CELL, inks.CREAM)
    slab(tile, 2, 2, CELL - 4, CELL - 4, PLUM.deep, 14)
    return tile


def middle(square: int) -> tuple[int, int]:
    left, top = _corner(square)
    return left + CELL // 2, top + CELL // 2


def _join(
    canvas: Canvas,
    view: BefourView,
    rows: Sequence[Line],
    layers: Sequence[tuple[int, Ink]],
    size: int,
) -> None:
    """Lays the rows on ribbons. All the edges go first, so that rows which touch run together."""
    for radius, ink in layers:
        for squares in rows:
            (x1, y1), (x2, y2) = middle(squares[0]), middle(squares[-1])
            canvas.stamp(_ribbon(x2 - x1, y2 - y1, radius, ink), (x1 + x2) / 2, (y1 + y2) / 2)
    for square in {square for squares in rows for square in squares}:
        if (kind := view.board[square]) is not None:
            canvas.stamp(token(kind, size), *middle(square))
        else:
            canvas.write(square_name(square), *middle(square), 25, PLUM.text)


@lru_cache(maxsize=24)
def _ribbon(across: int, down: int, radius: int, ink: Ink) -> Sprite:
    sketch = Sketch(abs(across) + 2 * radius + 2, down + 2 * radius + 2)
    with sketch.at(abs(across) / 2 + radius + 1, down / 2 + radius + 1):
        sketch.stroke(np.array([[-across, -down], [across, down]]) / 2, ink, 2 * radius)
    return sketch.sprite()
