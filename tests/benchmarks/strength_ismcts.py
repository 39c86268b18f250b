"""OpenSpiel's information-set MCTS as a Color Quartets player."""

from random import Random
from typing import Any

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts

from bot.games.quartets.computer.deals import sample
from bot.games.quartets.computer.evidence import gather
from bot.games.quartets.rules import Ask, Asked, Laid
from bot.games.quartets.view import QuartetsView
from tests.rigs import go_fish

EXPLORATION = 1.0
_ASKS_AT_RANDOM = np.array([(1.0, 1.0)])


class _RandomRollout(mcts.RandomRolloutEvaluator):  # type: ignore[misc]
    """OpenSpiel's own, without the NumPy calls in which it would spend most of its time."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def evaluate(self, state: Any) -> Any:
        state = state.clone()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(self._rng.choices(range(8), state.pool())[0])
            else:
                state.apply_action(self._rng.choice(state.legal_actions()))
        return state.returns()


class _Bot(ismcts.ISMCTSBot):  # type: ignore[misc]
    def get_state_key(self, state: Any) -> object:
        """`go_fish` 2.0.2 lists others' secret draws in its information state, as asks of -3."""
        lines = state.information_state_string().splitlines()
        return tuple(line for line in lines if " asked -3 " not in line)


class Ismcts:
    def __init__(self, seats: int, simulations: int) -> None:
        self._game = go_fish.load(seats)
        self._simulations = simulations

    def __call__(self, view: QuartetsView, rng: Random) -> Ask:
        if _began_with_a_quartet(view):
            # `go_fish` deals such a game differently, and cannot follow it.
            return rng.choice(view.legal_moves)
        asks = [Ask(it.target, it.color) for it in view.events if isinstance(it, Asked)]
        deals = sample(gather(view), _ASKS_AT_RANDOM, self._simulations + 1, rng.getrandbits(32))
        decks = iter(deals.decks.tolist())

        def resample(*_: object) -> Any:
            game = go_fish.GoFish(self._game, next(decks))
            for ask in asks:
                game.play(ask)
            return game.state

        bot = _Bot(
            self._game,
            _RandomRollout(rng),
            EXPLORATION,
            self._simulations,
            random_state=np.random.RandomState(rng.getrandbits(32)),
        )
        bot.set_resampler(resample)
        return go_fish.ask_of(bot.step(resample()))


def _began_with_a_quartet(view: QuartetsView) -> bool:
    return bool(view.events) and isinstance(view.events[0], Laid)
