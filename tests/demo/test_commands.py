import pytest

from bot.demo.commands import commands_in, read_line

ASK = {
    "type": 1,
    "name": "ask",
    "name_localizations": {"de": "fragen"},
    "options": [
        {"type": 3, "name": "player", "required": True},
        {"type": 3, "name": "color", "name_localizations": {"de": "farbe"}, "required": True},
    ],
}
REGISTERED = [{"name": "quartets", "options": [ASK]}, {"name": "help"}]


def read(text, locale="en-US"):
    line = read_line(text, list(commands_in(REGISTERED, locale)))
    return line and (line.command.english_name, {a.option["name"]: a.text for a in line.arguments})


@pytest.mark.parametrize(
    ("text", "player", "color"),
    [
        ("/quartets ask Ben red", "Ben", "red"),
        ("/Quartets  ASK color: red  player:Ben", "Ben", "red"),
        ("/quartets ask red player:Ben Lee", "Ben Lee", "red"),
        ('/quartets ask "Ben Lee" light red', "Ben Lee", "light red"),
        ("/quartets ask player:Mr: X color:red", "Mr: X", "red"),
    ],
)
def test_values_go_by_name_or_in_order(text, player, color):
    assert read(text) == ("quartets ask", {"player": player, "color": color})


@pytest.mark.parametrize("text", ["/quartets fragen Ben farbe:rot", "/quartets ask Ben color:rot"])
def test_names_work_in_the_members_language_and_in_english(text):
    assert read(text, "de") == ("quartets ask", {"player": "Ben", "color": "rot"})


@pytest.mark.parametrize("text", ["/", "/quartets", "/quartets as", "/helpful", "/ask"])
def test_part_of_a_name_is_no_command(text):
    assert read(text) is None
