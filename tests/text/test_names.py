import re

import pytest

from bot.text.names import escape, fold, isolate, tidy, told_apart


@pytest.mark.parametrize(
    ("name", "tidied"),
    [
        ("  two\n lines\t", "two lines"),
        ("\u200f\u202eback\u202c", "back"),
        ("\u3164\u200b\u2800", ""),
        ("\ufe0f\u034f\u200d", ""),
        ("👩\u200d🚀❤\ufe0f", "👩\u200d🚀❤\ufe0f"),
        ("\U0001d4d0\U0001d4f7\U0001d4f7", "Ann"),
        ("Nguye\u0302\u0303n", "Nguyễn"),
        ("x\u0351\u0489\u1dc4\u20d7\u0352y", "x\u0351y"),
        ("x" * 32, "x" * 32),
        ("x" * 33, "x" * 31 + "…"),
    ],
)
def test_a_name_becomes_one_visible_line(name, tidied):
    assert tidy(name) == tidy(tidied) == tidied


@pytest.mark.parametrize(
    "name",
    ["**Ann**", "||a||", "`a`", "# a", "> a", "-# a", "1. a", "[a](https://a.b)", "<t:1:R>", "a\\"],
)
def test_markup_in_a_name_is_shown_as_typed(name):
    assert re.sub(r"\\(.)", r"\1", escape(name)) == name
    assert re.fullmatch(r"(\\.|[\w ])*", escape(name))


@pytest.mark.parametrize("name", ["@everyone", "@here", "<@1234>", "<@&1234>"])
def test_a_name_mentions_nobody(name):
    assert not re.search(r"@[\w&]", escape(name))


def test_only_a_name_that_could_turn_the_line_is_isolated():
    assert escape("(שרה)") == "\u2068\\(שרה\\)\u2069"
    assert (isolate("ليلى"), isolate("Zoë 李")) == ("\u2068ليلى\u2069", "Zoë 李")


@pytest.mark.parametrize("twin", ["SAM", "\uff33am", " Sam ", "S\u200dam", "Sam\ufe0f"])
def test_names_that_read_the_same_get_their_seat_numbers(twin):
    assert told_apart(["Sam", "Bo", twin]) == ["Sam (1)", "Bo", f"{twin} (3)"]


def test_a_name_cannot_pass_for_a_numbered_one():
    assert len(set(map(fold, told_apart(["Sam", "Sam", "Sam (2)"])))) == 3
