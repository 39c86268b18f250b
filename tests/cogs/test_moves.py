import pytest

from bot.games.befour.game import BEFOUR
from bot.games.quartets.game import QUARTETS
from tests.games.positions import bag, deck
from tests.rigs.club import alt_text, answer, controls, labels, refusal

DEAL = "red red blue pink  red green green brown  yellow yellow purple orange  brown purple"


@pytest.fixture
async def quartets(club, stack):
    stack(QUARTETS, deck=deck(DEAL))
    await club.begin("quartets", club.people[:3])


@pytest.fixture
async def befour(club, stack):
    stack(BEFOUR, colors=["green", "red"], bag=bag("rrwr"))
    await club.begin("befour", club.people[:2])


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
    table = answer(await club.ann.types("quartets ask", player=player, color=color))
    assert "Ann asked Ben for 🍎 red and got 1." in table.content


@pytest.mark.parametrize(
    ("player", "color", "said"),
    [
        ("Zed", "red", "You can ask 2️⃣ Ben or 3️⃣ Cleo"),
        ("{0}", "red", "can't tell who"),
        ("Ann", "red", "can't ask yourself"),
        ("Ben", "teal", "You can ask for 🍎 red or 🐳 blue or 🐷 pink"),
        ("Ben", "green", "only ask for a color that you hold: 🍎 red or"),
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


async def test_color_buttons_carry_the_cards_drawing_and_no_color_in_their_ids(club, quartets):
    picker = answer(await club.ann.taps("Ask Ben"))
    assert picker.ephemeral
    assert labels(picker) == ["Red (2)", "Blue (1)", "Pink (1)"]
    assert [button.custom_id[-1] for button in controls(picker)] == ["0", "1", "2"]
    assert [b.emoji.name.split("_")[0] for b in controls(picker)] == ["red", "blue", "pink"]


async def test_a_player_is_pinged_once_when_the_turn_reaches_them(club, quartets):
    assert club.pinged(club.table()) == [club.ann.id]
    await club.ann.types("quartets ask", player="Ben", color="red")
    assert club.pinged(club.table()) == []
    await club.ann.types("quartets ask", player="Cleo", color="red")
    assert club.pinged(club.table()) == [club.ben.id]
    await club.dev.types("quartets table")
    assert club.pinged(club.table()) == []


async def test_the_table_can_be_brought_to_the_bottom(club, quartets):
    await club.dev.actor.send(club.channel, "chat")
    await club.dev.types("quartets table")
    assert [table.id for table in club.tables()] == [club.channel.last_message.id]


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
    assert labels(answer(await club.ben.taps("d"))) == column
    assert "d4 is taken" in refusal(await club.ben.types("befour place", square="d4"))
    assert "from a to h" in refusal(await club.ben.types("befour place", square="z9"))


async def test_the_ending_shows_the_row_every_color_and_the_rating_changes(club, befour):
    for person, square in zip([club.ann, club.ben] * 2, ["a1", "b1", "c1", "d1"], strict=True):
        await person.types("befour place", square=square)
    ending = club.table().content
    assert "That made Ben's red row, a1 to d1!" in ending
    assert "Ben (seat 2): ❤️ red · rating 1579? (+79)\n- Ann (seat 1): 🍀 green" in ending
    assert "rating 1421? (-79)" in ending


async def test_a_secret_is_shown_privately_and_only_to_its_owner(club, befour):
    for result in (await club.ann.taps("My color"), await club.ann.types("befour color")):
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
    assert club.pinged(club.table()) == [club.ann.id]


async def test_a_persons_move_makes_no_request_that_counts_against_the_token(club, befour):
    before = club.bot.services.budget.spent
    await club.move_by_taps()
    await club.move_by_command()
    await club.move_by_taps()
    assert club.bot.services.budget.spent == before


async def test_no_view_is_kept_in_memory(club, quartets):
    await club.move_by_taps()
    store = club.bot._connection._view_store
    assert (store._views, store._synced_message_views) == ({}, {})


async def test_a_fault_in_a_click_is_logged_and_answered(club, befour, monkeypatch, caplog):
    monkeypatch.setattr(BEFOUR, "play", lambda *_: 1 / 0)
    assert "Something went wrong" in refusal(await club.move_by_taps())
    assert [record.exc_info[0] for record in caplog.records] == [ZeroDivisionError]
    caplog.clear()
