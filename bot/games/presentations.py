"""How each game is told and shown. Apart from the registry, so that thinking loads no pictures."""

from bot.games.befour.presentation import PRESENTATION as BEFOUR
from bot.games.presentation import AnyPresentation
from bot.games.quartets.presentation import PRESENTATION as QUARTETS

PRESENTATIONS: dict[str, AnyPresentation] = {QUARTETS.game.key: QUARTETS, BEFOUR.game.key: BEFOUR}
