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
    """A computer plays on in its person's place, for whatever reason."""
