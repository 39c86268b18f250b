"""People's names, made safe to show and easy to tell apart."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from bot.store.model import Table

NAME_LIMIT = 32
COMPUTER_NAMES = ("Pip", "Dot", "Bolt", "Gizmo", "Widget")

_JOINERS = "\u200c\u200d"  # Emoji and some scripts need these two.
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_MARKUP = re.compile(r"[\\*_~|`>#\[\]()<:@./-]")


def tidy(name: str, limit: int = NAME_LIMIT) -> str:
    """One line, without direction marks or other invisible controls."""
    visible = "".join(
        character
        for character in " ".join(name.split())
        if character in _JOINERS
        or (
            unicodedata.category(character) not in ("Cc", "Cf", "Cs")
            and character not in _BLANK_LETTERS
        )
    )
    return visible.strip(f" {_JOINERS}")[:limit] or "Player"


def escape(text: str) -> str:
    """Keeps text from becoming markdown, a link, a timestamp or a mention."""
    return _MARKUP.sub(r"\\\g<0>", text).replace("@", "@\u200b")


def fold(name: str) -> str:
    """The form in which names are compared."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def told_apart(names: Sequence[str]) -> list[str]:
    """Adds seat numbers where two names read the same."""
    uses = Counter(map(fold, names))
    shown = [
        f"{name} ({seat})" if uses[fold(name)] > 1 else name for seat, name in enumerate(names, 1)
    ]
    if len(set(map(fold, shown))) < len(shown):
        return [f"{name} ({seat})" for seat, name in enumerate(names, 1)]
    return shown


def labels(table: Table) -> list[str]:
    return told_apart([seat.name for seat in table.seats])
