"""Samples decks that fit the evidence, in proportion to how well they explain the others' asks.

It is a Metropolis walk that swaps hidden cards. Counts by color are packed a byte each into one
integer, so that one subtraction compares all eight.
"""

from typing import NamedTuple

import numpy as np

from bot.games.compiled import Floats, Ints, compiled

NO_COLOR = -1
GUARD = 0x40
_ONES = 0x0101010101010101
_GUARDS = GUARD * _ONES

_DEALS_A_WALK = 256
"""Swaps alone cannot always lead from one fitting deck to another, so the walk restarts."""
_WARM_UP_STEPS = 400
_STEPS_A_DEAL = 6
_REPAIR_STEPS = 4000
"""A repair that takes longer is in a dead end, and a new shuffle is quicker."""
_MOST_REPAIRS = 10_000
_WORSENING_CHANCE = 0.003


class Evidence(NamedTuple):
    deck: Ints
    """Right where the viewer has seen it, and in any order elsewhere."""
    hidden: Ints
    """The positions in the deck that the viewer has not seen."""
    bank: Ints
    """Those of them that nobody has drawn."""
    takers: Ints
    """For each position, the seat that took it in secret. The bank counts as one seat more."""
    cards: Ints
    """A row for each secret card, seat by seat: its position, the fewest and the most of each
    color among its seat's cards so far, and a color that it is not."""
    card_starts: Ints
    choices: Ints
    """A row for each ask by another seat: its latest secret card, what gives the colors held, the
    sure and the hopeful asks for each color, the seats to ask, and whether the ask made was
    sure (2), hopeful (1) or known to fail (0)."""
    choice_starts: Ints
    traded: Ints
    """For each seat and color, the cards gained less those lost in public."""


class Deals(NamedTuple):
    decks: Ints
    hands: Ints
    lapses: Floats
    """For each deal and seat, how often that seat seems to ask without thinking."""


@compiled
def sample(evidence: Evidence, habits: Floats, count: int, seed: int) -> Deals:
    """`habits` has a row for each kind of player: how common it is, and its rate of lapses."""
    np.random.seed(seed)
    seats = len(evidence.traded)
    decks = np.empty((count, len(evidence.deck)), np.int64)
    hands = np.empty((count, seats, evidence.traded.shape[1]), np.int64)
    lapses = np.empty((count, seats), np.float64)
    deck = evidence.deck.copy()
    counts = np.empty(len(deck), np.int64)
    fits = np.empty((seats + 1, 2), np.float64)
    for deal in range(count):
        steps = _STEPS_A_DEAL
        if deal % _DEALS_A_WALK == 0:
            _start_afresh(evidence, deck, counts)
            for seat in range(seats + 1):
                fits[seat, 0], fits[seat, 1] = _fit(evidence, habits, deck, seat, counts)
            steps = _WARM_UP_STEPS
        _walk(evidence, habits, deck, counts, fits, steps)
        _shuffle(deck, evidence.bank)
        for seat in range(seats):
            lapses[deal, seat] = fits[seat, 1]
            for color in range(hands.shape[2]):
                hands[deal, seat, color] = evidence.traded[seat, color]
        for position, color in enumerate(deck):
            decks[deal, position] = color
            if evidence.takers[position] < seats:
                hands[deal, evidence.takers[position], color] += 1
    return Deals(decks, hands, lapses)


@compiled
def _start_afresh(evidence: Evidence, deck: Ints, counts: Ints) -> None:
    for _ in range(_MOST_REPAIRS):
        _shuffle(deck, evidence.hidden)
        if _repair(evidence, deck, counts):
            return
    raise ValueError("no deck fits this view")


