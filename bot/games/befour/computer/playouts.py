"""Plays sampled bags to the end, quickly, to see how a square turns out."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.games.compiled import Floats, Indices, Ints, compiled

# A rating's low bits hold its square and a random tiebreak, so that one maximum picks the move.
_SQUARE_BITS = 6
_LOW_BITS = _SQUARE_BITS + 3
_TAKEN = -(1 << 30)
_Ratings = NDArray[np.int32]


class Position(NamedTuple):
    seat: int
    free: Ints
    codes: Indices
    squares: Indices
    """Of each line."""
    after: Indices
    """By token and code, the next code."""
    room: Ints
    """By code, the length of a line that can still be completed, and otherwise 0."""
    rows: Ints
    """By code, the bit of the color that has four in the line."""
    threes: Ints
    """By code, the color that has a line of three, or -1."""


class Worlds(NamedTuple):
    """A row for each guess at what is hidden."""

    bags: Ints
    """Beginning with the drawn token."""
    colors: Ints
    policies: Ints
    """For each seat, which table of gains it plays by."""
    lapses: Floats


@compiled
def play_out(position: Position, worlds: Worlds, gains: Ints, squares: Ints, seed: int) -> Floats:
    """For each square, the seat's mean share of the win. A draw is shared by all."""
    shares = np.zeros(len(squares), np.float64)
    codes = np.empty(len(position.codes), np.uint8)
    live = np.empty(len(codes), np.uint16)
    blank = np.empty(65, np.int32)
    ratings = np.empty(65, np.int32)
    for world in range(len(worlds.bags)):
        for index, square in enumerate(squares):
            # Every square meets the same luck, so that the differences between them stand out.
            luck = (seed + world) * 0x2545F4914F6CDD1D
            blank[:] = _TAKEN
            for free in position.free:
                luck = _next(luck)
                blank[free] = (luck >> 60 & 7) << _SQUARE_BITS | free
            for line, code in enumerate(position.codes):
                codes[line] = code
            share = _finish(
                position, worlds, world, gains, codes, live, blank, ratings, square, luck
            )
            shares[index] += share / len(worlds.bags)
    return shares


@compiled
def _finish(
    position: Position,
    worlds: Worlds,
    world: int,
    gains: Ints,
    codes: Indices,
    live: NDArray[np.uint16],
    blank: _Ratings,
    ratings: _Ratings,
    square: int,
    luck: int,
) -> float:
    colors, lines = worlds.colors[world], position.squares
    taken_colors = alive = 0
    for color in colors:
        taken_colors |= 1 << color
    for line, code in enumerate(codes):
        live[alive] = line
        alive += position.room[code] > 0
    seat, token = position.seat, worlds.bags[world, 0]
    for move in range(1, len(position.free) + 1):
        # One pass over the open lines both places this token and rates squares for the next.
        next_seat = seat + 1 if seat + 1 < len(colors) else 0
        next_token = worlds.bags[world, min(move, len(position.free) - 1)]
        gain_by_code = gains[worlds.policies[world, next_seat], next_token]
        blank[square] = _TAKEN
        for at in range(64):
            ratings[at] = blank[at]
        rows = kept = longest = 0
        for index in range(np.uint64(alive)):
            line = live[index]
            a, b, c, d = lines[line, 0], lines[line, 1], lines[line, 2], lines[line, 3]
            code = codes[line]
            if (a == square) | (b == square) | (c == square) | (d == square):
                code = codes[line] = position.after[token, code]
                rows |= position.rows[code]
                if not position.room[code]:
                    continue
            live[np.uint64(kept)] = line
            kept += 1
            longest = max(longest, position.room[code])
            gain = gain_by_code[code] << _LOW_BITS
            ratings[a] += gain
            ratings[b] += gain
            ratings[c] += gain
            ratings[d] += gain
        if rows & taken_colors:
            return _share_of_rows(rows & taken_colors, colors[seat], colors[position.seat])
        if longest < 4:
            break
        seat, token, alive, luck = next_seat, next_token, kept, _next(luck)
        if (luck >> 48 & 0xFFFF) < worlds.lapses[world, seat] * 0x10000:
            square = luck >> 40 & 63
            while blank[square] == _TAKEN:
                square = (square + 27) & 63
        else:
            best = np.int32(_TAKEN)
            for at in range(64):
                best = max(best, ratings[at])
            square = int(best) & 63
    return _share_of_threes(position, codes, colors)


@compiled
def _share_of_rows(rows: int, placer: int, own: int) -> float:
    if rows >> placer & 1:
        return 1.0 if placer == own else 0.0
    return (rows >> own & 1) / ((rows & 1) + (rows >> 1 & 1) + (rows >> 2 & 1) + (rows >> 3))


@compiled
def _share_of_threes(position: Position, codes: Indices, colors: Ints) -> float:
    """Without the tiebreak the position has no lines of three, so all are level."""
    tally = 0
    for code in codes:
        if position.threes[code] >= 0:
            tally += 1 << 8 * position.threes[code]
    own, level = tally >> 8 * colors[position.seat] & 0xFF, 0
    for color in colors:
        threes = tally >> 8 * color & 0xFF
        if threes > own:
            return 0.0
        level += threes == own
    return 1 / level


@compiled
def _next(luck: int) -> int:
    return luck * 0x5851F42D4C957F2D + 0x14057B7EF767814F
