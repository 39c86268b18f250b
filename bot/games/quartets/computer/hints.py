"""A suggested ask, with its reason."""

from collections.abc import Callable, Sequence
from random import Random

from bot.games.base import Hint
from bot.games.quartets.computer.memory import Memory
from bot.games.quartets.rules import Ask
from bot.games.quartets.view import QuartetsView

PROBABLY = 0.7


def hint(view: QuartetsView, names: Sequence[str], rng: Random, effort: float = 1.0) -> Hint[Ask]:
    from bot.games.quartets.computer.search import Search  # Loads Numba.

    search = Search(view, rng, effort)
    ask = search.best()
    return Hint(ask, reason(view, ask, search.chance, names))


def reason(
    view: QuartetsView, ask: Ask, chance: Callable[[Ask], float], names: Sequence[str]
) -> str:
    """The weightiest thing that can truly be said for the ask."""
    assert view.seat is not None
    memory = Memory(len(view.hand_sizes), view.events)
    name, color = names[ask.target], ask.color.word
    rivals = [Ask(target, ask.color) for target in view.targets if target != ask.target]
    if memory.completes_quartet(ask, view.hand):
        return f"The asks so far show that {name} has the rest of your {color} quartet."
    if memory.is_sure(ask):
        return f"The asks so far show that {name} has {color}, so you will get it and go again."
    if len(view.legal_moves) == 1:
        return f"You hold only {color}, and {name} is the only player you can ask."
    if chance(ask) >= PROBABLY:
        return f"Going by the asks so far, {name} probably has {color}."
    if view.bank_size and memory.will_fail(ask):
        return f"{name} has no {color}, so this ask gets you a card from the bank."
    if memory.shown[view.seat][ask.color] and len(view.held) > 1:
        return f"Everyone already knows you have {color}, so asking for it gives no new color away."
    if rivals and all(chance(ask) >= chance(rival) + 0.05 for rival in rivals):
        return f"Of the other players, {name} is the most likely to have {color}."
    if view.bank_size and view.hand[ask.color] == 1 and max(view.hand) > 1:
        return (
            f"Asking for {color} puts just one card at risk, and says nothing of your bigger set."
        )
    if not memory.will_fail(ask) and chance(ask) > 0:
        return f"No ask did better in my practice games, and {name} may have {color}."
    return f"No ask did better in my practice games than asking {name} for {color}."
