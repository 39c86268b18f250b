"""The middle of the table: the latest ask as a little comic, or the result."""

from collections.abc import Sequence
from functools import cache

from bot.drawing import icons, inks
from bot.drawing.canvas import Canvas
from bot.drawing.fonts import Style
from bot.drawing.inks import TEAL
from bot.drawing.panels import badge, bubble
from bot.drawing.picture import Nameplate
from bot.drawing.seats import badge_row
from bot.games.quartets.picture.card_art import MOTIFS
from bot.games.quartets.picture.cards import card
from bot.games.quartets.rules import QUARTET, Asked, Color, Draw
from bot.games.quartets.text import color_name
from bot.text.language import Language
from bot.text.names import tidy

WIDTH, HEIGHT = 560, 212
_ROW = 100
_CARD, _BADGE = 60, 64
_ANSWER_RIGHT = WIDTH - 92


def warm_up() -> None:
    for color in Color:
        _question(color)
        _answer(color, 1, Draw.NONE)


def draw_ask(ask: Asked, say: Language) -> Canvas:
    """The drawings tell it all, so that a table can be shared without a language."""
    canvas = Canvas.blank(WIDTH, HEIGHT, TEAL.base)
    canvas.paste(_worded_question(ask.color, say), 0, 0)
    # A plain "no" must not be cached once for each color.
    shown = ask.color if ask.given or ask.draw is Draw.LUCKY else None
    canvas.paste(_answer(shown, ask.given, ask.draw), 0, HEIGHT - _ROW)
    y = HEIGHT - _ROW / 2
    badge(canvas, ask.seat, _BADGE / 2 + 2, _ROW / 2, _BADGE)
    badge(canvas, ask.target, WIDTH - _BADGE / 2 - 2, y, _BADGE)
    if ask.given:
        badge(canvas, ask.seat, _answer_left(ask.given) - 96, y, 50)
    elif ask.draw is not Draw.NONE:
        badge(canvas, ask.seat, 170, y, 50)
    if ask.draw is Draw.LUCKY:
        canvas.write(
            say("picture-lucky"), 284, y, 32, inks.YELLOW.base, room=160, height=80, say=say
        )
    return canvas


@cache
def _question(color: Color) -> Canvas:
    canvas = Canvas.blank(WIDTH, _ROW, TEAL.base)
    bubble(canvas, 92, 0, 420, _ROW, inks.WHITE, from_left=True)
    canvas.stamp(icons.icon(MOTIFS[color].drawing, 88), 146, _ROW / 2)
    canvas.stamp(icons.icon(icons.question, 44), 216, _ROW / 2)
    return canvas


@cache
def _worded_question(color: Color, say: Language) -> Canvas:
    canvas, words = _question(color).copy(), say("picture-ask", color=color_name(color, say))
    canvas.write(words, 372, _ROW / 2, 42, inks.OUTLINE, room=252, height=76, say=say)
    return canvas


def _answer_left(given: int) -> int:
    return _ANSWER_RIGHT - 92 - (58 * given + 10 if given else 0)


@cache
def _answer(color: Color | None, given: int, draw: Draw) -> Canvas:
    canvas = Canvas.blank(WIDTH, _ROW, TEAL.base)
    middle, left = _ROW // 2, _answer_left(given)
    bubble(canvas, left, 0, _ANSWER_RIGHT - left, _ROW, inks.WHITE, from_left=False)
    canvas.stamp(icons.icon(icons.tick if given else icons.cross, 58), _ANSWER_RIGHT - 46, middle)
    for place in range(given):
        canvas.stamp(card(color, _CARD), left + 46 + 58 * place, middle)
    if given:
        canvas.stamp(icons.icon(icons.light_arrow, 46, 180), left - 36, middle)
    if draw is not Draw.NONE:
        canvas.stamp(card(color, _CARD), 40, middle)
        canvas.stamp(icons.icon(icons.light_arrow, 46), 110, middle)
    if draw is Draw.LUCKY:
        canvas.stamp(icons.icon(icons.sparkle, 34), 70, 20)
    return canvas


@cache
def draw_opening(say: Language) -> Canvas:
    canvas = Canvas.blank(WIDTH, HEIGHT, TEAL.base)
    canvas.write(say("quartets-title"), WIDTH / 2, 64, 64, inks.CREAM)
    for place in range(QUARTET):
        canvas.stamp(icons.icon(icons.rosette, 26), WIDTH / 2 - 54 + 36 * place, 124)
    canvas.write(say("picture-goal"), WIDTH / 2, 170, 32, TEAL.text, say=say)
    return canvas


def draw_result(plates: Sequence[Nameplate], winners: Sequence[int], say: Language) -> Canvas:
    canvas = Canvas.blank(WIDTH, HEIGHT, TEAL.base)
    if not winners:
        canvas.write(say("picture-game-over"), WIDTH / 2, 80, 60, inks.CREAM, say=say)
        canvas.write(say("picture-nobody-wins"), WIDTH / 2, 146, 32, TEAL.text, say=say)
        return canvas
    x = 365
    canvas.stamp(icons.icon(icons.trophy, 160), 86, HEIGHT / 2)
    for spot_x, spot_y, size in ((20, 160, 26), (160, 140, 34), (176, 24, 26)):
        canvas.stamp(icons.icon(icons.sparkle, size), spot_x, spot_y)
    if len(winners) == 1:
        name = tidy(plates[winners[0]].name)
        badge_row(canvas, winners, x, 42, _BADGE)
        canvas.write(name, x, 114, 48, inks.CREAM, room=370, style=Style.NAME)
        canvas.write(say("picture-winner"), x, 170, 46, inks.YELLOW.base, room=340, say=say)
    else:
        badge_row(canvas, winners, x, 72, 56)
        canvas.write(say("picture-shared-win"), x, 146, 46, inks.YELLOW.base, room=340, say=say)
    return canvas
