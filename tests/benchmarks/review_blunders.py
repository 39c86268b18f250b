"""Plays BeFOUR games against `hard`, and plants one blunder in each.

A blunder is defined by counting on the board alone, with nothing of the review's or of `hard`'s.
It harms the player given the true colors, which the player may have had no way to know.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from bot.games.base import Level
from bot.games.befour.board import LINES, SQUARES, Token
from bot.games.befour.game import BEFOUR, TIEBREAK
from bot.games.befour.rules import State

LATEST_START = 40
"""A blunder is planted at the first chance after a random move, up to this one."""


class Tally(NamedTuple):
    """What the board holds after a move. A gap is a free square that would finish a row."""

    wins: bool
    loses: bool
    own_gaps: int
    rival_gaps: int


Rule = Callable[[Tally, Tally, Tally], bool]
"""Of the board before the move, after it, and after another that is no worse in any way."""

KINDS: dict[str, Rule] = {
    "passed up a win": lambda now, made, other: other.wins and not made.loses,
    "finished a rival's row": lambda now, made, other: made.loses,
    "left a rival's three unblocked": lambda now, made, other: (
        not made.loses and made.rival_gaps == now.rival_gaps > other.rival_gaps == 0
    ),
    "gave a rival three": lambda now, made, other: (
        not made.loses and made.rival_gaps > now.rival_gaps == other.rival_gaps == 0
    ),
    "blocked their own three": lambda now, made, other: (
        not made.loses and made.own_gaps < now.own_gaps <= other.own_gaps
    ),
    "passed up two ways to win": lambda now, made, other: (
        not made.loses and made.own_gaps == 0 and other.own_gaps >= 2
    ),
}


@dataclass(frozen=True)
class Planted:
    kind: str
    seat: int
    number: int
    states: list[State]
    """Before each move, and after the last."""


def planted_game(kinds: Sequence[str], seats: int, *, tiebreak: bool, rng: Random) -> Planted:
    """`medium` plays the one seat apart from its blunder, and `hard` the others.

    The blunder is of the first of `kinds` that the game gives any chance for.
    """
    rules = frozenset({TIEBREAK} if tiebreak else ())
    while True:
        seat, earliest = rng.randrange(seats), rng.randrange(LATEST_START)
        start = BEFOUR.start(seats, BEFOUR.deal(seats, rng), rules)
        states: list[State] = []
        for kind, state in _tries(_played(start, seat, rng), states, kinds, earliest):
            if state.turn == seat and (chance := _chance(state, kind, rng)):
                before, square = chance
                number, rest = len(before.events), _played(BEFOUR.play(before, square), seat, rng)
                return Planted(kind, seat, number, [*states[:number], before, *rest])


def _tries(
    game: Iterator[State], states: list[State], kinds: Sequence[str], earliest: int
) -> Iterator[tuple[str, State]]:
    """Plays no further than it must, into `states`. Earlier moves come last, latest first."""
    for kind in kinds:
        yield from ((kind, state) for state in states[earliest:])
        for state in game:
            states.append(state)
            if len(states) > earliest:
                yield kind, state
        yield from ((kind, state) for state in reversed(states[:earliest]))


def _played(state: State, seat: int, rng: Random) -> Iterator[State]:
    yield state
    while state.turn is not None:
        level = Level.MEDIUM if state.turn == seat else Level.HARD
        state = BEFOUR.play(state, BEFOUR.choose(BEFOUR.view(state, state.turn), level, rng))
        yield state


def _chance(state: State, kind: str, rng: Random) -> tuple[State, int] | None:
    """Draws whichever token allows the blunder, as waiting for one would take many more games."""
    drawn = len(state.events)
    tokens = sorted(set(state.bag[drawn:]))
    for token in rng.sample(tokens, len(tokens)):
        bag = list(state.bag)
        bag[bag.index(token, drawn)], bag[drawn] = bag[drawn], token
        redrawn = replace(state, bag=tuple(bag))
        if squares := blunders(redrawn, kind):
            return redrawn, rng.choice(squares)
    return None


def blunders(state: State, kind: str) -> list[int]:
    free = [square for square in SQUARES if state.board[square] is None]
    lines = [line for line in LINES if 1 <= sum(state.board[it] is None for it in line) <= 2]
    lines = [it for it in lines if len({state.board[at] for at in it} - {None, Token.WILD}) <= 1]
    now, near = _tally(state, None, lines), {square for line in lines for square in line}
    tallies = {it: _tally(state, it, lines) if it in near else now for it in free}
    others = {tally for tally in tallies.values() if not tally.loses}
    if any(other.wins for other in others) != (kind == "passed up a win"):
        return []
    return [
        square
        for square, made in tallies.items()
        if not made.wins
        and any(_no_worse(other, made) and KINDS[kind](now, made, other) for other in others)
    ]


def _no_worse(other: Tally, made: Tally) -> bool:
    level = other.own_gaps >= made.own_gaps and other.rival_gaps <= made.rival_gaps
    return other.wins or made.loses or level


def _tally(state: State, square: int | None, lines: list[tuple[int, ...]]) -> Tally:
    assert state.turn is not None
    own, left = state.colors[state.turn], set(state.bag[len(state.events) + 1 :])
    rows, own_gaps, rival_gaps = set(), set(), set()
    for line in lines:
        tokens = [state.token if it == square else state.board[it] for it in line]
        for color in state.colors:
            if color in tokens and set(tokens) <= {color, Token.WILD, None}:
                if None not in tokens:
                    rows.add(color)
                elif tokens.count(None) == 1 and left & {color, Token.WILD}:
                    (own_gaps if color is own else rival_gaps).add(line[tokens.index(None)])
    return Tally(own in rows, bool(rows) and own not in rows, len(own_gaps), len(rival_gaps))
