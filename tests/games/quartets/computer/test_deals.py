from random import Random

import numpy as np
import pytest

from bot.games.quartets.computer.deals import sample
from bot.games.quartets.computer.evidence import gather
from bot.games.quartets.computer.search import HABITS, Search
from bot.games.quartets.rules import COLORS, Ask, Color, State, play
from tests.games.sittings import (
    asker_view,
    quartets_after,
    quartets_turns,
    redealt,
    shuffled_deck,
)


def assert_sampled_deals_fit(state: State) -> None:
    deals = sample(gather(asker_view(state)), HABITS, 20, len(state.events))
    for deck, hands in zip(deals.decks[::19], deals.hands[::19], strict=True):
        twin = redealt(state, [COLORS[card] for card in deck])
        assert twin is not None
        assert [list(hand) for hand in twin.hands] == hands.tolist()


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_every_sampled_deal_looks_the_same_to_the_player(seats: int) -> None:
    for seed in range(6):
        for state in quartets_turns(seats, seed):
            assert_sampled_deals_fit(state)


def test_sampled_deals_fit_a_game_that_began_with_a_quartet() -> None:
    deck = [Color.RED] * 4 + [card for card in shuffled_deck(0) if card is not Color.RED]
    for state in quartets_turns(3, seed=0, deck=deck):
        assert_sampled_deals_fit(state)


def test_deals_come_up_as_often_as_when_shuffling_until_the_deck_fits() -> None:
    hands = "red blue blue green, green pink pink brown, yellow yellow orange red"
    state = quartets_after(hands, "purple orange", (1, Color.RED), (2, Color.PINK))
    own = [COLORS[color] for color, count in enumerate(state.hands[2]) for _ in range(count)]
    rest = [color for color in COLORS for _ in range(4 - own.count(color))]
    rng, held, weights = Random(0), [], []
    for _ in range(15_000):
        rng.shuffle(rest)
        if twin := redealt(state, [*rest[:8], *state.taken[2], *rest[8:]]):
            held.append(twin.hands)
            # A player who asks at random picks a given color less often the more colors they hold.
            weights.append(1 / len(set(rest[:4])) / len(set(rest[4:8])))
    deals = sample(gather(asker_view(state)), np.array([(1.0, 1.0)]), 30_000, 0)
    expected = np.average(held, axis=0, weights=weights)
    assert deals.hands.mean(axis=0) == pytest.approx(expected, abs=0.08)


def test_a_player_who_passes_up_a_sure_ask_probably_lacks_that_color() -> None:
    hands = "red blue blue blue, green pink pink pink, yellow yellow orange brown"
    state = quartets_after(hands, "purple purple", (2, Color.RED), (2, Color.GREEN))
    search = Search(asker_view(state), Random(0))
    assert search.chance(Ask(1, Color.RED)) < search.chance(Ask(1, Color.BLUE)) / 2


def test_deals_are_still_weighed_after_thousands_of_asks_in_vain() -> None:
    state = next(state for state in quartets_turns(6, seed=0) if not state.bank)
    for _ in range(6000):
        asks = asker_view(state).legal_moves
        state = play(state, next(ask for ask in asks if not state.hands[ask.target][ask.color]))
    assert_sampled_deals_fit(state)
    assert np.isfinite(sample(gather(asker_view(state)), HABITS, 20, 0).lapses).all()
