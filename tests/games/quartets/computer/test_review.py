import pickle
from random import Random

from bot.games.base import Level
from bot.games.quartets.computer.levels import choose
from bot.games.quartets.computer.review import Lesson, judge
from bot.games.quartets.rules import Ask, Color
from bot.games.reviews import costliest
from tests.games.sittings import asker_view, quartets_after, quartets_turns

HANDS = "red blue green brown, red red red pink, yellow yellow orange orange"


def review(views, asks, numbers):
    return costliest(map(judge, views, asks, numbers))


def test_a_missed_quartet_is_pointed_out() -> None:
    view = asker_view(quartets_after(HANDS, "purple", (2, Color.RED)))
    (moment,) = review([view], [Ask(2, Color.RED)], [1])
    assert (moment.number, moment.better, moment.lesson) == (1, Ask(0, Color.RED), Lesson.COMPLETES)
    assert pickle.loads(pickle.dumps(moment)) == moment


def test_the_best_ask_gets_no_remark() -> None:
    view = asker_view(quartets_after(HANDS, "purple", (2, Color.RED)))
    assert review([view], [Ask(0, Color.RED)], [1]) == []


def test_an_unlucky_guess_gets_no_remark_since_nobody_could_have_known() -> None:
    view = asker_view(quartets_after(HANDS))
    assert review([view], [Ask(2, Color.RED)], [1]) == []


def test_a_player_who_never_asked_has_no_moments() -> None:
    assert review([], [], []) == []


def test_careless_play_gets_three_moments_in_order_and_the_same_ones_each_time() -> None:
    views = [asker_view(state) for state in quartets_turns(4, seed=2)]
    asks = [Random(len(view.events)).choice(view.legal_moves) for view in views]
    moments = review(views, asks, range(len(asks)))
    numbers = [moment.number for moment in moments]
    assert len(numbers) == 3
    assert numbers == sorted(numbers)
    assert [moment.made for moment in moments] == [asks[number] for number in numbers]
    assert review(views, asks, range(len(asks))) == moments


def test_a_player_who_follows_every_hint_is_not_told_off() -> None:
    views = [asker_view(state) for state in quartets_turns(3, seed=3) if state.turn == 0]
    asks = [choose(view, Level.HARD, Random(1)) for view in views]
    assert review(views, asks, range(len(asks))) == []
