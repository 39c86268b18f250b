"""The eight drawings, each in a box of 100 by 100."""

from typing import NamedTuple

from bot.drawing import inks
from bot.drawing.icons import eye, face
from bot.drawing.inks import Hue
from bot.drawing.shapes import both_sides, moved, oval, path, softened, star, turned
from bot.drawing.sketch import Drawing, Sketch
from bot.games.quartets.rules import Color


def _stalk(sketch: Sketch, steps: str) -> None:
    sketch.stroke(path(steps), width=9.5)
    sketch.stroke(path(steps), inks.BROWN.base, 4)


def _apple(sketch: Sketch) -> None:
    _stalk(sketch, "M50 32 C50 22 48 15 43 9")
    body = path(
        "M50 30 C38 19 13 22 11 49 C9 72 27 96 41 93 Q50 90 59 93 C73 96 91 72 89 49"
        " C87 22 62 19 50 30"
    )
    sketch.plump(inks.RED, body, 6)
    sketch.plump(inks.GREEN, path("M54 20 C56 8 67 3 79 6 C77 17 66 24 54 20"), 3, pen=2.6)
    sketch.stroke(path("M20 49 Q21 38 30 34"), inks.RED.tint, 4.5)
    face(sketch, 49, 58, 1.1, inks.RED.light)


def _carrot(sketch: Sketch) -> None:
    leaf = path("M0 -22 C-11 -33 -9 -48 0 -56 C9 -48 11 -33 0 -22")
    body = path(
        "M0 -27 C15 -27 22 -20 20 -7 C18 13 9 43 4 54 Q0 61 -4 54 C-9 43 -18 13 -20 -7"
        " C-22 -20 -15 -27 0 -27"
    )
    with sketch.at(49, 52, 0.95, 36):
        for angle in (-38, 38, 0):
            sketch.plump(inks.GREEN, turned(leaf, angle, (0, -20)), 3, pen=2.6)
        sketch.plump(inks.ORANGE, body)
        for ridge in ("M-14 15 L-5 16", "M11 26 L3 27", "M-8 37 L-2 38"):
            sketch.stroke(path(ridge), width=2.2)
        face(sketch, -1, -8, 0.72, inks.ORANGE.light)


def _star(sketch: Sketch) -> None:
    sketch.plump(inks.YELLOW, softened(star(50, 54, 53, 26), 0.2))
    sketch.stroke(path("M44 30 L48 21"), inks.WHITE, 3.6)
    face(sketch, 49, 52, 0.92, inks.ORANGE.light)


def _frog(sketch: Sketch) -> None:
    green = inks.GREEN
    sketch.shape(green.shade, *both_sides(turned(oval(21, 74, 11, 16), -28, (21, 74))))
    foot = path("M30 84 Q16 82 7 88 Q7 91 13 90 Q10 95 17 93 Q19 96 32 92")
    sketch.shape(green.base, *both_sides(foot), pen=2.6)
    sketch.shape(green.base, oval(50, 71, 23, 21))
    sketch.fill(oval(50, 75, 14, 15), green.light)
    hand = path("M29 68 Q31 80 35 86 Q27 93 34 93 Q38 97 41 93 Q48 94 43 86 Q39 78 39 70")
    sketch.shape(green.base, *both_sides(hand), pen=2.2)
    head = oval(50, 44, 38, 22)
    sketch.shape(green.base, head, *both_sides(oval(30, 22, 14)))
    with sketch.inside(head):
        sketch.fill(path("M8 46 Q50 66 92 46 L92 70 L8 70"), green.light)
    for x in (30, 70):
        sketch.fill(oval(x, 22, 9.5), inks.WHITE)
        eye(sketch, x + (50 - x) / 16, 22.5, 5)
        sketch.fill(oval(50 + (x - 50) / 4, 38, 1.4), inks.OUTLINE)
    for cheek in both_sides(oval(20, 44, 5, 3.8)):
        sketch.fill(cheek, inks.PINK.base)
    sketch.stroke(path("M28 46 Q50 63 72 46"))


