import numpy as np
import pytest
from PIL import Image

from bot.drawing import inks, palette
from bot.drawing.canvas import Canvas
from bot.drawing.sketch import Sketch
from bot.games.quartets.picture.card_art import MOTIFS, Motif


def test_flat_inks_are_in_the_palette_exactly() -> None:
    for ink in (ink for family in (*inks.HUES, *inks.FELTS) for ink in family):
        assert tuple(palette.COLORS[palette.index_of(ink)]) == ink


@pytest.mark.parametrize("motif", MOTIFS.values(), ids=[color.word for color in MOTIFS])
def test_the_palette_loses_next_to_nothing_against_full_color(motif: Motif) -> None:
    sketch = Sketch(100, 100)
    sketch.place(motif.drawing, 50, 50, 96)
    canvas = Canvas.blank(100, 100, motif.hue.tint)
    canvas.stamp(sketch.sprite(), 50, 50)
    exact = Image.alpha_composite(Image.new("RGBA", (100, 100), motif.hue.tint), sketch.image())
    error = np.asarray(canvas.image().convert("RGB"), float) - np.asarray(exact)[..., :3]
    assert 10 * np.log10(255**2 / np.mean(error**2)) > 36
