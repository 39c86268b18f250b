"""A picture in the making: one palette index for each pixel."""

from enum import Enum

import numpy as np
from PIL import Image

from bot.drawing import palette
from bot.drawing.fonts import Style
from bot.drawing.inks import WHITE, Ink
from bot.drawing.lettering import lettering
from bot.drawing.palette import Bytes
from bot.drawing.sprite import Sprite
from bot.text.language import Language


class Align(Enum):
    LEFT = 0.0
    CENTER = 0.5
    RIGHT = 1.0


class Canvas:
    def __init__(self, pixels: Bytes) -> None:
        self.pixels = pixels
        self.height: int = pixels.shape[0]
        self.width: int = pixels.shape[1]

    @classmethod
    def blank(cls, width: int, height: int, ink: Ink) -> "Canvas":
        return cls(np.full((height, width), palette.index_of(ink), np.uint8))

    @classmethod
    def matching(cls, image: Image.Image) -> "Canvas":
        return cls(palette.nearest(np.asarray(image)[..., :3]))

    def copy(self) -> "Canvas":
        return Canvas(self.pixels.copy())

    def part(self, left: int, top: int, width: int, height: int) -> "Canvas":
        """A copy of that rectangle."""
        return Canvas(self.pixels[top : top + height, left : left + width].copy())

    def paled(self, ground: "Canvas") -> "Canvas":
        """A copy in which whatever has been drawn over `ground` is paler."""
        pale = palette.coats(WHITE)[palette.COVERAGES * 2 // 5 :: palette.COVERAGES]
        return Canvas(np.where(self.pixels == ground.pixels, self.pixels, pale.take(self.pixels)))

    def image(self) -> Image.Image:
        image = Image.fromarray(self.pixels)
        image.putpalette(palette.COLORS.tobytes())
        return image

    def fill(self, left: int, top: int, width: int, height: int, ink: Ink) -> None:
        self.pixels[top : top + height, left : left + width] = palette.index_of(ink)

    def paste(self, tile: "Canvas", left: int, top: int) -> None:
        self.pixels[top : top + tile.height, left : left + tile.width] = tile.pixels

    def stamp(self, sprite: Sprite, x: float, y: float) -> None:
        sprite.stamp(self.pixels, x, y)

    def write(
        self,
        text: str,
        x: float,
        y: float,
        size: int,
        ink: Ink,
        align: Align = Align.CENTER,
        *,
        room: int | None = None,
        height: int = 0,
        style: Style = Style.LABEL,
        say: Language | None = None,
    ) -> int:
        """Writes at most `room` wide, with its middle at `y`, and returns the width.

        Given a `height`, it may wrap. `say` is the language of a text from the catalog.
        """
        cover, above, height = lettering(text, size, room or self.width, style, height, say)
        rows, width = cover.shape
        left, top = int(x - width * align.value), int(y - height / 2) + above
        # Tall letters may hang over the canvas's edge.
        region = self.pixels[max(top, 0) : max(top + rows, 0), left : left + width]
        cover = cover[max(-top, 0) :][: len(region)]
        region[:] = palette.coats(ink).take(region.astype(np.uint16) * palette.COVERAGES + cover)
        return int(width)
