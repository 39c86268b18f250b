"""What has happened in a game of Color Quartets, a line for each event."""

from collections.abc import Iterator

from bot.games.presentation import Telling
from bot.games.quartets.rules import Asked, Draw, Laid, Passed, Refilled
from bot.games.quartets.text import card
from bot.games.quartets.view import QuartetsView

_ANSWERS = {Draw.NONE: "no", Draw.SECRET: "drew", Draw.LUCKY: "lucky"}


def for_everyone(
    view: QuartetsView, telling: Telling, first: int = 0, *, numbered: bool = False
) -> Iterator[str]:
    """From the event at `first` on."""
    say, names = telling.say, telling.names
    move = sum(isinstance(event, Asked) for event in view.events[:first]) - 1
    for event in view.events[first:]:
        match event:
            case Asked():
                move += 1
                line = say(
                    f"quartets-asked-{_answer(event)}",
                    name=telling.mover(event.seat, move),
                    asked=names[event.target],
                    card=card(event.color, say),
                    count=event.given,
                )
                yield f"{move + 1}. {line}" if numbered else line
            case Laid():
                name = telling.mover(event.seat, move)
                yield say("quartets-laid", name=name, card=card(event.color, say))
            case Refilled():
                yield say("quartets-refilled", name=names[event.seat])
            case Passed():
                yield say("quartets-passed", name=names[event.seat])


def for_the_asker(before: QuartetsView, after: QuartetsView, telling: Telling) -> Iterator[str]:
    say = telling.say
    drawn = (card(color, say) for color in after.taken[len(before.taken) :])
    for event in after.events[len(before.events) :]:
        if event.seat != after.seat:
            continue
        match event:
            case Asked():
                yield say(
                    f"quartets-you-asked-{_answer(event)}",
                    asked=telling.names[event.target],
                    card=card(event.color, say),
                    count=event.given,
                    drawn=next(drawn) if event.draw is Draw.SECRET else "",
                )
            case Laid():
                yield say("quartets-you-laid", card=card(event.color, say))
            case Refilled():
                yield say("quartets-you-refilled", drawn=next(drawn))
            case Passed():
                yield say("quartets-you-passed")


def start_of_round(view: QuartetsView) -> int:
    """The first event since the previous turn of the player who is now on turn."""
    askers: list[int | None] = [view.turn]
    first = len(view.events)
    for index in reversed(range(len(view.events))):
        event = view.events[index]
        if isinstance(event, Asked):
            if event.seat != askers[-1]:
                if event.seat in askers:
                    return first
                askers.append(event.seat)
            first = index
    return 0


def _answer(asked: Asked) -> str:
    return "got" if asked.given else _ANSWERS[asked.draw]
