"""The ways in which a color may be typed."""

import re
import unicodedata
from collections.abc import Mapping

from bot.games.quartets.rules import Color
from bot.text.names import fold

_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_PLAIN_LETTERS = _HIRAGANA | {ord("\N{LATIN SMALL LETTER DOTLESS I}"): ord("i"), ord("ł"): ord("l")}
_LETTER = r"[^\W\d_]"


class Spellings:
    def __init__(self, *vocabularies: Mapping[Color, str]) -> None:
        """Each has every color's words, between commas. On a clash, the earlier one wins."""
        self._colors = {
            word.strip(): color
            for vocabulary in reversed(vocabularies)
            for color, words in vocabulary.items()
            for word in re.split("[,、]", _plain(words))
            if word.strip()
        }
        # The longest first: the Chinese for pink has the word for red in it.
        longest_first = sorted(self._colors, key=len, reverse=True)
        self._pattern = re.compile("|".join(map(_as_word, longest_first)))

    def named(self, typed: str) -> set[Color]:
        return {self._colors[word] for word in self._pattern.findall(_plain(typed))}

    def begun(self, typed: str) -> set[Color]:
        start = _plain(typed)
        return {color for word, color in self._colors.items() if word.startswith(start)}


def _plain(words: str) -> str:
    parts = unicodedata.normalize("NFD", fold(words))
    bare = "".join(part for part in parts if unicodedata.category(part) != "Mn")
    return unicodedata.normalize("NFC", bare).translate(_PLAIN_LETTERS)


def _as_word(word: str) -> str:
    # Scripts without capitals write no spaces, or join endings to their words.
    return f"(?<!{_LETTER}){re.escape(word)}(?!{_LETTER})" if word.islower() else re.escape(word)
