"""Name plates and results, which look alike in both games."""

from collections.abc import Sequence

from bot.drawing import icons
from bot.drawing.canvas import Align, Canvas
from bot.drawing.fonts import Style
from bot.drawing.furniture import badge
from bot.drawing.inks import Ink
from bot.drawing.names import display_name
from bot.drawing.picture import Nameplate

_BADGE, _GAP, _MARK = 50, 8, 34


def nameplate(
    canvas: Canvas, seat: int, plate: Nameplate, left: int, y: int, width: int, ink: Ink
) -> None:
    """The number, the name, and a robot for a computer or a door for someone who left."""
    badge(canvas, seat, left + _BADGE // 2, y, _BADGE)
    mark = icons.door if plate.left else icons.robot if plate.computer else None
    start = left + _BADGE + _GAP
    room = left + width - start - (_MARK + 2 if mark else 0)
    name = display_name(plate.name)
    written = canvas.write(name, start, y, 30, ink, Align.LEFT, room=room, style=Style.NAME)
    if mark:
        canvas.stamp(icons.icon(mark, _MARK - 2), start + written + 3 + _MARK // 2, y - 1)


def badge_row(canvas: Canvas, seats: Sequence[int], x: float, y: float, size: int) -> None:
    for place, seat in enumerate(seats):
        badge(canvas, seat, x + (place - (len(seats) - 1) / 2) * (size + 6), y, size)
