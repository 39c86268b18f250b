"""The moments of a finished game at which a player could have asked better."""

from collections.abc import Sequence

from bot.games.quartets.memory import Memory
from bot.games.quartets.rules import Ask
from bot.games.quartets.view import QuartetsView


def review(views: Sequence[QuartetsView], asks: Sequence[Ask], names: Sequence[str]) -> list[str]:
    return [
        f"In ask {number} you asked {names[ask.target]} for {ask.color.word}, and missed a sure ask."
        for number, (view, ask) in enumerate(zip(views, asks, strict=True), 1)
        if ask not in Memory(len(names), view.events).safest(view.legal_moves)
    ][:3]
