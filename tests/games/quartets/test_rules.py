import pytest

from bot.games.base import IllegalMoveError, MalformedError
from bot.games.quartets.game import QUARTETS
from bot.games.quartets.rules import DECK, Ask, Color, Draw, Fault, Passed, Refilled, play, start
from bot.games.quartets.view import view_of
from tests.games.positions import cards, padded, table

RED, BLUE = Color.RED, Color.BLUE


def test_the_deck_is_four_each_of_the_eight_colors():
    names = "red orange yellow green blue purple pink brown"
    assert list(DECK) == [color for color in cards(names) for _ in range(4)]


@pytest.mark.parametrize("seats", [3, 6])
def test_each_seat_gets_four_cards_and_the_rest_are_the_bank(seats):
    view = view_of(start(seats, padded([], DECK)), None)
    assert (view.hand_sizes, view.bank_size, view.turn) == ((4,) * seats, 32 - 4 * seats, 0)


@pytest.mark.parametrize(("seats", "deck"), [(2, DECK), (7, DECK), (3, DECK[1:]), (3, [RED] * 32)])
def test_a_wrong_table_or_deck_is_malformed(seats, deck):
    with pytest.raises(MalformedError):
        start(seats, deck)


def test_a_yes_hands_over_every_card_of_the_color_and_the_asker_goes_again():
    state = play(table("red blue", "red red blue", "red blue blue"), Ask(1, RED))
    assert (state.hands[0][RED], state.hands[1][RED], state.turn) == (3, 0, 0)


def test_a_lucky_draw_is_public_and_the_asker_goes_again():
    state = play(table("red", "blue", "red blue", bank="red blue red blue"), Ask(1, RED))
    assert (state.events[-1].draw, state.hands[0][RED], state.turn) == (Draw.LUCKY, 2, 0)


def test_any_other_draw_is_secret_and_passes_the_turn():
    state = play(table("red", "blue", "red blue", bank="blue red red blue"), Ask(1, RED))
    assert (state.events[-1].draw, state.hands[0][BLUE], state.turn) == (Draw.SECRET, 1, 1)


def test_a_quartet_at_the_deal_is_laid_with_no_replacement():
    state = start(3, padded(cards("red blue pink green brown brown brown brown"), DECK))
    assert (state.quartets[1], sum(state.hands[1]), len(state.bank)) == ((Color.BROWN,), 0, 20)


def test_laying_a_quartet_does_not_end_a_turn():
    state = play(table("red red red blue", "red blue", "blue blue"), Ask(1, RED))
    assert (state.quartets[0], state.turn) == ((RED,), 0)


def test_laying_a_quartet_does_not_earn_a_turn():
    before = table("red blue blue blue", "pink pink", "pink pink red", bank="blue red red")
    state = play(before, Ask(1, RED))
    assert (state.quartets[0], state.turn) == ((BLUE,), 1)


@pytest.mark.parametrize(
    ("ask", "fault"),
    [
        (Ask(1, RED), Fault.EMPTY_HANDED),
        (Ask(0, RED), Fault.ASKED_SELF),
        (Ask(3, RED), Fault.NO_SUCH_SEAT),
        (Ask(-1, RED), Fault.NO_SUCH_SEAT),
        (Ask(2, BLUE), Fault.COLOR_NOT_HELD),
    ],
)
def test_an_illegal_ask_is_refused_with_its_reason(ask, fault):
    with pytest.raises(IllegalMoveError) as refusal:
        play(table("red", "", "red red red blue", bank="blue blue blue"), ask)
    assert refusal.value.reason is fault


def test_a_no_with_an_empty_bank_passes_the_turn():
    state = play(table("red red", "blue blue", "red red blue blue"), Ask(1, RED))
    assert (state.events[-1].draw, state.turn) == (Draw.NONE, 1)


def test_an_empty_hand_draws_one_card_before_an_extra_turn():
    state = play(table("red red red", "red blue", "blue", bank="blue blue"), Ask(1, RED))
    assert (state.events[-1], state.hands[0][BLUE], state.turn) == (Refilled(0), 1, 0)


def test_an_empty_hand_draws_one_card_when_its_turn_comes():
    state = play(table("red", "", "blue blue", bank="blue red red red blue"), Ask(2, RED))
    assert (state.events[-1], state.hands[1][RED], state.turn) == (Refilled(1), 1, 1)


def test_an_empty_hand_with_an_empty_bank_is_skipped_and_its_quartets_count():
    state = play(table("red red", "blue blue", "red red blue blue", "", turn=2), Ask(1, RED))
    assert state.turn == 0
    state = play(play(state, Ask(2, RED)), Ask(2, BLUE))
    assert QUARTETS.outcome(state, frozenset()).winners == (3,)


def test_with_nobody_to_ask_the_turn_passes_and_the_next_player_draws():
    state = play(table("red", "red", "", bank="red red"), Ask(1, RED))
    assert (state.events[-2:], state.turn) == ((Passed(0), Refilled(1)), 1)


def test_the_game_ends_with_the_eighth_quartet():
    state = play(table("red red", "red red", ""), Ask(1, RED))
    assert state.turn is None
    with pytest.raises(IllegalMoveError, match="over"):
        play(state, Ask(1, RED))


def ended(*counts):
    laid = tuple((RED,) * count for count in counts)
    return type(table("", "", ""))((), (), (), laid, (), None)


def test_equal_most_quartets_share_the_win():
    outcome = QUARTETS.outcome(ended(3, 2, 3), frozenset())
    assert (outcome.winners, outcome.places) == ((0, 2), (0, 2, 0))


def test_a_given_up_seat_is_last_and_the_best_of_the_others_wins():
    outcome = QUARTETS.outcome(ended(6, 0, 2), frozenset({0}))
    assert (outcome.winners, outcome.places) == ((2,), (2, 1, 0))
