"""The pictures of BeFOUR You Know that need no board: a secret color, the banner, the rules."""

from collections.abc import Sequence

from bot.drawing import icons, inks
from bot.drawing.canvas import Canvas
from bot.drawing.furniture import felt_table, paper, slab
from bot.drawing.inks import PLUM
from bot.drawing.lesson import Step, lesson
from bot.games.befour.board import Token
from bot.games.befour.picture.token_art import LOOKS, pouch, token

_TITLE = "BeFOUR You Know"


def draw_secret(color: Token) -> Canvas:
    canvas = felt_table(720, 400, PLUM)
    slab(canvas, 46, 62, 276, 276, PLUM.deep, 138)
    canvas.stamp(token(color, 236, -8), 184, 200)
    for x, y, size in ((66, 82, 38), (304, 322, 26), (70, 326, 22)):
        canvas.stamp(icons.icon(icons.white_sparkle, size), x, y)
    x = 508
    canvas.write("Shh! Your color is", x, 74, 34, PLUM.text)
    canvas.write(color.word.capitalize(), x, 146, 92, LOOKS[color].hue.light)
    paper(canvas, x - 162, 214, 324, 146)
    _row(canvas, x, 262, [color] * 4)
    canvas.write("Four in a row wins!", x, 326, 30, inks.OUTLINE)
    return canvas


def draw_banner() -> Canvas:
    canvas = felt_table(820, 300, PLUM)
    canvas.write(_TITLE, 410, 83, 68, PLUM.deep)
    canvas.write(_TITLE, 410, 78, 68, inks.CREAM)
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


def draw_rules() -> Canvas:
    steps = (
        Step("Keep a secret", ("One color is yours.", "Don't tell anyone!"), _secret),
        Step("Draw and place", ("Whatever you draw,", "put it on a free square."), _place),
        Step("Wilds", ("A rainbow counts", "as every color."), _wild),
        Step("Four in a row", ("Your color wins for you,", "whoever placed it!"), _win),
    )
    return lesson(_TITLE, steps, "Rows go across, down or diagonally. Bluff!", PLUM)
