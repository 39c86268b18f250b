"""The moments of a finished game at which a player could have asked better."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from bot.games.quartets.computer.memory import Memory
from bot.games.quartets.rules import Ask
from bot.games.quartets.view import QuartetsView

EFFORT = 0.5
WORTH_TELLING = 0.04
"""The least that an ask must have cost, beside a win's 1. Well above the playouts' noise."""
MUCH_LIKELIER = 0.25


class Lesson(StrEnum):
    COMPLETES = "completes"
    SURE = "sure"
    HAD_NONE = "had-none"
    LIKELIER = "likelier"
    GAVE_AWAY = "gave-away"


@dataclass(frozen=True, slots=True)
class Moment:
    number: int
    """The move's place in the game, from 0."""
    made: Ask
    better: Ask
    lesson: Lesson
    cost: float


def judge(view: QuartetsView, made: Ask, number: int) -> Moment | None:
    """From the player's view just before it, beside the best ask with a reason they could see."""
    from bot.games.quartets.computer.search import Search  # Loads Numba.

    search = Search(view, Random(0), EFFORT)
    lessons = {
        ask: lesson
        for ask in view.legal_moves
        if (lesson := _lesson(view, search.memory, made, ask, search.chance))
    }
    if not lessons:
        return None
    made_worth, *worths = search.worths([made, *lessons])
    worth, better = max(zip(worths, lessons, strict=True), key=lambda pair: pair[0])
    cost = worth - made_worth
    return Moment(number, made, better, lessons[better], cost) if cost >= WORTH_TELLING else None


def _lesson(
    view: QuartetsView, memory: Memory, made: Ask, better: Ask, chance: Callable[[Ask], float]
) -> Lesson | None:
    assert view.seat is not None
    shown = memory.shown[view.seat]
    if not memory.is_sure(made):
        if memory.completes_quartet(better, view.hand):
            return Lesson.COMPLETES
        if memory.is_sure(better):
            return Lesson.SURE
    if memory.will_fail(made) and chance(better) >= MUCH_LIKELIER:
        return Lesson.HAD_NONE
    if chance(better) >= chance(made) + MUCH_LIKELIER:
        return Lesson.LIKELIER
    if view.bank_size and shown[better.color] and not shown[made.color]:
        return Lesson.GAVE_AWAY
    return None
