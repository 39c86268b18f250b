"""The one palette of all pictures: the inks, and the blends that smooth their edges."""

from collections.abc import Iterator
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from bot.drawing import inks
from bot.drawing.inks import Ink

Bytes = NDArray[np.uint8]

SIZE = 255
"""Index 255 is kept free to mean "unchanged" in animations."""
COVERAGES = 16


def _flat_inks() -> list[Ink]:
    plain = [inks.OUTLINE, inks.WHITE, inks.CREAM, inks.SAND, inks.TAN, inks.PENCIL]
    plain += [inks.NAVY, inks.STEEL, inks.SLATE, inks.WOOD]
    return plain + [ink for family in (*inks.HUES, *inks.FELTS) for ink in family]


def _neighbors() -> Iterator[tuple[Ink, Ink]]:
    """Pairs of inks that meet at an edge."""
    yield from product([inks.OUTLINE], _flat_inks())
    yield from product([inks.CREAM, inks.WHITE], [inks.NAVY, inks.PENCIL, inks.SLATE])
    yield inks.NAVY, inks.YELLOW.base
    yield inks.WOOD, inks.SAND
    for hue in inks.HUES:
        yield from product([hue.base, hue.shade], [hue.tint, inks.WHITE, inks.SAND])
    for felt in inks.FELTS:
        yield from product([felt.deep, felt.base], [inks.CREAM, felt.text, inks.YELLOW.base])


def _halfway(a: Ink, b: Ink) -> Ink:
    return (a[0] + b[0]) // 2, (a[1] + b[1]) // 2, (a[2] + b[2]) // 2


def _choose_colors() -> Bytes:
    """The inks, and then again and again the blend that is worst served so far."""
    steps = np.linspace(0, 1, 13)[:, None]
    blends = np.concatenate(
        [np.rint(np.array(a) * steps + np.array(b) * (1 - steps)) for a, b in _neighbors()]
    ).astype(np.int32)
    weights = np.array([3, 6, 1], np.int32)
    errors = np.full(len(blends), np.iinfo(np.int32).max)
    colors = _flat_inks()
    # These blends are too subtle to be chosen, yet they run along long curves.
    for felt in inks.FELTS:
        colors += [_halfway(felt.base, felt.deep), _halfway(felt.base, felt.stitch)]
    for index in range(SIZE):
        if index == len(colors):
            colors.append(tuple(blends[errors.argmax()]))
        errors = np.minimum(errors, (blends - colors[index]) ** 2 @ weights)
    return np.array(colors, np.uint8)


COLORS = _choose_colors()


def _cell(rgb: Bytes) -> NDArray[np.int32]:
    coarse = (rgb >> 2).astype(np.int32)
    return coarse[..., 0] << 12 | coarse[..., 1] << 6 | coarse[..., 2]


def _nearest_by_cell() -> Bytes:
    cells = np.indices((64, 64, 64), np.uint8).reshape(3, 512, 512).transpose(1, 2, 0) << 2
    holder = Image.new("P", (1, 1))
    holder.putpalette(COLORS.tobytes())
    matched = Image.fromarray(cells).quantize(palette=holder, dither=Image.Dither.NONE)
    table = np.array(matched).ravel()
    table[_cell(COLORS)] = np.arange(SIZE)
    return table


NEAREST = _nearest_by_cell()
"""The palette index for each color, by the top six bits of its red, green and blue."""


def nearest(rgb: Bytes) -> Bytes:
    return NEAREST.take(_cell(rgb))


@cache
def index_of(ink: Ink) -> int:
    return int(nearest(np.array(ink, np.uint8)))


@cache
def coats(ink: Ink) -> Bytes:
    """What each color becomes under `ink`, at `index * COVERAGES + coverage`."""
    cover = np.linspace(0, 1, COVERAGES)[None, :, None]
    mixed = COLORS[:, None, :] * (1 - cover) + np.array(ink) * cover
    return nearest(np.rint(mixed).astype(np.uint8)).ravel()
