"""The public board: the seats on its left, and the drawn token and the bag on its right.

It is wide, so that a phone has room for the prompt, the buttons and a panel too.
"""

from collections.abc import Sequence
from functools import cache

from bot.drawing import icons, inks
from bot.drawing.canvas import Align, Canvas
from bot.drawing.fonts import Style
from bot.drawing.inks import PLUM
from bot.drawing.panels import badge, felt_table, paper, slab
from bot.drawing.picture import Nameplate
from bot.drawing.seats import badge_row
from bot.games.befour.board import Token, count_threes
from bot.games.befour.marked_rows import nobodys_colors
from bot.games.befour.picture import grid
from bot.games.befour.picture.token_art import pouch, three_in_line, token
from bot.games.befour.text import token_name
from bot.games.befour.view import BefourView
from bot.text.language import Language
from bot.text.names import tidy

_MARGIN, _GAP, _SIDE_WIDTH = 32, 12, 136
_SEAT_WIDTH, _SEAT_HEIGHT = 216, 120
_GRID_LEFT, _TOP = _MARGIN + _SEAT_WIDTH + _GAP, _MARGIN
WIDTH = _GRID_LEFT + grid.WIDTH + _GAP + _SIDE_WIDTH + _MARGIN
_SIDE_LEFT = WIDTH - _MARGIN - _SIDE_WIDTH
_SIDE_X = _SIDE_LEFT + _SIDE_WIDTH // 2
_NOW_HEIGHT, _DRAWN, _ROOM = 196, 104, _SIDE_WIDTH - 12
_BAG_HEADING, _BAG_ROW, _FOOTER = 72, 68, 108


def draw_board(
    view: BefourView, plates: Sequence[Nameplate], winners: Sequence[int] | None, say: Language
) -> Canvas:
    _warm_up()
    canvas = _felt().copy()
    top = _TOP
    canvas.paste(grid.draw_grid(view, winners), _GRID_LEFT, top)
    for seat, plate in enumerate(plates):
        _seat(canvas, view, seat, plate, winners)
    if winners is not None:
        _result(canvas, top, winners, say, played_out=view.turn is None)
    elif view.token is not None:
        canvas.paste(_drawn(view.token, say), _SIDE_LEFT, top)
    bag_top = top + _NOW_HEIGHT + _GAP
    canvas.paste(_bag_heading(say), _SIDE_LEFT, bag_top)
    nobodys = nobodys_colors(view)
    for kind, count in zip(Token, view.bag_counts, strict=True):
        row_top = bag_top + _BAG_HEADING + kind * _BAG_ROW
        canvas.paste(_bag_row(kind, count, nobodys=kind in nobodys), _SIDE_LEFT, row_top)
        if kind in nobodys:
            canvas.write(
                say("picture-nobodys"), _SIDE_X, row_top + 52, 24, inks.WHITE, room=_ROOM, say=say
            )
    if view.tiebreak:
        canvas.paste(_tiebreak(say), _MARGIN, top + grid.HEIGHT - _FOOTER)
    return canvas


@cache
def _warm_up() -> None:
    """The first board draws the art for all later ones."""
    grid.warm_up()
    for kind in Token:
        token(kind, _DRAWN)


@cache
def _felt() -> Canvas:
    top, bottom = _TOP, _TOP + grid.HEIGHT
    canvas = felt_table(WIDTH, bottom + _MARGIN, PLUM)
    paper(canvas, _SIDE_LEFT, top, _SIDE_WIDTH, _NOW_HEIGHT)
    bag_top = top + _NOW_HEIGHT + _GAP
    slab(canvas, _SIDE_LEFT, bag_top, _SIDE_WIDTH, bottom - bag_top, PLUM.deep)
    return canvas


@cache
def _bag_heading(say: Language) -> Canvas:
    canvas = _felt().part(_SIDE_LEFT, _TOP + _NOW_HEIGHT + _GAP, _SIDE_WIDTH, _BAG_HEADING)
    canvas.stamp(icons.icon(pouch, 42), 27, 38)
    canvas.write(say("picture-bag"), 91, 40, 30, PLUM.text, room=82, say=say)
    return canvas


