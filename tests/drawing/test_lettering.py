import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.drawing.fonts import Style
from bot.drawing.lettering import lettering
from bot.drawing.shaping import shape
from bot.text.language import Language
from bot.text.names import tidy
from tests.drawing.positions import AWKWARD_NAMES

MISSING_GLYPH = 0


def lines_of_ink(cover: np.ndarray) -> int:
    return int((np.diff(cover.any(axis=1).astype(int), prepend=0) == 1).sum())


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_awkward_names_leave_ink(name: str) -> None:
    assert lettering(tidy(name), 30, 120, Style.NAME).cover.any()


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.text(st.characters(), max_size=40))
def test_any_name_fits_with_no_empty_boxes(name: str) -> None:
    assert MISSING_GLYPH not in [g.number for g in shape(tidy(name), Style.NAME.value).glyphs]
    assert lettering(tidy(name), 30, 120, Style.NAME).cover.shape[1] <= 120


@pytest.mark.parametrize(
    "sentence",
    [
        "Du bekommst alle Karten und darfst dann weiter fragen.",
        "自分が持っている色をだれか一人にたずねます。",
        "가지고 있는 색을 한 사람에게 물어보세요. 모두 받아요.",
    ],
)
def test_a_long_sentence_wraps_whole(sentence: str, caplog: pytest.LogCaptureFixture) -> None:
    cover = lettering(sentence, 30, 342, Style.LABEL, height=80).cover
    assert lines_of_ink(cover) == 2
    assert cover.shape[1] <= 342
    assert cover.any(axis=1).sum() <= 80
    assert not caplog.records


def test_a_language_that_the_label_font_cannot_spell_has_one_font_throughout() -> None:
    polish, german = (Language("pl", f"picture-alphabet = {abc}") for abc in ("aąż", "aäß"))
    plain = lettering("Talia", 30, 200, Style.LABEL).cover
    assert np.array_equal(lettering("Talia", 30, 200, Style.LABEL, say=german).cover, plain)
    assert not np.array_equal(lettering("Talia", 30, 200, Style.LABEL, say=polish).cover, plain)
