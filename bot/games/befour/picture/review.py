"""How guessable each player's color was, move by move: one small chart for each seat."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean

from bot.drawing import icons, inks
from bot.drawing.canvas import Align, Canvas
from bot.drawing.chart import Plot
from bot.drawing.inks import PLUM
from bot.drawing.panels import felt_table, paper
from bot.drawing.picture import Nameplate
from bot.drawing.seats import nameplate
from bot.games.befour.board import COLORS, Token
from bot.games.befour.picture.token_art import LOOKS, mask, token
from bot.text.language import Language

_WIDTH, _MARGIN, _HEADING, _CARD, _GAP = 820, 34, 144, 176, 12
_BLIND_GUESS = 1 / len(COLORS)
_PLOT_LEFT, _PLOT_WIDTH = 392, 368


def draw_guessability(
    curves: Sequence[Sequence[float]],
    colors: Sequence[Token],
    plates: Sequence[Nameplate],
    best_bluffer: int | None,
    say: Language,
) -> Canvas:
    bottom = _HEADING + len(plates) * (_CARD + _GAP)
    canvas = felt_table(_WIDTH, bottom + 62, PLUM)
    write, room = partial(canvas.write, say=say), _WIDTH - 2 * _MARGIN
    write(say("picture-chart-title"), _WIDTH / 2, 66, 52, inks.CREAM, room=room)
    write(say("picture-chart-subtitle"), _WIDTH / 2, 114, 28, PLUM.text, room=room)
    for seat, (plate, color, curve) in enumerate(zip(plates, colors, curves, strict=True)):
        top = _HEADING + seat * (_CARD + _GAP)
        paper(canvas, _MARGIN, top, _WIDTH - 2 * _MARGIN, _CARD)
        nameplate(canvas, seat, plate, _MARGIN + 14, top + 40, 268, inks.OUTLINE)
        canvas.stamp(token(color, 64), _MARGIN + 44, top + 118)
        _verdict(canvas, top, fmean(curve), say, best=seat == best_bluffer)
        _chart(canvas, top, color, curve, say)
    y = bottom + 12
    for dash in range(3):
        canvas.fill(_MARGIN + 14 + 16 * dash, y, 8, 2, PLUM.text)
    write(say("picture-blind-guess"), _MARGIN + 64, y, 26, PLUM.text, Align.LEFT, room=276)
    write(say("picture-chart-start"), _PLOT_LEFT, y, 26, PLUM.text, Align.LEFT, room=170)
    end = say("picture-chart-end", number=len(curves[0]) - 1)
    write(end, _PLOT_LEFT + _PLOT_WIDTH, y, 26, PLUM.text, Align.RIGHT, room=180)
    return canvas


def _verdict(canvas: Canvas, top: int, chance: float, say: Language, *, best: bool) -> None:
    left = _MARGIN + 90
    percent = say("picture-percent", percent=round(100 * chance))
    width = canvas.write(percent, left, top + 102, 46, inks.OUTLINE, Align.LEFT, room=116)
    words = say("picture-best-bluffer" if best else "picture-average")
    ink = inks.PURPLE.shade if best else inks.PENCIL
    canvas.write(words, left, top + 144, 28, ink, Align.LEFT, room=250, say=say)
    if best:
        canvas.stamp(icons.icon(mask, 68, 8), left + width + 46, top + 100)


def _chart(canvas: Canvas, top: int, color: Token, curve: Sequence[float], say: Language) -> None:
    plot = Plot(canvas, (_PLOT_LEFT, top + 24, _PLOT_WIDTH, 124), 0, 1)
    hue = LOOKS[color].hue
    for chance in (0.0, 1.0):
        plot.rule(chance, inks.SAND)
    for chance in (_BLIND_GUESS, 1):
        percent = say("picture-percent", percent=round(100 * chance))
        canvas.write(
            percent, _PLOT_LEFT - 10, plot.y(chance), 24, inks.PENCIL, Align.RIGHT, room=72
        )
    plot.curve(curve, inks.OUTLINE, hue.light)
    plot.rule(_BLIND_GUESS, inks.PENCIL, dashed=True)
