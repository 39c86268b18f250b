"""Our Color Quartets rules, held against an independent implementation."""

from collections import Counter
from random import Random
from typing import Any

import pytest

pytest.importorskip("pyspiel")

from bot.games.base import Level
from bot.games.quartets import rules
from bot.games.quartets.computer.levels import choose
from bot.games.quartets.rules import COLORS, DECK, State
from bot.games.quartets.view import view_of
from tests.rigs import go_fish

GAMES = 1000


def assert_same_position(ours: State, theirs: Any) -> None:
    assert [list(hand) for hand in ours.hands] == theirs.player_cards()
    assert [len(laid) for laid in ours.quartets] == theirs.player_books()
    assert len(ours.bank) == theirs.pool_size()
    assert ours.turn == (None if theirs.is_terminal() else theirs.current_player())
    asks = view_of(ours, ours.turn).legal_moves
    assert sorted(map(go_fish.action_of, asks)) == sorted(theirs.legal_actions())


def test_a_thousand_games_match_go_fish_after_every_move() -> None:
    rng = Random(1)
    games = {seats: go_fish.load(seats) for seats in range(rules.MIN_SEATS, rules.MAX_SEATS + 1)}
    compared = skipped = 0
    events: Counter[type] = Counter()
    while compared < GAMES:
        seats, deck = rng.choice(list(games)), rng.sample(DECK, len(DECK))
        ours = rules.start(seats, deck)
        if any(ours.quartets):  # The one known difference, shown by the next test.
            skipped += 1
            continue
        theirs = go_fish.GoFish(games[seats], deck)
        while ours.turn is not None:
            assert_same_position(ours, theirs.state)
            view = view_of(ours, ours.turn)
            ask = choose(view, Level.MEDIUM, rng) if compared % 2 else rng.choice(view.legal_moves)
            ours = rules.play(ours, ask)
            theirs.play(ask)
        assert_same_position(ours, theirs.state)
        counts = [len(laid) for laid in ours.quartets]
        assert [count == max(counts) for count in counts] == [
            score == max(theirs.state.returns()) for score in theirs.state.returns()
        ]
        events.update(map(type, ours.events))
        compared += 1
    print(f"{compared} games compared, {skipped} deals with a quartet skipped, {events}")
    assert skipped <= 5  # About one deal in a thousand has a quartet.
    assert events[rules.Refilled] > 0
    assert events[rules.Passed] > 0


def test_only_go_fish_deals_more_cards_after_a_quartet_at_the_deal() -> None:
    deck = [COLORS[0]] * 4 + list(COLORS[1:]) * 4
    ours, theirs = rules.start(3, deck), go_fish.GoFish(go_fish.load(3), deck).state
    assert len(ours.quartets[0]) == theirs.player_books()[0] == 1
    assert sum(ours.hands[0]) == 1  # The one card that any empty hand draws on its turn.
    assert sum(theirs.player_cards()[0]) == 4
