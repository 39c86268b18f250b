"""The moments of a finished game at which a player could have asked better."""

from collections.abc import Callable, Sequence
from random import Random

from bot.games.quartets.computer.memory import Memory
from bot.games.quartets.rules import Ask
from bot.games.quartets.view import QuartetsView

MOMENTS = 3
EFFORT = 0.5
WORTH_TELLING = 0.04
"""The least that an ask must have cost, beside a win's 1. Well above the playouts' noise."""
MUCH_LIKELIER = 0.25


def review(views: Sequence[QuartetsView], asks: Sequence[Ask], names: Sequence[str]) -> list[str]:
    """The costliest asks in the order made, each judged from the player's view just before it."""
    moments = [
        (*found, number)
        for number, (view, ask) in enumerate(zip(views, asks, strict=True), 1)
        if (found := _better_than(view, ask, names))
    ]
    costliest = sorted(moments, reverse=True)[:MOMENTS]
    return [
        f"Ask {number}: you asked {names[asks[number - 1].target]} for "
        f"{asks[number - 1].color.word}. {lesson}"
        for _, lesson, number in sorted(costliest, key=lambda moment: moment[-1])
    ]


def _better_than(view: QuartetsView, made: Ask, names: Sequence[str]) -> tuple[float, str] | None:
    """The best other ask that has a reason a person could have seen, and what it was worth more."""
    from bot.games.quartets.computer.search import Search  # Loads Numba.

    search = Search(view, Random(0), EFFORT)
    lessons = {
        ask: lesson
        for ask in view.legal_moves
        if (lesson := _lesson(view, search.memory, made, ask, search.chance, names))
    }
    if not lessons:
        return None
    made_worth, *worths = search.worths([made, *lessons])
    worth, lesson = max(zip(worths, lessons.values(), strict=True))
    return (worth - made_worth, lesson) if worth - made_worth >= WORTH_TELLING else None


def _lesson(
    view: QuartetsView,
    memory: Memory,
    made: Ask,
    better: Ask,
    chance: Callable[[Ask], float],
    names: Sequence[str],
) -> str | None:
    assert view.seat is not None
    name, color, shown = names[better.target], better.color.word, memory.shown[view.seat]
    if not memory.is_sure(made):
        if memory.completes_quartet(better, view.hand):
            return f"The earlier asks showed that {name} had the rest of your {color} quartet."
        if memory.is_sure(better):
            return f"The earlier asks showed that {name} had {color}, so that ask could not fail."
    if memory.will_fail(made) and chance(better) >= MUCH_LIKELIER:
        return (
            f"The earlier asks showed that {names[made.target]} had none, "
            f"but {name} might have had {color}."
        )
    if chance(better) >= chance(made) + MUCH_LIKELIER:
        return f"Going by the earlier asks, {name} was much more likely to have {color}."
    if view.bank_size and shown[better.color] and not shown[made.color]:
        return (
            f"That told everyone you had {made.color.word}, while asking {name} for {color} "
            "would have given no new color away."
        )
    return None
