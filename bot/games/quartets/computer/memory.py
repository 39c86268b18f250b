"""What anyone who listened to the asks can remember, with no further reasoning."""

from collections.abc import Iterable, Sequence

from bot.games.quartets.rules import (
    COLORS,
    QUARTET,
    Ask,
    Asked,
    Color,
    Draw,
    Event,
    Hand,
    Laid,
    Refilled,
)


class Memory:
    """Sound for any run of events that ends at the present, however late it starts."""

    def __init__(self, seats: int, events: Iterable[Event] = ()) -> None:
        self.shown = [[0] * len(COLORS) for _ in range(seats)]
        """The fewest cards of each color that each seat can hold."""
        self.lacks: list[set[Color]] = [set() for _ in range(seats)]
        for event in events:
            self.note(event)

    def note(self, event: Event) -> None:
        if isinstance(event, Asked):
            self._note_ask(event)
        elif isinstance(event, Refilled):
            self.lacks[event.seat].clear()
        elif isinstance(event, Laid):
            self.shown[event.seat][event.color] = 0

    def _note_ask(self, asked: Asked) -> None:
        shown, color = self.shown[asked.seat], asked.color
        shown[color] = max(shown[color], 1) + asked.given + (asked.draw is Draw.LUCKY)
        self.shown[asked.target][color] = 0
        self.lacks[asked.target].add(color)
        if asked.draw is Draw.SECRET:
            self.lacks[asked.seat].clear()

    def is_sure(self, ask: Ask) -> bool:
        return self.shown[ask.target][ask.color] > 0

    def completes_quartet(self, ask: Ask, hand: Hand) -> bool:
        return hand[ask.color] + self.shown[ask.target][ask.color] == QUARTET

    def will_fail(self, ask: Ask) -> bool:
        return ask.color in self.lacks[ask.target]

    def hopeful(self, asks: Sequence[Ask]) -> Sequence[Ask]:
        """The asks that are not known to fail, or all of them if each one is."""
        return [ask for ask in asks if not self.will_fail(ask)] or asks

    def safest(self, asks: Sequence[Ask]) -> Sequence[Ask]:
        return [ask for ask in asks if self.is_sure(ask)] or self.hopeful(asks)
