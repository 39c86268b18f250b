"""Playing without seeing a picture, with the longest names, and in British English."""

import re

import pytest

from tests.drawing.reading import read_board, read_hand, read_table
from tests.rigs.club import alt_text, answer, labels

LONG_NAMES = ["*" * 32, "@" * 32, "😀" * 32, "W" * 32, "W" * 32, "名" * 32]


async def test_quartets_is_played_to_the_end_from_text_alone(club):
    await club.begin("quartets", club.people[:4])
    while not club.is_over():
        table = read_table(alt_text(club.table()))
        name = re.search(r"\*\*(\w+)'s turn", club.table().content)[1]
        assert table.names[table.turn] == name
        person = getattr(club, name.lower())
        hand = read_hand(alt_text(person.dms()[0]))
        assert sum(hand.values()) == table.cards[table.turn]
        others = [
            n for n, cards in zip(table.names, table.cards, strict=True) if cards and n != name
        ]
        moves = len(await club.moves())
        await person.types(
            "quartets ask", player=club.rng.choice(others), color=club.rng.choice(list(hand))
        )
        assert len(await club.moves()) == moves + 1
    assert "🏆" in club.table().content


async def test_befour_is_played_to_a_win_from_text_alone(club):
    await club.begin("befour", [club.ann, club.ben])
    mine = re.search(r"red|yellow|green|blue", alt_text(club.ann.dms()[0]).lower())[0]
    squares = [f"{column}{row}" for row in range(1, 9) for column in "abcdefgh"]
    while not club.is_over():
        board = read_board(alt_text(club.table()))
        assert board.drawn in club.table().content
        free = [square for square in squares if square not in board.tokens]
        square = free[0] if board.drawn in (mine, "wild") else free[-1]
        assert (
            "You put" in answer(await club.on_turn().types("befour place", square=square)).content
        )
    assert "Ann wins" in club.table().content


@pytest.mark.parametrize(
    ("game", "seats", "rule"), [("quartets", 6, "open_log"), ("befour", 4, "tiebreak")]
)
async def test_every_screen_fits_discords_limits_with_the_longest_names(club, game, seats, rule):
    club.people = [club.person(name) for name in LONG_NAMES]
    first = club.people[0]
    await club.begin(game, club.people[:seats], **{rule: True})
    await club.people[1].types(f"{game} stop")
    await club.people[2].types(f"{game} leave")
    for _ in range(12):
        await club.step(club.move_by_command)
    if rule == "open_log":
        await first.taps("Log")
    ending = await club.play_out()
    await first.taps("Review", ending)
    replay = answer(await first.taps("Replay", ending))
    for label in labels(replay):
        await first.taps(label, replay)
    for command in ("standings", "profile", "history", "help", "settings", "forget-me"):
        await first.types(command)
    await first.types("standings", game=game)
    await first.taps("Rematch", ending)
    await club.begin(game, club.people[:seats], club.thread())
    await club.moderator.types(f"{game} stop", club.channel.threads[0])
    assert club.broken_limits() == []


async def test_british_clients_get_colour_spellings_and_american_ones_do_not(club):
    (registered,) = club.requests("PUT", "/commands")
    groups = {group["name"]: group for group in registered.json}
    befour = {command["name"]: command for command in groups["befour"]["options"]}
    quartets = {command["name"]: command for command in groups["quartets"]["options"]}
    both = {"en-GB": "colour", "en-US": "color"}
    assert befour["color"]["name_localizations"] == both
    assert quartets["ask"]["options"][1]["name_localizations"] == both
    assert "colour" in quartets["ask"]["description_localizations"]["en-GB"]
