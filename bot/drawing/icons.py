"""Small drawings that both games use, each in a box of 100 by 100."""

from functools import cache, partial

from bot.drawing import inks
from bot.drawing.inks import Ink
from bot.drawing.shapes import both_sides, box, oval, path, softened, star, turned
from bot.drawing.sketch import Drawing, Sketch
from bot.drawing.sprite import Sprite

_EMOJI = 128


@cache
def icon(drawing: Drawing, size: int, angle: int = 0) -> Sprite:
    sketch = Sketch(size + 4, size + 4, oversize=max(4, min(8, 900 // size)))
    sketch.place(drawing, size / 2 + 2, size / 2 + 2, size, angle)
    return sketch.sprite()


def emoji_png(drawing: Drawing) -> bytes:
    sketch = Sketch(_EMOJI, _EMOJI, oversize=10)
    sketch.place(drawing, _EMOJI / 2, _EMOJI / 2, _EMOJI - 2)
    return sketch.png()


def face(sketch: Sketch, x: float, y: float, scale: float, cheeks: Ink) -> None:
    with sketch.at(x, y, scale):
        for side in (-1, 1):
            sketch.fill(oval(side * 19, 8, 5.5, 3.8), cheeks)
            eye(sketch, side * 12, 0)
        sketch.stroke(path("M-5.5 7 Q0 13.5 5.5 7"), width=2.6)


def eye(sketch: Sketch, x: float, y: float, size: float = 3.8) -> None:
    sketch.fill(oval(x, y, size, size * 1.2), inks.OUTLINE)
    sketch.fill(oval(x - size * 0.28, y - size * 0.42, size * 0.38), inks.WHITE)


def crown(sketch: Sketch) -> None:
    sketch.plump(inks.YELLOW, path("M20 82 L11 36 L33 53 L50 22 L67 53 L89 36 L80 82"), pen=4)
    for x, y in ((11, 33), (50, 19), (89, 33)):
        sketch.shape(inks.YELLOW.light, oval(x, y, 6), pen=4)
    sketch.shape(inks.YELLOW.shade, box(17, 76, 66, 11, 5), pen=4)
    sketch.shape(inks.WHITE, softened(star(50, 58, 10, 8, 2), 0.2), pen=2.5)


def robot(sketch: Sketch) -> None:
    sketch.stroke(path("M50 30 L50 14"), inks.SLATE, 7)
    sketch.shape(inks.STEEL, oval(50, 12, 7), pen=4)
    sketch.shape(inks.SLATE, *both_sides(box(4, 47, 14, 24, 5)), pen=4)
    sketch.shape(inks.STEEL, box(16, 30, 68, 58, 17), pen=5)
    for socket in both_sides(oval(36, 53, 7.5)):
        sketch.fill(socket, inks.OUTLINE)
    sketch.stroke(path("M38 71 Q50 79 62 71"), width=6)


def question(sketch: Sketch) -> None:
    sketch.fill(oval(50, 50, 48), inks.NAVY)
    sketch.stroke(path("M35 38 C35 18 66 18 66 38 C66 48 50 47 50 57"), inks.WHITE, 12)
    sketch.fill(oval(50, 76, 7.5), inks.WHITE)


def tick(sketch: Sketch) -> None:
    sketch.fill(oval(50, 50, 48), inks.TEAL.base)
    sketch.stroke(path("M27 52 L43 68 L73 34"), inks.WHITE, 14)


def cross(sketch: Sketch) -> None:
    sketch.fill(oval(50, 50, 48), inks.OUTLINE)
    for bar in both_sides(path("M32 32 L68 68")):
        sketch.stroke(bar, inks.WHITE, 14)


def arrow(sketch: Sketch, ink: Ink = inks.PENCIL) -> None:
    sketch.stroke(path("M12 50 L84 50"), ink, 15)
    sketch.stroke(path("M58 22 L86 50 L58 78"), ink, 15)


def pointer(sketch: Sketch, ink: Ink = inks.WHITE) -> None:
    sketch.shape(ink, softened([(4, 16), (96, 16), (50, 90)], 0.2), pen=7)


light_arrow = partial(arrow, ink=inks.CREAM)
golden_pointer = partial(pointer, ink=inks.YELLOW.base)


def sparkle(sketch: Sketch, ink: Ink = inks.YELLOW.base) -> None:
    sketch.shape(ink, softened(star(50, 50, 50, 16, 4), 0.2), pen=4.5)


white_sparkle = partial(sparkle, ink=inks.CREAM)


def rosette(sketch: Sketch, ink: Ink = inks.YELLOW.base) -> None:
    """Fourfold's mark: four petals."""
    petal = path("M50 46 C30 30 34 4 50 4 C66 4 70 30 50 46")
    for quarter in range(4):
        sketch.fill(turned(petal, 45 + 90 * quarter, (50, 50)), ink)


@cache
def watermark(ink: Ink, size: int) -> Sprite:
    return icon(partial(rosette, ink=ink), size)


def flame(sketch: Sketch) -> None:
    outer = "M52 6 C56 28 84 38 84 64 C84 84 68 94 50 94 C32 94 16 84 16 64 C16 52 22 42 30 34"
    sketch.plump(inks.ORANGE, path(outer + " Q32 44 38 46 C36 30 40 16 52 6"), pen=4)
    sketch.fill(path("M50 52 C76 76 62 88 50 88 C38 88 24 76 50 52"), inks.YELLOW.base)


def trophy(sketch: Sketch) -> None:
    for handle in both_sides(path("M28 20 C2 14 4 50 34 52")):
        sketch.stroke(handle, width=11)
        sketch.stroke(handle, inks.YELLOW.shade, 5.5)
    sketch.shape(inks.YELLOW.shade, box(44, 60, 12, 22, 2), pen=2.6)
    sketch.shape(inks.BROWN.base, box(29, 81, 42, 13, 4), pen=2.6)
    sketch.plump(inks.YELLOW, path("M24 9 L76 9 C78 46 68 66 50 66 C32 66 22 46 24 9"), pen=2.6)
    face(sketch, 49, 32, 0.8, inks.ORANGE.light)


def level(sketch: Sketch) -> None:
    sketch.fill(oval(50, 50, 48), inks.PLUM.base)
    for bar in ("M29 38 L71 38", "M29 62 L71 62"):
        sketch.stroke(path(bar), inks.WHITE, 13)
