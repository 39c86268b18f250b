"""How guessable each player's color was, move by move: one small chart for each seat."""

from collections.abc import Sequence
from statistics import fmean

from bot.drawing import icons, inks
from bot.drawing.canvas import Align, Canvas
from bot.drawing.chart import Plot
from bot.drawing.furniture import felt_table, paper
from bot.drawing.inks import PLUM
from bot.drawing.picture import Nameplate
from bot.drawing.seats import nameplate
from bot.games.befour.board import COLORS, Token
from bot.games.befour.picture.token_art import LOOKS, mask, token

_WIDTH, _MARGIN, _HEADING, _CARD, _GAP = 820, 34, 144, 176, 12
_BLIND_GUESS = 1 / len(COLORS)
_PLOT_LEFT, _PLOT_WIDTH = 392, 368


def draw_guessability(
    curves: Sequence[Sequence[float]],
    colors: Sequence[Token],
    plates: Sequence[Nameplate],
    best_bluffer: int | None,
) -> Canvas:
    bottom = _HEADING + len(plates) * (_CARD + _GAP)
    canvas = felt_table(_WIDTH, bottom + 62, PLUM)
    canvas.write("Who gave it away?", _WIDTH / 2, 66, 52, inks.CREAM)
    explanation = "How likely an onlooker was to guess each color"
    canvas.write(explanation, _WIDTH / 2, 114, 28, PLUM.text)
    for seat, (plate, color, curve) in enumerate(zip(plates, colors, curves, strict=True)):
        top = _HEADING + seat * (_CARD + _GAP)
        paper(canvas, _MARGIN, top, _WIDTH - 2 * _MARGIN, _CARD)
        nameplate(canvas, seat, plate, _MARGIN + 14, top + 40, 268, inks.OUTLINE)
        canvas.stamp(token(color, 64), _MARGIN + 44, top + 118)
        _verdict(canvas, top, fmean(curve), best=seat == best_bluffer)
        _chart(canvas, top, color, curve)
    y = bottom + 12
    canvas.write("- - -  a blind guess", _MARGIN + 14, y, 26, PLUM.text, Align.LEFT)
    canvas.write("start", _PLOT_LEFT, y, 26, PLUM.text, Align.LEFT)
    end = f"move {len(curves[0]) - 1}"
    canvas.write(end, _PLOT_LEFT + _PLOT_WIDTH, y, 26, PLUM.text, Align.RIGHT)
    return canvas


def _verdict(canvas: Canvas, top: int, chance: float, *, best: bool) -> None:
    left = _MARGIN + 90
    width = canvas.write(f"{chance:.0%}", left, top + 102, 46, inks.OUTLINE, Align.LEFT)
    words, ink = ("Best bluffer!", inks.PURPLE.shade) if best else ("on average", inks.PENCIL)
    canvas.write(words, left, top + 142, 28, ink, Align.LEFT)
    if best:
        canvas.stamp(icons.icon(mask, 68, 8), left + width + 46, top + 100)


def _chart(canvas: Canvas, top: int, color: Token, curve: Sequence[float]) -> None:
    plot = Plot(canvas, (_PLOT_LEFT, top + 24, _PLOT_WIDTH, 124), 0, 1)
    hue = LOOKS[color].hue
    for chance in (0.0, 1.0):
        plot.rule(chance, inks.SAND)
    for chance in (_BLIND_GUESS, 1):
        canvas.write(f"{chance:.0%}", _PLOT_LEFT - 10, plot.y(chance), 24, inks.PENCIL, Align.RIGHT)
    plot.curve(curve, inks.OUTLINE, hue.light)
    plot.rule(_BLIND_GUESS, inks.PENCIL, dashed=True)
