"""People's names, made safe to show and easy to tell apart."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

NAME_LIMIT = 32
NAMES_KEPT = 20_000
"""By any cache of names. Tables come round in turn, so one that is too small never hits."""
JOINERS = "\u200c\u200d"
"""Invisible, but Persian, Indic scripts and emoji are spelled with them."""

_UNSEEN = frozenset({"Cc", "Cf", "Co", "Cs"})
_BLANKS = re.compile(r"[\s\u115f\u1160\u2800\u3164\uffa0]+")
_ACCENT = r"[\u0300-\u036f\u0483-\u0489\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff]"
_PILED_ACCENTS = re.compile(f"(?<={_ACCENT}){_ACCENT}+")
_NO_SHAPE = re.compile(rf"[{JOINERS}\u034f\ufe00-\ufe0f]")
_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_PLAIN_LETTERS = _HIRAGANA | str.maketrans("\N{LATIN SMALL LETTER DOTLESS I}łøđ", "ilod")
_MARKUP = re.compile(r"[\\*_~|`>#\[\]()<:@./-]")


@lru_cache(maxsize=NAMES_KEPT)
def tidy(name: str, limit: int = NAME_LIMIT) -> str:
    """Plain letters for fancy ones, on one line, with no direction marks or piled-up accents."""
    spaced = _BLANKS.sub(" ", unicodedata.normalize("NFKC", name))
    seen = "".join(c for c in spaced if c in JOINERS or unicodedata.category(c) not in _UNSEEN)
    line = " ".join(_PILED_ACCENTS.sub("", seen).split()).strip(f"{JOINERS} ")
    if not fold(line):
        return ""
    return line if len(line) <= limit else f"{line[: limit - 1].rstrip()}…"


def isolate(name: str) -> str:
    """Keeps a right-to-left name from turning the text around it."""
    turns = not name.isascii() and {"R", "AL", "AN"} & set(map(unicodedata.bidirectional, name))
    return f"\u2068{name}\u2069" if turns else name


def escape(name: str) -> str:
    """Keeps a name from becoming markdown, a link, a timestamp or a mention."""
    return isolate(_MARKUP.sub(r"\\\g<0>", name).replace("@", "@\u200b"))


def fold(name: str) -> str:
    """The form in which names are compared."""
    return " ".join(unicodedata.normalize("NFKC", _NO_SHAPE.sub("", name)).casefold().split())


def plain(typed: str) -> str:
    """Folded further, for what someone types: without accents, and in one kind of kana."""
    parts = unicodedata.normalize("NFD", fold(typed))
    bare = "".join(part for part in parts if unicodedata.category(part) != "Mn")
    return unicodedata.normalize("NFC", bare).translate(_PLAIN_LETTERS)


def told_apart(names: Sequence[str]) -> list[str]:
    """Adds seat numbers where two names read the same."""
    uses = Counter(map(fold, names))
    shown = [
        f"{name} ({seat})" if uses[fold(name)] > 1 else name for seat, name in enumerate(names, 1)
    ]
    if len(set(map(fold, shown))) < len(shown):
        return [f"{name} ({seat})" for seat, name in enumerate(names, 1)]
    return shown
