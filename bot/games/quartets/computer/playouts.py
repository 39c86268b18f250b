"""Plays sampled deals to the end, quickly, to see how an ask turns out.

An ask is numbered `8 * seat + color`, and a set of asks is an integer with those bits set.
"""

from typing import NamedTuple

import numpy as np

from bot.games.compiled import Floats, Ints, compiled

_EVERY_SEAT = 0x010101010101
_EVERY_COLOR = 0xFF
_ATTENTIVE = 0.2
"""A seat that lapses less often than this lacks any color whose sure ask it passes up."""

WEIGHTS_SHAPE = (4, 3, 2, 4, 3, 4)
"""By the bank's stage, the color's cards held less one, whether that is known, its cards that are
unaccounted for, and where it is shown (nowhere, at the target, only elsewhere). For each: the
ask's worth, and what is added for the chance that the target hides the color, for the chance that
another rival does, and for asking the next seat."""


class Table(NamedTuple):
    """What the searcher knows as the playouts begin."""

    seat: int
    top: int
    """The position in the deck of the bank's top card."""
    shown: Ints
    """Indexed by ask."""
    lacks: int
    quartets: Ints
    room: Floats
    """By ask, about how many of the seat's unshown cards could be of the color."""
    weights: Floats


class _Scratch(NamedTuple):
    """One playout's state."""

    cards: Ints
    shown: Ints
    room: Floats
    quartets: Ints
    unshown: Ints
    """By seat."""


@compiled
def play_out(
    table: Table, decks: Ints, hands: Ints, lapses: Floats, asks: Ints, seed: int
) -> Floats:
    """For each ask, the seat's mean share of the win and its mean number of quartets."""
    seats = len(table.quartets)
    results = np.zeros((len(asks), 2), np.float64)
    cards = np.empty(8 * seats, np.int64)
    shown = np.empty(8 * seats, np.int64)
    room = np.empty(8 * seats, np.float64)
    quartets, unshown = np.empty(seats, np.int64), np.empty(seats, np.int64)
    scratch = _Scratch(cards, shown, room, quartets, unshown)
    for deal in range(len(decks)):
        for index, ask in enumerate(asks):
            for seat in range(seats):
                quartets[seat] = table.quartets[seat]
                for color in range(8):
                    cards[8 * seat + color] = hands[deal, seat, color]
                    shown[8 * seat + color] = table.shown[8 * seat + color]
                    room[8 * seat + color] = table.room[8 * seat + color]
            # Every ask meets the same luck, so that the differences between them stand out.
            luck = (seed + deal) * 0x2545F4914F6CDD1D
            _finish(table, decks[deal], lapses[deal], scratch, ask, luck)
            mine, level, ahead = quartets[table.seat], 0, 0
            for count in quartets:
                level += count == mine
                ahead += count > mine
            results[index, 0] += (not ahead) / level / len(decks)
            results[index, 1] += mine / len(decks)
    return results


