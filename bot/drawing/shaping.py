"""Turns a line of text into placed glyphs. HarfBuzz does it alike on every host."""

import re
from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import NamedTuple

import uharfbuzz as hb
from bidi import get_display

from bot.drawing.fonts import Face, covers, face_for, font, is_attached
from bot.text.names import isolate

_WORD_SPACING = 50
"""Added to each space, as the fonts' own are too tight for small pictures."""


class Glyph(NamedTuple):
    face: Face
    number: int
    x: int
    y: int


class Line(NamedTuple):
    glyphs: list[Glyph]
    width: int


class _Run(NamedTuple):
    """Characters that are shaped together."""

    face: Face
    level: int
    """Of embedding. Odd levels run from right to left."""
    text: str


def shape(text: str, face: Face, tag: str = "und") -> Line:
    """`face` is the font to try first. The language's tag picks regional forms of letters."""
    glyphs: list[Glyph] = []
    pen = 0
    for run in _left_to_right(_runs(text, face)):
        buffer = hb.Buffer()
        buffer.add_str(run.text)
        buffer.direction = "rtl" if run.level % 2 else "ltr"
        buffer.language = tag  # The default is the host's locale.
        buffer.guess_segment_properties()
        hb.shape(font(run.face), buffer)
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyphs.append(Glyph(run.face, info.codepoint, pen + place.x_offset, place.y_offset))
            pen += place.x_advance + _WORD_SPACING * (run.text[info.cluster] == " ")
    return Line(glyphs, pen)


def _runs(text: str, face: Face) -> list[_Run]:
    if text and isolate(text) == text and all(covers(face, character) for character in text):
        return [_Run(face, 0, text)]
    drawn = list(_with_faces(text, face))
    levels = _levels("".join(character for _, character in drawn))
    singles = [_Run(own, level, c) for (own, c), level in zip(drawn, levels, strict=True)]
    return [
        _Run(own, level, "".join(single.text for single in group))
        for (own, level), group in groupby(singles, key=lambda run: (run.face, run.level))
    ]


def _with_faces(text: str, first: Face) -> Iterator[tuple[Face, str]]:
    """A word stays in one font if any can spell it. A letter that none has becomes a "?"."""
    for word in re.findall(r" |[^ ]+", text):
        preferred = face_for("".join(filter(str.isalpha, word)), first) or first
        face = None
        for character in word:
            if is_attached(character):
                if face and covers(face, character):
                    yield face, character
            elif face := face_for(character, preferred):
                yield face, character
            elif character.isalnum():
                yield first, "?"


def _levels(text: str) -> list[int]:
    # Shaping needs levels, which python-bidi gives only in this report, one for each UTF-8 byte.
    levels = re.findall(r"Level\(\s*(\d+)", str(get_display(text, debug=True)))
    return [int(levels[end - 1]) for end in accumulate(len(c.encode()) for c in text)]


def _left_to_right(runs: list[_Run]) -> list[_Run]:
    for level in range(max((run.level for run in runs), default=0), 0, -1):
        spans = groupby(runs, key=lambda run: run.level >= level)
        runs = [run for turned, span in spans for run in list(span)[:: -1 if turned else 1]]
    return runs
