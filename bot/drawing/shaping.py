"""Turns a line of text into placed glyphs. HarfBuzz does it alike on every host."""

import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb
from anyascii import anyascii

from bot.drawing.fonts import Face, Style, covers, face_for, font
from bot.drawing.names import JOINERS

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
    """What the characters that are shaped together have in common."""

    face: Face
    right_to_left: bool
    space: bool = False


def shape(text: str, style: Style) -> Line:
    glyphs: list[Glyph] = []
    pen = 0
    for run, characters in _visual_order(text, style):
        buffer = hb.Buffer()
        buffer.add_str(characters)
        buffer.direction = "rtl" if run.right_to_left else "ltr"
        buffer.language = "und"  # The default is the host's locale.
        buffer.guess_segment_properties()
        hb.shape(font(run.face), buffer)
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyphs.append(Glyph(run.face, info.codepoint, pen + place.x_offset, place.y_offset))
            pen += place.x_advance + _WORD_SPACING * (characters[info.cluster] == " ")
    return Line(glyphs, pen)


def _visual_order(text: str, style: Style) -> list[tuple[_Run, str]]:
    """Enough of the bidirectional algorithm for a name: words of one direction stay together."""
    pieces = [
        (run, "".join(character for _, character in group))
        for run, group in groupby(_assign_fonts(text, style), key=lambda pair: pair[0])
    ]
    runs: list[tuple[_Run, str]] = []
    for run, characters in pieces:
        if len(runs) > 1 and runs[-1][0].space and runs[-2][0] == run:
            gap, before = runs.pop()[1], runs.pop()[1]
            characters = before + gap + characters
        runs.append((run, characters))
    first = next((run for run, characters in runs if any(map(str.isalpha, characters))), None)
    return runs[::-1] if first and first.right_to_left else runs


def _assign_fonts(text: str, style: Style) -> Iterator[tuple[_Run, str]]:
    run: _Run | None = None
    for character in text:
        if character in JOINERS or unicodedata.category(character).startswith("M"):
            # A mark belongs to the letter before it, and is dropped if that font lacks it.
            if run and (character in JOINERS or covers(run.face, character)):
                yield run, character
        elif face := face_for(character, style):
            # A word stays in one font, if that font can spell it.
            foreign = character.isalpha() and not character.isascii()
            if run and foreign and covers(run.face, character):
                face = run.face
            backwards = unicodedata.bidirectional(character) in ("R", "AL")
            run = _Run(face, backwards, character == " ")
            yield run, character
        else:
            run = _Run(style.value, right_to_left=False)
            yield from ((run, letter) for letter in anyascii(character))
