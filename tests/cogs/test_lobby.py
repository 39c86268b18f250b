import pytest

from bot.tables import lounge
from tests.rigs.club import answer, labels, refusal


async def seats(club, table_id=1):
    return [seat.name for seat in (await club.stored(table_id))[0].seats]


async def test_the_lobby_is_one_message_that_follows_its_buttons(club):
    lobby = (await club.ann.types("quartets start")).response
    assert labels(lobby) == ["Join", "Leave", "Begin", "Add computer"]
    await club.ben.taps("Join")
    await club.ben.taps("Add computer")
    await club.ann.taps("Add computer")
    await club.ann.taps("Remove computer")
    await club.ann.picks("hard")
    await club.ann.taps("Leave")

    (shown,) = club.tables()
    assert shown.id == lobby.id
    assert "Ben\n> 🤖 Pip (hard computer)\n" in shown.content
    assert "Ann" not in shown.content


async def test_commands_do_what_the_buttons_do(club):
    await club.ann.types("befour start")
    await club.ben.types("befour join")
    await club.cleo.types("befour join")
    await club.cleo.types("befour leave")
    await club.ben.types("befour begin")
    assert (await seats(club), len(club.tables())) == (["Ann", "Ben"], 1)
    assert club.on_turn() is club.ann


@pytest.mark.parametrize(
    ("game", "first", "order"),
    [
        ("quartets", None, ["Cleo", "Ann", "Ben", "Pip"]),
        ("befour", None, ["Ann", "Ben", "Pip", "Cleo"]),
        ("quartets", "ben", ["Ben", "Pip", "Cleo", "Ann"]),
        ("befour", "fay", ["Ann", "Ben", "Pip", "Cleo"]),
    ],
    ids=["youngest", "oldest", "named", "named but absent"],
)
async def test_who_goes_first(club, game, first, order):
    named = {"first": getattr(club, first)} if first else {}
    await club.ben.types(f"{game} start", computers=1, **named)
    await club.cleo.taps("Join")
    await club.ann.taps("Join")
    await club.ben.taps("Begin")
    assert await seats(club) == order


async def test_lobby_refusals_say_what_would_work(club):
    assert "`/befour start` opens one" in refusal(await club.ann.types("befour join"))
    await club.ann.types("befour start")
    assert "Add computer" in refusal(await club.ann.taps("Begin"))
    assert "already have a seat" in refusal(await club.ann.taps("Join"))
    for label in ("Begin", "Leave", "Add computer"):
        assert "Tap **Join** first" in refusal(await club.ben.taps(label))
    assert "`/befour board`" in refusal(await club.ben.types("quartets start"))
    assert "begin with `/befour`" in refusal(await club.ben.types("quartets join"))
    assert "not begun" in refusal(await club.ann.types("befour color"))
    for person in club.people[1:4]:
        await person.taps("Join")
    assert "All 4 seats are taken" in refusal(await club.eli.taps("Join"))


async def test_only_the_host_or_a_moderator_closes_a_lobby(club):
    for closer in (club.ann, club.moderator):
        await club.ann.types("befour start")
        await club.ben.taps("Join")
        assert "Only the host, Ann" in refusal(await club.ben.types("befour stop"))
        assert "closed" in answer(await closer.types("befour stop")).content
        assert club.tables() == []


async def test_a_lobby_closes_when_its_last_person_leaves(club):
    await club.ann.types("befour start", computers=1)
    await club.ann.taps("Leave")
    assert "everyone left" in club.channel.last_message.content


async def test_channels_and_threads_each_have_their_own_game(club):
    places = [club.channel, club.guild.create_text_channel("other"), club.thread()]
    for place in places:
        await club.begin("befour", [club.ann, club.ben], place)
    await club.move_by_taps(places[2])
    assert [club.on_turn(place) for place in places] == [club.ann, club.ann, club.ben]


async def test_a_rematch_waits_for_everyone_and_the_next_seat_goes_first(club):
    await club.begin("befour", club.people[:3], tiebreak=True, pace="relaxed")
    ending = await club.play_out()
    assert "players of that game" in refusal(await club.dev.taps("Rematch", ending))
    await club.cleo.taps("Rematch", ending)
    await club.ann.taps("Rematch", ending)
    assert "⏳ Ben (invited)" in club.table().content
    await club.ben.taps("Join")

    assert await seats(club, 2) == ["Ben", "Cleo", "Ann"]
    assert club.pinged(club.table()) == [club.ben.id]
    assert "tiebreak" in club.table().content
    assert (await club.stored(2))[0].pace == "relaxed"


async def test_a_rematch_against_computers_begins_at_once(club):
    await club.begin("befour", [club.ann], computers=1)
    await club.ann.taps("Rematch", await club.play_out())
    assert "Pip** is thinking" in club.table().content


async def test_one_person_cannot_open_tables_without_end(club):
    for _ in range(10):
        await club.ann.types("befour start")
        await club.ann.types("befour stop")
    assert "10 tables in the last minute" in refusal(await club.ann.types("befour start"))
    await club.wait(61)
    assert not (await club.ann.types("befour start")).ephemeral


async def test_a_server_has_a_limit_of_open_tables(club, monkeypatch):
    monkeypatch.setattr(lounge, "TABLES_PER_SERVER", 1)
    other = club.guild.create_text_channel("other")
    await club.ann.types("befour start")
    assert "which is the limit" in refusal(await club.ben.types("befour start", other))
    await club.ann.types("befour stop")
    assert not (await club.ben.types("befour start", other)).ephemeral


async def test_whoever_opened_a_rematch_can_still_close_it(club):
    await club.begin("befour", club.people[:3])
    await club.moderator.types("befour stop")
    await club.ann.taps("Rematch")
    await club.ben.taps("Join")
    assert "closed" in answer(await club.ann.types("befour stop")).content


async def test_games_that_do_not_fit_in_memory_play_on_from_the_database(club, monkeypatch):
    monkeypatch.setattr(lounge, "MATCHES_KEPT", 1)
    places = [club.channel, club.thread()]
    for place in places:
        await club.begin("quartets", [club.ann], place, computers=2, pace="slow")
    for _ in range(15):
        for place in places:
            await club.step(channel=place)
    assert sum(sitting.match is not None for sitting in club.bot.lounge.sittings.values()) == 1
    for place in places:
        assert "🏆" in (await club.play_out(channel=place)).content
