"""What has happened in a game of BeFOUR You Know, a line for each token and each row."""

from collections.abc import Iterator, Sequence

from bot.games.befour.board import SQUARES, square_name, whole_run
from bot.games.befour.rules import row_winners
from bot.games.befour.text import token
from bot.games.befour.view import BefourView
from bot.games.presentation import Telling


def for_everyone(
    view: BefourView, telling: Telling, first: int = 0, *, numbered: bool = False
) -> Iterator[str]:
    """From the move at `first` on."""
    for move, placed in enumerate(view.events[first:], first):
        line = telling.say(
            "befour-placed",
            name=telling.mover(placed.seat, move),
            token=token(placed.token, telling.say),
            square=square_name(placed.square),
        )
        yield f"{move + 1}. {line}" if numbered else line
        yield from rows_made(view, move, telling)


def rows_made(view: BefourView, move: int, telling: Telling) -> Iterator[str]:
    rows, colors = view.events[move].rows, view.all_colors or ()
    if not rows:
        return
    so_far = {placed.square: placed.token for placed in view.events[: move + 1]}
    board = tuple(map(so_far.get, SQUARES))
    for run, color in {whole_run(board, row.squares): row.color for row in rows}.items():
        details: dict[str, str | int] = {
            "count": len(run),
            "color": token(color, telling.say),
            "start": square_name(run[0]),
            "end": square_name(run[-1]),
        }
        if color in colors:
            yield telling.say("befour-row-of", name=telling.names[colors.index(color)], **details)
        elif colors or color in view.nobodys_colors:
            yield telling.say("befour-row-nobodys", **details)
        else:
            yield telling.say("befour-row", **details)


def why_it_ended(view: BefourView, winners: Sequence[int], telling: Telling) -> Iterator[str]:
    """Nothing when one player's row says it all."""
    assert view.all_colors is not None
    say, last = telling.say, view.events[-1]
    owners = {row.color for row in last.rows} & set(view.all_colors)
    first_in_line = set(row_winners(view.all_colors, last))
    if not owners:
        yield say("befour-no-row-left")
    if len(owners) > 1 and last.seat in first_in_line:
        yield say("befour-own-row-first")
    if first_in_line - set(winners):
        yield say("given-up-cannot-win")
    if winners and not first_in_line & set(winners):
        yield say("befour-threes-decide")
