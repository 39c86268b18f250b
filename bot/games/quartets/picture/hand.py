"""A player's hand: one small fan for each color."""

from functools import cache

from bot.drawing import icons, inks
from bot.drawing.canvas import Canvas
from bot.drawing.furniture import felt_table, slab
from bot.drawing.inks import TEAL
from bot.games.quartets.picture.alt import counted_colors
from bot.games.quartets.picture.cards import card
from bot.games.quartets.rules import COLORS, QUARTET, Color, Hand
from bot.text.language import Language

_FAN_WIDTH, _FAN_HEIGHT = 212, 264
_MARGIN, _HEADING = 28, 92
_CARD, _ROOM = 124, 600
_FANS = {1: ((0, 0),), 2: ((-17, -8), (17, 8)), 3: ((-28, -8), (0, 0), (28, 8))}
"""Each card's offset and angle. A fourth card makes a quartet, which leaves the hand."""


def draw_hand(hand: Hand, say: Language) -> Canvas:
    fans = _fans()
    held = [color for color, count in zip(COLORS, hand, strict=False) if count]
    if not held:
        return _empty(say)
    columns = 4 if len(held) in (4, 7, 8) else 3
    rows = [held[start : start + columns] for start in range(0, len(held), columns)]
    canvas = _felt(columns, len(rows)).copy()
    heading, labels = say("picture-hand", count=sum(hand)), iter(counted_colors(hand, say))
    canvas.write(heading, canvas.width / 2, 62, 40, inks.CREAM, room=_ROOM, say=say)
    for row, colors in enumerate(rows):
        start, top = (canvas.width - len(colors) * _FAN_WIDTH) // 2, _HEADING + row * _FAN_HEIGHT
        for column, color in enumerate(colors):
            left = start + column * _FAN_WIDTH
            canvas.paste(fans[color, hand[color]], left, top)
            x = left + _FAN_WIDTH // 2
            canvas.write(next(labels), x, top + 224, 36, inks.CREAM, room=184, say=say)
    return canvas


@cache
def _felt(columns: int, rows: int) -> Canvas:
    width, height = columns * _FAN_WIDTH + 2 * _MARGIN, _HEADING + rows * _FAN_HEIGHT + _MARGIN
    return felt_table(width, height, TEAL)


@cache
def _fans() -> dict[tuple[Color, int], Canvas]:
    return {(color, count): _fan(color, count) for color in COLORS for count in _FANS}


def _fan(color: Color, count: int) -> Canvas:
    canvas = Canvas.blank(_FAN_WIDTH, _FAN_HEIGHT, TEAL.base)
    x = _FAN_WIDTH // 2
    for offset, angle in _FANS[count]:
        canvas.stamp(card(color, _CARD, angle), x + offset, 98 + abs(angle) // 2)
    slab(canvas, x - 100, 200, 200, 50, TEAL.deep, 25)
    return canvas


def _empty(say: Language) -> Canvas:
    canvas = _felt(3, 1).copy()
    x = canvas.width // 2
    for place in range(QUARTET):
        left = x - 232 + 120 * place
        slab(canvas, left, 116, 104, 140, TEAL.stitch, 14)
        slab(canvas, left + 3, 119, 98, 134, TEAL.deep, 11)
        canvas.stamp(icons.watermark(TEAL.base, 64), left + 52, 186)
    canvas.write(say("picture-empty-hand"), x, 68, 40, inks.CREAM, room=_ROOM, say=say)
    canvas.write(say("picture-still-in"), x, 308, 32, TEAL.text, room=_ROOM, say=say)
    return canvas
