"""Short ways to write a position."""

from collections import Counter

from bot.games.befour import rules as befour
from bot.games.befour.board import BAG, Token, read_square
from bot.games.quartets import rules as quartets
from bot.games.quartets.rules import COLORS, DECK, Color

TOKENS = {token.word[0]: token for token in Token}


def cards(text):
    return [Color[word.upper()] for word in text.split()]


def padded(start, whole):
    """`start`, and then the rest of `whole` with its kinds taking turns."""
    left = Counter(whole) - Counter(start)
    return [*start, *(kind for n in range(max(left.values())) for kind in left if left[kind] > n)]


def deck(text):
    return [card.word for card in padded(cards(text), DECK)]


def bag(letters):
    return [token.word for token in padded([TOKENS[letter] for letter in letters], BAG)]


def table(*hands, bank="", turn=0):
    """Every color that is in no hand and not in the bank counts as laid by the last seat."""
    held = [cards(hand) for hand in hands]
    in_play = {card for hand in held for card in hand} | set(cards(bank))
    laid = tuple(color for color in COLORS if color not in in_play)
    return quartets.State(
        hands=tuple(tuple(hand.count(color) for color in COLORS) for hand in held),
        bank=tuple(cards(bank)),
        taken=tuple(map(tuple, held)),
        quartets=(*[()] * (len(hands) - 1), laid),
        events=(),
        turn=turn,
    )


def placed(colors, moves, tiebreak=False):
    """`moves` like "r:a1 w:b1": the token drawn, and where it goes."""
    steps = [move.split(":") for move in moves.split()]
    drawn = padded([TOKENS[letter] for letter, _ in steps], BAG)
    state = befour.start([TOKENS[letter] for letter in colors], drawn, tiebreak=tiebreak)
    for _, square in steps:
        state = befour.play(state, read_square(square))
    return state
