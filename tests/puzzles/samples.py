"""A puzzle of each game and grade, made once for all tests."""

from functools import cache
from random import Random

import pytest

from bot.games.puzzles import GRADES
from bot.puzzles.puzzle import Puzzle, compose

every_grade = pytest.mark.parametrize("grade", GRADES)


@cache
def written(game, grade):
    return compose(game, grade, Random(grade))


def sample(game, grade):
    return Puzzle.read(written(game, grade))


def wrong_moves(puzzle, line=()):
    position = puzzle.after(line)
    answers = puzzle.rules.answers(position)
    return [move for move in puzzle.rules.legal_moves(position) if move not in answers]
