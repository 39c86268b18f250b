from random import Random

from bot.games.base import Level
from bot.games.quartets.computer.memory import Memory
from bot.games.quartets.computer.puzzle_doubts import CouldHold, Doubts
from bot.games.quartets.computer.puzzle_proofs import Deduced, proofs
from bot.games.quartets.game import QUARTETS
from bot.games.quartets.picture.puzzle import puzzle as draw
from bot.games.quartets.rules import Asked, Laid
from bot.text.language import language
from tests.puzzles.brute_force import sure_asks
from tests.puzzles.samples import every_grade, sample, wrong_moves


@every_grade
def test_memory_is_enough_until_thursday_and_then_it_is_not(grade):
    view = sample("quartets", grade).start
    ((ask, proof),) = proofs(view).items()
    assert Memory(len(view.hand_sizes), view.events).is_sure(ask) == (grade < 4)
    assert isinstance(proof, Deduced) == (grade >= 4)


@every_grade
def test_a_wrong_ask_fails_in_a_deal_that_fits_and_that_shows_no_answer(grade):
    puzzle = sample("quartets", grade)
    view, (answer,), doubts = puzzle.start, puzzle.solution(), Doubts(puzzle.start)
    assert doubts.failing_deal(answer) is None
    for wrong in wrong_moves(puzzle):
        doubt = doubts.doubt(wrong, [answer])
        if isinstance(doubt, CouldHold):
            assert wrong.target != answer.target
            assert (sum(doubt.hand), doubt.hand[wrong.color]) == (view.hand_sizes[wrong.target], 0)
        else:
            assert wrong.color != answer.color
            assert doubt.by_seat[wrong.target] == 0 <= doubt.in_bank <= view.bank_size
            assert sum(doubt.by_seat) + doubt.in_bank + view.hand[wrong.color] == 4


def test_proofs_are_sound_and_doubts_exact_in_games_that_are_no_puzzles():
    rng, checked = Random(3), 0
    while checked < 12:
        state = QUARTETS.start(6, QUARTETS.deal(6, rng), frozenset())
        while state.bank or len(state.events) < 24:
            view = QUARTETS.view(state, state.turn)
            state = QUARTETS.play(state, QUARTETS.choose(view, Level.EASY, rng))
        view = QUARTETS.view(state, state.turn)
        if isinstance(view.events[0], Asked) and {*map(type, view.events)} <= {Asked, Laid}:
            sure = list(map(QUARTETS.read_move, sure_asks(draw(view, (), language()).alt)[0]))
            doubts = Doubts(view)
            assert {ask for ask in view.legal_moves if not doubts.failing_deal(ask)} == set(sure)
            assert set(proofs(view)) <= set(sure)
            checked += 1
