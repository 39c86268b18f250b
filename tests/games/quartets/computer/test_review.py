import re
from random import Random

from bot.games.base import Level
from bot.games.quartets.computer.levels import choose
from bot.games.quartets.computer.review import review
from bot.games.quartets.rules import Ask, Color
from tests.games.sittings import NAMES, asker_view, quartets_after, quartets_turns

HANDS = "red blue green brown, red red red pink, yellow yellow orange orange"


def test_a_missed_quartet_is_pointed_out() -> None:
    view = asker_view(quartets_after(HANDS, "purple", (2, Color.RED)))
    assert review([view], [Ask(2, Color.RED)], NAMES) == [
        "Ask 1: you asked Cy for red. "
        "The earlier asks showed that Ann had the rest of your red quartet."
    ]


def test_the_best_ask_gets_no_remark() -> None:
    view = asker_view(quartets_after(HANDS, "purple", (2, Color.RED)))
    assert review([view], [Ask(0, Color.RED)], NAMES) == []


def test_an_unlucky_guess_gets_no_remark_since_nobody_could_have_known() -> None:
    view = asker_view(quartets_after(HANDS))
    assert review([view], [Ask(2, Color.RED)], NAMES) == []


def test_a_player_who_never_asked_has_no_moments() -> None:
    assert review([], [], NAMES) == []


def test_careless_play_gets_three_moments_in_order_and_the_same_ones_each_time() -> None:
    views = [asker_view(state) for state in quartets_turns(4, seed=2)]
    asks = [Random(len(view.events)).choice(view.legal_moves) for view in views]
    moments = review(views, asks, NAMES)
    numbers = [int(re.findall(r"\d+", moment)[0]) for moment in moments]
    assert len(numbers) == 3
    assert numbers == sorted(numbers)
    for number, moment in zip(numbers, moments, strict=True):
        assert f"{NAMES[asks[number - 1].target]} for {asks[number - 1].color.word}." in moment
    assert review(views, asks, NAMES) == moments


def test_a_player_who_follows_every_hint_is_not_told_off() -> None:
    views = [asker_view(state) for state in quartets_turns(3, seed=3) if state.turn == 0]
    assert review(views, [choose(view, Level.HARD, Random(1)) for view in views], NAMES) == []
