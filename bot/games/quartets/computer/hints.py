"""A suggested ask, with its reason."""

from collections.abc import Callable
from enum import StrEnum
from random import Random

from bot.games.base import Hint
from bot.games.quartets.computer.memory import Memory
from bot.games.quartets.rules import Ask
from bot.games.quartets.view import QuartetsView

PROBABLY = 0.7


class Reason(StrEnum):
    COMPLETES = "completes"
    SURE = "sure"
    ONLY_ASK = "only-ask"
    PROBABLE = "probable"
    DRAWS = "draws"
    ALREADY_KNOWN = "already-known"
    LIKELIEST = "likeliest"
    SMALL_RISK = "small-risk"
    BEST_TRIED = "best-tried"


def hint(view: QuartetsView, rng: Random, effort: float = 1.0) -> Hint[Ask]:
    from bot.games.quartets.computer.search import Search  # Loads Numba.

    search = Search(view, rng, effort)
    ask = search.best()
    return Hint(ask, reason(view, ask, search.chance))


def reason(view: QuartetsView, ask: Ask, chance: Callable[[Ask], float]) -> Reason:
    """The weightiest thing that can truly be said for the ask."""
    assert view.seat is not None
    memory = Memory(len(view.hand_sizes), view.events)
    rivals = [Ask(target, ask.color) for target in view.targets if target != ask.target]
    if memory.completes_quartet(ask, view.hand):
        return Reason.COMPLETES
    if memory.is_sure(ask):
        return Reason.SURE
    if len(view.legal_moves) == 1:
        return Reason.ONLY_ASK
    if chance(ask) >= PROBABLY:
        return Reason.PROBABLE
    if view.bank_size and memory.will_fail(ask):
        return Reason.DRAWS
    if memory.shown[view.seat][ask.color] and len(view.held) > 1:
        return Reason.ALREADY_KNOWN
    if rivals and all(chance(ask) >= chance(rival) + 0.05 for rival in rivals):
        return Reason.LIKELIEST
    if view.bank_size and view.hand[ask.color] == 1 and max(view.hand) > 1:
        return Reason.SMALL_RISK
    return Reason.BEST_TRIED
