import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.drawing.fonts import Style, font
from bot.drawing.lettering import lettering
from bot.drawing.names import NAME_LIMIT, display_name, quoted
from bot.drawing.shaping import shape
from tests.drawing.positions import AWKWARD_NAMES

MISSING_GLYPH = 0


def glyphs(text: str) -> list[int]:
    return [glyph.number for glyph in shape(text, Style.NAME).glyphs]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("\U0001d4d0\U0001d4f7\U0001d4f7", "Ann"),
        ("\u202eAnn\u200f\u2066", "Ann"),
        (" Ann\n\tLee ", "Ann Lee"),
        ("x\u0336\u0321\u0322\u0323", "x\u0336"),
        ("\u3164\u2800\u200d", "Player"),
        ("", "Player"),
    ],
)
def test_names_are_tidied(typed: str, shown: str) -> None:
    assert display_name(typed) == shown


@pytest.mark.parametrize(
    "name", ["Жора", "Ωμέγα", "さくら", "王伟", "김민준", "สมชาย", "שרה", "🦊"]
)
def test_common_scripts_and_emoji_are_drawn_as_they_are(name: str) -> None:
    drawn = shape(name, Style.NAME).glyphs
    own = {font(glyph.face).get_nominal_glyph(ord(c)) for glyph in drawn for c in name}
    assert drawn
    assert {glyph.number for glyph in drawn} <= own


def test_a_script_with_no_font_is_transliterated() -> None:
    assert glyphs("\u13e3\u13b3\u13a9") == glyphs("TsaLaGi")


def test_arabic_letters_join() -> None:
    assert set(glyphs("محمد")).isdisjoint(glyphs("م"))


def test_hebrew_runs_from_the_right_and_its_numbers_from_the_left() -> None:
    assert glyphs("שר 12") == glyphs("12 ") + glyphs("ר") + glyphs("ש")


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_awkward_names_leave_ink(name: str) -> None:
    assert lettering(display_name(name), 30, 120, Style.NAME).any()


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.text(st.characters(), max_size=40))
def test_any_name_fits_with_no_empty_boxes(name: str) -> None:
    shown = display_name(name)
    assert 0 < len(shown) <= NAME_LIMIT
    assert quoted(name).count('"') == 2
    assert MISSING_GLYPH not in glyphs(shown)
    assert lettering(shown, 30, 120, Style.NAME).shape[1] <= 120
