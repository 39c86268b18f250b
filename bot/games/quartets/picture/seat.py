"""One seat at the table: its name, its cards and its quartets."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache

from bot.drawing import icons, inks
from bot.drawing.canvas import Canvas
from bot.drawing.inks import TEAL, Ink
from bot.drawing.panels import paper, slab
from bot.drawing.picture import Nameplate
from bot.drawing.seats import nameplate
from bot.games.quartets.picture import cards
from bot.games.quartets.rules import COLORS, Color, Hand
from bot.games.quartets.view import QuartetsView
from bot.text.language import Language

HEIGHT = 206
_PAD = 10
_NAME_Y, _HAND_Y, _QUARTETS_Y = 32, 90, 160
_BACK, _FACE, _PILE = 38, 44, 66
_MOST_BACKS = 12


class Mood(Enum):
    WAITING = auto()
    ON_TURN = auto()
    WINNER = auto()

    @property
    def inks(self) -> tuple[Ink, Ink]:
        """For plain and for faint writing."""
        return (inks.CREAM, TEAL.text) if self is Mood.WAITING else (inks.OUTLINE, inks.PENCIL)


def draw_seat(
    view: QuartetsView,
    seat: int,
    plate: Nameplate,
    width: int,
    mood: Mood,
    fresh: Color | None,
    say: Language,
) -> Canvas:
    """`fresh` is a quartet that has just been laid."""
    size, laid = view.hand_sizes[seat], view.quartets[seat]
    canvas = _mat(width, mood, min(len(laid), _slots(width))).copy()
    ink, faint = mood.inks
    room = width - 2 * _PAD
    nameplate(canvas, seat, plate, _PAD, _NAME_Y, room, ink, size=38)
    if view.turn is None:
        score = say("picture-quartets", count=len(laid))
        canvas.write(score, width / 2, _HAND_Y, 36, ink, room=room, say=say)
    elif not size:
        canvas.write(say("picture-no-cards"), width / 2, _HAND_Y, 32, faint, room=room, say=say)
    elif view.all_hands:
        _open_hand(canvas, view.all_hands[seat])
    else:
        canvas.paste(_backs(size, width, mood), 0, _HAND_Y - 32)
    for color, x in zip(laid, _pile_places(len(laid), width), strict=False):
        canvas.stamp(cards.quartet(color), x, _QUARTETS_Y)
        if color is fresh:
            canvas.stamp(icons.icon(icons.sparkle, 34), x + 22, _QUARTETS_Y - 32)
    return canvas


@cache
def _mat(width: int, mood: Mood, laid: int) -> Canvas:
    canvas = Canvas.blank(width, HEIGHT, TEAL.base)
    if mood is Mood.WAITING:
        slab(canvas, 0, 0, width, HEIGHT, TEAL.deep)
        slot, emblem = TEAL.base, TEAL.deep
    elif mood is Mood.ON_TURN:
        paper(canvas, 0, 0, width, HEIGHT)
        slot, emblem = inks.SAND, inks.CREAM
    else:
        paper(canvas, 0, 0, width, HEIGHT, inks.YELLOW.light)
        slot, emblem = inks.YELLOW.tint, inks.YELLOW.light
    for x in _pile_places(laid, width)[laid:]:
        slab(canvas, int(x) - 30, _QUARTETS_Y - 35, 60, 70, slot, 9)
        canvas.stamp(icons.watermark(emblem, 38), int(x), _QUARTETS_Y)
    return canvas


def _slots(width: int) -> int:
    return (width - 2 * _PAD) // (_PILE + 4)


def _pile_places(laid: int, width: int) -> Sequence[float]:
    return _spread(max(laid, _slots(width)), _PILE, width, gap=12)


@cache
def _backs(size: int, width: int, mood: Mood) -> Canvas:
    """A strip of the mat with a row of face-down cards on it, and their number."""
    count = min(size, _MOST_BACKS)
    strip = _mat(width, mood, 0).part(0, _HAND_Y - 32, width, 64)
    room = width - 2 * _PAD - 72 - _BACK - 12
    pitch = min(28, room / max(count - 1, 1))
    for place in range(count):
        x = _PAD + 10 + _BACK / 2 + place * pitch
        strip.stamp(cards.card(None, _BACK), x, 31)
    ink, _ = mood.inks
    x = _PAD + 10 + _BACK + (count - 1) * pitch + 42
    strip.write(str(size), x, 32, 48, ink)
    return strip


def _open_hand(canvas: Canvas, hand: Hand) -> None:
    held = [color for color in COLORS if hand[color]]
    xs = _spread(len(held), _FACE + 6, canvas.width, gap=4)
    for color, x in zip(held, xs, strict=True):
        canvas.stamp(cards.card(color, _FACE), x, _HAND_Y - 2)
    for color, x in zip(held, xs, strict=True):
        if hand[color] > 1:
            left = int(x) - 26
            slab(canvas, left, _HAND_Y + 12, 26, 26, inks.OUTLINE, 13)
            canvas.write(str(hand[color]), left + 13, _HAND_Y + 25, 23, inks.WHITE)


def _spread(count: int, each: int, width: int, gap: int) -> Sequence[float]:
    """Centers for things in a row, which overlap when room is short."""
    pitch = min(each + gap, (width - 2 * _PAD - each - 8) / max(count - 1, 1))
    return [_PAD + 4 + each / 2 + place * pitch for place in range(count)]
