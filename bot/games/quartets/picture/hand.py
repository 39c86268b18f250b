"""A player's hand: a pile for each color.

It rides on a first answer, so it stays under 32 kB. Cards lie straight: slanted edges cost bytes.
"""

from functools import cache

from bot.drawing import icons, inks
from bot.drawing.canvas import Canvas
from bot.drawing.inks import TEAL
from bot.drawing.panels import felt_table, slab
from bot.games.quartets.picture.alt import counted_colors
from bot.games.quartets.picture.cards import card
from bot.games.quartets.rules import COLORS, QUARTET, Color, Hand
from bot.text.language import Language

_PILE_WIDTH, _PILE_HEIGHT = 136, 160
_MARGIN, _HEADING = 28, 72
_COLUMNS = 4
_WIDTH = _COLUMNS * _PILE_WIDTH + 2 * _MARGIN
_ROOM = _WIDTH - 80
_CARD, _STAGGER = 76, 18


def draw_hand(hand: Hand, say: Language) -> Canvas:
    piles = _piles()
    held = [color for color, count in zip(COLORS, hand, strict=False) if count]
    if not held:
        return _empty(say)
    columns = 3 if len(held) in (5, 6) else _COLUMNS
    rows = [held[start : start + columns] for start in range(0, len(held), columns)]
    canvas = _felt(len(rows)).copy()
    heading, labels = say("picture-hand", count=sum(hand)), iter(counted_colors(hand, say))
    canvas.write(heading, _WIDTH / 2, 50, 30, inks.CREAM, room=_ROOM, say=say)
    for row, colors in enumerate(rows):
        start, top = (_WIDTH - len(colors) * _PILE_WIDTH) // 2, _HEADING + row * _PILE_HEIGHT
        for column, color in enumerate(colors):
            left = start + column * _PILE_WIDTH
            canvas.paste(piles[color, hand[color]], left, top)
            x, room = left + _PILE_WIDTH // 2, _PILE_WIDTH - 14
            canvas.write(next(labels), x, top + 135, 24, inks.CREAM, room=room, height=46, say=say)
    return canvas


@cache
def _felt(rows: int) -> Canvas:
    return felt_table(_WIDTH, _HEADING + rows * _PILE_HEIGHT + _MARGIN, TEAL)


@cache
def _piles() -> dict[tuple[Color, int], Canvas]:
    """A fourth card makes a quartet, which leaves the hand."""
    return {(color, count): _pile(color, count) for color in COLORS for count in range(1, QUARTET)}


def _pile(color: Color, count: int) -> Canvas:
    canvas = Canvas.blank(_PILE_WIDTH, _PILE_HEIGHT, TEAL.base)
    for place in range(count):
        x = _PILE_WIDTH / 2 + _STAGGER * (place - (count - 1) / 2)
        canvas.stamp(card(color, _CARD), x, 57)
    return canvas


def _empty(say: Language) -> Canvas:
    canvas, x = _felt(1).copy(), _WIDTH // 2
    for place in range(QUARTET):
        left = x - 176 + 92 * place
        slab(canvas, left, 80, 76, 104, TEAL.stitch, 11)
        slab(canvas, left + 2, 82, 72, 100, TEAL.deep, 9)
        canvas.stamp(icons.watermark(TEAL.base, 48), left + 38, 132)
    canvas.write(say("picture-empty-hand"), x, 50, 30, inks.CREAM, room=_ROOM, say=say)
    canvas.write(say("picture-still-in"), x, 210, 24, TEAL.text, room=_ROOM, say=say)
    return canvas