def _whale(sketch: Sketch) -> None:
    blue = inks.BLUE
    drop = path("M35 31 C35 20 30 9 21 10 C13 12 15 21 22 21 Q30 21 35 31")
    sketch.shape(blue.light, drop, moved(both_sides(drop)[1], -30, -2), pen=2.4)
    body = path(
        "M5 62 C5 43 20 34 37 34 C55 34 62 47 68 55 C72 60 79 57 79 47 C72 45 67 39 67 30"
        " C74 30 80 33 82 37 C85 32 90 30 96 31 C96 39 93 45 88 48 C90 73 71 90 42 90"
        " C19 90 5 80 5 62"
    )
    sketch.plump(blue, body, 4)
    with sketch.inside(body):
        sketch.fill(path("M0 69 C20 78 44 72 70 90 L40 96 L0 92"), blue.tint)
        for groove in ("M17 76 Q20 83 26 89", "M29 77 Q32 84 38 90"):
            sketch.stroke(path(groove), blue.light, 2)
    sketch.stroke(path("M6 69 Q20 77 32 69"), width=2.6)
    sketch.shape(blue.shade, path("M49 73 C50 85 60 91 67 88 C68 80 62 73 57 71"), pen=2.2)
    sketch.stroke(path("M14 54 Q17 45 26 42"), blue.light, 3.6)
    sketch.fill(oval(44, 65, 5, 3.4), inks.PINK.base)
    eye(sketch, 35, 57, 4.4)


def _grapes(sketch: Sketch) -> None:
    _stalk(sketch, "M50 28 C50 18 47 12 40 7")
    leaf = path("M53 20 C52 8 62 3 68 7 Q76 2 84 9 Q80 12 82 18 Q76 17 72 23 C66 27 58 25 53 20")
    sketch.plump(inks.GREEN, leaf, 3, pen=2.6)
    rows = ((84, (50,)), (69, (39, 61)), (35, (29, 71, 50)), (52, (21, 79)), (53, (39, 61)))
    for y, xs in rows:
        for x in xs:
            sketch.plump(inks.PURPLE, oval(x, y, 10.8), 3, pen=2.5)
            sketch.stroke(moved(path("M-6 -1 Q-5.5 -5 -2 -6"), x, y), inks.PURPLE.tint, 2.6)


def _pig(sketch: Sketch) -> None:
    pink = inks.PINK
    sketch.plump(pink._replace(base=pink.light, shade=pink.base), oval(50, 56, 41, 37), 6)
    ear = path("M37 21 C30 11 18 8 9 12 C4 20 3 32 7 42 C19 40 32 32 37 21")
    sketch.shape(pink.base, *both_sides(ear), pen=2.8)
    for fold in both_sides(path("M28 21 Q19 16 13 18 Q10 26 12 34 Q22 30 28 21")):
        sketch.fill(fold, pink.shade)
    for cheek in both_sides(oval(21, 64, 6.5, 4.6)):
        sketch.fill(cheek, pink.shade)
    sketch.shape(pink.base, oval(50, 63, 17, 12), pen=2.6)
    for x in (-1, 1):
        sketch.fill(oval(50 + 6.5 * x, 63, 2.9, 4.6), inks.OUTLINE)
        eye(sketch, 50 + 18 * x, 47, 4.3)
    sketch.stroke(path("M43 82 Q50 87 57 82"), width=2.6)


def _bear(sketch: Sketch) -> None:
    brown = inks.BROWN
    sketch.shape(brown.base, *both_sides(oval(22, 24, 15)))
    for lining in both_sides(oval(22, 24, 8)):
        sketch.fill(lining, brown.light)
    head = path("M50 19 C74 19 87 37 89 58 C91 81 72 93 50 93 C28 93 9 81 11 58 C13 37 26 19 50 19")
    sketch.plump(brown, head)
    sketch.fill(oval(50, 69, 20, 16.5), brown.light)
    sketch.fill(softened([(39, 57), (61, 57), (50, 71)], 0.42), inks.OUTLINE)
    sketch.stroke(path("M46 60 L50 59.6"), brown.tint, 1.8)
    for lip in both_sides(path("M50 66 L50 72 Q48 80 40 75")):
        sketch.stroke(lip, width=2.6)
    for x in (32, 68):
        sketch.fill(oval(50 + (x - 50) * 1.55, 63, 5.5, 4), inks.RED.light)
        eye(sketch, x, 48, 4.5)


class Motif(NamedTuple):
    hue: Hue
    drawing: Drawing


MOTIFS = {
    Color.RED: Motif(inks.RED, _apple),
    Color.ORANGE: Motif(inks.ORANGE, _carrot),
    Color.YELLOW: Motif(inks.YELLOW, _star),
    Color.GREEN: Motif(inks.GREEN, _frog),
    Color.BLUE: Motif(inks.BLUE, _whale),
    Color.PURPLE: Motif(inks.PURPLE, _grapes),
    Color.PINK: Motif(inks.PINK, _pig),
    Color.BROWN: Motif(inks.BROWN, _bear),
}
