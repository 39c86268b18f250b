"""The pictures of BeFOUR You Know that need no board: a secret color, the banner, the rules."""

from collections.abc import Sequence

from bot.drawing import icons, inks
from bot.drawing.canvas import Canvas
from bot.drawing.inks import PLUM
from bot.drawing.panels import felt_table, paper, slab
from bot.drawing.rules_poster import Step, rules_poster
from bot.games.befour.board import Token
from bot.games.befour.picture.token_art import LOOKS, pouch, token
from bot.games.befour.text import token_name
from bot.text.language import Language


def draw_secret(color: Token, say: Language) -> Canvas:
    canvas = felt_table(720, 400, PLUM)
    slab(canvas, 46, 62, 276, 276, PLUM.deep, 138)
    canvas.stamp(token(color, 236, -8), 184, 200)
    for x, y, size in ((66, 82, 38), (304, 322, 26), (70, 326, 22)):
        canvas.stamp(icons.icon(icons.white_sparkle, size), x, y)
    x = 508
    canvas.write(say("picture-your-color"), x, 72, 32, PLUM.text, room=350, height=56, say=say)
    canvas.write(token_name(color, say), x, 146, 92, LOOKS[color].hue.light, room=350, say=say)
    paper(canvas, x - 162, 214, 324, 146)
    _row(canvas, x, 262, [color] * 4)
    canvas.write(say("picture-four-wins"), x, 326, 30, inks.OUTLINE, room=304, say=say)
    return canvas


def draw_banner(say: Language) -> Canvas:
    canvas = felt_table(820, 300, PLUM)
    canvas.write(say("befour-title"), 410, 83, 68, PLUM.deep, room=620)
    canvas.write(say("befour-title"), 410, 78, 68, inks.CREAM, room=620)
    order = (Token.RED, Token.YELLOW, Token.WILD, Token.GREEN, Token.BLUE)
    for lean, kind in enumerate(order, -2):
        canvas.stamp(token(kind, 124, 7 * lean), 410 + 134 * lean, 192 + 3 * lean**2)
    for x, y, size in ((76, 74, 38), (54, 128, 22), (744, 74, 38), (766, 128, 22)):
        canvas.stamp(icons.icon(icons.white_sparkle, size), x, y)
    return canvas


def _row(canvas: Canvas, x: int, y: int, kinds: Sequence[Token | None]) -> None:
    for place, kind in enumerate(kinds):
        middle = round(x + 74 * (place - (len(kinds) - 1) / 2))
        slab(canvas, middle - 35, y - 35, 70, 70, inks.SAND, 14)
        if kind is not None:
            canvas.stamp(token(kind, 64), middle, y)


def _secret(canvas: Canvas, x: int, y: int) -> None:
    canvas.stamp(token(None, 104, -8), x - 92, y)
    canvas.stamp(icons.icon(icons.arrow, 46), x, y)
    canvas.stamp(token(Token.RED, 104, 8), x + 92, y)


def _place(canvas: Canvas, x: int, y: int) -> None:
    canvas.stamp(icons.icon(pouch, 104), x - 116, y + 6)
    canvas.stamp(token(Token.BLUE, 64, 14), x - 66, y - 22)
    canvas.stamp(icons.icon(icons.arrow, 40), x - 10, y + 8)
    _row(canvas, x + 92, y - 39, [None, Token.YELLOW])
    _row(canvas, x + 92, y + 34, [Token.GREEN, None])


def _wild(canvas: Canvas, x: int, y: int) -> None:
    canvas.stamp(token(Token.WILD, 104), x - 92, y)
    canvas.write("=", x - 8, y - 2, 64, inks.PENCIL)
    for kind in (Token.RED, Token.YELLOW, Token.GREEN, Token.BLUE):
        canvas.stamp(token(kind, 56), x + 54 + kind % 2 * 60, y - 30 + kind // 2 * 60)


def _win(canvas: Canvas, x: int, y: int) -> None:
    _row(canvas, x, y + 22, [Token.RED, Token.RED, Token.WILD, Token.RED])
    canvas.stamp(icons.icon(icons.crown, 60), x, y - 42)


def draw_rules(say: Language) -> Canvas:
    steps = (
        Step(say("picture-secret-heading"), say("picture-secret-step"), _secret),
        Step(say("picture-place-heading"), say("picture-place-step"), _place),
        Step(say("picture-wild-heading"), say("picture-wild-step"), _wild),
        Step(say("picture-row-heading"), say("picture-row-step"), _win),
    )
    return rules_poster(say("befour-title"), steps, say("picture-befour-tip"), PLUM, say)
