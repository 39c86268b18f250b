"""Alt text for BeFOUR You Know: regular sentences that are enough to play by."""

from collections.abc import Sequence
from statistics import fmean

from bot.drawing.names import counted, seat_label, winners_sentence
from bot.drawing.picture import Nameplate
from bot.games.befour.board import SQUARES, Token, count_threes, square_name
from bot.games.befour.marked_rows import nobodys_colors, winning_rows
from bot.games.befour.picture.token_art import LOOKS
from bot.games.befour.view import BefourView

RULES = (
    "How to play BeFOUR You Know. 1: You have a secret color. "
    "2: Draw a token and put it on any empty square, whatever its color. "
    "3: A wild rainbow counts as every color. "
    "4: Four of your color in a row, across, down or diagonally, wins for you, whoever placed them."
)
BANNER = (
    "BeFOUR You Know: a red heart, a yellow star, a wild rainbow, a green clover "
    "and a blue diamond."
)

_SQUARE_NAMES = tuple(map(square_name, SQUARES))


def board(view: BefourView, plates: Sequence[Nameplate], winners: Sequence[int] | None) -> str:
    sentences = ["BeFOUR You Know board, a1 top left to h8."]
    if winners is not None:
        sentences += ["Game over.", winners_sentence(winners), *_rows(view)]
    elif view.turn is not None and view.token is not None:
        sentences += [f"Turn: seat {view.turn + 1}.", f"Drawn token: {view.token.word}."]
    if view.events:
        last = view.events[-1]
        square = square_name(last.square)
        sentences.append(f"Last move: seat {last.seat + 1} put {last.token.word} on {square}.")
    for kind in Token:
        squares = [name for name, on in zip(_SQUARE_NAMES, view.board, strict=True) if on is kind]
        sentences.append(f"{kind.word.capitalize()}: {' '.join(squares) or 'none'}.")
    left = zip(view.bag_counts, Token, strict=True)
    sentences.append(f"Bag: {', '.join(f'{count} {kind.word}' for count, kind in left)}.")
    if nobodys := nobodys_colors(view):
        sentences.append(f"Nobody's: {', '.join(kind.word for kind in sorted(nobodys))}.")
    if view.tiebreak:
        sentences.append("Tiebreak: most lines of three.")
    sentences += [_seat(view, seat, plate) for seat, plate in enumerate(plates)]
    return " ".join(sentences)


def _rows(view: BefourView) -> list[str]:
    """One sentence for each color, since one wild can finish many rows."""
    squares: dict[Token, set[int]] = {}
    for row in winning_rows(view):
        squares.setdefault(row.color, set()).update(row.squares)
    return [
        f"Row of {color.word}: {' '.join(map(square_name, sorted(row)))}."
        for color, row in squares.items()
    ]


def _seat(view: BefourView, seat: int, plate: Nameplate) -> str:
    label = seat_label(seat, plate)
    if view.all_colors is None:
        return f"{label}."
    color = view.all_colors[seat]
    threes = f", {counted(count_threes(view.board, color), 'line')} of three" * view.tiebreak
    return f"{label}: {color.word}{threes}."


def secret(color: Token) -> str:
    return f"Your secret color: {color.word} ({LOOKS[color].symbol})."


def replay(last: BefourView, plates: Sequence[Nameplate], winners: Sequence[int]) -> str:
    seats = " ".join(_seat(last, seat, plate) for seat, plate in enumerate(plates))
    return (
        f"Replay of a game of BeFOUR You Know in {counted(len(last.events), 'move')}, "
        f"with every color shown. {seats} {winners_sentence(winners)}"
    )


def guessability(
    curves: Sequence[Sequence[float]],
    colors: Sequence[Token],
    plates: Sequence[Nameplate],
    best_bluffer: int | None,
) -> str:
    sentences = ["Chart of how likely an onlooker was to guess each color, move by move."]
    sentences += [
        f"{seat_label(seat, plate)}: {colors[seat].word}, from {curve[0]:.0%} to {curve[-1]:.0%}, "
        f"{fmean(curve):.0%} on average."
        for seat, (plate, curve) in enumerate(zip(plates, curves, strict=True))
    ]
    if best_bluffer is not None:
        sentences.append(f"Best bluffer: seat {best_bluffer + 1}.")
    return " ".join(sentences)
