from bot.puzzles.tries import is_over, tried, tries_left
from bot.store.puzzles import Attempt
from tests.puzzles.samples import sample, wrong_moves


def after(puzzle, *moves):
    attempt = Attempt()
    for move in moves:
        attempt = tried(puzzle, attempt, move)
    return attempt


def test_three_wrong_moves_end_it():
    puzzle = sample("quartets", 0)
    attempt = after(puzzle, *wrong_moves(puzzle)[:3])
    assert is_over(attempt)
    assert not attempt.solved


def test_a_slip_after_a_right_start_costs_a_try_and_starts_over():
    puzzle = sample("befour", 5)
    begun = after(puzzle, puzzle.solution()[0])
    assert (len(begun.line), tries_left(begun)) == (2, 3)
    slipped = tried(puzzle, begun, wrong_moves(puzzle, begun.line)[0])
    assert (slipped.line, tries_left(slipped)) == ([], 2)


def test_every_right_move_is_accepted_at_every_step():
    puzzle, attempts = sample("befour", 4), [Attempt()]
    for attempt in attempts:
        if not attempt.solved:
            answers = puzzle.rules.answers(puzzle.after(attempt.line))
            assert answers
            attempts += [tried(puzzle, attempt, answer) for answer in answers]
    assert not any(attempt.misses for attempt in attempts)
    assert {len(attempt.line) for attempt in attempts if attempt.solved} == {5}
