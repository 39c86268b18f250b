"""Plays sampled deals to the end, quickly, to see how an ask turns out.

An ask is numbered `8 * seat + color`, and a set of asks is an integer with those bits set.
"""

from typing import NamedTuple

import numpy as np

from bot.games.compiled import Floats, Ints, compiled

_EVERY_SEAT = 0x010101010101
_EVERY_COLOR = 0xFF


class Table(NamedTuple):
    """What everyone knows as the playouts begin."""

    seat: int
    top: int
    """The position in the deck of the bank's top card."""
    shown: Ints
    """Indexed by ask."""
    lacks: int
    quartets: Ints


@compiled
def play_out(
    table: Table, decks: Ints, hands: Ints, lapses: Floats, asks: Ints, seed: int
) -> Floats:
    """For each ask, the seat's mean share of the win and its mean number of quartets."""
    seats = len(table.quartets)
    results = np.zeros((len(asks), 2), np.float64)
    cards = np.empty(8 * seats, np.int64)
    shown = np.empty(8 * seats, np.int64)
    quartets = np.empty(seats, np.int64)
    for deal in range(len(decks)):
        for index, ask in enumerate(asks):
            for seat in range(seats):
                quartets[seat] = table.quartets[seat]
                for color in range(8):
                    cards[8 * seat + color] = hands[deal, seat, color]
                    shown[8 * seat + color] = table.shown[8 * seat + color]
            # Every ask meets the same luck, so that the differences between them stand out.
            luck = (seed + deal) * 0x2545F4914F6CDD1D
            _finish(table, decks[deal], lapses[deal], cards, shown, quartets, ask, luck)
            mine, level, ahead = quartets[table.seat], 0, 0
            for count in quartets:
                level += count == mine
                ahead += count > mine
            results[index, 0] += (not ahead) / level / len(decks)
            results[index, 1] += mine / len(decks)
    return results


@compiled
def _finish(
    table: Table,
    deck: Ints,
    lapses: Floats,
    cards: Ints,
    shown: Ints,
    quartets: Ints,
    ask: int,
    luck: int,
) -> None:
    """The rules again, on bits and in one loop for speed. `ask` is made first."""
    seat, top, lacks = table.seat, table.top, table.lacks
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
                    ask = _shrewd_ask(seat, legal, sure, lacks, cards, shown, draws)
                elif (luck >> 32 & 0xFFFF) < lapses[seat] * 0x10000:
                    ask = _any_of(legal, dice)
                else:
                    ask = _any_of(legal & sure or legal & ~lacks or legal, dice)
            asked = 8 * seat + (ask & 7)
            given = cards[ask]
            cards[ask] = shown[ask] = 0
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
            held, lacks, top = held | 1 << grown, lacks & ~own, top + 1
        if grown >= 0 and cards[grown] == 4:
            cards[grown] = shown[grown] = 0
            held, sure = held & ~(1 << grown), sure & ~(1 << grown)
            quartets[seat] += 1
        if not goes_again:
            seat = seat + 1 if seat + 1 < len(quartets) else 0


@compiled
def _shrewd_ask(
    seat: int, legal: int, sure: int, lacks: int, cards: Ints, shown: Ints, bank_left: bool
) -> int:
    """The searcher's own later asks, made from its own cards and public knowledge alone."""
    best = best_merit = -1
    for target in range(len(cards) // 8):
        asks = legal & _EVERY_COLOR << 8 * target
        unshown = 0
        for at in range(8 * target, 8 * target + 8):
            unshown += cards[at] - shown[at]
        while asks:
            ask = _lowest(asks)
            asks &= asks - 1
            own = 8 * seat + (ask & 7)
            hopeful = not lacks >> ask & 1
            contested = legal & sure & _EVERY_SEAT << (ask & 7)
            if bank_left and not shown[own] and cards[own] + shown[ask] < 4:
                # Showing a color invites its other holders to take it, so risk a lone card first.
                rank = 0 if contested or cards[own] == 2 else 2 if cards[own] == 1 else 1
            elif shown[ask]:
                rank = 7
            else:
                rank = 3 + cards[own] if hopeful or bank_left else 0
            # The rank picks the color, and the most cards unaccounted for pick the seat.
            merit = 32 * rank + (31 if shown[ask] else hopeful * unshown)
            if merit > best_merit:
                best, best_merit = ask, merit
    return best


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
