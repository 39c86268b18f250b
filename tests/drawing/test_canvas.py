"""The palette, the encoder, and the promises that all pictures make."""

import os
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from zlib import crc32

import numpy as np
import pytest
from PIL import Image

from bot.drawing import inks, palette, png
from bot.drawing.canvas import Canvas
from bot.drawing.picture import ALT_LIMIT, Picture
from bot.drawing.sketch import Sketch
from bot.games.befour import view as befour_view
from bot.games.befour.picture import pictures as befour
from bot.games.quartets import view as quartets_view
from bot.games.quartets.picture import pictures as quartets
from bot.games.quartets.picture.card_art import MOTIFS, Motif
from bot.games.quartets.text import DRAWINGS
from tests.drawing.positions import AWKWARD_NAMES, befour_game, opened, plates, quartets_game


def tables() -> list[Picture]:
    views = [quartets_view.view_of(state, None) for state in quartets_game(6, 7)]
    return [quartets.table(view, plates(AWKWARD_NAMES)) for view in views]


def boards() -> list[Picture]:
    views = [befour_view.view_of(state, None) for state in befour_game(4, 7)]
    return [befour.board(view, plates(AWKWARD_NAMES[:4])) for view in views]


def hands() -> list[Picture]:
    return [quartets.hand(quartets_view.view_of(state, 0)) for state in quartets_game(3, 7)]


def fingerprints(threads: int) -> list[int]:
    with ThreadPoolExecutor(threads) as pool:
        batches = pool.map(lambda draw: draw(), (tables, tables, boards, boards, hands, hands))
        return [crc32(picture.data) for batch in batches for picture in batch]


def test_pillow_reads_our_png_back_exactly() -> None:
    noise = np.random.default_rng(0).integers(0, palette.SIZE, (37, 53), np.uint8)
    data = png.encode(Canvas(noise))
    opened(data).verify()
    assert np.array_equal(np.asarray(opened(data).convert("RGB")), palette.COLORS[noise])


def test_flat_inks_are_in_the_palette_exactly() -> None:
    for ink in (ink for family in (*inks.HUES, *inks.FELTS) for ink in family):
        assert tuple(palette.COLORS[palette.index_of(ink)]) == ink


@pytest.mark.parametrize("motif", MOTIFS.values(), ids=DRAWINGS)
def test_the_palette_loses_next_to_nothing_against_full_color(motif: Motif) -> None:
    sketch = Sketch(100, 100)
    sketch.place(motif.drawing, 50, 50, 96)
    canvas = Canvas.blank(100, 100, motif.hue.tint)
    canvas.stamp(sketch.sprite(), 50, 50)
    exact = Image.alpha_composite(Image.new("RGBA", (100, 100), motif.hue.tint), sketch.image())
    error = np.asarray(canvas.image().convert("RGB"), float) - np.asarray(exact)[..., :3]
    assert 10 * np.log10(255**2 / np.mean(error**2)) > 36


@pytest.mark.parametrize("draw", [tables, boards, hands])
def test_the_median_file_is_80_kb_or_less(draw: Callable[[], list[Picture]]) -> None:
    assert median(len(picture.data) for picture in draw()) <= 80_000


def test_a_fresh_process_with_racing_threads_draws_the_same_bytes() -> None:
    script = "from tests.drawing.test_canvas import fingerprints; print(fingerprints(4))"
    printed = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "PYTHONHASHSEED": "7", "LC_ALL": "C"},
        text=True,
    )
    assert printed.strip() == str(fingerprints(1))


@pytest.mark.parametrize("draw", [quartets.rules, quartets.banner, befour.rules, befour.banner])
def test_rules_and_banners_are_described(draw: Callable[[], Picture]) -> None:
    assert opened(draw().data).format == "PNG"
    assert 0 < len(draw().alt) <= ALT_LIMIT
