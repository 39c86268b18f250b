"""The middle of the table: the latest ask as a little comic, or the result."""

from collections.abc import Sequence
from functools import cache

from bot.drawing import icons, inks
from bot.drawing.canvas import Align, Canvas
from bot.drawing.fonts import Style
from bot.drawing.furniture import badge, speech
from bot.drawing.inks import TEAL
from bot.drawing.names import display_name
from bot.drawing.picture import Nameplate
from bot.drawing.seats import badge_row
from bot.games.quartets.picture.card_art import MOTIFS
from bot.games.quartets.picture.cards import card
from bot.games.quartets.rules import QUARTET, Asked, Color, Draw

WIDTH, HEIGHT = 560, 212
_ROW = 100
_CARD, _BADGE = 60, 64


def stock_talk() -> None:
    for color in Color:
        _question(color)
        _answer(color, 1, Draw.NONE)


def draw_ask(ask: Asked) -> Canvas:
    canvas = Canvas.blank(WIDTH, HEIGHT, TEAL.base)
    canvas.paste(_question(ask.color), 0, 0)
    # A plain "no" must not be cached once for each color.
    shown = ask.color if ask.given or ask.draw is Draw.LUCKY else None
    canvas.paste(_answer(shown, ask.given, ask.draw), 0, HEIGHT - _ROW)
    badge(canvas, ask.seat, _BADGE / 2 + 2, _ROW / 2, _BADGE)
    badge(canvas, ask.target, WIDTH - _BADGE / 2 - 2, HEIGHT - _ROW / 2, _BADGE)
    if ask.draw is not Draw.NONE:
        badge(canvas, ask.seat, 170, HEIGHT - _ROW / 2, 44)
    return canvas


@cache
def _question(color: Color) -> Canvas:
    canvas = Canvas.blank(WIDTH, _ROW, TEAL.base)
    speech(canvas, 92, 0, 376, _ROW, inks.WHITE, from_left=True)
    canvas.stamp(icons.icon(MOTIFS[color].drawing, 88), 150, _ROW / 2)
    canvas.write(f"Any {color.word}?", 204, _ROW / 2, 42, inks.OUTLINE, Align.LEFT, room=244)
    return canvas


@cache
def _answer(color: Color | None, given: int, draw: Draw) -> Canvas:
    canvas = Canvas.blank(WIDTH, _ROW, TEAL.base)
    middle, right = _ROW // 2, WIDTH - 92
    left = right - (200 + 58 * given if given else 172)
    speech(canvas, left, 0, right - left, _ROW, inks.WHITE, from_left=False)
    canvas.stamp(icons.icon(icons.tick if given else icons.cross, 58), left + 46, middle)
    canvas.write("Yes!" if given else "No", left + 86, middle, 42, inks.OUTLINE, Align.LEFT)
    for place in range(given):
        canvas.stamp(card(color, _CARD), left + 210 + 58 * place, middle)
    if draw is not Draw.NONE:
        canvas.stamp(card(color, _CARD), 40, middle)
        canvas.stamp(icons.icon(icons.light_arrow, 46), 110, middle)
    if draw is Draw.LUCKY:
        canvas.stamp(icons.icon(icons.sparkle, 34), 70, 20)
        canvas.write("Lucky!", 198, middle, 28, inks.YELLOW.base, Align.LEFT)
    elif draw is Draw.SECRET:
        canvas.write("draws", 200, middle, 28, TEAL.text, Align.LEFT)
    return canvas


@cache
def draw_opening() -> Canvas:
    canvas = Canvas.blank(WIDTH, HEIGHT, TEAL.base)
    canvas.write("Color Quartets", WIDTH / 2, 64, 64, inks.CREAM)
    for place in range(QUARTET):
        canvas.stamp(icons.icon(icons.rosette, 26), WIDTH / 2 - 54 + 36 * place, 124)
    canvas.write("Collect four of a color!", WIDTH / 2, 170, 32, TEAL.text)
    return canvas


def draw_result(plates: Sequence[Nameplate], winners: Sequence[int]) -> Canvas:
    canvas = Canvas.blank(WIDTH, HEIGHT, TEAL.base)
    if not winners:
        canvas.write("Game over", WIDTH / 2, 80, 60, inks.CREAM)
        canvas.write("Nobody wins this one", WIDTH / 2, 146, 32, TEAL.text)
        return canvas
    x = 365
    canvas.stamp(icons.icon(icons.trophy, 160), 86, HEIGHT / 2)
    for spot_x, spot_y, size in ((20, 160, 26), (160, 140, 34), (176, 24, 26)):
        canvas.stamp(icons.icon(icons.sparkle, size), spot_x, spot_y)
    if len(winners) == 1:
        name = display_name(plates[winners[0]].name)
        badge_row(canvas, winners, x, 42, _BADGE)
        canvas.write(name, x, 114, 48, inks.CREAM, room=370, style=Style.NAME)
        canvas.write("wins!", x, 170, 46, inks.YELLOW.base)
    else:
        badge_row(canvas, winners, x, 72, 56)
        canvas.write("share the win!", x, 146, 46, inks.YELLOW.base)
    return canvas
