"""The five tokens, and the face-down one that stands for a secret."""

from functools import cache, partial
from typing import NamedTuple

from bot.drawing import inks
from bot.drawing.icons import icon
from bot.drawing.inks import Hue, Ink
from bot.drawing.shapes import arc, both_sides, oval, path, softened, star, turned
from bot.drawing.sketch import Drawing, Sketch
from bot.drawing.sprite import Sprite
from bot.games.befour.board import Token


def _heart(sketch: Sketch) -> None:
    heart = path(
        "M50 35 C44 21 23 23 23 42 C23 56 39 66 50 76 C61 66 77 56 77 42 C77 23 56 21 50 35"
    )
    sketch.shape(inks.WHITE, heart, pen=2.5, edge=inks.RED.shade)


def _star(sketch: Sketch) -> None:
    sketch.shape(inks.WHITE, softened(star(50, 49, 33, 15.5), 0.14), pen=3.4, edge=inks.BROWN.shade)


def _clover(sketch: Sketch) -> None:
    leaf = path(
        "M50 48 C40 40 34 34 36 26 C38 18 47 18 50 24 C53 18 62 18 64 26 C66 34 60 40 50 48"
    )
    # Dark, where the heart is white: red and green discs look alike to many people.
    leaves = [turned(leaf, angle, (50, 48)) for angle in (-104, 0, 104)]
    stem = path("M50 48 Q49 68 56 77")
    sketch.stroke(stem, inks.GREEN.light, 10)
    sketch.shape(inks.TEAL.deep, *leaves, pen=2.4, edge=inks.GREEN.light)
    sketch.stroke(stem, inks.TEAL.deep, 5.4)


def _diamond(sketch: Sketch) -> None:
    # Hollow, where the heart is solid: red and blue discs are the same grey.
    gem = softened([(50, 11), (79, 47), (50, 83), (21, 47)], 0.08)
    sketch.shape(inks.WHITE, gem, pen=2.5, edge=inks.NAVY)
    with sketch.inside(gem):
        sketch.fill(path("M50 47 L82 47 L50 86"), inks.BLUE.light)
        sketch.fill(path("M50 8 L82 47 L18 47 L50 86"), inks.BLUE.tint)
    sketch.fill(softened([(50, 28), (65, 47), (50, 66), (35, 47)], 0.08), inks.BLUE.shade)


def _rainbow(sketch: Sketch) -> None:
    sketch.stroke(arc(50, 58, 21, 180, 360), width=27)
    for band, hue in enumerate((inks.RED, inks.YELLOW, inks.GREEN, inks.BLUE)):
        sketch.stroke(arc(50, 58, 29.7 - 5.8 * band, 180, 360), hue.base, 6.1)
    for x in (29, 71):
        puffs = (oval(x - 7, 66, 5.5), oval(x, 63, 7.5), oval(x + 7, 66, 5.5), oval(x, 67, 7, 5))
        sketch.shape(inks.WHITE, *puffs, pen=2)


def _question(sketch: Sketch) -> None:
    sketch.stroke(path("M37 36 C37 20 64 20 64 36 C64 46 50 45 50 55"), inks.WHITE, 10)
    sketch.fill(oval(50, 70, 6), inks.WHITE)


def _disc(side: Ink, top: Ink, gleam: Ink, symbol: Drawing, sketch: Sketch) -> None:
    sketch.shape(side, oval(50, 53, 46, 44), oval(50, 47, 46, 44), pen=2.6)
    sketch.fill(oval(50, 47, 46, 44), top)
    sketch.stroke(arc(50, 48, 39.5, 205, 243), gleam, 3.4)
    symbol(sketch)


class Look(NamedTuple):
    hue: Hue
    drawing: Drawing


def _look(hue: Hue, symbol: Drawing) -> Look:
    return Look(hue, partial(_disc, hue.shade, hue.base, hue.light, symbol))


LOOKS = {
    Token.RED: _look(inks.RED, _heart),
    Token.YELLOW: _look(inks.YELLOW, _star),
    Token.GREEN: _look(inks.GREEN, _clover),
    Token.BLUE: _look(inks.BLUE, _diamond),
    Token.WILD: _look(Hue(inks.STEEL, inks.WHITE, inks.WHITE, inks.WHITE), _rainbow),
}
_FACE_DOWN = partial(_disc, inks.PLUM.base, inks.PLUM.stitch, inks.PLUM.text, _question)


@cache
def token(kind: Token | None, size: int, angle: int = 0) -> Sprite:
    """A token, or a face-down one for None."""
    return icon(_FACE_DOWN if kind is None else LOOKS[kind].drawing, size, angle)


def pouch(sketch: Sketch) -> None:
    cloth = Hue(inks.WOOD, inks.BROWN.light, inks.SAND, inks.CREAM)
    sketch.plump(cloth, path("M40 32 L28 10 Q39 5 44 11 Q52 3 58 11 Q65 6 73 11 L60 32"), 3, pen=4)
    body = path("M40 32 C20 44 10 62 13 77 C16 96 84 96 87 77 C90 62 80 44 60 32")
    sketch.plump(cloth, body, 6, pen=4)
    sketch.stroke(path("M36 32 L64 32"), width=9)
    sketch.stroke(path("M58 33 Q70 40 66 54"), width=4)


def three_in_line(sketch: Sketch) -> None:
    for step in (20, 50, 80):
        sketch.shape(inks.PLUM.text, oval(step, 100 - step, 15), pen=5)


def mask(sketch: Sketch) -> None:
    """The bluffer's prize."""
    outline = "M50 36 C38 24 16 28 4 24 C2 52 14 74 32 72 Q44 70 50 60 Q56 70 68 72"
    sketch.plump(inks.PURPLE, path(outline + " C86 74 98 52 96 24 C84 28 62 24 50 36"), pen=3.5)
    for hole in both_sides(path("M18 44 C26 38 38 42 41 52 C32 58 20 56 18 44")):
        sketch.shape(inks.WHITE, hole, pen=2.5)
