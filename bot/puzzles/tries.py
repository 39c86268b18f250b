"""What a move does to an attempt."""

from dataclasses import replace
from typing import Any

from bot.puzzles.puzzle import Puzzle
from bot.store.puzzles import Attempt

TRIES = 3


def tries_left(attempt: Attempt) -> int:
    return TRIES - len(attempt.misses)


def is_over(attempt: Attempt) -> bool:
    return attempt.solved or not tries_left(attempt)


def tried(puzzle: Puzzle, attempt: Attempt, move: Any) -> Attempt:
    """A wrong move ends the try, at whichever turn it comes."""
    rules, position = puzzle.rules, puzzle.after(attempt.line)
    line = [*attempt.line, rules.game.write_move(move)]
    attempt = replace(attempt, step=attempt.step + 1)
    if move not in rules.answers(position):
        return replace(attempt, misses=[*attempt.misses, line], line=[])
    if (reply := rules.defend(position, move)) is None:
        return replace(attempt, line=line, solved=True)
    return replace(attempt, line=[*line, rules.game.write_move(reply)])
