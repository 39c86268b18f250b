"""The felt table, and the panels and badges that lie on it."""

from functools import cache

import numpy as np
from PIL import Image

from bot.drawing import inks
from bot.drawing.canvas import Canvas
from bot.drawing.fonts import Style
from bot.drawing.inks import Felt, Ink
from bot.drawing.lettering import lettering
from bot.drawing.palette import COVERAGES, Bytes
from bot.drawing.shapes import arc, box, oval, path
from bot.drawing.sketch import Sketch
from bot.drawing.sprite import Sprite

_CORNER = 48
_STITCH, _STITCH_INSET = 9, 22
_LIP = 5


def _stretched(patch: Bytes, width: int, height: int) -> Bytes:
    """Repeats a patch's middle row and column, so that only corners are ever drawn."""

    def repeats(have: int, want: int) -> list[int]:
        return [want - have + 1 if line == have // 2 else 1 for line in range(have)]

    taller = patch.repeat(repeats(patch.shape[0], height), axis=0)
    return taller.repeat(repeats(patch.shape[1], width), axis=1)


@cache
def _felt_patch(felt: Felt) -> Canvas:
    side = 2 * _CORNER + 1
    sketch = Sketch(side, side)
    sketch.fill(box(0, 0, side, side, 0), inks.WOOD)
    sketch.fill(box(7, 7, side - 14, side - 14, 31), inks.BROWN.light)
    sketch.fill(box(9, 9, side - 18, side - 18, 29), inks.BROWN.shade)
    sketch.fill(box(12, 12, side - 24, side - 24, 26), felt.deep)
    sketch.fill(box(12, 16, side - 24, side - 28, 26), felt.base)
    near, far = _STITCH_INSET + 18, side - _STITCH_INSET - 18
    for turn, (x, y) in enumerate(((far, far), (near, far), (near, near), (far, near))):
        for start in (90 * turn + 8, 90 * turn + 57):
            sketch.stroke(arc(x, y, 18, start, start + 25, 6), felt.stitch, 2)
    return Canvas.matching(sketch.image())


def _stitches(length: int) -> list[int]:
    span = length - 2 * _CORNER - _STITCH
    return [round(at) for at in np.linspace(_CORNER, _CORNER + span, span // 16 + 1)]


def felt_table(width: int, height: int, felt: Felt) -> Canvas:
    """Stitched felt in a wooden rim. It is opaque, so it looks the same on every theme."""
    canvas = Canvas(_stretched(_felt_patch(felt).pixels, width, height))
    for x in _stitches(width):
        for y in (_STITCH_INSET, height - _STITCH_INSET):
            canvas.fill(x, y - 1, _STITCH, 2, felt.stitch)
    for y in _stitches(height):
        for x in (_STITCH_INSET, width - _STITCH_INSET):
            canvas.fill(x - 1, y, 2, _STITCH, felt.stitch)
    return canvas


@cache
def _corners(radius: int, ink: Ink) -> Sprite:
    sketch = Sketch(2 * radius, 2 * radius)
    sketch.fill(oval(radius, radius, radius), ink)
    return sketch.sprite()


def slab(
    canvas: Canvas, left: int, top: int, width: int, height: int, ink: Ink, radius: int = 20
) -> None:
    """A rounded rectangle: four discs and a cross."""
    for x in {left + radius, left + width - radius}:
        for y in {top + radius, top + height - radius}:
            canvas.stamp(_corners(radius, ink), x, y)
    canvas.fill(left + radius, top, width - 2 * radius, height, ink)
    canvas.fill(left, top + radius, width, height - 2 * radius, ink)


def paper(
    canvas: Canvas, left: int, top: int, width: int, height: int, ink: Ink = inks.CREAM
) -> None:
    """A thick card that stands proud of the felt."""
    slab(canvas, left, top + height - 48, width, 48, inks.TAN)
    slab(canvas, left, top, width, height - _LIP, ink)


@cache
def _keycap(seat: int, size: int) -> Sprite:
    sketch = Sketch(size + 2, size + 2)
    with sketch.at(1, 1, size / 100):
        sketch.fill(box(0, 0, 100, 100, 27), inks.OUTLINE)
        sketch.fill(box(5, 5, 90, 90, 22), inks.STEEL)
        sketch.fill(box(5, 5, 90, 81, 22), inks.WHITE)
    art = sketch.image()
    number, above, height = lettering(str(seat + 1), round(size * 0.78), size, Style.NAME)
    top = int((art.height - height) / 2 - size * 0.04) + above
    corner = (art.width - number.shape[1]) // 2, top
    art.paste(inks.OUTLINE, corner, Image.fromarray(number * (255 // (COVERAGES - 1))))
    return Sprite(art)


def badge(canvas: Canvas, seat: int, x: float, y: float, size: int = 50) -> None:
    """A seat's number, on a key like the emoji on its button."""
    canvas.stamp(_keycap(seat, size), x, y)


@cache
def _tail(ink: Ink, side: int) -> Sprite:
    sketch = Sketch(44, 36)
    with sketch.at(22, 18):
        sketch.fill(path("M-2 -15 Q8 -2 20 2 Q10 13 -2 12") * np.array([side, 1]), ink)
    return sketch.sprite()


def bubble(
    canvas: Canvas, left: int, top: int, width: int, height: int, ink: Ink, *, from_left: bool
) -> None:
    slab(canvas, left, top, width, height, ink, 24)
    tail_x = left if from_left else left + width
    canvas.stamp(_tail(ink, -1 if from_left else 1), tail_x, top + height // 2)
