"""Smooth lines and dots for charts."""

from collections.abc import Sequence

import numpy as np

from bot.drawing import inks
from bot.drawing.canvas import Canvas
from bot.drawing.inks import Ink
from bot.drawing.shapes import oval
from bot.drawing.sketch import Sketch

_BLEED = 12


class Plot:
    """A rectangle of a canvas that shows values from `low` to `high`."""

    def __init__(
        self, canvas: Canvas, area: tuple[int, int, int, int], low: float, high: float
    ) -> None:
        self._canvas = canvas
        self.left, self.top, self.width, self.height = area
        self._low, self._high = low, high

    def y(self, value: float) -> int:
        return self.top + round(self.height * (self._high - value) / (self._high - self._low))

    def rule(self, value: float, ink: Ink, *, dashed: bool = False) -> None:
        dash, pitch = (8, 16) if dashed else (self.width, self.width)
        for x in range(self.left, self.left + self.width - dash + 1, pitch):
            self._canvas.fill(x, self.y(value) - 1, dash, 2, ink)

    def curve(self, values: Sequence[float], line: Ink, wash: Ink) -> None:
        """Spreads the values evenly from left to right, and ends on a dot."""
        shown = np.clip(values if len(values) > 1 else [*values] * 2, self._low, self._high)
        heights = self.height * (self._high - shown) / (self._high - self._low)
        points = np.column_stack([np.linspace(0, self.width, len(shown)), heights])
        sketch = Sketch(self.width + 2 * _BLEED, self.height + 2 * _BLEED, 3)
        with sketch.at(_BLEED, _BLEED):
            sketch.fill(np.vstack([points, [self.width, self.height], [0, self.height]]), wash)
            sketch.stroke(points, line, 5)
            sketch.shape(inks.WHITE, oval(self.width, heights[-1], 5), pen=4.5, edge=line)
        self._canvas.stamp(sketch.sprite(), self.left + self.width / 2, self.top + self.height / 2)