@compiled
def _repair(evidence: Evidence, deck: Ints, counts: Ints) -> bool:
    """Swaps hidden cards until no condition is broken, and says whether it got there."""
    breaches = np.empty(len(evidence.traded) + 1, np.int64)
    total = 0
    for seat in range(len(breaches)):
        breaches[seat] = _breaches(evidence, deck, seat, counts)
        total += breaches[seat]
    for _ in range(_REPAIR_STEPS):
        if not total:
            return True
        here, there = _two_of(evidence.hidden)
        one, other = evidence.takers[here], evidence.takers[there]
        _swap(deck, here, there)
        first = _breaches(evidence, deck, one, counts)
        second = _breaches(evidence, deck, other, counts)
        worse = first - breaches[one] + (second - breaches[other] if one != other else 0)
        if worse <= 0 or np.random.random() < _WORSENING_CHANCE**worse:
            breaches[one], breaches[other] = first, second
            total += worse
        else:
            _swap(deck, here, there)
    return False


@compiled
def _walk(
    evidence: Evidence, habits: Floats, deck: Ints, counts: Ints, fits: Floats, steps: int
) -> None:
    for _ in range(steps):
        here, there = _two_of(evidence.hidden)
        if deck[here] == deck[there]:
            continue
        one, other = evidence.takers[here], evidence.takers[there]
        _swap(deck, here, there)
        first = second = _fit(evidence, habits, deck, one, counts)
        odds = first[0] / fits[one, 0]
        if odds and one != other:
            second = _fit(evidence, habits, deck, other, counts)
            odds *= second[0] / fits[other, 0]
        if odds and np.random.random() < odds:
            fits[one, 0], fits[one, 1] = first
            fits[other, 0], fits[other, 1] = second
        else:
            _swap(deck, here, there)


@compiled
def _breaches(evidence: Evidence, deck: Ints, seat: int, counts: Ints) -> int:
    """How many of the seat's conditions are broken. Leaves its running counts in `counts`."""
    cards, start = evidence.cards, evidence.card_starts[seat]
    running = too_few = too_many = misdrawn = 0
    for card in range(start, evidence.card_starts[seat + 1]):
        color = deck[cards[card, 0]]
        running += 1 << 8 * color
        counts[card - start] = running
        too_few |= ~((running | _GUARDS) - cards[card, 1])
        too_many |= ~((cards[card, 2] | _GUARDS) - running)
        misdrawn += color == cards[card, 3]
    return _sum_bytes((too_few >> 6 & _ONES) + (too_many >> 6 & _ONES)) + misdrawn


@compiled
def _fit(
    evidence: Evidence, habits: Floats, deck: Ints, seat: int, counts: Ints
) -> tuple[float, float]:
    """The chance that the seat asked as it did, were this the deck, and its likely lapse rate."""
    if _breaches(evidence, deck, seat, counts):
        return 0.0, 0.0
    choices = evidence.choices
    total = lapses = 0.0
    for habit in range(len(habits)):
        chance, lapse = habits[habit, 0], habits[habit, 1]
        for at in range(evidence.choice_starts[seat], evidence.choice_starts[seat + 1]):
            held = ((counts[choices[at, 0]] + choices[at, 1]) & _GUARDS) >> 6
            legal = _sum_bytes(held) * choices[at, 4]
            sure = _sum_bytes(held * 0xFF & choices[at, 2])
            hopeful = _sum_bytes(held * 0xFF & choices[at, 3])
            was_safest = choices[at, 5] == (2 if sure else 1 if hopeful else 0)
            chance *= lapse / legal + was_safest * (1 - lapse) / (sure or hopeful or legal)
        total += chance
        lapses += chance * lapse
    return total, lapses / total


@compiled
def _sum_bytes(packed: int) -> int:
    return packed * _ONES >> 56


@compiled
def _two_of(positions: Ints) -> tuple[int, int]:
    spot = np.random.random() * len(positions)
    return positions[int(spot)], positions[int((spot - int(spot)) * len(positions))]


@compiled
def _shuffle(deck: Ints, positions: Ints) -> None:
    for index in range(1, len(positions)):
        _swap(deck, positions[index], positions[int(np.random.random() * (index + 1))])


@compiled
def _swap(deck: Ints, here: int, there: int) -> None:
    deck[here], deck[there] = deck[there], deck[here]
