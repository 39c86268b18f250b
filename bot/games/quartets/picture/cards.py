"""Cards as sprites: faces, the back, and a laid quartet."""

import math
from functools import cache

from bot.drawing import icons, inks
from bot.drawing.shapes import box, oval
from bot.drawing.sketch import SHADOW, Sketch
from bot.drawing.sprite import Sprite
from bot.games.quartets.picture.card_art import MOTIFS
from bot.games.quartets.rules import QUARTET, Color

_HEIGHT = 136
"""Of a card that is 100 wide."""
_SMALL = 80
"""Narrower cards drop their trimmings and give the room to the drawing."""


def _blank(sketch: Sketch) -> None:
    sketch.fill(box(-52, -70, 104, 140, 14), inks.OUTLINE)
    sketch.fill(box(-50, -68, 100, _HEIGHT, 12), inks.WHITE)


def _face(sketch: Sketch, color: Color, *, small: bool) -> None:
    hue, drawing = MOTIFS[color]
    _blank(sketch)
    if small:
        sketch.fill(box(-50, -68, 100, _HEIGHT, 12), hue.base)
        sketch.fill(box(-45, -52, 90, 104, 22), hue.tint)
        sketch.place(drawing, 0, 0, 88)
        return
    sketch.fill(box(-46, -64, 92, 128, 9), hue.base)
    sketch.fill(box(-42, -48, 84, 96, 26), hue.tint)
    for y in (-56, 56):
        for dot in range(QUARTET):
            sketch.fill(oval(-16.5 + 11 * dot, y, 2.6), hue.tint)
    sketch.place(drawing, 0, 0, 78)


def _back(sketch: Sketch) -> None:
    _blank(sketch)
    sketch.fill(box(-43, -61, 86, 122, 8), inks.NAVY)
    sketch.place(icons.rosette, 0, 0, 66)
    for x in (-29, 29):
        for y in (-47, 47):
            sketch.fill(oval(x, y, 4), inks.CREAM)


@cache
def card(color: Color | None, width: int, angle: int = 0) -> Sprite:
    """A card's face, or its back for None."""
    cos, sin = math.cos(math.radians(angle)), abs(math.sin(math.radians(angle)))
    scale = width / 100
    across, down = (round(scale * (a * cos + b * sin)) + 8 for a, b in ((104, 140), (140, 104)))
    sketch = Sketch(across, down)
    with sketch.at(across / 2, down / 2 + 3, scale, angle):
        sketch.fill(box(-52, -70, 104, 140, 14), SHADOW)
    with sketch.at(across / 2, down / 2, scale, angle):
        if color is None:
            _back(sketch)
        else:
            _face(sketch, color, small=width < _SMALL)
    return sketch.sprite()


@cache
def quartet(color: Color) -> Sprite:
    """A neat pile of four."""
    sketch = Sketch(66, 84)
    for depth in range(QUARTET - 1, 0, -1):
        with sketch.at(28 + 3.3 * depth, 37 + 3.3 * depth, 0.52):
            _blank(sketch)
            sketch.fill(box(-50, -68, 100, _HEIGHT, 12), MOTIFS[color].hue.light)
    with sketch.at(28, 37, 0.52):
        _face(sketch, color, small=True)
    return sketch.sprite()
