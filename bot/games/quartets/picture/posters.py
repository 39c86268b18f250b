"""The pictures of Color Quartets that never change: its banner and its rules."""

from bot.drawing import icons, inks
from bot.drawing.canvas import Canvas
from bot.drawing.inks import TEAL
from bot.drawing.panels import bubble, felt_table
from bot.drawing.rules_poster import Step, rules_poster
from bot.games.quartets.picture.card_art import MOTIFS
from bot.games.quartets.picture.cards import card
from bot.games.quartets.rules import COLORS, QUARTET, Color
from bot.text.language import Language


def draw_banner(say: Language) -> Canvas:
    canvas = felt_table(820, 300, TEAL)
    canvas.write(say("quartets-title"), 410, 78, 72, TEAL.deep, room=540)
    canvas.write(say("quartets-title"), 410, 73, 72, inks.CREAM, room=540)
    for x, y, size in ((112, 70, 38), (76, 104, 22), (708, 70, 38), (744, 104, 22)):
        canvas.stamp(icons.icon(icons.sparkle, size), x, y)
    for color in COLORS:
        lean = color - 3.5
        canvas.stamp(card(color, 90, round(2 * lean)), 410 + 90 * lean, 186 + 1.4 * lean**2)
    return canvas


def _ask(canvas: Canvas, x: int, y: int) -> None:
    canvas.stamp(card(Color.BLUE, 84, -9), x - 104, y + 2)
    canvas.stamp(card(Color.GREEN, 84, 6), x - 66, y)
    bubble(canvas, x + 16, y - 48, 138, 92, inks.SAND, from_left=True)
    canvas.stamp(icons.icon(MOTIFS[Color.GREEN].drawing, 74), x + 64, y - 2)
    canvas.write("?", x + 124, y - 2, 64, inks.OUTLINE)


def _yes(canvas: Canvas, x: int, y: int) -> None:
    canvas.stamp(icons.icon(icons.tick, 76), x - 110, y)
    canvas.stamp(icons.icon(icons.arrow, 46), x - 34, y)
    canvas.stamp(card(Color.GREEN, 84, -9), x + 58, y + 2)
    canvas.stamp(card(Color.GREEN, 84, 6), x + 102, y)


def _no(canvas: Canvas, x: int, y: int) -> None:
    canvas.stamp(icons.icon(icons.cross, 76), x - 110, y)
    canvas.stamp(icons.icon(icons.arrow, 46), x - 34, y)
    for depth in (6, 3, 0):
        canvas.stamp(card(None, 84), x + 54 + depth, y + depth - 2)
    canvas.stamp(card(None, 84, 12), x + 102, y - 2)


def _win(canvas: Canvas, x: int, y: int) -> None:
    for place in range(QUARTET):
        canvas.stamp(card(Color.GREEN, 84), x - 108 + 38 * place, y)
    canvas.stamp(icons.icon(icons.trophy, 100), x + 108, y)


def draw_rules(say: Language) -> Canvas:
    steps = (
        Step(say("picture-ask-heading"), say("picture-ask-step"), _ask),
        Step(say("picture-yes-heading"), say("picture-yes-step"), _yes),
        Step(say("picture-no-heading"), say("picture-no-step"), _no),
        Step(say("picture-collect-heading"), say("picture-collect-step"), _win),
    )
    return rules_poster(say("quartets-title"), steps, say("picture-quartets-tip"), TEAL, say)