@cache
def _tiebreak(say: Language) -> Canvas:
    canvas, room = Canvas.blank(_SEAT_WIDTH, _FOOTER, PLUM.base), _SEAT_WIDTH
    words = say("picture-tiebreak")
    canvas.write(words, room / 2, _FOOTER / 2, 28, PLUM.text, room=room, height=_FOOTER, say=say)
    return canvas


def _seat(
    canvas: Canvas, view: BefourView, seat: int, plate: Nameplate, winners: Sequence[int] | None
) -> None:
    left, top = _MARGIN, _TOP + seat * (_SEAT_HEIGHT + _GAP)
    color = view.all_colors[seat] if view.all_colors else None
    lit = seat == view.turn if winners is None else seat in winners
    canvas.paste(_mat(seat, color, lit=lit), left, top)
    ink, y = inks.OUTLINE if lit else inks.CREAM, top + 35
    if view.tiebreak and color is not None:
        canvas.stamp(icons.icon(three_in_line, 34), left + 84, y)
        canvas.write(str(count_threes(view.board, color)), left + 128, y, 32, ink, room=48)
    if plate.computer or plate.left:
        canvas.stamp(icons.icon(icons.robot, 32), left + _SEAT_WIDTH - 28, y + 52)
    room = _SEAT_WIDTH - 20 - 38 * (plate.computer or plate.left)
    canvas.write(
        tidy(plate.name), left + 12, y + 52, 34, ink, Align.LEFT, room=room, style=Style.NAME
    )
    if lit and winners is None:
        canvas.stamp(icons.icon(icons.pointer, 34), left + 35, top - 1)
    elif lit:
        canvas.stamp(icons.icon(icons.crown, 42, -10), left + 30, top - 4)


@cache
def _mat(seat: int, color: Token | None, *, lit: bool) -> Canvas:
    canvas = Canvas.blank(_SEAT_WIDTH, _SEAT_HEIGHT, PLUM.base)
    if lit:
        paper(canvas, 0, 0, _SEAT_WIDTH, _SEAT_HEIGHT)
    else:
        slab(canvas, 0, 0, _SEAT_WIDTH, _SEAT_HEIGHT, PLUM.deep)
    badge(canvas, seat, 35, 35)
    if color is not None:
        canvas.stamp(token(color, 50), _SEAT_WIDTH - 34, 35)
    return canvas


@cache
def _drawn(kind: Token, say: Language) -> Canvas:
    canvas = Canvas.blank(_SIDE_WIDTH, _NOW_HEIGHT, PLUM.base)
    x = _SIDE_WIDTH / 2
    paper(canvas, 0, 0, _SIDE_WIDTH, _NOW_HEIGHT)
    canvas.write(say("picture-place"), x, 27, 30, inks.PENCIL, room=_ROOM, say=say)
    canvas.stamp(token(kind, _DRAWN), x, 98)
    canvas.write(token_name(kind, say), x, 167, 30, inks.OUTLINE, room=_ROOM, say=say)
    return canvas


def _result(
    canvas: Canvas, top: int, winners: Sequence[int], say: Language, *, played_out: bool
) -> None:
    if winners:
        canvas.stamp(icons.icon(icons.trophy, 80), _SIDE_X, top + 47)
        badge_row(canvas, winners, _SIDE_X, top + 111, min(44, 130 // len(winners) - 6))
        words = say("picture-winner" if len(winners) == 1 else "picture-shared-win")
    else:
        canvas.stamp(icons.icon(icons.level, 76), _SIDE_X, top + 70)
        words = say("picture-draw" if played_out else "picture-game-over")
    canvas.write(words, _SIDE_X, top + 160, 32, inks.OUTLINE, room=_ROOM, height=54, say=say)


@cache
def _bag_row(kind: Token, count: int, *, nobodys: bool) -> Canvas:
    canvas = Canvas.blank(_SIDE_WIDTH, _BAG_ROW, PLUM.deep)
    if nobodys:
        slab(canvas, 6, 1, _SIDE_WIDTH - 12, _BAG_ROW - 2, PLUM.base, 12)
        canvas.stamp(token(kind, 38), 38, 22)
        canvas.write(str(count), 98, 23, 32, inks.CREAM)
    else:
        canvas.stamp(token(kind, 52), 38, _BAG_ROW / 2)
        canvas.write(str(count), 98, _BAG_ROW / 2, 38, inks.CREAM)
    return canvas
