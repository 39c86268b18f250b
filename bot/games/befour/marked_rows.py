"""Why the winners won, for pictures and words alike. Only a revealed view can tell."""

from collections.abc import Sequence

from bot.games.befour.board import THREES, Token, owner, whole_run
from bot.games.befour.rules import Row, row_winners
from bot.games.befour.view import BefourView


def winning_runs(view: BefourView, winners: Sequence[int]) -> list[Row]:
    """The winners' rows that ended the game, each from end to end, so five in a row is one."""
    if view.all_colors is None or not view.events:
        return []
    last = view.events[-1]
    won = {view.all_colors[seat] for seat in row_winners(view.all_colors, last) if seat in winners}
    rows = [row for row in last.rows if row.color in won]
    return list(dict.fromkeys(Row(row.color, whole_run(view.board, row.squares)) for row in rows))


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
