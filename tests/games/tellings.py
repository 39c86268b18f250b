"""Games told in English, with short names."""

from bot.games.presentation import Telling
from bot.text.language import language

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")
ENGLISH = language()


def telling(*covered):
    return Telling(ENGLISH, NAMES, frozenset(covered))
