"""What the finished rows say, for pictures and alt text alike."""

from bot.games.befour.board import Token
from bot.games.befour.rules import Row
from bot.games.befour.view import BefourView


def winning_rows(view: BefourView) -> list[Row]:
    """The players' rows that ended the game. Only a revealed view can tell."""
    last = view.events[-1].rows if view.events else ()
    return [row for row in last if row.color in (view.all_colors or ())]


def nobodys_colors(view: BefourView) -> frozenset[Token]:
    if view.all_colors is None:
        return view.nobodys_colors
    return frozenset(Token) - {Token.WILD, *view.all_colors}
