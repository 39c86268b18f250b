"""BeFOUR You Know, told in sentences."""

from collections.abc import Sequence

from bot.games.befour.board import Token, count_threes, square_name
from bot.games.befour.rules import Placed
from bot.games.befour.view import BefourView
from bot.text.language import Language, language

SYMBOLS = ("❤️", "⭐", "🍀", "🔷", "🌈")


def token_name(kind: Token, say: Language) -> str:
    return say(f"befour-token-{kind.word}")


def token(kind: Token, say: Language) -> str:
    return f"{SYMBOLS[kind]} {token_name(kind, say)}"


def tell(view: BefourView, names: Sequence[str], latest: int | None = None) -> list[str]:
    events = view.events if latest is None else view.events[-latest:]
    return [_sentence(placed, view, names) for placed in events]


def close(view: BefourView, winners: Sequence[int]) -> list[str]:
    """Why play has stopped, when no winner's row says so."""
    if view.turn is not None:
        return []
    made = {row.color for row in view.events[-1].rows}
    owners = {seat for seat, color in enumerate(view.all_colors or ()) if color in made}
    if owners & set(winners):
        return []
    why = "That row's player had left" if owners else "No row of four can be made any more"
    return [f"{why}, so {'the lines of three decide' if winners else 'it is a draw'}."]


def colors(view: BefourView, names: Sequence[str]) -> list[str]:
    """Who had which color; nothing unless the view is revealed."""
    return [
        f"{names[seat]} was {token(color, language())}."
        + (f" Lines of three: {count_threes(view.board, color)}." if view.tiebreak else "")
        for seat, color in enumerate(view.all_colors or ())
    ]


def _sentence(placed: Placed, view: BefourView, names: Sequence[str]) -> str:
    told = f"{names[placed.seat]} put {token(placed.token, language())} on {square_name(placed.square)}."
    for color, row in {row.color: row for row in placed.rows}.items():
        span = f"{square_name(row.squares[0])} to {square_name(row.squares[-1])}"
        if view.all_colors is not None and color in view.all_colors:
            told += f" That made {names[view.all_colors.index(color)]}'s {color.word} row, {span}!"
        else:
            told += f" That made a {color.word} row, {span}, but {color.word} is nobody's."
    return told
