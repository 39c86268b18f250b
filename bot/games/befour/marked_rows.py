"""Why the winners won, for pictures and words alike. Only a revealed view can tell."""

from collections.abc import Sequence

from bot.games.befour.board import LINES, THREES, Board, Token, owner
from bot.games.befour.rules import Row
from bot.games.befour.view import BefourView


def winning_runs(view: BefourView, winners: Sequence[int]) -> list[Row]:
    """The winners' rows that ended the game, each from end to end, so five in a row is one."""
    if view.all_colors is None or not view.events:
        return []
    last, won = view.events[-1], {view.all_colors[seat] for seat in winners}
    # The mover's own row beats any other that the same wild finished.
    own = [row for row in last.rows if row.color is view.all_colors[last.seat]]
    return list(dict.fromkeys(_whole(view.board, r) for r in own or last.rows if r.color in won))


def winning_threes(view: BefourView, winners: Sequence[int]) -> list[Row]:
    """The winners' lines of three, if the tiebreak decided the game."""
    if not view.tiebreak or view.turn is not None or not view.all_colors:
        return []
    if winning_runs(view, winners):
        return []
    colors = [view.all_colors[seat] for seat in winners]
    return [Row(c, line) for c in colors for line in THREES if owner(view.board, line) is c]


def nobodys_colors(view: BefourView) -> frozenset[Token]:
    if view.all_colors is None:
        return view.nobodys_colors
    return frozenset(Token) - {Token.WILD, *view.all_colors}


def _whole(board: Board, row: Row) -> Row:
    run, fitting = row.squares, (row.color, Token.WILD)
    for line in LINES:
        if line[:-1] == run[-3:] and board[line[-1]] in fitting:
            run = (*run, line[-1])
    for line in reversed(LINES):
        if line[1:] == run[:3] and board[line[0]] in fitting:
            run = (line[0], *run)
    return Row(row.color, run)
