"""A game's rules on one screen, in four illustrated steps."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.drawing import inks
from bot.drawing.canvas import Align, Canvas
from bot.drawing.inks import Felt
from bot.drawing.panels import felt_table, paper, slab
from bot.text.language import Language

_WIDTH, _HEIGHT = 820, 824
_STEP_WIDTH, _STEP_HEIGHT = 366, 302


class Step(NamedTuple):
    heading: str
    text: str
    illustrate: Callable[[Canvas, int, int], None]
    """Draws around a point, in about 320 by 130 pixels."""


def rules_poster(title: str, steps: Sequence[Step], tip: str, felt: Felt, say: Language) -> Canvas:
    canvas = felt_table(_WIDTH, _HEIGHT, felt)
    canvas.write(title, _WIDTH / 2, 70, 56, inks.CREAM, room=_WIDTH - 80)
    for number, step in enumerate(steps):
        left = 36 + number % 2 * (_STEP_WIDTH + 16)
        top = 116 + number // 2 * (_STEP_HEIGHT + 14)
        x = left + _STEP_WIDTH // 2
        paper(canvas, left, top, _STEP_WIDTH, _STEP_HEIGHT)
        slab(canvas, left + 14, top + 14, 46, 46, felt.base, 23)
        canvas.write(str(number + 1), left + 37, top + 37, 32, inks.CREAM)
        canvas.write(
            step.heading, left + 72, top + 37, 36, felt.deep, Align.LEFT, room=282, say=say
        )
        step.illustrate(canvas, x, top + 138)
        canvas.write(step.text, x, top + 248, 30, inks.OUTLINE, room=342, height=80, say=say)
    canvas.write(tip, _WIDTH / 2, 768, 32, felt.text, room=_WIDTH - 80, say=say)
    return canvas
