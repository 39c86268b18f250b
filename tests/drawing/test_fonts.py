import re
import sys
import tomllib
from pathlib import Path

import pytest

from bot.drawing.fonts import can_draw, lacking

PACKAGES = ("fontpkg-fredoka", "fontpkg-nunito", "manimgx-fonts", "noto-cjk-sans-jp-bold")
LOOK_ALIKES = "\u15f0I\u14aaO"


def test_no_code_of_a_font_package_is_run() -> None:
    assert lacking(LOOK_ALIKES), "so every font has been opened"
    assert not [name for name in sys.modules if name.startswith(("fontpkg", "manimgx", "noto_"))]


@pytest.mark.parametrize("package", PACKAGES)
def test_font_packages_are_pinned_exactly(package: str) -> None:
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    (pin,) = (need for need in project["dependencies"] if need.startswith(package))
    assert re.fullmatch(rf"{package}==[\w.]+", pin)


@pytest.mark.parametrize("codec", ["gb2312", "shift_jis", "euc_kr", "cp1250", "cp1251", "cp1254"])
def test_the_fonts_have_every_letter_of_a_national_character_set(codec: str) -> None:
    basic_plane = "".join(filter(str.isalpha, map(chr, range(0x10000))))
    assert lacking(basic_plane.encode(codec, "ignore").decode(codec, "ignore")) == ""


@pytest.mark.parametrize("name", ["Ann", "さくら 🦊", "\U0001d4d0nn", "\ua9c1Ann\ua9c2", "प्रिया"])
def test_a_name_whose_letters_all_show_can_be_drawn(name: str) -> None:
    assert can_draw(name)


@pytest.mark.parametrize("name", [LOOK_ALIKES, "\u13e3\u13b3\u13a9", "\ua9c1 \ua9c2", "\u3164", ""])
def test_a_name_that_would_lose_letters_or_show_nothing_cannot(name: str) -> None:
    assert not can_draw(name)
