"""Color Quartets, told in sentences."""

from collections.abc import Sequence

from bot.games.quartets.rules import COLORS, Asked, Color, Draw, Event, Hand, Laid, Passed, Refilled
from bot.games.quartets.view import QuartetsView

DRAWINGS = ("apple", "carrot", "star", "frog", "whale", "grapes", "pig", "bear")
SYMBOLS = ("🍎", "🥕", "⭐", "🐸", "🐳", "🍇", "🐷", "🐻")


def card(color: Color) -> str:
    return f"{SYMBOLS[color]} {color.word}"


def cards(hand: Hand) -> str:
    return (
        ", ".join(f"{hand[color]} {card(color)}" for color in COLORS if hand[color]) or "no cards"
    )


def tell(events: Sequence[Event], names: Sequence[str]) -> list[str]:
    return [_sentence(event, names) for event in events]


def latest_round(view: QuartetsView) -> Sequence[Event]:
    """All that has happened since the previous turn of the player who is now on turn."""
    askers: list[int | None] = [view.turn]
    first = len(view.events)
    for index in reversed(range(len(view.events))):
        event = view.events[index]
        if isinstance(event, Asked):
            if event.seat != askers[-1]:
                if event.seat in askers:
                    return view.events[first:]
                askers.append(event.seat)
            first = index
    return view.events


def _sentence(event: Event, names: Sequence[str]) -> str:
    name = names[event.seat]
    match event:
        case Laid():
            return f"{name} laid the {card(event.color)} quartet!"
        case Refilled():
            return f"{name} had no cards, and drew one."
        case Passed():
            return f"{name} had nobody to ask."
    ask = f"{name} asked {names[event.target]} for {card(event.color)}"
    if event.given:
        return f"{ask} and got {event.given}."
    if event.draw is Draw.LUCKY:
        return f"{ask}: no, but drew one. Lucky!"
    if event.draw is Draw.SECRET:
        return f"{ask}: no, and drew a card."
    return f"{ask}: no."
