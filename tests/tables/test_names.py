import pytest

from bot.tables.names import fold, tidy, told_apart


@pytest.mark.parametrize(
    ("name", "tidied"),
    [
        ("  two\n lines\t", "two lines"),
        ("\u200f\u202eback\u202c", "back"),
        ("\u3164\u200b", "Player"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("x" * 40, "x" * 32),
    ],
)
def test_a_name_becomes_one_visible_line(name, tidied):
    assert tidy(name) == tidied


@pytest.mark.parametrize(
    "names", [["Sam", "SAM", "Bo"], ["Sam", "Sam", "Sam (2)"], ["\uff33am", "Sam"]]
)
def test_names_that_read_the_same_are_told_apart(names):
    assert len(set(map(fold, told_apart(names)))) == len(names)
