"""A server's standings as a picture."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.drawing import icons, inks
from bot.drawing.canvas import Align, Canvas
from bot.drawing.fonts import Style
from bot.drawing.furniture import felt_table, paper, slab
from bot.drawing.inks import TEAL
from bot.drawing.names import display_name, quoted, tidy
from bot.drawing.picture import ALT_LIMIT, Picture
from bot.drawing.png import still

_WIDTH, _MARGIN = 820, 34
_FIRST_ROW, _ROW, _BREAK = 196, 70, 26
_RATING_X = 428
_COUNTS = (("Played", 528), ("Won", 598), ("Shared", 672), ("Drawn", 752))
_MEDALS = {
    1: (inks.YELLOW.shade, inks.YELLOW.base),
    2: (inks.SLATE, inks.STEEL),
    3: (inks.WOOD, inks.ORANGE.light),
}


@dataclass(frozen=True, slots=True)
class StandingsLine:
    rank: int
    name: str
    rating: int | None
    """None on the board of games with computers."""
    provisional: bool
    played: int
    won: int
    shared: int
    drawn: int
    you: bool


def standings(title: str, subtitle: str, lines: Sequence[StandingsLine]) -> Picture:
    """Up to eight lines, and then perhaps the viewer's own, out of sequence."""
    title, subtitle = tidy(title, 48), tidy(subtitle, 80)
    canvas = _filled(lines) if lines else _empty()
    canvas.write(title, _WIDTH / 2, 68, 52, inks.CREAM, room=_WIDTH - 220)
    canvas.write(subtitle, _WIDTH / 2, 118, 28, TEAL.text, room=_WIDTH - 220, style=Style.NAME)
    return still("standings", canvas, _alt(title, subtitle, lines))


def _empty() -> Canvas:
    canvas = felt_table(_WIDTH, 560, TEAL)
    paper(canvas, _MARGIN, 156, _WIDTH - 2 * _MARGIN, 368)
    canvas.stamp(icons.icon(icons.trophy, 200), _WIDTH / 2, 282)
    for x, y, size in ((262, 232, 38), (296, 330, 26), (556, 250, 26), (536, 324, 38)):
        canvas.stamp(icons.icon(icons.sparkle, size), x, y)
    canvas.write("This could be yours", _WIDTH / 2, 424, 42, inks.OUTLINE)
    canvas.write("Finish a game to be the first on the board.", _WIDTH / 2, 474, 30, inks.PENCIL)
    return canvas


def _filled(lines: Sequence[StandingsLine]) -> Canvas:
    rated = any(line.rating is not None for line in lines)
    footnote = rated and any(line.provisional for line in lines)
    apart = len(lines) > 1 and lines[-1].you and lines[-1].rank not in _next_ranks(lines[:-1])
    bottom = _FIRST_ROW + len(lines) * _ROW + _BREAK * apart
    canvas = felt_table(_WIDTH, bottom + (70 if footnote else 30), TEAL)
    canvas.stamp(icons.icon(icons.trophy, 84, -8), 78, 84)
    canvas.stamp(icons.icon(icons.sparkle, 38), _WIDTH - 74, 68)
    canvas.stamp(icons.icon(icons.sparkle, 26), _WIDTH - 100, 106)
    for heading, x in (*_COUNTS, *([("Rating", _RATING_X)] if rated else [])):
        canvas.write(heading, x, _FIRST_ROW - 22, 22, TEAL.text)
    for row, line in enumerate(lines):
        top = _FIRST_ROW + row * _ROW
        if apart and row == len(lines) - 1:
            for x in (-20, 0, 20):
                slab(canvas, _WIDTH // 2 + x - 4, top + 6, 8, 8, TEAL.text, 4)
            top += _BREAK
        _row(canvas, line, top, rated=rated)
    if footnote:
        canvas.write(
            "? marks a rating that is still settling", _WIDTH / 2, bottom + 18, 26, TEAL.text
        )
    return canvas


def _next_ranks(lines: Sequence[StandingsLine]) -> range:
    """The ranks that could follow these lines, allowing for ties."""
    last = lines[-1].rank
    return range(last, last + sum(line.rank == last for line in lines) + 1)


def _row(canvas: Canvas, line: StandingsLine, top: int, *, rated: bool) -> None:
    y, ink = top + 29, inks.OUTLINE
    ground = inks.YELLOW.light if line.you else inks.CREAM
    paper(canvas, _MARGIN - 4, top, _WIDTH - 2 * _MARGIN + 8, _ROW - 6, ground)
    if medal := _MEDALS.get(line.rank):
        slab(canvas, 42, y - 23, 48, 48, medal[0], 24)
        slab(canvas, 46, y - 19, 40, 40, medal[1], 20)
    canvas.write(_brief(line.rank), 66, y + 1, 30 if line.rank < 1000 else 25, ink, room=64)
    room = (_RATING_X - 56 if rated else _COUNTS[0][1] - 44) - 104 - 66 * line.you
    name = display_name(line.name)
    end = 104 + canvas.write(name, 104, y, 32, ink, Align.LEFT, room=room, style=Style.NAME)
    if line.you:
        slab(canvas, end + 8, y - 15, 58, 32, TEAL.deep, 16)
        canvas.write("you", end + 37, y - 2, 24, inks.CREAM)
    if line.rating is not None:
        rating = f"{line.rating}{'?' * line.provisional}"
        canvas.write(rating, _RATING_X, y, 36, inks.PENCIL if line.provisional else TEAL.base)
    counts = (line.played, line.won, line.shared, line.drawn)
    for count, (_, x) in zip(counts, _COUNTS, strict=True):
        canvas.write(_brief(count), x, y, 29, ink if count else inks.PENCIL, room=62)


def _brief(count: int) -> str:
    return str(count) if count < 10_000 else f"{count // 1000}k"


def _alt(title: str, subtitle: str, lines: Sequence[StandingsLine]) -> str:
    sentences = [f"{heading.rstrip('.')}." for heading in (title, subtitle) if heading]
    for line in lines:
        rating = "" if line.rating is None else f"rating {line.rating}{'?' * line.provisional}, "
        sentences.append(
            f"{line.rank}. {quoted(line.name)}{' (you)' * line.you}: {rating}played {line.played}, "
            f"won {line.won}, shared {line.shared}, drawn {line.drawn}."
        )
    if not lines:
        sentences.append("No games have been finished yet.")
    # With long names the headings give way first, as the message's text repeats them.
    while len(sentences) > len(lines) and len(" ".join(sentences)) > ALT_LIMIT:
        del sentences[len(sentences) - len(lines) - 1]
    return " ".join(sentences)[:ALT_LIMIT]
