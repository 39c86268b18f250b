"""Learns the asks of `hard`'s playouts: `python -m tests.benchmarks.strength_quartets_training`.

An evolution strategy: it plays the same deals with the weights nudged one way and the other, and
moves toward whichever won more.
"""

import numpy as np
from tqdm import trange

from bot.games.compiled import Floats, Ints
from bot.games.quartets.computer.playouts import WEIGHTS_SHAPE, Table, play_out
from bot.games.quartets.computer.search import HABITS, QUARTET_WORTH, WEIGHTS_FILE
from bot.games.quartets.rules import COLORS, DEALT, DECK, MAX_SEATS, MIN_SEATS, QUARTET

FIRST_STEPS, LATER_STEPS = 160, 25
"""At three seats, and at each larger table, which starts from the one before."""
NUDGES, GAMES = 200, 250
NUDGE, STEP = 0.25, 0.1
RIVALS = (0.8, 0.15, 0.05)
"""How often a rival has each of the `HABITS`."""
_OWN_CHOICE = np.array([-1])


def main() -> None:
    rng = np.random.default_rng(0)
    weights = np.zeros(WEIGHTS_SHAPE)
    weights[..., 1] = 1
    weights[..., 1, 0] = 1
    learned = []
    for seats in range(MIN_SEATS, MAX_SEATS + 1):
        weights = _train(weights, seats, LATER_STEPS if learned else FIRST_STEPS, rng)
        learned.append(weights)
    np.save(WEIGHTS_FILE, np.array(learned, np.float32))


def _train(weights: Floats, seats: int, steps: int, rng: np.random.Generator) -> Floats:
    decks, hands, lapses = _deals(seats, rng)
    shown, quartets = np.zeros(seats * len(COLORS), np.int64), np.zeros(seats, np.int64)
    room = np.full(len(shown), float(DEALT))
    momentum = np.zeros(WEIGHTS_SHAPE)
    for step in (progress := trange(steps, desc=f"{seats} seats")):
        slope, won = np.zeros(WEIGHTS_SHAPE), 0.0
        for _ in range(NUDGES):
            nudge, start = _nudge(rng), int(rng.integers(len(decks) - GAMES))
            some, seed = slice(start, start + GAMES), int(rng.integers(1 << 32))
            for sign in (1, -1):
                tried = weights + sign * NUDGE * nudge
                table = Table(0, seats * DEALT, shown, 0, quartets, room, tried)
                [(share, laid)] = play_out(
                    table, decks[some], hands[some], lapses[some], _OWN_CHOICE, seed
                )
                slope += sign * (share + QUARTET_WORTH * laid) * nudge
                won += share / NUDGES / 2
        momentum = 0.7 * momentum + 0.3 * slope / slope.std()
        weights = weights + STEP * (1.5 - step / steps) * momentum
        progress.set_postfix(won=f"{won:.1%}", refresh=False)
    return weights


def _nudge(rng: np.random.Generator) -> Floats:
    """Part of it is shared between stages and between hands, so that rare cases learn too."""
    stages, held, known, missing, where, terms = WEIGHTS_SHAPE
    return (
        0.7 * rng.standard_normal(WEIGHTS_SHAPE)
        + 0.5 * rng.standard_normal((1, held, known, missing, where, terms))
        + 0.5 * rng.standard_normal((stages, 1, known, 1, where, terms))
    )


def _deals(seats: int, rng: np.random.Generator) -> tuple[Ints, Ints, Floats]:
    decks = rng.permuted(np.tile(np.array(DECK, np.int64), (200_000, 1)), axis=1)
    dealt = decks[:, : seats * DEALT].reshape(-1, seats, DEALT, 1)
    hands = (dealt == np.arange(len(COLORS))).sum(axis=2)
    plain = hands.max(axis=(1, 2)) < QUARTET
    return decks[plain], hands[plain], rng.choice(HABITS[:, 1], (plain.sum(), seats), p=RIVALS)


if __name__ == "__main__":
    main()
