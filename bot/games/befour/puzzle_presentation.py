"""The BeFOUR puzzle in words and pictures."""

from collections.abc import Sequence

from bot.drawing.picture import Picture
from bot.games.befour import in_words
from bot.games.befour.board import square_name
from bot.games.befour.computer.puzzle_proofs import Failure, Purpose, explain, refute
from bot.games.befour.computer.puzzle_search import Position
from bot.games.befour.picture.puzzle import puzzle
from bot.games.befour.text import token, token_name
from bot.games.puzzle_presentation import PuzzlePresentation
from bot.text.language import Language

_FAILURES = {
    Failure.OWN_GOAL: "puzzle-own-goal",
    Failure.DRAWN: "puzzle-drawn",
    Failure.NO_ROW: "puzzle-no-row",
    Failure.OUTRUN: "puzzle-outrun",
    Failure.HELD: "puzzle-stopped",
}
_PURPOSES = {
    Purpose.PREPARES: "puzzle-prepares",
    Purpose.FORCES: "puzzle-forces",
    Purpose.FORKS: "puzzle-forks",
    Purpose.UNBLOCKABLE: "puzzle-unblockable",
    Purpose.FINISHES: "puzzle-finishes",
}


class BefourPuzzlePresentation(PuzzlePresentation[Position, int]):
    def task(self, start: Position, line: Sequence[int], say: Language) -> tuple[str, Picture]:
        task = _task(start, line, say)
        return "\n".join(task), puzzle(start, line, say, waiting=True)

    def goal(self, start: Position, say: Language) -> str:
        return say("puzzle-befour-goal", color=token(start.own, say), count=start.turns)

    def in_words(self, start: Position, line: Sequence[int], say: Language) -> list[str]:
        now = start.after(*line)
        turns = (
            say("puzzle-alt-rivals" if ply % 2 else "puzzle-alt-yours", token=token_name(kind, say))
            for ply, kind in enumerate(now.tokens)
        )
        own, rival = token_name(start.own, say), token_name(start.rival, say)
        *moved, task = _task(start, line, say)
        return [
            *moved,
            say("puzzle-alt-befour", color=own, rival=rival),
            say("puzzle-alt-tokens", tokens=say.series(turns)),
            *in_words.rows(now.board, say),
            task,
        ]

    def failure(self, start: Position, line: Sequence[int], say: Language) -> tuple[str, Picture]:
        found = refute(start.after(*line[:-1]), line[-1])
        shown = line if found.reply is None else [*line, found.reply]
        last = _move(start, shown, len(shown) - 1, say)
        told = say(_FAILURES[found.failure], yours=square_name(line[-1]), **last)
        return told, puzzle(start, shown, say)

    def solution(self, start: Position, line: Sequence[int], say: Language) -> tuple[str, Picture]:
        steps = []
        for turn, step in enumerate(explain(start, line)):
            if turn:
                steps.append(say("puzzle-reply", **_move(start, line, 2 * turn - 1, say)))
            threats = say.all_of(map(square_name, step.threats))
            told = say(
                _PURPOSES[step.purpose], threats=threats, **_move(start, line, 2 * turn, say)
            )
            steps.append(f"{told} {say('puzzle-averts')}" if step.averts else told)
        numbered = (f"{number}. {step}" for number, step in enumerate(steps, 1))
        return "\n".join(numbered), puzzle(start, line, say)


def _task(start: Position, line: Sequence[int], say: Language) -> list[str]:
    now = start.after(*line)
    drawn, color = token(now.tokens[0], say), token(start.own, say)
    if not line:
        return [say("puzzle-befour-first", color=color, token=drawn, count=now.turns)]
    reply = say("puzzle-right-so-far", **_move(start, line, len(line) - 1, say))
    return [reply, say("puzzle-befour-next", token=drawn, count=now.turns)]


def _move(start: Position, line: Sequence[int], ply: int, say: Language) -> dict[str, str]:
    return {"token": token(start.tokens[ply], say), "square": square_name(line[ply])}


PUZZLE_PRESENTATION = BefourPuzzlePresentation()
