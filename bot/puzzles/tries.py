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


def tried(puzzle: Puzzle, attempt: Attempt, move: Any) -> Attempt | None:
    """None if the move cannot be made. A wrong one ends the try, but is paid for only once."""
    rules, position = puzzle.rules, puzzle.after(attempt.line)
    if is_over(attempt) or move not in rules.legal_moves(position):
        return None
    line = [*attempt.line, rules.game.write_move(move)]
    attempt = replace(attempt, step=attempt.step + 1)
    if move not in rules.answers(position):
        misses = [miss for miss in attempt.misses if miss != line]
        return replace(attempt, misses=[*misses, line], line=[])
    if (reply := rules.defend(position, move)) is None:
        return replace(attempt, line=line, solved=True)
    return replace(attempt, line=[*line, rules.game.write_move(reply)])
