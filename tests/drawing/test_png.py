import numpy as np

from bot.drawing import palette, png
from bot.drawing.canvas import Canvas
from tests.drawing.positions import opened


def test_pillow_reads_our_png_back_exactly() -> None:
    noise = np.random.default_rng(0).integers(0, palette.SIZE, (37, 53), np.uint8)
    data = png.encode(Canvas(noise))
    opened(data).verify()
    assert np.array_equal(np.asarray(opened(data).convert("RGB")), palette.COLORS[noise])