@compiled
def _finish(
    table: Table, deck: Ints, lapses: Floats, scratch: _Scratch, ask: int, luck: int
) -> None:
    """The rules again, on bits and in one loop for speed. `ask` is made first."""
    seat, top, lacks = table.seat, table.top, table.lacks
    cards, shown, room, quartets, _ = scratch
    held = sure = 0
    for at in range(len(cards)):
        held |= (cards[at] > 0) << at
        sure |= (shown[at] > 0) << at
    while held or top < len(deck):
        own = _EVERY_COLOR << 8 * seat
        goes_again, draws = False, top < len(deck)
        if not held & own:  # Refills, or is skipped.
            asked, goes_again = -1, draws
        elif not held & ~own:  # Has nobody to ask.
            asked, draws = -1, False
        else:
            if ask < 0:
                luck = luck * 0x5851F42D4C957F2D + 0x14057B7EF767814F
                legal = (held >> 8 * seat & _EVERY_COLOR) * _seats_in(held & ~own)
                dice = luck >> 48 & 0xFFFF
                if seat == table.seat:
                    ask = _own_ask(table, scratch, legal, lacks, len(deck) - top)
                elif (luck >> 32 & 0xFFFF) < lapses[seat] * 0x10000:
                    ask = _any_of(legal, dice)
                else:
                    ask = _any_of(legal & sure or legal & ~lacks or legal, dice)
                if lapses[seat] < _ATTENTIVE and not shown[ask]:
                    passed_up = sure & ~own
                    while passed_up:
                        room[8 * seat + (_lowest(passed_up) & 7)] = 0
                        passed_up &= passed_up - 1
            asked = 8 * seat + (ask & 7)
            given = cards[ask]
            cards[ask] = shown[ask] = room[ask] = 0
            held, sure, lacks = held & ~(1 << ask), sure & ~(1 << ask), lacks | 1 << ask
            if not given and draws and deck[top] == ask & 7:
                given, top = 1, top + 1
            cards[asked] += given
            shown[asked] = max(shown[asked], 1) + given
            sure |= 1 << asked
            goes_again, draws, ask = given > 0, draws and not given, -1
        grown = asked
        if draws:
            grown = 8 * seat + deck[top]
            cards[grown] += 1
            for at in range(8 * seat, 8 * seat + 8):
                room[at] += at != asked
            held, lacks, top = held | 1 << grown, lacks & ~own, top + 1
        if grown >= 0 and cards[grown] == 4:
            cards[grown] = shown[grown] = 0
            held, sure = held & ~(1 << grown), sure & ~(1 << grown)
            quartets[seat] += 1
        if not goes_again:
            seat = seat + 1 if seat + 1 < len(quartets) else 0


@compiled
def _own_ask(table: Table, scratch: _Scratch, legal: int, lacks: int, bank: int) -> int:
    """The searcher's own later asks, made from its own cards and public knowledge alone."""
    cards, shown, room, _, unshown = scratch
    seat, seats = table.seat, len(unshown)
    for rival in range(seats):
        count = 0
        for at in range(8 * rival, 8 * rival + 8):
            count += cards[at] - shown[at]
        unshown[rival] = count * (rival != seat)
    stage = (bank > 0) + (bank > 3) + (bank > 9)
    following = seat + 1 if seat + 1 < seats else 0
    best, best_merit = -1, -np.inf
    for color in range(8):
        asks, own = legal & _EVERY_SEAT << color, 8 * seat + color
        if not asks:
            continue
        seen, hiding = -shown[own], 0.0
        for rival in range(seats):
            seen += shown[8 * rival + color]
            hiding += min(room[8 * rival + color], unshown[rival])
        missing, scale = 4 - cards[own] - seen, 1 / (hiding + bank + 1e-9)
        weights = table.weights[stage, cards[own] - 1, min(shown[own], 1), missing]
        while asks:
            ask = _lowest(asks)
            asks &= asks - 1
            here = min(room[ask], unshown[ask >> 3])
            if not (bank or shown[ask] or here * missing):
                # With nothing to draw, asking in vain could go on for ever.
                merit = -1e9 - (lacks >> ask & 1)
            else:
                where = 1 if shown[ask] else 2 if seen else 0
                merit = (
                    weights[where, 0]
                    + weights[where, 1] * _chance_of_any(here * scale, missing)
                    + weights[where, 2] * _chance_of_any((hiding - here) * scale, missing)
                    + weights[where, 3] * (ask >> 3 == following)
                )
            if merit > best_merit:
                best, best_merit = ask, merit
    return best


@compiled
def _chance_of_any(each: float, cards: int) -> float:
    none = 1 - each
    return 1 - (none if cards > 0 else 1) * (none if cards > 1 else 1) * (none if cards > 2 else 1)


@compiled
def _seats_in(asks: int) -> int:
    """The lowest bit of each seat that has any bit set."""
    asks |= asks >> 4
    asks |= asks >> 2
    return (asks | asks >> 1) & _EVERY_SEAT


@compiled
def _any_of(asks: int, dice: int) -> int:
    for _ in range(dice * _count(asks) >> 16):
        asks &= asks - 1
    return _lowest(asks)


@compiled
def _lowest(asks: int) -> int:
    return _count(~asks & (asks - 1))


@compiled
def _count(bits: int) -> int:
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count
