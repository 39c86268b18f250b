"""Every game that Fourfold hosts."""

from bot.games.base import AnyGame
from bot.games.befour.game import BEFOUR
from bot.games.quartets.game import QUARTETS

GAMES: dict[str, AnyGame] = {QUARTETS.key: QUARTETS, BEFOUR.key: BEFOUR}
