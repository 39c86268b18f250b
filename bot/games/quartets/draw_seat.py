"""One seat at the table: its name, its cards and its quartets."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache

from bot.drawing import icons, inks
from bot.drawing.canvas import Align, Canvas
from bot.drawing.furniture import paper, slab
from bot.drawing.inks import TEAL
from bot.drawing.picture import Nameplate
from bot.drawing.seats import nameplate
from bot.games.quartets import cards
from bot.games.quartets.rules import COLORS, Color, Hand
from bot.games.quartets.view import QuartetsView

HEIGHT = 236
_PAD = 10
_NAME_Y, _HAND_Y, _QUARTETS_Y = 38, 104, 186
_BACK, _FACE, _PILE = 42, 44, 66
_MOST_BACKS = 12


class Mood(Enum):
    WAITING = auto()
    ON_TURN = auto()
    WINNER = auto()


def draw_seat(
    view: QuartetsView, seat: int, plate: Nameplate, width: int, mood: Mood, fresh: Color | None
) -> Canvas:
    """`fresh` is a quartet that has just been laid."""
    canvas = _mat(width, mood).copy()
    lit = mood is not Mood.WAITING
    ink, faint = (inks.OUTLINE, inks.PENCIL) if lit else (inks.CREAM, TEAL.text)
    nameplate(canvas, seat, plate, _PAD, _NAME_Y, width - 2 * _PAD, ink)
    size, laid = view.hand_sizes[seat], view.quartets[seat]
    if view.turn is None:
        score = f"{len(laid)} quartet{'' if len(laid) == 1 else 's'}"
        canvas.write(score, width / 2, _HAND_Y, 36, ink)
    elif not size:
        canvas.write("No cards", width / 2, _HAND_Y, 28, faint)
    elif view.all_hands:
        _open_hand(canvas, view.all_hands[seat])
    else:
        canvas.paste(_backs(min(size, _MOST_BACKS), width, mood), 0, _HAND_Y - 38)
        canvas.write(str(size), width - _PAD - 32, _HAND_Y, 46, ink)
    for color, x in zip(laid, _spread(len(laid), _PILE, width), strict=True):
        canvas.stamp(cards.quartet(color), x, _QUARTETS_Y)
        if color is fresh:
            canvas.stamp(icons.icon(icons.sparkle, 34), x + 22, _QUARTETS_Y - 32)
    return canvas


@cache
def _mat(width: int, mood: Mood) -> Canvas:
    canvas = Canvas.blank(width, HEIGHT, TEAL.base)
    if mood is Mood.WAITING:
        slab(canvas, 0, 0, width, HEIGHT, TEAL.deep)
        slot = TEAL.base
    else:
        won = mood is Mood.WINNER
        paper(canvas, 0, 0, width, HEIGHT, inks.YELLOW.light if won else inks.CREAM)
        slot = inks.YELLOW.base if won else inks.SAND
    slab(canvas, _PAD - 2, _QUARTETS_Y - 42, width - 2 * _PAD + 4, 82, slot, 14)
    return canvas


@cache
def _backs(count: int, width: int, mood: Mood) -> Canvas:
    """A strip of the mat with a fan of face-down cards on it."""
    strip = Canvas(_mat(width, mood).pixels[_HAND_Y - 38 : _HAND_Y + 38].copy())
    room = width - 2 * _PAD - 64 - _BACK - 16
    pitch = min(28, room / max(count - 1, 1))
    for place in range(count):
        lean = (place - (count - 1) / 2) / max((count - 1) / 2, 2)
        x = _PAD + 10 + _BACK / 2 + place * pitch
        strip.stamp(cards.card(None, _BACK, 3 * round(4 * lean)), x, 35 + 4 * lean**2)
    return strip


def _open_hand(canvas: Canvas, hand: Hand) -> None:
    held = [color for color in COLORS if hand[color]]
    xs = _spread(len(held), _FACE + 6, canvas.width)
    for color, x in zip(held, xs, strict=True):
        canvas.stamp(cards.card(color, _FACE), x, _HAND_Y - 2)
    for color, x in zip(held, xs, strict=True):
        if hand[color] > 1:
            left = int(x) - 25
            slab(canvas, left, _HAND_Y + 12, 26, 26, inks.OUTLINE, 13)
            canvas.write(str(hand[color]), left + 6, _HAND_Y + 25, 23, inks.WHITE, Align.LEFT)


def _spread(count: int, each: int, width: int) -> Sequence[float]:
    """Centers for things in a row, which overlap when room is short."""
    pitch = min(each + 2, (width - 2 * _PAD - each - 4) / max(count - 1, 1))
    return [_PAD + 2 + each / 2 + place * pitch for place in range(count)]
