import sqlite3
from contextlib import closing

import pytest

from bot.games.befour.game import BEFOUR
from bot.games.quartets.game import QUARTETS
from bot.store import database
from tests.games.positions import bag, deck
from tests.rigs.club import DEAL, alt_text, answer, labels, refusal


@pytest.mark.parametrize(
    ("player", "color"),
    [
        ("seat 2", "red"),
        (" BEN ", " Red "),
        ("@ben", "apple"),
        ("2", "🍎"),
        ("b", "reds"),
        ("mention", "red"),
        ("2. Ben", "🍎 red apple (you hold 2)"),
    ],
)
async def test_an_ask_is_read_as_people_type_it(club, quartets, player, color):
    player = club.ben.actor.mention if player == "mention" else player
    await club.ann.types("quartets ask", player=player, color=color)
    assert "Ann asked Ben for 🍎 red and got 1." in club.table().content


@pytest.mark.parametrize(
    ("player", "color", "said"),
    [
        ("Zed", "red", "You can ask 2️⃣ Ben or 3️⃣ Cleo"),
        ("{0}", "red", "can't tell who"),
        ("Ann", "red", "can't ask yourself"),
        ("Ben", "teal", "You can ask for 🍎 red, 🐳 blue, or 🐷 pink"),
        ("Ben", "green", "only ask for a color that you hold: 🍎 red,"),
    ],
)
async def test_a_bad_ask_is_refused_with_what_would_work(club, quartets, player, color, said):
    assert said in refusal(await club.ann.types("quartets ask", player=player, color=color))
    assert await club.moves() == ()


async def test_autocomplete_offers_only_legal_asks_and_only_to_players(club, quartets):
    async def offered(person, option, typed=""):
        return [c["value"] for c in await person.is_offered("quartets ask", option, typed)]

    assert await offered(club.ann, "player") == ["seat 2", "seat 3"]
    assert await offered(club.ann, "player", "CL") == ["seat 3"]
    assert await offered(club.ann, "color") == ["red", "blue", "pink"]
    assert await offered(club.ben, "color", "fro") == ["green"]
    assert await offered(club.dev, "color") == []


async def test_old_asks_leave_the_table_unless_the_log_is_open(club, stack):
    stack(QUARTETS, deck=deck(DEAL))
    await club.begin("quartets", club.people[:3], open_log=True)
    await club.ann.types("quartets ask", player="Cleo", color="pink")
    await club.until_turn_of(club.ann)

    assert "Ann asked Cleo" not in club.table().content
    assert "House rule: open log" in club.table().content
    assert "Ann asked Cleo for 🐷 pink" in refusal(await club.dev.taps("Log"))


async def test_there_is_no_log_by_default(club, quartets):
    assert "Log" not in labels(club.table())


@pytest.mark.parametrize("typed", ["d4", "D4", " d 4 ", "4d"])
async def test_a_square_is_read_as_people_type_it(club, befour, typed):
    await club.ann.types("befour place", square=typed)
    assert await club.moves() == ("d4",)


async def test_only_free_squares_are_offered_or_accepted(club, befour):
    await club.ann.types("befour place", square="d4")
    offered = await club.ben.is_offered("befour place", "square", "D")
    column = ["d1", "d2", "d3", "d5", "d6", "d7", "d8"]
    assert [choice["value"] for choice in offered] == column
    assert len(await club.ben.is_offered("befour place", "square")) == 25
    assert labels(answer(await club.ben.taps("d")), "play") == column
    assert "square is taken" in refusal(await club.ben.types("befour place", square="d4"))
    assert "from a to h" in refusal(await club.ben.types("befour place", square="z9"))


async def test_a_secret_is_shown_privately_and_only_to_its_owner(club, befour):
    for look in (club.ann.taps("My color"), club.ann.types("befour color")):
        result = await look
        assert "🍀 green" in refusal(result)
        assert "green" in alt_text(answer(result)).lower()
    assert "not playing" in refusal(await club.dev.taps("My color"))


async def test_a_computer_waits_so_that_a_person_can_follow_and_edits_in_place(club, stack):
    stack(BEFOUR, colors=["green", "red", "blue"], bag=bag(""))
    await club.begin("befour", [club.ann], computers=2)
    await club.move_by_taps()
    waiting = club.table()
    await club.wait(2)
    assert len(await club.moves()) == 1
    await club.wait(1)
    assert (len(await club.moves()), club.table().id) == (2, waiting.id)
    await club.wait(3)
    assert club.on_turn() is club.ann


async def test_no_view_is_kept_in_memory(club, quartets):
    await club.move_by_taps()
    store = club.bot._connection._view_store
    assert (store._views, store._synced_message_views) == ({}, {})


async def test_a_fault_in_a_click_is_logged_and_answered(club, befour, monkeypatch, caplog):
    monkeypatch.setattr(BEFOUR, "play", lambda *_: 1 / 0)
    assert "Something went wrong" in refusal(await club.move_by_taps())
    assert [record.exc_info[0] for record in caplog.records] == [ZeroDivisionError]
    caplog.clear()


