import pytest

from bot.tables import cache, service
from tests.rigs.club import answer, labels, refusal


async def seats(club, table_id=1):
    return [seat.name for seat in (await club.stored(table_id))[0].seats]


async def test_the_lobby_is_one_message_that_follows_its_buttons(club):
    lobby = (await club.ann.types("quartets start")).response
    assert labels(lobby) == ["Join", "Leave", "Begin", "Add computer", "Options"]
    await club.ben.taps("Join")
    await club.ann.taps("Add computer")
    await club.ann.taps("Add computer")
    await club.ann.taps("Remove computer")
    await club.ann.picks("hard")
    await club.ann.taps("Leave")

    (shown,) = club.tables()
    assert shown.id == lobby.id
    assert "Ben (host)\n> 🤖 Pip (hard computer)\n" in shown.content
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


async def test_the_table_says_when_the_person_named_to_go_first_is_absent(club):
    await club.ann.types("befour start", computers=1, first=club.fay)
    assert f"<@{club.fay.id}> goes first, after joining." in club.table().content
    assert club.pinged(club.table()) == []
    await club.ann.taps("Begin")
    assert "named to go first did not join" in club.table().content
    await club.move_by_taps()
    assert "named to go first" not in club.table().content


async def test_lobby_refusals_say_what_would_work(club):
    assert "</befour start:" in refusal(await club.ann.types("befour join"))
    await club.ann.types("befour start")
    assert "Add computer" in refusal(await club.ann.taps("Begin"))
    assert "already have a seat" in refusal(await club.ann.taps("Join"))
    assert "Tap **Join** first" in refusal(await club.ben.taps("Begin"))
    assert "no seat here to leave" in refusal(await club.ben.taps("Leave"))
    assert "begin with `/befour`" in refusal(await club.ben.types("quartets join"))
    assert "not begun" in refusal(await club.ann.types("befour color"))
    for person in club.people[1:4]:
        await person.taps("Join")
    assert "Every seat is taken" in refusal(await club.eli.taps("Join"))
    assert "Your table is full" in refusal(await club.ann.taps("Add computer"))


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


async def test_an_idle_lobby_closes_and_frees_the_channel(club):
    await club.ann.types("quartets start")
    await club.wait(500)
    await club.ben.taps("Join")
    await club.wait(500)
    assert await club.phase() == "lobby"
    await club.wait(101)
    assert "nobody began" in club.channel.last_message.content
    assert not (await club.ben.types("befour start")).ephemeral


async def test_a_doubled_click_takes_effect_once(club):
    await club.ann.types("befour start")
    old = [club.left_behind(club.table()) for _ in range(2)]
    await club.ann.taps("Add computer")
    assert "moved on" in refusal(await club.ann.taps("Add computer", old[0]))
    await club.ann.taps("Begin")
    assert "already begun" in refusal(await club.ann.taps("Leave", old[1]))
    assert (await club.stored())[0].given_up == frozenset()


async def test_channels_and_threads_each_have_their_own_game(club):
    places = [club.channel, club.guild.create_text_channel("other"), club.thread()]
    for place in places:
        await club.begin("befour", [club.ann, club.ben], place)
    await club.move_by_taps(places[2])
    assert [club.on_turn(place) for place in places] == [club.ann, club.ann, club.ben]


async def test_one_person_cannot_open_tables_without_end(club):
    for _ in range(10):
        await club.ann.types("befour start")
        await club.ann.types("befour stop")
    assert "for one minute (10)" in refusal(await club.ann.types("befour start"))
    await club.wait(61)
    assert not (await club.ann.types("befour start")).ephemeral


async def test_a_server_has_a_limit_of_open_tables(club, monkeypatch):
    monkeypatch.setattr(service, "TABLES_PER_SERVER", 1)
    other = club.guild.create_text_channel("other")
    await club.ann.types("befour start")
    assert "limit of open tables (1)" in refusal(await club.ben.types("befour start", other))
    await club.ann.types("befour stop")
    assert not (await club.ben.types("befour start", other)).ephemeral


async def test_one_person_cannot_fill_a_server_with_slow_lobbies(club):
    channels = [club.guild.create_text_channel(f"room-{number}") for number in range(11)]
    for channel in channels[:10]:
        await club.ann.types("befour start", channel, pace="slow")
        await club.wait(30)
    assert "one person's limit" in refusal(await club.ann.types("befour start", channels[10]))
    assert not (await club.ben.types("befour start", channels[10])).ephemeral


async def test_games_that_do_not_fit_in_memory_play_on_from_the_database(club, monkeypatch):
    monkeypatch.setattr(cache, "TABLES_KEPT", 1)
    places = [club.channel, club.thread()]
    for place in places:
        await club.begin("quartets", [club.ann], place, computers=2, pace="slow")
    for _ in range(15):
        for place in places:
            await club.step(channel=place)
    assert len(club.bot.services.tables._cache._kept) == 1
    for place in places:
        assert "🏆" in (await club.play_out(channel=place)).content


async def test_start_names_the_missing_permission(club):
    club.deny_bot(attach_files=True)
    assert "**Attach Files** permission" in refusal(await club.ann.types("befour start"))
    club.deny_bot(send_messages_in_threads=True)
    said = refusal(await club.ann.types("befour start", club.thread()))
    assert "**Send Messages in Threads** permission" in said


async def test_start_is_refused_in_a_locked_thread(club):
    thread = club.thread()
    club.env.backend.set_thread(thread.id, archived=False, locked=True)
    await club.env.settle()
    warden = club.person("Wanda", manage_threads=True)
    assert "thread is locked" in refusal(await warden.types("befour start", thread))
    assert club.tables(thread) == []


def test_deals_come_from_the_operating_system():
    assert type(service.TableService(*[None] * 4).dealer).__name__ == "SystemRandom"


@pytest.mark.parametrize("label", ["Join", "Leave", "Begin", "Add computer", "Options"])
async def test_a_player_who_taps_the_lobby_after_the_deal_is_not_told_to_watch(club, label):
    await club.ann.types("befour start", computers=1)
    old = [club.left_behind(club.table()) for _ in range(2)]
    await club.ann.taps("Begin")
    assert "you are playing in it" in refusal(await club.ann.taps(label, old[0]))
    assert "You can watch" in refusal(await club.ben.taps(label, old[1]))
