"""How each puzzle is told and shown. Apart from the rules, so that composing loads no pictures."""

from bot.games.befour.puzzle_presentation import PUZZLE_PRESENTATION as BEFOUR
from bot.games.puzzle_presentation import AnyPuzzlePresentation
from bot.games.quartets.puzzle_presentation import PUZZLE_PRESENTATION as QUARTETS

PUZZLE_PRESENTATIONS: dict[str, AnyPuzzlePresentation] = {"quartets": QUARTETS, "befour": BEFOUR}
