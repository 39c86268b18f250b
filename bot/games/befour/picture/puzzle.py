"""The puzzle: both colors, the board, and the tokens to come."""

from collections.abc import Sequence

from bot.drawing import inks
from bot.drawing.alt_text import fitted
from bot.drawing.canvas import Canvas
from bot.drawing.inks import PLUM
from bot.drawing.panels import felt_table, paper, slab
from bot.drawing.picture import Picture
from bot.drawing.png import still
from bot.games.befour.board import LINES_THROUGH, Token, owner, square_name
from bot.games.befour.computer.puzzle_search import Position
from bot.games.befour.picture import alt, grid
from bot.games.befour.picture.token_art import token
from bot.games.befour.rules import Placed, Row, row_winners
from bot.games.befour.text import token_name
from bot.games.befour.view import BefourView
from bot.text.language import Language

_MARGIN, _GAP, _SIDE_WIDTH, _PLATE, _TURN = 32, 12, 136, 216, 117
_PLATE_HEIGHT = 176
_LEFT, _TOP = _MARGIN + _PLATE + _GAP, _MARGIN
_WIDTH = _LEFT + grid.WIDTH + _GAP + _SIDE_WIDTH + _MARGIN
_PLAYERS = ("puzzle-picture-you", "puzzle-picture-rival")


def puzzle(
    start: Position, line: Sequence[int], say: Language, *, waiting: bool = False
) -> Picture:
    """The moves of `line` are numbered on the board, as their tokens are beside it."""
    view = _view(start, line)
    winners = row_winners((start.own, start.rival), view.events[-1]) if line else ()
    canvas = felt_table(_WIDTH, _TOP + grid.HEIGHT + _MARGIN, PLUM)
    canvas.paste(grid.draw_grid(view, winners), _LEFT, _TOP)
    for seat, color in enumerate((start.own, start.rival)):
        _plate(canvas, seat, color, say)
    _key(canvas, start.own, say)
    for ply, kind in enumerate(start.tokens):
        _turn(canvas, ply, kind, say, lit=waiting and ply == len(line))
    for ply, square in enumerate(line):
        x, y = grid.middle(square)
        _number(canvas, ply, _LEFT + x - 22, _TOP + y - 22)
    return still("puzzle", canvas, _alt(start, line, view, say))


def _view(start: Position, line: Sequence[int]) -> BefourView:
    """The solver has seat 0. Of the moves, only the last is needed."""
    board, events = start.after(*line).board, []
    if line:
        ply, square = len(line) - 1, line[-1]
        filled = ((owner(board, through), through) for through in LINES_THROUGH[square])
        rows = tuple(Row(color, through) for color, through in filled if color is not None)
        events.append(Placed(ply % 2, start.tokens[ply], square, rows))
    colors = (start.own, start.rival)
    return BefourView(0, None, len(colors), False, board, None, tuple(events), all_colors=colors)


def _plate(canvas: Canvas, seat: int, color: Token, say: Language) -> None:
    x, top, room = _MARGIN + _PLATE // 2, _TOP + seat * (_PLATE_HEIGHT + _GAP), _PLATE - 16
    slab(canvas, _MARGIN, top, _PLATE, _PLATE_HEIGHT, PLUM.deep if seat else inks.CREAM)
    ink = inks.CREAM if seat else inks.OUTLINE
    canvas.write(say(_PLAYERS[seat]), x, top + 28, 40, ink, room=room, say=say)
    canvas.stamp(token(color, 72), x, top + 89)
    canvas.write(token_name(color, say), x, top + 148, 36, ink, room=room, say=say)


def _key(canvas: Canvas, color: Token, say: Language) -> None:
    """What wins, and what a wild is."""
    x, top = _MARGIN + _PLATE // 2, _TOP + 2 * (_PLATE_HEIGHT + _GAP)
    for place in range(4):
        canvas.stamp(token(color, 50), x - 78 + 52 * place, top + 32)
    wins, wild = say("puzzle-picture-wins"), say("puzzle-picture-wild")
    canvas.write(wins, x, top + 102, 36, inks.CREAM, room=_PLATE, height=84, say=say)
    canvas.stamp(token(Token.WILD, 50), x, top + 184)
    canvas.write(wild, x, top + 234, 36, inks.CREAM, room=_PLATE, say=say)


def _turn(canvas: Canvas, ply: int, kind: Token, say: Language, *, lit: bool) -> None:
    left, top = _WIDTH - _MARGIN - _SIDE_WIDTH, _TOP + ply * (_TURN + _GAP)
    if lit:
        paper(canvas, left, top, _SIDE_WIDTH, _TURN)
    else:
        slab(canvas, left, top, _SIDE_WIDTH, _TURN, PLUM.deep)
    ink, x = inks.OUTLINE if lit else inks.CREAM, left + _SIDE_WIDTH // 2
    canvas.write(say(_PLAYERS[ply % 2]), x, top + 22, 28, ink, room=_SIDE_WIDTH - 12, say=say)
    canvas.stamp(token(kind, 66), x + 20, top + 74)
    _number(canvas, ply, left + 27, top + 74)


def _number(canvas: Canvas, ply: int, x: int, y: int) -> None:
    slab(canvas, x - 19, y - 19, 38, 38, inks.OUTLINE, 19)
    slab(canvas, x - 16, y - 16, 32, 32, inks.WHITE, 16)
    canvas.write(str(ply + 1), x, y, 28, inks.OUTLINE)


def _alt(start: Position, line: Sequence[int], view: BefourView, say: Language) -> str:
    names = [token_name(kind, say) for kind in Token]
    turns = [
        say("puzzle-alt-rivals" if ply % 2 else "puzzle-alt-yours", token=names[kind])
        for ply, kind in enumerate(start.tokens)
    ][len(line) :]
    return fitted(
        [
            say("alt-board"),
            say("puzzle-alt-befour", color=names[start.own], rival=names[start.rival]),
            *alt.tokens(view, names, say),
            say("puzzle-alt-line", squares=say.series(map(square_name, line))) if line else "",
            say("puzzle-alt-tokens", tokens=say.series(turns)) if turns else "",
        ]
    )
