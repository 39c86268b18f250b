"""Text as coverage maps, wrapped and shrunk to fit its room, and cached."""

import logging
import math
import re
from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np
import uharfbuzz as hb
from isal import isal_zlib

from bot.drawing.fonts import EM, Style, face_for, font, lacking
from bot.drawing.palette import COVERAGES, Bytes
from bot.drawing.shaping import Line, shape
from bot.text.language import Language
from bot.text.names import NAMES_KEPT

log = logging.getLogger(__name__)

_LINE_HEIGHT, _LEADING, _CAP_HEIGHT = 1.7, 1.16, 0.7
_LEGIBLE = 20
_BEARINGS = 2
_MOST_LINES = 3
_UNSPACED = "\u3001-\u30ff\u3400-\u9fff\uff01-\uff1f"
_OPENERS = "「『\uff08“"
_CLOSERS = (
    "、。」』”ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ\uff01\uff09\uff0c\uff1a\uff1b\uff1f!?:;»"
)
_BREAK = re.compile(rf"(?<=[ \-{_UNSPACED}])(?<![{_OPENERS}])(?=[^ {_CLOSERS}])")
_PHRASE_ENDS = " 、。\uff01\uff0c\uff1a\uff1f"
_MID_PHRASE = 1.3
"""A break inside a Chinese or Japanese phrase must gain this much."""

_Shaper = Callable[[str], Line]
_Deflated = tuple[bytes, int, int, int]
"""A cover, its width, and the rest of its `Lettering`."""


class Lettering(NamedTuple):
    cover: Bytes
    """From 0 to `COVERAGES - 1`. Only the rows that letters reach, which are about half."""
    above: int
    """The blank rows that are left out at the top."""
    height: int
    """With the blank rows. Capitals are centered in it."""


def lettering(
    text: str, size: int, room: int, style: Style, height: int = 0, say: Language | None = None
) -> Lettering:
    """It wraps if given a `height`. A label that is cut short or lacks a glyph is logged."""
    deflated, width, above, height = _deflated(text, size, room, style, height, say)
    cover = np.frombuffer(isal_zlib.decompress(deflated), np.uint8).reshape(-1, width)
    return Lettering(cover, above, height)


# Deflated, a name takes about 2 kB.
@lru_cache(maxsize=NAMES_KEPT)
def _deflated(
    text: str, size: int, room: int, style: Style, height: int, say: Language | None
) -> _Deflated:
    room -= _BEARINGS
    face, smallest, is_label = style.value, _smallest(size, style), style is Style.LABEL
    if is_label:
        if say:
            face = face_for(say("picture-alphabet"), face) or face
        if missing := lacking(text):
            log.warning("No font has %r, in %r", missing, text)
    face = face_for("".join(filter(str.isalpha, text)), face) or face
    shaper = cache(partial(shape, face=face, tag=say.tag if say else "und"))

    def largest(lines: list[Line]) -> float:
        across = room * EM / max(1, *(line.width for line in lines))
        return min(size, across, height / (_LEADING * len(lines)) if lines[1:] else size)

    lines = [shaper(text)]
    for count in range(2, min(_MOST_LINES, int(height / (smallest * _LEADING))) + 1):
        # Another line is worth having only if the letters grow by a tenth.
        if (have := largest(lines)) < size:
            wrapped = _wrapped(text, count, shaper)
            if largest(wrapped) > have * (1 if have < smallest else 1.1):
                lines = wrapped
    if largest(lines) < smallest:
        if is_label:
            log.warning("No room in a picture for %r", text)
        lines = [_shortened(text, shaper, room * EM / smallest)]
    return _rasterized(lines, largest(lines), room)


def _smallest(size: int, style: Style) -> float:
    """How far text shrinks before it is cut short. Large labels have the most to spare."""
    return size * 0.8 if style is Style.NAME else min(size * 2 / 3, max(size / 2, _LEGIBLE))


def _wrapped(text: str, count: int, shaper: _Shaper) -> list[Line]:
    """The most even of the ways to break the text into at most `count` lines."""
    breaks = [found.start() for found in _BREAK.finditer(text)]

    def lines(cuts: tuple[int, ...]) -> list[Line]:
        return [shaper(text[start:end].strip()) for start, end in pairwise((0, *cuts, len(text)))]

    def cost(cuts: tuple[int, ...]) -> float:
        penalty = _MID_PHRASE ** sum(text[cut - 1] not in _PHRASE_ENDS for cut in cuts)
        return max(line.width for line in lines(cuts)) * penalty

    return lines(min(combinations(breaks, min(count - 1, len(breaks))), key=cost))


def _shortened(text: str, shaper: _Shaper, widest: float) -> Line:
    line = shaper(text)
    while line.width > widest and text:
        # Jump to near the right length, then go a character at a time.
        text = text[: min(len(text) - 1, int(len(text) * widest / line.width) + 1)].rstrip()
        line = shaper(text + "…")
    return line


def _rasterized(lines: list[Line], size: float, room: int) -> _Deflated:
    scale, pitch = size / EM, round(size * _LEADING)
    widest = max(line.width for line in lines)
    width = min(room, math.ceil(widest * scale)) + _BEARINGS
    single = round(size * _LINE_HEIGHT)
    height = single + pitch * (len(lines) - 1)
    raster = hb.RasterDraw()
    baseline = round((single - _CAP_HEIGHT * size) / 2)
    raster.extents = hb.RasterExtents(-_BEARINGS // 2, -baseline, width, height)
    for row, line in enumerate(reversed(lines)):
        for glyph in line.glyphs:
            x = glyph.x + (widest - line.width) / 2
            raster.transform = (scale, 0, 0, scale, x * scale, glyph.y * scale + row * pitch)
            raster.draw_glyph(font(glyph.face), glyph.number)
    bottom_up = np.frombuffer(raster.render().buffer, np.uint8).reshape(height, -1)
    cover = bottom_up[::-1, :width] // (256 // COVERAGES)
    reached = np.flatnonzero(cover.any(axis=1)).tolist() or [0]
    deflated = isal_zlib.compress(cover[reached[0] : reached[-1] + 1].tobytes(), 1)
    return deflated, width, reached[0], height
