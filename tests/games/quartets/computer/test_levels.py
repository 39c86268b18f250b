from random import Random
from statistics import fmean

import pytest

from bot.games.base import Level
from bot.games.quartets import rules
from bot.games.quartets.computer.hints import hint
from bot.games.quartets.computer.levels import choose
from bot.games.quartets.rules import Ask, Asked, Color, Draw, Refilled, State
from bot.games.quartets.view import QuartetsView
from tests.games.sittings import (
    LITTLE_EFFORT,
    asker_view,
    quartets_after,
    quartets_turns,
    redealt,
    shuffled_deck,
)


def last_word_on(view: QuartetsView, ask: Ask) -> bool | None:
    """Whether the target was last seen to hold the color, reading the history backwards."""
    has_drawn = False
    for event in reversed(view.events):
        if isinstance(event, Asked):
            if event.color is ask.color and event.seat == ask.target:
                return True
            if event.color is ask.color and event.target == ask.target:
                return None if has_drawn else False
            has_drawn |= event.seat == ask.target and event.draw is Draw.SECRET
        has_drawn |= event == Refilled(ask.target)
    return None


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_medium_picks_at_random_among_sure_asks_or_else_those_not_known_to_fail(seats: int) -> None:
    rng = Random(seats)
    for state in quartets_turns(seats, seed=seats):
        view = asker_view(state)
        sure = {ask for ask in view.legal_moves if last_word_on(view, ask)}
        hopeful = {ask for ask in view.legal_moves if last_word_on(view, ask) is None}
        chosen = {choose(view, Level.MEDIUM, rng) for _ in range(250)}
        assert chosen == (sure or hopeful or set(view.legal_moves))


def test_easy_usually_takes_a_color_that_was_just_shown_but_not_always() -> None:
    hands = "red blue blue blue, red green pink brown, yellow yellow orange orange"
    view = asker_view(quartets_after(hands, "purple", (2, Color.RED)))
    taken = [choose(view, Level.EASY, Random(seed)) == Ask(0, Color.RED) for seed in range(200)]
    assert 0.6 < fmean(taken) < 0.9


def test_easy_forgets_old_answers() -> None:
    views = [asker_view(state) for seed in range(5) for state in quartets_turns(4, seed)]
    open_views = [v for v in views if any(last_word_on(v, it) is None for it in v.legal_moves)]
    words = [last_word_on(view, choose(view, Level.EASY, Random(0))) for view in open_views]
    assert 0 < words.count(False) < len(words) / 3


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("seats", [3, 6])
def test_a_table_of_one_level_finishes_its_games(level: Level, seats: int) -> None:
    for seed in range(4):
        assert (
            sum(1 for _ in zip(quartets_turns(seats, seed, level), range(300), strict=False)) < 300
        )


def twin_of(state: State, deck: list[Color], rng: Random) -> State:
    """Swaps cards at random for as long as the player on turn could not tell."""
    twin = state
    for _ in range(60):
        swapped, (here, there) = list(deck), rng.sample(range(len(deck)), 2)
        swapped[here], swapped[there] = swapped[there], swapped[here]
        if fitting := redealt(state, swapped):
            twin, deck = fitting, swapped
    return twin


@pytest.mark.parametrize("seats", [3, 6])
def test_no_move_or_hint_changes_with_cards_that_the_player_cannot_see(seats: int) -> None:
    different = 0
    for state in list(quartets_turns(seats, seed=1))[:24:3]:
        twin = twin_of(state, shuffled_deck(1), Random(0))
        different += twin.hands != state.hands
        one, other = asker_view(state), asker_view(twin)
        for level in Level:
            assert choose(one, level, Random(7), 0.1) == choose(other, level, Random(7), 0.1)
        assert hint(one, Random(7), 0.1) == hint(other, Random(7), 0.1)
    assert different >= 5


def test_hard_finishes_a_quartet_that_is_there_for_the_taking() -> None:
    hands = "red blue green brown, red red red pink, yellow yellow orange orange"
    view = asker_view(quartets_after(hands, "purple", (2, Color.RED)))
    assert {choose(view, Level.HARD, Random(seed)) for seed in range(5)} == {Ask(0, Color.RED)}


def test_hard_moves_with_the_least_effort() -> None:
    view = asker_view(next(quartets_turns(6, seed=0)))
    assert choose(view, Level.HARD, Random(0), 1e-9) in view.legal_moves


@pytest.mark.slow
def test_hard_lays_more_than_its_share_of_quartets_against_medium() -> None:
    laid = []
    for seed in range(150):
        rng, state, hard = Random(seed), rules.start(4, shuffled_deck(seed)), seed % 4
        while state.turn is not None:
            level = Level.HARD if state.turn == hard else Level.MEDIUM
            state = rules.play(state, choose(asker_view(state), level, rng, 3 * LITTLE_EFFORT))
        laid.append(len(state.quartets[hard]))
    assert fmean(laid) > 2.25
