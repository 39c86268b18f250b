"""Pictures one above another, because Discord crops them when a message has several."""

import io
from collections.abc import Sequence

import numpy as np
from PIL import Image

from bot.drawing.canvas import Canvas
from bot.drawing.picture import ALT_LIMIT, Picture
from bot.drawing.png import encode


def stacked(pictures: Sequence[Picture]) -> Picture:
    """They must be equally wide."""
    pixels = np.vstack([np.asarray(Image.open(io.BytesIO(each.data))) for each in pictures])
    room = ALT_LIMIT // len(pictures) - 1
    alts = [each.alt if len(each.alt) <= room else f"{each.alt[: room - 1]}…" for each in pictures]
    return Picture(pictures[0].filename, encode(Canvas(pixels)), " ".join(alts))
