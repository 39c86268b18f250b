"""Plays one round of many games at once: a given square, and then each rival's reply."""

from typing import NamedTuple

import numpy as np

from bot.games.compiled import Floats, Indices, Ints, compiled


class Rules(NamedTuple):
    squares: Indices
    """Of each line."""
    after: Indices
    """By token and code, the next code."""
    rows: Ints
    """By code, the bit of the color that has four in the line."""
    gains: Ints
    """By policy, token and code, what a rival thinks that token adds to such a line."""


class Games(NamedTuple):
    """A row for each game. Seats are counted from the one that moves first."""

    boards: Ints
    """For each kind of token, a bit for each square."""
    codes: Indices
    bags: Ints
    """The tokens still to place, in order."""
    colors: Ints
    policies: Ints
    lapses: Floats
    luck: Ints


@compiled
def play_round(rules: Rules, games: Games, squares: Ints, loss: float) -> Floats:
    """Changes the boards and codes. Returns each row's worth to the first seat, or else 0."""
    worths = np.zeros(len(squares), np.float64)
    ratings = np.empty(64, np.int64)
    for game, square in enumerate(squares):
        board, codes, colors = games.boards[game], games.codes[game], games.colors[game]
        luck = games.luck[game]
        for seat in range(min(len(colors), games.bags.shape[1])):
            token, luck = games.bags[game, seat], _next(luck)
            if seat:
                ratings[:] = 0
                if (luck >> 48 & 0xFFFF) >= games.lapses[game, seat] * 0x10000:
                    _rate(rules, rules.gains[games.policies[game, seat], token], codes, ratings)
                square = _best_free(ratings, board, luck)
            board[token] |= 1 << square
            share = _share(_place(rules, codes, token, square), colors, seat)
            if share >= 0:
                worths[game] = share - (1 - share) * loss
                break
    return worths


@compiled
def _rate(rules: Rules, gains: Ints, codes: Indices, ratings: Ints) -> None:
    for line, code in enumerate(codes):
        if gains[code]:
            for at in range(4):
                ratings[rules.squares[line, at]] += gains[code]


@compiled
def _best_free(ratings: Ints, board: Ints, luck: int) -> int:
    """A rating's low bits take a random tiebreak and its square, so one maximum picks the move."""
    taken, best = board[0] | board[1] | board[2] | board[3] | board[4], -(1 << 62)
    for square in range(64):
        luck = _next(luck)
        if not taken >> square & 1:
            best = max(best, ratings[square] << 16 | (luck >> 54 & 0x3FF) << 6 | square)
    return best & 63


@compiled
def _place(rules: Rules, codes: Indices, token: int, square: int) -> int:
    """Returns a bit for each color that gets a row."""
    rows, lines = 0, rules.squares
    for line in range(len(codes)):
        a, b, c, d = lines[line, 0], lines[line, 1], lines[line, 2], lines[line, 3]
        if (a == square) | (b == square) | (c == square) | (d == square):
            codes[line] = rules.after[token, codes[line]]
            rows |= rules.rows[codes[line]]
    return rows


@compiled
def _share(rows: int, colors: Ints, placer: int) -> float:
    """The first seat's share of the win, or -1 if nobody has won."""
    if rows >> colors[placer] & 1:
        return 0.0 if placer else 1.0
    winners = 0
    for color in colors:
        winners += rows >> color & 1
    return float(rows >> colors[0] & 1) / winners if winners else -1.0


@compiled
def _next(luck: int) -> int:
    return luck * 0x5851F42D4C957F2D + 0x14057B7EF767814F
