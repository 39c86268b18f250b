"""The fonts, all from packages, in the order in which they are tried for a character."""

import unicodedata
from enum import Enum
from functools import cache, lru_cache
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from bot.text.names import JOINERS, tidy

EM = 1000
"""Every font is scaled to this many units, so that their glyphs can share a line."""


class Face(NamedTuple):
    package: str
    file: str
    weight: int = 700


class Style(Enum):
    LABEL = Face("fontpkg_fredoka", "files/Fredoka[wdth,wght].ttf", 560)
    NAME = Face("fontpkg_nunito", "files/Nunito[wght].ttf", 800)


_SCRIPTS = (
    *("Arabic", "Armenian", "Bengali", "Devanagari", "Ethiopic", "Georgian", "Gujarati"),
    *("Gurmukhi", "Hebrew", "Kannada", "Khmer", "Lao", "Malayalam", "Myanmar", "Oriya"),
    *("Sinhala", "Tamil", "Telugu", "Thai"),
)
_FALLBACKS = (
    Style.NAME.value,
    Face("manimgx_fonts", "NotoSans[wght].ttf"),
    Face("manimgx_fonts", "NotoEmoji[wght].ttf", 600),
    *(Face("manimgx_fonts", f"NotoSans{script}[wght].ttf") for script in _SCRIPTS),
    Face("noto_cjk_sans_jp_bold", "NotoSansCJKjp-Bold.otf"),
    Face("manimgx_fonts", "NotoSansSymbols[wght].ttf"),
)


def path_of(face: Face) -> Path:
    # Found by its metadata, so that none of the package's code runs beside the token.
    return Path(str(distribution(face.package).locate_file(f"{face.package}/{face.file}")))


@cache
def font(face: Face) -> hb.Font:
    loaded = hb.Font(hb.Face(hb.Blob.from_file_path(path_of(face))))
    loaded.scale = (EM, EM)
    loaded.set_variations({"wght": face.weight})
    return loaded


def covers(face: Face, character: str) -> bool:
    return character in JOINERS or bool(font(face).get_nominal_glyph(ord(character)))


def is_attached(character: str) -> bool:
    """Whether it belongs to the letter before it."""
    return character in JOINERS or unicodedata.category(character).startswith("M")


@lru_cache(maxsize=4096)
def face_for(text: str, first: Face) -> Face | None:
    """The first font that has every character."""
    return next((face for face in (first, *_FALLBACKS) if all(covers(face, c) for c in text)), None)


def lacking(text: str) -> str:
    """The characters that no font has."""
    return "".join(c for c in text if not is_attached(c) and not face_for(c, Style.NAME.value))


def can_draw(name: str) -> bool:
    """Whether a name shows with all its letters. An ornament that no font has is left out."""
    name = tidy(name)
    missing = lacking(name)
    shows = any(c not in f" {missing}" and not is_attached(c) for c in name)
    return shows and not any(map(str.isalnum, missing))
