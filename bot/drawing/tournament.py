"""A tournament's scoreboard, and its podium."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from random import Random

from bot.drawing import icons, inks
from bot.drawing.alt_text import fitted, quoted
from bot.drawing.canvas import Align, Canvas
from bot.drawing.fonts import Style
from bot.drawing.inks import Felt
from bot.drawing.panels import felt_table, paper, slab
from bot.drawing.picture import Picture
from bot.drawing.png import still
from bot.drawing.shapes import path
from bot.drawing.sketch import Sketch
from bot.drawing.standings import MEDALS, rank_badge
from bot.text.language import Language
from bot.text.names import tidy

LINES = 8

_PODIUM_LINES = 5  # Discord shrinks a tall picture.
_WIDTH, _MARGIN, _ROW = 820, 30, 70
_POINTS_X, _RIVALS_X = 610, 730
_FLOOR, _STEP_WIDTH = 640, 240
_STEP_XS = (410, 162, 658)
_STEP_HEIGHTS = {1: 250, 2: 200, 3: 160}
# Made once, since icons are cached by their drawing.
_CONFETTI = [
    partial(icons.sparkle, ink=hue.base)
    for hue in (inks.YELLOW, inks.PINK, inks.GREEN, inks.BLUE, inks.ORANGE)
]
_ROSETTES = {rank: partial(icons.rosette, ink=face) for rank, (_, face) in MEDALS.items()}


@dataclass(frozen=True, slots=True)
class ScoreLine:
    rank: int
    name: str
    points: str
    rivals: str
    playing: bool = False
    """Their game of this round is still going on."""

    def told(self, name: str, say: Language) -> str:
        key = "tournament-line-playing" if self.playing else "tournament-line"
        return say(key, rank=self.rank, name=name, points=self.points, rivals=self.rivals)


@dataclass(frozen=True, slots=True)
class Board:
    title: str
    subtitle: str
    felt: Felt
    lines: Sequence[ScoreLine]
    """Best first, of those who have finished a game."""
    players: int
    name: str = ""
    """What its organizer called it."""


def draw_scoreboard(board: Board, over: int, rounds: int, say: Language) -> Picture:
    """`over` of its rounds have been played."""
    shown, top, felt = board.lines[:LINES], 206, board.felt
    if shown:
        canvas = _sheet(board, top, shown, board.players - len(shown), say)
        canvas.stamp(icons.icon(icons.trophy, 84, -8), 78, 84)
    else:
        canvas = felt_table(_WIDTH, 400, felt)
        paper(canvas, _MARGIN, top, _WIDTH - 2 * _MARGIN, 160)
        canvas.stamp(icons.icon(icons.trophy, 124, -8), 120, top + 78)
        empty = say("tournament-picture-no-scores")
        canvas.write(empty, 484, top + 76, 40, inks.OUTLINE, room=560, height=130, say=say)
    canvas.stamp(icons.icon(icons.sparkle, 38), _WIDTH - 74, 68)
    canvas.stamp(icons.icon(icons.sparkle, 26), _WIDTH - 52, 104)
    for number in range(rounds):
        ink = inks.YELLOW.base if number < over else inks.CREAM if number == over else felt.deep
        slab(canvas, 46 + 38 * number, top - 34, 32, 16, ink, 8)
    return _captioned("scoreboard", canvas, board, shown, say)


def draw_podium(board: Board, say: Language) -> Picture:
    steps, lines = board.lines[:3], board.lines
    # Of those who share a rank, all are shown or none.
    cut = {line.rank for line in lines[_PODIUM_LINES:]}
    rows = [line for line in lines[3:_PODIUM_LINES] if line.rank not in cut]
    more = board.players - len(steps) - len(rows)
    canvas = _sheet(board, _FLOOR + (74 if rows else 20 * bool(more)), rows, more, say)
    _confetti(canvas)
    for line, x in zip(steps, _STEP_XS, strict=False):
        _step(canvas, line, x, board.felt, say)
    slab(canvas, _MARGIN, _FLOOR - 6, _WIDTH - 2 * _MARGIN, 20, inks.WOOD, 10)
    return _captioned("podium", canvas, board, [*steps, *rows], say)


def _captioned(
    name: str, canvas: Canvas, board: Board, lines: Sequence[ScoreLine], say: Language
) -> Picture:
    about = f"{board.title} · {board.subtitle}"
    top, size, style = (
        (board.name, 44, Style.NAME) if board.name else (board.title, 52, Style.LABEL)
    )
    canvas.write(top, _WIDTH / 2, 68, size, inks.CREAM, room=_WIDTH - 240, style=style)
    below = about if board.name else board.subtitle
    canvas.write(below, _WIDTH / 2, 120, 30, board.felt.text, room=_WIDTH - 250, say=say)
    told = [line.told(quoted(line.name), say) for line in lines]
    told = told or [say("tournament-picture-no-scores")]
    about = f"{quoted(board.name)} · {about}" if board.name else about
    return still(name, canvas, fitted([f"{about}.", *told], told[::-1]))


def _sheet(board: Board, top: int, lines: Sequence[ScoreLine], more: int, say: Language) -> Canvas:
    """The felt, with these lines from `top` down."""
    bottom = top + len(lines) * _ROW
    canvas = felt_table(_WIDTH, bottom + (72 if more else 30 if lines else 44), board.felt)
    write = partial(canvas.write, ink=board.felt.text, say=say)
    if lines:
        write(say("tournament-picture-points"), _POINTS_X, top - 24, 26, room=116)
        write(say("tournament-picture-rivals"), _RIVALS_X, top - 24, 26, room=116)
    for row, line in enumerate(lines):
        _row(canvas, line, top + row * _ROW, board.felt)
    if more:
        more_players = say("tournament-picture-more", count=more)
        write(more_players, _WIDTH / 2, bottom + 18, 28, room=_WIDTH - 100)
    return canvas


def _row(canvas: Canvas, line: ScoreLine, top: int, felt: Felt) -> None:
    y, name = top + 29, tidy(line.name)
    paper(canvas, _MARGIN, top, _WIDTH - 2 * _MARGIN, _ROW - 6)
    rank_badge(canvas, line.rank, y)
    width = canvas.write(name, 104, y, 34, inks.OUTLINE, Align.LEFT, room=390, style=Style.NAME)
    if line.playing:
        canvas.stamp(icons.icon(_hourglass, 40), 132 + width, y)
    canvas.write(line.points, _POINTS_X, y, 40, felt.base, room=116)
    canvas.write(line.rivals, _RIVALS_X, y, 29, inks.PENCIL, room=100)


def _hourglass(sketch: Sketch) -> None:
    glass = "M26 14 L74 14 Q74 40 56 50 Q74 60 74 86 L26 86 Q26 60 44 50 Q26 40 26 14"
    sketch.shape(inks.BLUE.tint, path(glass), pen=6)
    sketch.fill(path("M34 30 L66 30 L50 48"), inks.ORANGE.base)
    sketch.fill(path("M31 82 L50 62 L69 82"), inks.ORANGE.base)
    for end in ("M20 12 L80 12", "M20 88 L80 88"):
        sketch.stroke(path(end), inks.OUTLINE, 11)


def _step(canvas: Canvas, line: ScoreLine, x: int, felt: Felt, say: Language) -> None:
    (rim, face), height = MEDALS[line.rank], _STEP_HEIGHTS[line.rank]
    left, top = x - _STEP_WIDTH // 2, _FLOOR - height
    slab(canvas, left, top, _STEP_WIDTH, height + 10, rim, 16)
    slab(canvas, left + 8, top + 8, _STEP_WIDTH - 16, height - 2, face, 10)
    canvas.write(str(line.rank), x, top + (height - 56) / 2, height // 2, inks.OUTLINE)
    slab(canvas, x - 102, _FLOOR - 66, 204, 48, inks.CREAM, 24)
    points = say("tournament-picture-points")
    canvas.write(points, x - 42, _FLOOR - 42, 27, inks.PENCIL, room=96, say=say)
    canvas.write(line.points, x + 50, _FLOOR - 43, 36, felt.base, room=80)
    paper(canvas, left, top - 76, _STEP_WIDTH, 68)
    name, room = tidy(line.name), _STEP_WIDTH - 20
    canvas.write(name, x, top - 45, 40, inks.OUTLINE, room=room, style=Style.NAME)
    if line.rank == 1:
        canvas.stamp(icons.icon(icons.trophy, 160), x, top - 152)
    else:
        canvas.stamp(icons.icon(_ROSETTES[line.rank], 84), x, top - 126)


def _confetti(canvas: Canvas) -> None:
    scatter, sparkles = Random(4), cycle(_CONFETTI)
    for column in (70, 150, 230, 300, 520, 590, 670, 750):
        for row in (70, 175, 250) if column in (70, 750) else (175, 250):
            x, y = column + scatter.randint(-16, 16), row + scatter.randint(-16, 22)
            canvas.stamp(icons.icon(next(sparkles), scatter.choice((22, 30, 40))), x, y)
