"""Cards and tokens must differ in form, at the size that a phone shows them."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
import pytest
from daltonlens.simulate import Deficiency, Simulator_Brettel1997
from PIL import Image

from bot.drawing import inks
from bot.drawing.canvas import Canvas
from bot.drawing.sprite import Sprite
from bot.games.befour.board import Token
from bot.games.befour.picture.grid import TOKEN
from bot.games.befour.picture.token_art import token
from bot.games.quartets.picture.cards import quartet
from bot.games.quartets.rules import COLORS

SIGHTS = {
    "protanopia": Deficiency.PROTAN,
    "deuteranopia": Deficiency.DEUTAN,
    "tritanopia": Deficiency.TRITAN,
    "greyscale": None,
}
CLEAR_DIFFERENCE = 40
"""Of 255, in some channel."""
LEAST_SHARE = 0.18
"""Solid white symbols on discs of like greys, which do blur together, score less."""


def seen(image: Image.Image, sight: str) -> Image.Image:
    if SIGHTS[sight] is None:
        return image.convert("L").convert("RGB")
    rgb = np.asarray(image.convert("RGB"))
    return Image.fromarray(Simulator_Brettel1997().simulate_cvd(rgb, SIGHTS[sight], severity=1))


def on_a_phone(sprite: Sprite, sight: str) -> np.ndarray:
    """The middle of a sprite, at the scale of a picture that is 350 pixels wide."""
    canvas = Canvas.blank(100, 100, inks.SAND)
    canvas.stamp(sprite, 50, 50)
    middle = canvas.image().convert("RGB").crop((24, 24, 76, 76))
    return np.asarray(seen(middle.resize((22, 22), Image.Resampling.LANCZOS), sight), float)


def least_difference(sprites: Sequence[Sprite], sight: str) -> float:
    """The share of pixels that clearly differ in the most alike pair.

    Each one's average color is taken away first, so that plain patches would score nothing.
    """
    looks = [on_a_phone(sprite, sight) for sprite in sprites]
    forms = [look - look.mean(axis=(0, 1)) for look in looks]
    return min(
        float((np.abs(a - b).max(axis=2) > CLEAR_DIFFERENCE).mean())
        for a, b in combinations(forms, 2)
    )


@pytest.mark.parametrize("sight", SIGHTS)
def test_laid_quartets_stay_distinguishable(sight: str) -> None:
    assert least_difference([quartet(color) for color in COLORS], sight) > LEAST_SHARE


@pytest.mark.parametrize("sight", SIGHTS)
def test_tokens_stay_distinguishable(sight: str) -> None:
    assert least_difference([token(kind, TOKEN) for kind in Token], sight) > LEAST_SHARE