async def test_the_wrong_click_is_explained_privately_and_changes_nothing(club):
    await club.begin("befour", [club.ann, club.ben])
    old = club.left_behind(club.table())
    assert "not playing" in refusal(await club.dev.taps("a"))
    assert "It is Ann's turn" in refusal(await club.ben.taps("a"))
    assert "It is Ann's turn" in refusal(await club.ben.types("befour place", square="a1"))
    await club.ben.types("befour leave")
    assert "is over" in refusal(await club.ann.taps("a", old))
    assert await club.moves() == ()


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("**big** _x_", r"\*\*big\*\* \_x\_"),
        ("@everyone", "\\@\u200beveryone"),
        ("[a](http://b.c)", r"\[a\]\(http\:\/\/b\.c\)"),
        ("<@1> <t:1>", "\\<\\@\u200b1\\> \\<t\\:1\\>"),
        ("\u202eevil\u2066", "evil"),
        ("{game}'); DROP--", r"{game}'\); DROP\-\-"),
    ],
)
async def test_a_name_stays_text_and_pings_nobody(club, name, shown):
    odd = club.person(name)
    await club.begin("befour", [odd, club.ben])
    table = club.table()
    assert f"**{shown}'s turn**" in table.content
    assert (club.pinged(table), table.mention_everyone) == ([], False)
    assert f"It is {shown}'s turn" in refusal(await club.ben.taps("a"))


async def test_two_players_with_one_name_can_be_told_apart_and_asked(club, stack):
    stack(QUARTETS, deck=deck(DEAL))
    await club.begin("quartets", [club.ann, club.person("Sam"), club.person("sam")])
    assert labels(club.table(), "open") == ["Ask Sam (2)", "Ask sam (3)"]
    assert "seat number" in refusal(await club.ann.types("quartets ask", player="sam", color="red"))
    await club.ann.types("quartets ask", player="Sam (2)", color="red")
    await club.ann.types("quartets ask", player="3", color="red")
    assert [move["ask"] for move in await club.moves()] == [1, 2]


async def test_a_right_to_left_name_does_not_turn_the_line_around_it(club, stack):
    stack(QUARTETS, deck=deck(DEAL))
    noa = club.person("אמה")
    await club.begin("quartets", [noa, club.person("שרה"), club.cleo])
    assert labels(club.table(), "open")[0] == "Ask \u2068שרה\u2069"
    await noa.types("quartets ask", player="שרה", color="red")
    assert "> \u2068אמה\u2069 asked \u2068שרה\u2069 for" in club.table().content


async def test_a_name_follows_its_owners_latest_tap(club, befour):
    club.env.backend.edit_member(club.guild.id, club.ben.id, {"nick": "Juniper"})
    await club.ben.taps("Rules")
    await club.move_by_taps()
    assert "**Juniper's turn**" in club.table().content


async def test_someone_with_no_cards_and_an_empty_bank_is_not_promised_a_ping(club):
    await club.begin("quartets", club.people)
    while True:
        view = (await club.bot.services.tables.view(1)).game
        if not view.bank_size and 0 in view.hand_sizes:
            break
        await club.step()
    seat = (await club.stored())[0].seats[view.hand_sizes.index(0)]
    out = next(person for person in club.people if person.id == seat.user_id)
    assert "no more turns. Your quartets still count" in refusal(await out.presses("open"))
    assert "no more turns" in out.dms()[0].content


async def test_a_move_that_cannot_be_saved_is_refused_and_can_be_made_again(
    club, monkeypatch, stack
):
    stack(BEFOUR, colors=["green", "red"], bag=bag(""))
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    await club.restart()
    await club.begin("befour", [club.ann], computers=1)
    with closing(sqlite3.connect(club.path, isolation_level=None)) as rival:
        rival.execute("BEGIN IMMEDIATE")
        assert "could not save" in refusal(await club.ann.types("befour place", square="d4"))
        rival.execute("ROLLBACK")
        assert "You put" in refusal(await club.ann.types("befour place", square="d4"))
        rival.execute("BEGIN IMMEDIATE")
        await club.wait(3)
        assert await club.moves() == ("d4",)
    for _ in range(3):
        await club.wait(6)
    assert len(await club.moves()) == 2


@pytest.mark.parametrize(
    "damage", ["moves = '[\"z9\"]'", "deal = '{'", "deal = '{}'", "game = 'go'"]
)
async def test_one_unreadable_game_is_set_aside_and_stops_no_other(club, damage):
    other = club.guild.create_text_channel("other")
    for channel in (club.channel, other):
        await club.begin("befour", [club.ann, club.ben], channel)
    await club.database.write(f"UPDATE games SET {damage} WHERE id = 1")
    await club.restart()
    assert "set it aside" in refusal(await club.ann.taps("a"))
    await club.move_by_taps(other)
    assert len(await club.moves(2)) == 1
    assert not (await club.ann.types("befour start")).ephemeral


async def test_a_name_that_cannot_be_drawn_gives_way_to_the_username(club):
    member = club.env.backend.get_member(club.guild.id, club.ann.id)
    member.nick = "\u15f0I\u14aaO"  # MILO, in syllabics that no font here has.
    await club.begin("befour", [club.ann, club.ben])
    assert "**Ann's turn**" in club.table().content
    assert "\u15f0" not in alt_text(club.table())


async def test_a_house_rules_note_takes_the_place_of_the_blank_line_above_the_turn(club):
    await club.begin("befour", [club.ann, club.ben], tiebreak=True)
    await club.move_by_taps()
    assert club.table().content.splitlines()[2].startswith("-# House rule")
