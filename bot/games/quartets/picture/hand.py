"""A player's hand: one small fan for each color."""

from functools import cache

from bot.drawing import icons, inks
from bot.drawing.canvas import Canvas
from bot.drawing.furniture import felt_table, slab
from bot.drawing.inks import TEAL
from bot.drawing.names import counted
from bot.games.quartets.picture.cards import card
from bot.games.quartets.rules import COLORS, QUARTET, Color, Hand

_FAN_WIDTH, _FAN_HEIGHT = 212, 264
_MARGIN, _HEADING = 28, 92
_CARD = 124
_FANS = {1: ((0, 0),), 2: ((-17, -8), (17, 8)), 3: ((-28, -8), (0, 0), (28, 8))}
"""Each card's offset and angle. A fourth card makes a quartet, which leaves the hand."""


def draw_hand(hand: Hand) -> Canvas:
    fans = _fans()
    held = [color for color, count in zip(COLORS, hand, strict=False) if count]
    if not held:
        return _empty()
    columns = 4 if len(held) in (4, 7, 8) else 3
    rows = [held[start : start + columns] for start in range(0, len(held), columns)]
    canvas = _felt(columns, len(rows)).copy()
    canvas.write(f"Your {counted(sum(hand), 'card')}", canvas.width / 2, 62, 40, inks.CREAM)
    for row, colors in enumerate(rows):
        left = (canvas.width - len(colors) * _FAN_WIDTH) // 2
        for column, color in enumerate(colors):
            fan = fans[color, hand[color]]
            canvas.paste(fan, left + column * _FAN_WIDTH, _HEADING + row * _FAN_HEIGHT)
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
    slab(canvas, x - 88, 200, 176, 50, TEAL.deep, 25)
    canvas.write(f"{count} {color.word}", x, 224, 36, inks.CREAM)
    return canvas


@cache
def _empty() -> Canvas:
    canvas = _felt(3, 1).copy()
    x = canvas.width // 2
    for place in range(QUARTET):
        left = x - 232 + 120 * place
        slab(canvas, left, 116, 104, 140, TEAL.stitch, 14)
        slab(canvas, left + 3, 119, 98, 134, TEAL.deep, 11)
        canvas.stamp(icons.watermark(TEAL.base, 64), left + 52, 186)
    canvas.write("No cards in your hand", x, 68, 40, inks.CREAM)
    canvas.write("You are still in the game!", x, 308, 32, TEAL.text)
    return canvas
