"""What goes into a picture, and what comes out."""

from dataclasses import dataclass, field

ALT_LIMIT = 1024


@dataclass(frozen=True, slots=True)
class Picture:
    filename: str
    data: bytes = field(repr=False)
    alt: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Nameplate:
    """A seat as pictures show it. Seats are shown numbered from 1."""

    name: str
    computer: bool = False
    left: bool = False
    """Its person gave it up, and a computer plays it on."""
