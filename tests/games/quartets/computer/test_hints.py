from random import Random

import pytest

from bot.games.base import Level
from bot.games.quartets.computer.hints import Reason, hint, reason
from bot.games.quartets.computer.levels import choose
from bot.games.quartets.presentation import PRESENTATION
from bot.games.quartets.rules import Ask, Asked, Color
from tests.games.sittings import LITTLE_EFFORT, asker_view, quartets_after, quartets_turns
from tests.games.tellings import NAMES, telling


def test_a_hint_is_the_move_that_hard_would_make() -> None:
    for view in map(asker_view, quartets_turns(3, seed=0)):
        move = choose(view, Level.HARD, Random(3), LITTLE_EFFORT)
        assert hint(view, Random(3), LITTLE_EFFORT).move == move


@pytest.mark.parametrize("seats", [3, 6])
def test_what_a_hint_states_as_fact_is_true_of_the_real_hands(seats: int) -> None:
    facts = set()
    for state in (state for seed in range(8) for state in quartets_turns(seats, seed)):
        view = asker_view(state)
        given = hint(view, Random(0), LITTLE_EFFORT)
        color, theirs = given.move.color, state.hands[given.move.target][given.move.color]
        asked = {(it.seat, it.color) for it in view.events if isinstance(it, Asked)}
        truths = {
            "the rest of your": theirs + view.hand[color] == 4,
            "so you will get it": theirs > 0,
            "has no ": theirs == 0 and view.bank_size > 0,
            "Everyone already knows": (view.seat, color) in asked,
            "the only player": len(view.legal_moves) == 1,
            "just one card": view.hand[color] == 1,
        }
        said = PRESENTATION.hint(given, view, telling())
        stated = {words for words in truths if words in said}
        assert all(truths[words] for words in stated), said
        assert color.word in said
        assert NAMES[given.move.target] in said
        assert said.count(".") == 1
        facts |= stated
    assert len(facts) >= 4


def test_a_hint_names_the_player_who_has_the_rest_of_a_quartet() -> None:
    hands = "red blue green brown, red red red pink, yellow yellow orange orange"
    view = asker_view(quartets_after(hands, "purple", (2, Color.RED)))
    assert PRESENTATION.hint(hint(view, Random(0)), view, telling()) == (
        "The asks so far show that Ann has the rest of your 🍎 red quartet."
    )


def test_an_even_chance_is_not_called_likely() -> None:
    view = asker_view(next(quartets_turns(3, seed=0)))
    given = reason(view, Ask(1, view.held[0]), lambda _: 0.5)
    assert given not in (Reason.PROBABLE, Reason.LIKELIEST)
