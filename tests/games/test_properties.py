"""What must hold for every game, over seeded random play."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games import records
from bot.games.befour.board import BAG, COLORS, Token
from bot.games.befour.game import BEFOUR
from bot.games.quartets.game import QUARTETS
from bot.games.quartets.rules import DECK
from bot.games.registry import GAMES

seeded = settings(max_examples=60, derandomize=True, deadline=None, database=None)
seeds = st.integers(0, 2**32)


def random_game(game, seed):
    rng = Random(seed)
    seats = rng.randint(game.min_seats, game.max_seats)
    deal = game.deal(seats, rng)
    states, moves = [game.start(seats, deal, frozenset())], []
    while (turn := game.turn(states[-1])) is not None and len(moves) < 2000:
        moves.append(rng.choice(game.view(states[-1], turn).legal_moves))
        states.append(game.play(states[-1], moves[-1]))
    return seats, deal, moves, states


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@seeded
@given(seed=seeds)
def test_a_game_ends_and_its_record_replays_to_the_same_states(game, seed):
    seats, deal, moves, states = random_game(game, seed)
    record = records.Record(
        format=1,
        game=game.key,
        players=list("ABCDEF"[:seats]),
        moves=[game.write_move(move) for move in moves],
        **deal,
    )
    assert game.turn(states[-1]) is None
    assert records.parse(record.to_json()).states() == states


@seeded
@given(seed=seeds)
def test_cards_are_conserved(seed):
    for state in random_game(QUARTETS, seed)[-1]:
        found = Counter(state.bank)
        for hand, laid in zip(state.hands, state.quartets, strict=True):
            found.update(dict(enumerate(hand)))
            found.update(laid * 4)
        assert found == Counter(DECK)


@seeded
@given(seed=seeds)
def test_tokens_are_conserved(seed):
    for state in random_game(BEFOUR, seed)[-1]:
        view = BEFOUR.view(state, None)
        seen = Counter(token for token in (*view.board, view.token) if token is not None)
        assert view.bag_counts == tuple(state.bag[seen.total() :].count(token) for token in Token)
        assert seen + Counter(dict(zip(Token, view.bag_counts, strict=True))) == Counter(BAG)


@seeded
@given(seed=seeds)
def test_a_quartets_view_does_not_change_with_other_hands_or_the_bank(seed):
    rng = Random(seed)
    seats, _, _, states = random_game(QUARTETS, seed)
    state = rng.choice(states)
    for viewer in (None, *range(seats)):
        others = [seat for seat in range(seats) if seat != viewer]
        hidden = [c for s in others for c, n in enumerate(state.hands[s]) for _ in range(n)]
        hidden += state.bank
        rng.shuffle(hidden)
        hands, taken = list(state.hands), list(state.taken)
        for seat in others:
            taken[seat] = tuple(hidden.pop() for _ in range(sum(hands[seat])))
            hands[seat] = tuple(taken[seat].count(color) for color in range(8))
        twin = replace(state, hands=tuple(hands), taken=tuple(taken), bank=tuple(hidden))
        assert QUARTETS.view(twin, viewer) == QUARTETS.view(state, viewer)


@seeded
@given(seed=seeds)
def test_a_befour_view_does_not_change_with_other_colors_or_the_bags_order(seed):
    rng = Random(seed)
    seats, _, _, states = random_game(BEFOUR, seed)
    state = rng.choice(states[:-1])
    drawn = len(state.events) + 1
    bag = (*state.bag[:drawn], *rng.sample(state.bag[drawn:], 64 - drawn))
    for viewer in (None, *range(seats)):
        colors = rng.sample(COLORS, 4)
        if viewer is not None:
            colors.remove(state.colors[viewer])
            colors.insert(viewer, state.colors[viewer])
        twin = replace(state, colors=tuple(colors[:seats]), bag=bag)
        assert BEFOUR.view(twin, viewer) == BEFOUR.view(state, viewer)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_printing_a_state_or_a_view_shows_no_secret(game):
    shown = set()
    for seed in range(5):
        state = game.start(3, game.deal(3, Random(seed)), frozenset())
        shown.add(repr(state) + repr(replace(game.view(state, 0), turn=0)).split("token=")[0])
    assert len(shown) == 1
