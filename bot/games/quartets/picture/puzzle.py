"""The puzzle: the seats and the bank, every ask so far, and the solver's hand."""

from collections.abc import Collection

from bot.drawing import icons, inks
from bot.drawing.alt_text import fitted
from bot.drawing.canvas import Align, Canvas
from bot.drawing.inks import TEAL
from bot.drawing.panels import badge, felt_table, paper, slab
from bot.drawing.picture import Picture
from bot.drawing.png import still
from bot.drawing.sketch import Sketch
from bot.games.quartets.picture.card_art import MOTIFS
from bot.games.quartets.picture.cards import card
from bot.games.quartets.rules import QUARTET, Asked, Color, Draw, Event, Laid
from bot.games.quartets.text import color_name
from bot.games.quartets.view import QuartetsView
from bot.text.language import Language

_WIDTH, _MARGIN, _GAP = 1140, 30, 6
_INNER = _WIDTH - 2 * _MARGIN
_SEATS, _ROW, _LEGEND, _HAND = 104, 51, 88, 96
_COLUMNS = 3
"""So many that the picture is wide, and a phone has room for its words and buttons."""
_COLUMN = (_INNER + _GAP) // _COLUMNS - _GAP


def puzzle(view: QuartetsView, marked: Collection[int], say: Language) -> Picture:
    """`marked` are the events that a proof rests on."""
    rows = -(-len(view.events) // _COLUMNS)
    log_top, log_height = _MARGIN + _SEATS + _GAP, rows * _ROW + 20
    hand_top = log_top + log_height + _LEGEND
    canvas = felt_table(_WIDTH, hand_top + _HAND + _MARGIN, TEAL)
    _seats(canvas, view, say)
    for column in range(_COLUMNS):
        paper(canvas, _MARGIN + column * (_COLUMN + _GAP), log_top, _COLUMN, log_height)
    for index, event in enumerate(view.events):
        left, top = _MARGIN + index // rows * (_COLUMN + _GAP), log_top + 7 + index % rows * _ROW
        if index in marked or index % rows % 2:
            ink = inks.YELLOW.base if index in marked else inks.SAND
            slab(canvas, left + 6, top, _COLUMN - 12, _ROW, ink, 14)
        _event(canvas, index, event, left, top + _ROW // 2)
    _legend(canvas, hand_top - _LEGEND, say)
    _hand(canvas, view, hand_top, say)
    return still("puzzle", canvas, fitted(sentences(view, say)))


def _seats(canvas: Canvas, view: QuartetsView, say: Language) -> None:
    pitch = (_INNER + _GAP) // (len(view.hand_sizes) + 1)
    width = pitch - _GAP
    for seat, size in enumerate((*view.hand_sizes, view.bank_size)):
        left, own = _MARGIN + seat * pitch, seat == view.seat
        x, y = left + width // 2, _MARGIN + 29
        slab(canvas, left, _MARGIN, width, _SEATS, inks.CREAM if own else TEAL.deep)
        if seat < len(view.hand_sizes):
            badge(canvas, seat, x, y, 48)
        else:
            canvas.write(say("puzzle-picture-bank"), x, y, 36, TEAL.text, room=width - 6, say=say)
        canvas.stamp(card(None, 30), x - 22, y + 49)
        canvas.write(str(size), x + 26, y + 49, 44, inks.OUTLINE if own else inks.CREAM)
        if own:
            canvas.stamp(icons.icon(icons.pointer, 30), x, _MARGIN - 4)


def _event(canvas: Canvas, index: int, event: Event, left: int, y: int) -> None:
    canvas.write(str(index + 1), left + 46, y, 32, inks.PENCIL, Align.RIGHT)
    badge(canvas, event.seat, left + 74, y, 46)
    if isinstance(event, Laid):
        for place in range(QUARTET):
            canvas.stamp(card(event.color, 34), left + 140 + 38 * place, y)
        canvas.stamp(icons.icon(icons.crown, 40), left + 312, y)
    elif isinstance(event, Asked):
        canvas.stamp(icons.icon(icons.arrow, 28), left + 113, y)
        badge(canvas, event.target, left + 152, y, 46)
        canvas.stamp(icons.icon(MOTIFS[event.color].drawing, 50), left + 212, y)
        canvas.stamp(icons.icon(icons.tick if event.given else icons.cross, 38), left + 272, y)
        if event.given:
            canvas.write(f"+{event.given}", left + 324, y, 36, inks.OUTLINE)
        elif event.draw is not Draw.NONE:
            _drawn(canvas, event.color if event.draw is Draw.LUCKY else None, left + 324, y)


def _drawn(canvas: Canvas, color: Color | None, x: int, y: int) -> None:
    canvas.stamp(card(color, 34), x, y)
    if color is not None:
        canvas.stamp(icons.icon(icons.sparkle, 26), x + 20, y - 14)


def _legend(canvas: Canvas, top: int, say: Language) -> None:
    """Every mark of a line, in the order in which a line has them."""
    marks = {
        "puzzle-picture-asked": icons.icon(_pale_arrow, 32),
        "puzzle-picture-got": icons.icon(icons.tick, 34),
        "puzzle-picture-none": icons.icon(icons.cross, 34),
        "puzzle-picture-drew": card(None, 26),
        "puzzle-picture-lucky": icons.icon(icons.sparkle, 32),
        "puzzle-picture-laid": icons.icon(icons.crown, 34),
    }
    pitch = _INNER // _COLUMNS
    for place, (key, mark) in enumerate(marks.items()):
        left, y = _MARGIN + place % _COLUMNS * pitch, top + 24 + place // _COLUMNS * 41
        canvas.stamp(mark, left + 20, y)
        canvas.write(say(key), left + 44, y, 34, TEAL.text, Align.LEFT, room=pitch - 46, say=say)


def _pale_arrow(sketch: Sketch) -> None:
    icons.arrow(sketch, inks.CREAM)


def _hand(canvas: Canvas, view: QuartetsView, top: int, say: Language) -> None:
    assert view.seat is not None
    y = top + _HAND // 2
    slab(canvas, _MARGIN, top, _INNER, _HAND, TEAL.deep)
    canvas.write(say("puzzle-picture-you"), _MARGIN + 54, y - 27, 34, inks.CREAM, room=96, say=say)
    badge(canvas, view.seat, _MARGIN + 54, y + 18, 48)
    cards = [color for color in view.held for _ in range(view.hand[color])]
    spaces = 14 * (len(view.held) - 1)
    pitch = min(64, (_INNER - 196 - spaces) // max(len(cards) - 1, 1))
    for place, color in enumerate(cards):
        x = _MARGIN + 148 + place * pitch + 14 * view.held.index(color)
        canvas.stamp(card(color, 60), x, y)


def sentences(view: QuartetsView, say: Language) -> list[str]:
    """The table, and then one for each line of the picture."""
    assert view.seat is not None
    hand = (
        say("picture-color-count", count=view.hand[color], color=color_name(color, say))
        for color in view.held
    )
    table = say(
        "puzzle-alt-quartets",
        seat=view.seat + 1,
        cards=say.series(hand),
        sizes=say.series(map(str, view.hand_sizes)),
        bank=view.bank_size,
    )
    return [table, *(_alt_event(event, say) for event in view.events)]


def _alt_event(event: Event, say: Language) -> str:
    assert isinstance(event, Asked | Laid)
    seat, color = event.seat + 1, color_name(event.color, say)
    if isinstance(event, Laid):
        return say("puzzle-alt-laid", seat=seat, color=color)
    key = "puzzle-alt-got" if event.given else _MISSES[event.draw]
    return say(key, seat=seat, target=event.target + 1, color=color, count=event.given)


_MISSES = {
    Draw.NONE: "puzzle-alt-no",
    Draw.SECRET: "puzzle-alt-drew",
    Draw.LUCKY: "puzzle-alt-lucky",
}
