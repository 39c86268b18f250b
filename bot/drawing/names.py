"""Makes what people call themselves safe to draw and to put in alt text."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from bot.drawing.picture import Nameplate

NAME_LIMIT = 32
JOINERS = "\u200c\u200d"
"""Invisible, but Persian, Indic scripts and emoji are spelled with them."""
_UNSEEN = frozenset({"Cc", "Cf", "Co", "Cs"})
_BLANKS = re.compile(r"[\s\u115f\u1160\u2800]+")
_PILED_ACCENTS = re.compile(r"(?<=[\u0300-\u036f])[\u0300-\u036f]+")


def tidy(text: str, limit: int = NAME_LIMIT) -> str:
    """Plain letters for fancy ones, on one line, with no direction marks or piled-up accents."""
    spaced = _BLANKS.sub(" ", unicodedata.normalize("NFKC", text))
    seen = "".join(c for c in spaced if c in JOINERS or unicodedata.category(c) not in _UNSEEN)
    line = " ".join(_PILED_ACCENTS.sub("", seen).split()).strip(JOINERS + " ")
    return line if len(line) <= limit else line[: limit - 1] + "…"


@lru_cache(maxsize=5000)
def display_name(name: str) -> str:
    return tidy(name) or "Player"


def quoted(name: str) -> str:
    """A name for alt text. It holds no double quote, so its end is never in doubt."""
    return '"{}"'.format(display_name(name).replace('"', "'"))


def seat_label(seat: int, plate: Nameplate) -> str:
    note = " (left)" if plate.left else " (computer)" if plate.computer else ""
    return f"Seat {seat + 1} {quoted(plate.name)}{note}"


def winners_sentence(winners: Sequence[int]) -> str:
    return f"Winners: {', '.join(f'seat {seat + 1}' for seat in winners) or 'none'}."


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
