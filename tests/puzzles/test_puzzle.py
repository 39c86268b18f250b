import json
from random import Random

import pytest

from bot.games.records import parse
from bot.puzzles.puzzle import PUZZLES, Puzzle
from tests.puzzles.agreement import check
from tests.puzzles.samples import every_grade, sample, written

every_game = pytest.mark.parametrize("game", PUZZLES)


@every_game
@every_grade
def test_a_second_solver_finds_the_same_answers_from_the_alt_text(game, grade):
    assert check(written(game, grade))


@every_game
def test_the_second_solver_notices_a_wrong_answer(game):
    record, puzzle = json.loads(written(game, 0)), sample(game, 0)
    legal = map(puzzle.rules.game.write_move, puzzle.rules.legal_moves(puzzle.start))
    record["answers"][0] = next(move for move in legal if move not in record["answers"])
    with pytest.raises(AssertionError):
        check(json.dumps(record))


@every_grade
@pytest.mark.parametrize(("game", "pile"), [("quartets", "deck"), ("befour", "bag")])
def test_the_part_of_the_deal_that_is_not_shown_changes_nothing(game, pile, grade):
    record, puzzle = json.loads(written(game, grade)), sample(game, grade)
    if game == "quartets":
        shown = 32 - puzzle.start.bank_size
    else:
        shown = len(record["moves"]) + 2 * record["turns"] - 1
    rest = record[pile][shown:]
    record[pile][shown:] = Random(1).sample(rest, len(rest))
    assert Puzzle.read(json.dumps(record)) == puzzle


@every_grade
def test_the_quartets_answer_gets_cards_in_the_real_game(grade):
    record = parse(written("quartets", grade))
    before = record.states()[-1]
    (answer,) = sample("quartets", grade).solution()
    assert record.rules.play(before, answer).events[len(before.events)].given


@every_grade
def test_the_befour_solution_wins_the_real_game_on_the_stated_turn(grade):
    record, line = parse(written("befour", grade)), sample("befour", grade).solution()
    solver = len(record.moves) % 2
    record.moves += map(record.rules.write_move, line)
    assert record.outcome(record.states()[-1]).winners == (solver,)
    assert len(line) == 2 * record.turns - 1 == (3 if grade < 4 else 5)
