"""Reading the colors that records and players write."""

import unicodedata
from enum import Enum
from typing import TypeVar

from bot.games.base import Deal, MalformedError

KindT = TypeVar("KindT", bound=Enum)


def read_word(kind: type[KindT], written: object) -> KindT:
    word = unicodedata.normalize("NFKC", written) if isinstance(written, str) else ""
    found = kind.__members__.get(word.strip().upper())
    if found is None:
        known = ", ".join(member.name.lower() for member in kind)
        raise MalformedError(f"{written!r:.40} is not one of {known}")
    return found


def read_words(kind: type[KindT], deal: Deal, key: str) -> list[KindT]:
    written = deal.get(key)
    if not isinstance(written, list):
        raise MalformedError(f'"{key}" must be a list of colors')
    try:
        return [read_word(kind, word) for word in written]
    except MalformedError as error:
        raise MalformedError(f'in "{key}", {error}') from None
