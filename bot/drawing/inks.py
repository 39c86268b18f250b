"""Every flat color that the pictures use."""

from typing import NamedTuple

Ink = tuple[int, int, int]


def _ink(code: int) -> Ink:
    return (code >> 16, code >> 8 & 255, code & 255)


class Hue(NamedTuple):
    shade: Ink
    base: Ink
    light: Ink
    tint: Ink


def _hue(*codes: int) -> Hue:
    return Hue(*map(_ink, codes))


class Felt(NamedTuple):
    deep: Ink
    base: Ink
    stitch: Ink
    text: Ink


OUTLINE = _ink(0x35222F)
WHITE = _ink(0xFFFFFF)
CREAM = _ink(0xFFF6E2)
SAND = _ink(0xF0DFBC)
TAN = _ink(0xC9AC80)
PENCIL = _ink(0x80654F)
NAVY = _ink(0x2B3566)
STEEL = _ink(0xC3CAD4)
SLATE = _ink(0x7F8897)

RED = _hue(0xB01F2E, 0xDE3238, 0xF7827A, 0xFFE0D9)
ORANGE = _hue(0xDD6A10, 0xFB8C1E, 0xFFBA6B, 0xFFE9CC)
YELLOW = _hue(0xF0AE14, 0xFFD632, 0xFFEC8F, 0xFFF8D2)
GREEN = _hue(0x35933D, 0x5DBE4A, 0xBDE88B, 0xE5F7D4)
BLUE = _hue(0x1D5CB8, 0x2F80E4, 0x9AD0FA, 0xDCEFFF)
PURPLE = _hue(0x5C2C96, 0x8345C4, 0xBE93EA, 0xEFE2FC)
PINK = _hue(0xEC709F, 0xFFA3C4, 0xFFCBDD, 0xFFEBF2)
BROWN = _hue(0x6C4022, 0x935C32, 0xE3B983, 0xF6E6CF)
HUES = (RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE, PINK, BROWN)

WOOD = _ink(0xBC8148)

TEAL = Felt(*map(_ink, (0x11524F, 0x1A6E66, 0x3B9084, 0xB5E0D2)))
# BeFOUR is played on a felt that is none of its four colors.
PLUM = Felt(*map(_ink, (0x3B2748, 0x533963, 0x7A5C8B, 0xDCC8E6)))
FELTS = (TEAL, PLUM)
