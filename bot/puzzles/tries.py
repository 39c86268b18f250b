"""What a move does to an attempt."""

from dataclasses import replace
from typing import Any

from bot.puzzles.puzzle import Puzzle
from bot.store.puzzles import Attempt, Outcome

TRIES = 3


def outcome_of(attempt: Attempt) -> Outcome:
    return Outcome(len(attempt.misses), attempt.solved, attempt.late)


def tries_left(attempt: Attempt | Outcome) -> int:
    return TRIES - (attempt.misses if isinstance(attempt, Outcome) else len(attempt.misses))


def is_over(attempt: Attempt | Outcome) -> bool:
    return attempt.solved or not tries_left(attempt)


def chosen(written: str, attempt: Attempt, choice: int) -> Attempt:
    """`choice` counts the legal moves. It searches, so call it off the event loop."""
    puzzle = Puzzle.read(written)
    return tried(puzzle, attempt, puzzle.rules.legal_moves(puzzle.after(attempt.line))[choice])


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
