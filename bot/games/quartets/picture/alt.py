"""Alt text for Color Quartets: regular sentences that are enough to play by."""

from collections.abc import Sequence

from bot.drawing.names import counted, seat_label, winners_sentence
from bot.drawing.picture import Nameplate
from bot.games.quartets.rules import COLORS, Asked, Draw, Hand
from bot.games.quartets.text import DRAWINGS
from bot.games.quartets.view import QuartetsView

RULES = (
    "How to play Color Quartets. 1: Ask one player for a color that you hold. "
    "2: If they have any, you get them all and ask again. "
    "3: If not, draw a card. If it is the color that you asked for, ask again. "
    "4: Four of a color make a quartet. Most quartets wins."
)
BANNER = "Color Quartets: cards with an apple, carrot, star, frog, whale, grapes, pig and bear."

_DRAWS = {
    Draw.NONE: "got none; the bank was empty",
    Draw.SECRET: "got none, then drew a card",
    Draw.LUCKY: "got none, then drew that very color",
}


def table(
    view: QuartetsView,
    plates: Sequence[Nameplate],
    winners: Sequence[int] | None,
    ask: Asked | None,
) -> str:
    sentences = ["Color Quartets table."]
    if winners is not None:
        sentences += ["Game over.", winners_sentence(winners)]
    elif view.turn is not None:
        sentences.append(f"Turn: seat {view.turn + 1}.")
    sentences.append(f"Bank: {counted(view.bank_size, 'card')}.")
    if ask and winners is None:
        answer = f"got {ask.given}" if ask.given else _DRAWS[ask.draw]
        sentences.append(
            f"Latest ask: seat {ask.seat + 1} asked seat {ask.target + 1} "
            f"for {ask.color.word} and {answer}."
        )
    sentences += [_seat(view, seat, plate) for seat, plate in enumerate(plates)]
    return " ".join(sentences)


def _seat(view: QuartetsView, seat: int, plate: Nameplate) -> str:
    cards = counted(view.hand_sizes[seat], "card")
    if view.all_hands and view.hand_sizes[seat]:
        held = zip(COLORS, view.all_hands[seat], strict=True)
        cards += f" ({', '.join(f'{count} {color.word}' for color, count in held if count)})"
    quartets = ", ".join(color.word for color in view.quartets[seat]) or "none"
    return f"{seat_label(seat, plate)}: {cards}; quartets: {quartets}."


def hand(counts: Hand) -> str:
    groups = [
        f"{count} {color.word} ({DRAWINGS[color]})"
        for color, count in zip(COLORS, counts, strict=False)
        if count
    ]
    return f"Your hand: {', '.join(groups) or 'no cards'}."


def replay(moves: int, plates: Sequence[Nameplate], winners: Sequence[int]) -> str:
    seats = " ".join(f"{seat_label(seat, plate)}." for seat, plate in enumerate(plates))
    return (
        f"Replay of a game of Color Quartets in {counted(moves, 'ask')}, with every hand shown. "
        f"{seats} {winners_sentence(winners)}"
    )
