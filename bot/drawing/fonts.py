"""The fonts, all from packages, in the order in which they are tried for a character."""

from enum import Enum
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

import uharfbuzz as hb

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


@cache
def font(face: Face) -> hb.Font:
    path = str(files(face.package).joinpath(face.file))
    loaded = hb.Font(hb.Face(hb.Blob.from_file_path(path)))
    loaded.scale = (EM, EM)
    loaded.set_variations({"wght": face.weight})
    return loaded


def covers(face: Face, character: str) -> bool:
    return bool(font(face).get_nominal_glyph(ord(character)))


@lru_cache(maxsize=4096)
def face_for(character: str, style: Style) -> Face | None:
    return next((face for face in (style.value, *_FALLBACKS) if covers(face, character)), None)
