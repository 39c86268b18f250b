"""Vector drawing, oversized and then reduced so that its edges are smooth."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO

import numpy as np
from PIL import Image, ImageDraw

from bot.drawing import inks
from bot.drawing.inks import Hue, Ink
from bot.drawing.shapes import Points, moved, turned
from bot.drawing.sprite import Sprite

Paint = Ink | tuple[int, int, int, int]
Drawing = Callable[["Sketch"], None]
"""Draws in a box of 100 by 100."""

SHADOW = (*inks.OUTLINE, 80)
PEN = 3.0


class Sketch:
    def __init__(self, width: int, height: int, oversize: int = 4) -> None:
        self._oversize = oversize
        self._image = Image.new("RGBA", (width * oversize, height * oversize))
        self._draw = ImageDraw.Draw(self._image)
        self._scale = float(oversize)
        self._angle = 0.0
        self._origin = np.zeros(2)

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, angle: float = 0) -> Iterator[None]:
        """Moves, scales and turns what is drawn inside."""
        saved = self._origin, self._scale, self._angle
        self._origin = self._placed(np.array([[x, y]]))[0]
        self._scale *= scale
        self._angle += angle
        yield
        self._origin, self._scale, self._angle = saved

    @contextmanager
    def inside(self, outline: Points) -> Iterator[None]:
        """Clips what is drawn inside to an outline."""
        placed = self._placed(outline)
        left, top = (int(edge) for edge in placed.min(axis=0))
        right, bottom = (int(edge) + 2 for edge in placed.max(axis=0))
        saved = self._image, self._draw, self._origin
        self._image = self._image.crop((left, top, right, bottom))
        self._draw = ImageDraw.Draw(self._image)
        self._origin = self._origin - (left, top)
        yield
        mask = Image.new("1", self._image.size)
        ImageDraw.Draw(mask).polygon(self._placed(outline).ravel().tolist(), 1)
        saved[0].paste(self._image, (left, top), mask)
        self._image, self._draw, self._origin = saved

    def place(self, drawing: Drawing, x: float, y: float, size: float, angle: float = 0) -> None:
        with self.at(x, y, size / 100, angle), self.at(-50, -50):
            drawing(self)

    def fill(self, outline: Points, paint: Paint) -> None:
        self._draw.polygon(self._placed(outline).ravel().tolist(), paint)

    def stroke(self, line: Points, paint: Paint = inks.OUTLINE, width: float = PEN) -> None:
        placed, radius = self._placed(line), width * self._scale / 2
        self._draw.line(placed.ravel().tolist(), paint, round(2 * radius))
        if radius > 1:
            for joint in np.hstack([placed - radius + 0.5, placed + radius - 0.5]).tolist():
                self._draw.ellipse(joint, paint)

    def ring(self, outline: Points, paint: Paint = inks.OUTLINE, width: float = PEN) -> None:
        self.stroke(np.vstack([outline, outline[:1]]), paint, width)

    def shape(self, ink: Ink, *parts: Points, pen: float = PEN, edge: Ink = inks.OUTLINE) -> None:
        """Fills the parts as one body, with a line around the whole."""
        for part in parts:
            self.ring(part, edge, 2 * pen)
        for part in parts:
            self.fill(part, ink)

    def plump(self, hue: Hue, outline: Points, depth: float = 5, pen: float = PEN) -> None:
        """An outlined body that is lit from the top left."""
        self.shape(hue.shade, outline, pen=pen)
        with self.inside(outline):
            self.fill(moved(outline, -0.7 * depth, -depth), hue.base)

    def image(self) -> Image.Image:
        return self._image.reduce(self._oversize)

    def sprite(self) -> Sprite:
        return Sprite(self.image())

    def png(self) -> bytes:
        """In full color, with a transparent ground."""
        file = BytesIO()
        self.image().save(file, "PNG")
        return file.getvalue()

    def _placed(self, points: Points) -> Points:
        upright = turned(points, self._angle) if self._angle else points
        return upright * self._scale + self._origin
