"""Turns a seat's view into conditions on the deck that was dealt.

A hand is the cards that its seat took in secret, plus what came and went in public. So every ask,
answer and quartet bounds how many cards of a color are among that seat's secret cards so far.
"""

from collections import deque
from collections.abc import Iterable

import numpy as np

from bot.games.quartets.computer.deals import GUARD, NO_COLOR, Evidence
from bot.games.quartets.computer.memory import Memory
from bot.games.quartets.rules import (
    COLORS,
    DEALT,
    DECK,
    QUARTET,
    Ask,
    Asked,
    Draw,
    Laid,
    Refilled,
)
from bot.games.quartets.view import QuartetsView

_ASKS_WEIGHED = 60
"""Of each seat's latest. The chance of many more would round to zero, and games have no limit."""


class _SeatHistory:
    """What the history says of one seat."""

    def __init__(self, seat: int) -> None:
        self.positions: list[int] = []
        self.fewest: list[list[int]] = []
        self.most: list[list[int]] = []
        self.choices: deque[tuple[int, ...]] = deque(maxlen=_ASKS_WEIGHED)
        self.traded = [0] * len(COLORS)
        """Cards gained in public, less those given away or laid."""
        for position in range(seat * DEALT, (seat + 1) * DEALT):
            self.take(position)

    @property
    def size(self) -> int:
        return len(self.positions) + sum(self.traded)

    def take(self, position: int) -> None:
        self.positions.append(position)
        self.fewest.append([0] * len(COLORS))
        self.most.append([QUARTET - 1 - traded for traded in self.traded])

    def holds_at_least(self, color: int, count: int) -> None:
        self.fewest[-1][color] = max(self.fewest[-1][color], count - self.traded[color])

    def loses_all(self, color: int, count: int) -> None:
        self.holds_at_least(color, count)
        self.most[-1][color] = count - self.traded[color]
        self.traded[color] -= count

    def gains(self, color: int, count: int) -> None:
        self.traded[color] += count
        self.most[-1][color] = min(self.most[-1][color], QUARTET - 1 - self.traded[color])

    def chooses(self, ask: Ask, targets: list[int], memory: Memory) -> None:
        sure = [sum(memory.shown[seat][color] > 0 for seat in targets) for color in COLORS]
        hopeful = [sum(color not in memory.lacks[seat] for seat in targets) for color in COLORS]
        promise = 2 if memory.is_sure(ask) else 0 if memory.will_fail(ask) else 1
        # Added to the secret cards, this sets the guard bit of each color that is held.
        held = _pack(GUARD - 1 + traded for traded in self.traded)
        card = len(self.positions) - 1
        self.choices.append((card, held, _pack(sure), _pack(hopeful), len(targets), promise))


def gather(view: QuartetsView) -> Evidence:
    assert view.seat is not None
    histories = [_SeatHistory(seat) for seat in range(len(view.hand_sizes))]
    memory = Memory(len(histories))
    top = DEALT * len(histories)
    seen: dict[int, int] = {}
    ruled_out = [NO_COLOR] * len(DECK)
    for event in view.events:
        history = histories[event.seat]
        if isinstance(event, Asked):
            if event.seat != view.seat:
                targets = [
                    seat for seat, it in enumerate(histories) if it.size and it is not history
                ]
                history.chooses(Ask(event.target, event.color), targets, memory)
            history.holds_at_least(event.color, 1)
            histories[event.target].loses_all(event.color, event.given)
            history.gains(event.color, event.given + (event.draw is Draw.LUCKY))
            if event.draw is Draw.LUCKY:
                seen[top] = event.color
            elif event.draw is Draw.SECRET:
                ruled_out[top] = event.color
                history.take(top)
            top += event.draw is not Draw.NONE
        elif isinstance(event, Refilled):
            history.take(top)
            top += 1
        elif isinstance(event, Laid):
            history.loses_all(event.color, QUARTET)
        memory.note(event)
    seen.update(zip(histories[view.seat].positions, view.taken, strict=True))
    return _as_arrays(histories, seen, ruled_out, top)


def _as_arrays(
    histories: list[_SeatHistory], seen: dict[int, int], ruled_out: list[int], top: int
) -> Evidence:
    unseen = list(DECK)
    for color in seen.values():
        unseen.remove(COLORS[color])
    takers = {
        position: seat for seat, history in enumerate(histories) for position in history.positions
    }
    positions = range(len(DECK))
    cards = [
        (position, _pack(fewest), _pack(most), ruled_out[position])
        for history in histories
        for position, fewest, most in zip(
            history.positions, history.fewest, history.most, strict=True
        )
    ]
    choices = [choice for history in histories for choice in history.choices]
    return Evidence(
        deck=np.array([seen[at] if at in seen else unseen.pop() for at in positions], np.int64),
        hidden=np.array([at for at in positions if at not in seen], np.int64),
        bank=np.arange(top, len(DECK)),
        takers=np.array([takers.get(at, len(histories)) for at in positions], np.int64),
        cards=np.array(cards, np.int64),
        card_starts=np.cumsum([0, *(len(history.positions) for history in histories), 0]),
        choices=np.array(choices, np.int64).reshape(-1, 6),
        choice_starts=np.cumsum([0, *(len(history.choices) for history in histories), 0]),
        traded=np.array([history.traded for history in histories], np.int64),
    )


def _pack(counts: Iterable[int]) -> int:
    return int.from_bytes(bytes(counts), "little")
