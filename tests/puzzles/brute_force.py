"""Second solvers, which import nothing from the bot and read only a puzzle's English alt text."""

import re
from collections import Counter
from functools import cache
from itertools import combinations_with_replacement

import numpy as np
from numba import njit

CARDS = ("red", "orange", "yellow", "green", "blue", "purple", "pink", "brown")


def sure_asks(alt):
    """Tries every deal and every secret draw. Gives the sure asks, and all the legal ones."""
    me, held, sizes, bank, log = _read_table(alt)
    laid = Counter({color: 4 for _, what, _, color, _ in log if what == "lays"})
    unseen = Counter(dict.fromkeys(CARDS, 4)) - laid - held
    others = [seat for seat in range(len(sizes)) if seat != me]
    assert unseen.total() == bank + sum(sizes[seat] for seat in others)
    hands = {seat: _possible_hands(seat, log, unseen) for seat in others}
    assert all(len(hand) == sizes[seat] for seat in others for hand in hands[seat])

    def can_deal(choices):
        @cache
        def from_seat(index, left):
            if index == len(choices):
                return True
            rests = (_without(left, hand) for hand in choices[index])
            return any(rest is not None and from_seat(index + 1, rest) for rest in rests)

        return from_seat(0, tuple(sorted(unseen.elements())))

    def can_fail(target, color):
        lacking = [hand for hand in hands[target] if color not in hand]
        return can_deal(sorted((hands | {target: lacking}).values(), key=len))

    assert can_deal(sorted(hands.values(), key=len))
    legal = [{"ask": seat, "color": color} for seat in others if sizes[seat] for color in held]
    return [ask for ask in legal if not can_fail(ask["ask"], ask["color"])], legal


def _read_table(alt):
    head = r"seat (\d), with (.*?)\. Cards held, from seat 1 on: (.*?)\. Bank: (\d+)\. .*?: (.*)"
    me, hand, sizes, bank, asks = re.search(head, alt).groups()
    held = Counter({color: int(count) for count, color in re.findall(r"(\d) (\w+)", hand)})
    log = []
    for sentence in asks.rstrip(".").split(". "):
        parts = re.fullmatch(r"(\d) (asks|lays) (\d) (\w+)(?:, (.*))?", sentence)
        seat, what, target, color, answer = parts.groups()
        log.append((int(seat) - 1, what, int(target) - 1, color, answer))
    return int(me) - 1, held, [int(size) for size in sizes.split(", ")], int(bank), log


def _possible_hands(seat, log, unseen):
    hands = set(combinations_with_replacement(sorted(CARDS), 4))
    for actor, what, target, color, answer in log:
        if what == "lays":
            if actor == seat:
                hands = {_without(hand, [color] * 4) for hand in hands} - {None}
            continue
        hands = {hand for hand in hands if all(hand.count(card) < 4 for card in hand)}
        given = int(answer[-1]) if answer.startswith("gets") else 0
        if target == seat:
            hands = {_without(h, [color] * given) for h in hands if h.count(color) == given}
        elif actor == seat:
            gains = [[color] * (given + (answer == "draws it"))]
            if answer == "draws":
                gains = [[card] for card in CARDS if card != color]
            hands = {tuple(sorted([*h, *gain])) for h in hands if color in h for gain in gains}
    return [hand for hand in hands if Counter(hand) <= unseen]


def _without(cards, taken):
    left = list(cards)
    for card in taken:
        if card not in left:
            return None
        left.remove(card)
    return tuple(left)


EMPTY, WILD = 0, 1
TOKENS = {"wild": WILD, "red": 2, "yellow": 3, "green": 4, "blue": 5}
_ROWS = np.array(
    [
        [(y + step * down) * 8 + x + step * right for step in range(4)]
        for y in range(8)
        for x in range(8)
        for right, down in ((1, 0), (0, 1), (1, 1), (-1, 1))
        if 0 <= x + 3 * right < 8 and y + 3 * down < 8
    ]
)
_THROUGH = np.array(
    [[*np.flatnonzero((at == _ROWS).any(axis=1)), *[-1] * 17][:17] for at in range(64)]
)


def forcing_squares(alt, turns=None):
    """Tries every square at every move. Gives those that win within the turns shown."""
    colors = re.search(r"Your color: (\w+)\. Your rival's: (\w+)\.", alt).groups()
    own, rival = (TOKENS[color] for color in colors)
    board = np.zeros(64, np.int64)
    for color, squares in re.findall(r"Squares with (\w+): (.*?)\.", alt):
        for column, row in squares.split():
            board[(int(row) - 1) * 8 + "abcdefgh".index(column)] = TOKENS[color]
    coming = [TOKENS[color] for color in re.findall(r"(\w+) for you", alt)]
    tokens = np.array(coming[: 2 * turns - 1] if turns else coming)
    return [
        f"{'abcdefgh'[at % 8]}{at // 8 + 1}"
        for at in range(64)
        if board[at] == EMPTY and _wins(board, at, tokens, 0, own, rival)
    ]


@njit
def _has_row(board, at, color):
    for row in _THROUGH[at]:
        if row < 0:
            break
        colored = wilds = 0
        for step in range(4):
            colored += board[_ROWS[row, step]] == color
            wilds += board[_ROWS[row, step]] == WILD
        if colored and colored + wilds == 4:
            return True
    return False


@njit
def _any_row_is_open(board):
    for row in range(len(_ROWS)):
        gaps, color, mixed = 0, EMPTY, False
        for step in range(4):
            token = board[_ROWS[row, step]]
            gaps += token == EMPTY
            if token > WILD:
                mixed |= color != EMPTY and color != token
                color = token
        if gaps and not mixed:
            return True
    return False


@njit
def _wins(board, at, tokens, ply, own, rival):
    """Whether the solver wins once token number `ply` is on `at`."""
    board[at] = tokens[ply]
    solver_moved = ply % 2 == 0
    mine = _has_row(board, at, own)
    if mine:
        won = solver_moved or not _has_row(board, at, rival)
    elif ply == len(tokens) - 1 or _has_row(board, at, rival) or not _any_row_is_open(board):
        won = False
    else:
        # The rival needs one way out, and the solver one way on.
        won = solver_moved
        for square in range(64):
            if board[square] == EMPTY and _wins(board, square, tokens, ply + 1, own, rival) != won:
                won = not won
                break
    board[at] = EMPTY
    return won
