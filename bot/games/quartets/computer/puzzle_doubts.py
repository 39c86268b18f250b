"""How an ask can fail: hands that fit all that the asker has seen, in which it does."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from bot.games.quartets.rules import COLORS, DEALT, QUARTET, Ask, Asked, Draw, Hand, Laid
from bot.games.quartets.view import QuartetsView

# A hand is packed with a byte for each color, so that one subtraction tests whether it fits.
_ONE = tuple(1 << 8 * color for color in COLORS)
_GUARDS = 0x80 * sum(_ONE)
_FOURS = QUARTET * sum(_ONE)


@dataclass(frozen=True, slots=True)
class CouldHold:
    """A whole hand that the target could have."""

    hand: Hand


@dataclass(frozen=True, slots=True)
class CouldLie:
    """Where else the color's other cards could be."""

    by_seat: tuple[int, ...]
    in_bank: int


class Doubts:
    """Exact, for a game in which no hand has refilled and no quartet was dealt."""

    def __init__(self, view: QuartetsView) -> None:
        self._view = view
        laid = sum(QUARTET * _ONE[color] for colors in view.quartets for color in colors)
        self._unseen = _FOURS - laid - int.from_bytes(bytes(view.hand), "little")
        self._hands = {
            seat: sorted(hand for hand in _hands(view, seat) if _fits(hand, self._unseen))
            for seat in view.targets
        }

    def failing_deal(self, ask: Ask) -> dict[int, Hand] | None:
        """The other seats' hands. None if the ask cannot fail."""
        lacking = [hand for hand in self._hands[ask.target] if not _count(hand, ask.color)]
        options = self._hands | {ask.target: lacking}
        seats = sorted(options, key=lambda seat: len(options[seat]))

        @cache
        def deal(index: int, left: int) -> tuple[int, ...] | None:
            if index == len(seats):
                return ()
            for hand in options[seats[index]]:
                if _fits(hand, left) and (rest := deal(index + 1, left - hand)) is not None:
                    return hand, *rest
            return None

        if (hands := deal(0, self._unseen)) is None:
            return None
        return {seat: _unpacked(hand) for seat, hand in zip(seats, hands, strict=True)}

    def doubt(self, wrong: Ask, answers: Sequence[Ask]) -> CouldHold | CouldLie:
        """The part of a failing deal that shows no answer's cards."""
        deal = self.failing_deal(wrong)
        assert deal is not None
        hand_tells = any(answer.target == wrong.target for answer in answers)
        color_tells = any(answer.color == wrong.color for answer in answers)
        # Where either would do, both are used, so that the choice is no clue.
        if color_tells or (not hand_tells and (wrong.target + wrong.color) % 2):
            return CouldHold(deal[wrong.target])
        seats = range(len(self._view.hand_sizes))
        by_seat = tuple(deal[seat][wrong.color] if seat in deal else 0 for seat in seats)
        return CouldLie(by_seat, _count(self._unseen, wrong.color) - sum(by_seat))


def _hands(view: QuartetsView, seat: int) -> set[int]:
    """Every hand that the seat's own part in the asks allows."""
    hands = {0}
    for _ in range(DEALT):
        hands = _drawing(hands, _ONE)
    for event in view.events:
        if isinstance(event, Laid) and event.seat == seat:
            hands = _losing(hands, event.color, QUARTET)
        elif isinstance(event, Asked):
            hands = {hand for hand in hands if not hand & _FOURS}
            if event.target == seat:
                hands = _losing(hands, event.color, event.given)
            elif event.seat == seat:
                hands = _asking(hands, event)
    return {hand for hand in hands if not hand & _FOURS}


def _asking(hands: set[int], asked: Asked) -> set[int]:
    one, gained = _ONE[asked.color], asked.given + (asked.draw is Draw.LUCKY)
    hands = {hand + gained * one for hand in hands if _count(hand, asked.color)}
    if asked.draw is Draw.SECRET:
        return _drawing(hands, [other for other in _ONE if other != one])
    return hands


def _drawing(hands: set[int], cards: Iterable[int]) -> set[int]:
    return {hand + card for card in cards for hand in hands}


def _losing(hands: set[int], color: int, count: int) -> set[int]:
    return {hand - count * _ONE[color] for hand in hands if _count(hand, color) == count}


def _count(hand: int, color: int) -> int:
    return hand >> 8 * color & 0xFF


def _fits(hand: int, cards: int) -> bool:
    return (cards + _GUARDS - hand) & _GUARDS == _GUARDS


def _unpacked(hand: int) -> Hand:
    return tuple(hand.to_bytes(len(COLORS), "little"))
