"""Color Quartets, told in sentences."""

from collections.abc import Sequence

from bot.games.quartets.rules import COLORS, Asked, Color, Draw, Event, Hand, Laid, Passed, Refilled
from bot.games.quartets.view import QuartetsView
from bot.text.language import Language, language

DRAWINGS = ("apple", "carrot", "star", "frog", "whale", "grapes", "pig", "bear")
SYMBOLS = ("🍎", "🥕", "⭐", "🐸", "🐳", "🍇", "🐷", "🐻")


def color_name(color: Color, say: Language) -> str:
    return say(f"quartets-color-{color.word}")


def drawing_name(color: Color, say: Language) -> str:
    return say(f"quartets-drawing-{color.word}")


def card(color: Color, say: Language) -> str:
    return f"{SYMBOLS[color]} {color_name(color, say)}"


def cards(hand: Hand, say: Language) -> str:
    held = [say("quartets-cards", count=hand[c], card=card(c, say)) for c in COLORS if hand[c]]
    return say.series(held) or say("quartets-no-cards")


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
            return f"{name} laid the {card(event.color, language())} quartet!"
        case Refilled():
            return f"{name} had no cards, and drew one."
        case Passed():
            return f"{name} had nobody to ask."
    ask = f"{name} asked {names[event.target]} for {card(event.color, language())}"
    if event.given:
        return f"{ask} and got {event.given}."
    if event.draw is Draw.LUCKY:
        return f"{ask}: no, but drew one. Lucky!"
    if event.draw is Draw.SECRET:
        return f"{ask}: no, and drew a card."
    return f"{ask}: no."
