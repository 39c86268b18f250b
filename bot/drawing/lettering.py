"""Lines of text as coverage maps, fitted to their room and cached."""

import math
from functools import lru_cache

import numpy as np
import uharfbuzz as hb
from isal import isal_zlib

from bot.drawing.fonts import EM, Style, font
from bot.drawing.palette import COVERAGES, Bytes
from bot.drawing.shaping import Line, shape

_SMALLEST = 0.8
"""A long line shrinks this far before it is cut short."""
_LINE_HEIGHT = 1.7
_CAP_HEIGHT = 0.7
_BEARINGS = 2


def lettering(text: str, size: int, room: int, style: Style) -> Bytes:
    """Coverage from 0 to `COVERAGES - 1`, with capitals centered from top to bottom."""
    width, deflated = _deflated(text, size, room, style)
    return np.frombuffer(isal_zlib.decompress(deflated), np.uint8).reshape(-1, width)


# Deflated, a name takes about 2 kB, so that those of a thousand tables fit.
@lru_cache(maxsize=5000)
def _deflated(text: str, size: int, room: int, style: Style) -> tuple[int, bytes]:
    room -= _BEARINGS
    line = _shortened(text, style, room * EM / (size * _SMALLEST))
    scale = min(size / EM, room / max(line.width, 1))
    width = min(room, math.ceil(line.width * scale)) + _BEARINGS
    height = round(size * _LINE_HEIGHT)
    baseline = round((height - _CAP_HEIGHT * EM * scale) / 2)
    raster = hb.RasterDraw()
    raster.extents = hb.RasterExtents(-_BEARINGS // 2, -baseline, width, height)
    for glyph in line.glyphs:
        raster.transform = (scale, 0, 0, scale, glyph.x * scale, glyph.y * scale)
        raster.draw_glyph(font(glyph.face), glyph.number)
    bottom_up = np.frombuffer(raster.render().buffer, np.uint8).reshape(height, -1)
    cover = bottom_up[::-1, :width] // (256 // COVERAGES)
    return width, isal_zlib.compress(cover.tobytes(), 1)


def _shortened(text: str, style: Style, widest: float) -> Line:
    line = shape(text, style)
    if not line.glyphs and text:
        return shape("?", style)
    while line.width > widest and text:
        # Jump to near the right length, then go a character at a time.
        text = text[: min(len(text) - 1, int(len(text) * widest / line.width) + 1)].rstrip()
        line = shape(text + "…", style)
    return line
