import pytest

from bot.drawing.fonts import Style, font
from bot.drawing.shaping import shape

NAME = Style.NAME.value


def glyphs(text: str, tag: str = "und") -> list[int]:
    return [glyph.number for glyph in shape(text, NAME, tag).glyphs]


def one_by_one(text: str) -> list[int]:
    return [number for character in text for number in glyphs(character)]


@pytest.mark.parametrize(
    "name", ["Жора", "Ωμέγα", "さくら", "们这", "김민준", "สมชาย", "שרה", "🦊", "Şükrü", "Żółć"]
)
def test_common_scripts_and_emoji_are_drawn_as_they_are(name: str) -> None:
    drawn = shape(name, NAME).glyphs
    assert len({glyph.face for glyph in drawn}) == 1
    own = {font(drawn[0].face).get_nominal_glyph(ord(c)) for c in name}
    assert {glyph.number for glyph in drawn} == own


def test_a_letter_that_no_font_has_is_never_swapped_for_another() -> None:
    assert glyphs("\u15f0I\u14aaO") == glyphs("?I?O")


def test_a_word_is_in_one_font_even_if_its_first_letters_are_in_another() -> None:
    assert len({glyph.face for glyph in shape("pomarańczowy", Style.LABEL.value).glyphs}) == 1


def test_chinese_and_japanese_each_get_their_own_forms() -> None:
    assert set(glyphs("骨直", "zh-CN")).isdisjoint(glyphs("骨直", "ja"))


def test_arabic_letters_join() -> None:
    assert set(glyphs("محمد")).isdisjoint(glyphs("م"))


def test_hebrew_runs_from_the_right_and_its_numbers_from_the_left() -> None:
    assert glyphs("שר 12") == glyphs("12 ") + glyphs("ר") + glyphs("ש")


def test_brackets_around_right_to_left_words_face_inward() -> None:
    assert glyphs("(שרה)") == one_by_one("(" + "שרה"[::-1] + ")")
    assert glyphs("Z שר (דג)") == one_by_one("Z (" + "דג"[::-1] + ") " + "שר"[::-1])
