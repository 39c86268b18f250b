"""Seeded games for the tests of the computer players, and twins that differ only in secrets."""

from collections.abc import Iterator, Sequence
from random import Random

from bot.games.base import IllegalMoveError, Level
from bot.games.befour import rules as befour
from bot.games.befour import view as befour_view
from bot.games.befour.board import BAG, COLORS, Token, read_square
from bot.games.befour.computer import levels as befour_computer
from bot.games.quartets import rules as quartets
from bot.games.quartets import view as quartets_view
from bot.games.quartets.computer import levels as quartets_computer
from bot.games.quartets.rules import DECK, Ask, Asked, Color
from tests.games.positions import cards, padded

LITTLE_EFFORT = 0.02


def quartets_turns(
    seats: int, seed: int, level: Level = Level.EASY, deck: Sequence[Color] = ()
) -> Iterator[quartets.State]:
    """The state before each ask of a whole game."""
    rng = Random(seed)
    state = quartets.start(seats, deck or shuffled_deck(seed))
    while state.turn is not None:
        yield state
        ask = quartets_computer.choose(asker_view(state), level, rng, LITTLE_EFFORT)
        state = quartets.play(state, ask)


def shuffled_deck(seed: int) -> list[Color]:
    return Random(f"deck {seed}").sample(DECK, len(DECK))


def asker_view(state: quartets.State) -> quartets_view.QuartetsView:
    return quartets_view.view_of(state, state.turn)


def redealt(state: quartets.State, deck: Sequence[Color]) -> quartets.State | None:
    """The same asks made on another deck, if the player on turn could not tell the difference."""
    twin = quartets.start(len(state.hands), deck)
    try:
        for event in state.events:
            if isinstance(event, Asked):
                twin = quartets.play(twin, Ask(event.target, event.color))
    except IllegalMoveError:
        return None
    return twin if asker_view(twin) == asker_view(state) else None


def quartets_after(hands: str, bank: str = "", *asks: tuple[int, Color]) -> quartets.State:
    """Hands are separated by commas. The bank begins as given."""
    top = cards(f"{hands} {bank}".replace(",", " "))
    state = quartets.start(hands.count(",") + 1, padded(top, DECK))
    for target, color in asks:
        state = quartets.play(state, Ask(target, color))
    return state


def befour_states(
    seats: int, seed: int, levels: Sequence[Level] = (Level.MEDIUM,), *, tiebreak: bool = False
) -> list[befour.State]:
    """Every state of a whole game, the last included. The levels repeat around the table."""
    rng = Random(seed)
    states = [befour.start(rng.sample(COLORS, seats), rng.sample(BAG, 64), tiebreak=tiebreak)]
    while (turn := states[-1].turn) is not None:
        level = levels[turn % len(levels)]
        square = befour_computer.choose(placer_view(states[-1]), level, rng, LITTLE_EFFORT)
        states.append(befour.play(states[-1], square))
    return states


def placer_view(state: befour.State) -> befour_view.BefourView:
    return befour_view.view_of(state, state.turn)


def befour_after(colors: str, placed: str, drawn: str) -> befour.State:
    """For example `befour_after("red blue", "red a1, wild b1", "green")`."""
    moves = [move.split() for move in placed.split(",")]
    top = [Token[word.upper()] for word in (*(token for token, _ in moves), drawn)]
    state = befour.start([Token[word.upper()] for word in colors.split()], padded(top, BAG))
    for _, square in moves:
        state = befour.play(state, read_square(square))
    return state
