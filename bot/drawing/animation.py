"""Replays as GIFs that stay under a size limit, however long the game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from PIL import GifImagePlugin, Image

from bot.drawing import palette
from bot.drawing.canvas import Canvas

SIZE_LIMIT = 1_950_000
_MOST_FRAMES = 300
_FIRST_MS, _LAST_MS = 1500, 5000
_UNCHANGED = palette.SIZE
_KEEP_PREVIOUS_FRAME = 1
_TRAILER = b";"


@dataclass(frozen=True, slots=True)
class Frame:
    draw: Callable[[], Canvas]
    """Called when needed, so that a long game is never in memory all at once."""
    milliseconds: int


def animate(frames: Sequence[Frame], limit: int = SIZE_LIMIT) -> bytes:
    """Shows every frame at full size if that fits, else at half size, else skips evenly."""
    frames, shrink = _thinned(frames, _MOST_FRAMES), 1
    while (data := _within(limit, _chunks(frames, shrink))) is None:
        if shrink == 1:
            shrink = 2
        elif len(frames) > 2:
            frames = _thinned(frames, len(frames) * 2 // 3)
        else:
            raise ValueError("the size limit leaves no room for a first and a last frame")
    return data


def _thinned(frames: Sequence[Frame], most: int) -> list[Frame]:
    kept = np.linspace(0, len(frames) - 1, min(len(frames), most)).round()
    return [frames[int(index)] for index in kept]


def _within(limit: int, chunks: Iterator[bytes]) -> bytes | None:
    data = bytearray()
    for chunk in chunks:
        data += chunk
        if len(data) > limit:
            return None
    return bytes(data)


def _chunks(frames: Sequence[Frame], shrink: int) -> Iterator[bytes]:
    previous: Canvas | None = None
    for index, frame in enumerate(frames):
        canvas = frame.draw()
        if shrink > 1:
            canvas = Canvas.matching(canvas.image().convert("RGB").reduce(shrink))
        duration = _LAST_MS if index == len(frames) - 1 else frame.milliseconds
        if previous is None:
            header, _ = GifImagePlugin.getheader(canvas.image(), info={"loop": 0})
            yield from header
            image, corner, duration = canvas.image(), (0, 0), max(duration, _FIRST_MS)
        else:
            image, corner = _difference(previous, canvas)
        yield from GifImagePlugin.getdata(
            image, corner, duration=duration, transparency=_UNCHANGED, disposal=_KEEP_PREVIOUS_FRAME
        )
        previous = canvas
    yield _TRAILER


def _difference(before: Canvas, after: Canvas) -> tuple[Image.Image, tuple[int, int]]:
    changed = before.pixels != after.pixels
    box = Image.fromarray(changed).getbbox() or (0, 0, 1, 1)
    patch = Canvas(np.where(changed, after.pixels, np.uint8(_UNCHANGED)))
    return patch.image().crop(box), box[:2]
