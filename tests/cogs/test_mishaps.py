"""What goes wrong in other game bots. Those that need a real process are in `tests/loopback`."""

import sqlite3
from contextlib import closing

import pytest

from bot.games.befour.game import BEFOUR
from bot.games.quartets.game import QUARTETS
from bot.store import database
from tests.games.positions import bag, deck
from tests.rigs.club import answer, labels, refusal

DAY = 86_400
DEAL = "red red blue pink  red green green brown  yellow yellow purple orange  brown purple"


async def phase(club, table_id=1):
    return (await club.stored(table_id))[0].phase


async def test_mishap_01_an_idle_lobby_closes_and_frees_the_channel(club):
    await club.ann.types("quartets start")
    await club.wait(500)
    await club.ben.taps("Join")
    await club.wait(500)
    assert await phase(club) == "lobby"
    await club.wait(101)
    assert "nobody began" in club.channel.last_message.content
    assert not (await club.ben.types("befour start")).ephemeral


async def test_mishap_01_an_abandoned_game_ends_by_itself(club):
    await club.begin("quartets", club.people[:3])
    for _ in range(60):
        await club.wait(121)
    assert club.is_over()
    assert not (await club.ben.types("befour start")).ephemeral


async def test_mishap_02_a_vanished_host_blocks_nobody(club):
    await club.ann.types("quartets start")
    for person in (club.ben, club.cleo):
        await person.taps("Join")
    await club.ben.taps("Begin")
    assert "Manage Messages" in refusal(await club.ben.types("quartets remove", player=club.ann))
    assert "no seat" in refusal(await club.moderator.types("quartets remove", player=club.fay))
    await club.moderator.types("quartets remove", player=club.ann)
    assert "A computer plays on for Ann" in club.table().content
    await club.moderator.types("quartets stop")
    assert await phase(club) == "void"


async def test_mishap_03_a_leavers_cards_stay_in_play_and_they_rank_last(club):
    await club.begin("quartets", club.people[:3])
    await club.ann.types("quartets leave")
    await club.play_out()
    scene = await club.bot.services.host.scene(1)
    assert sum(map(len, scene.view.quartets)) == 8
    assert scene.table.seats[0].place == 2


async def test_mishap_04_a_picker_left_open_refuses_after_its_owner_left_mid_turn(club, stack):
    stack(QUARTETS, deck=deck(DEAL))
    await club.begin("quartets", club.people[:3])
    await club.ann.types("quartets ask", player="Ben", color="red")
    picker = await club.open_panel()
    await club.ann.types("quartets leave")
    assert "no longer have your seat" in refusal(await club.ann.taps("Red (3)", picker))
    await club.until_turn_of(club.ben)
    assert len(await club.moves()) > 1


async def test_mishap_04_a_picker_left_open_refuses_after_a_time_out(club):
    await club.begin("befour", [club.ann, club.ben])
    pickers = [await club.open_panel(), await club.open_picker()]
    await club.wait(121)
    assert "time ran out" in refusal(await club.ann.taps(labels(pickers[0])[0], pickers[0]))
    await club.until_turn_of(club.ann)
    assert "moved on" in refusal(await club.ann.taps(labels(pickers[1])[0], pickers[1]))
    assert len(await club.moves()) == 2


async def test_mishap_05_someone_who_left_the_server_keeps_their_name_and_times_out(club):
    await club.begin("befour", [club.ann, club.ben])
    club.guild.remove_member(club.ann.actor)
    await club.wait(121)
    await club.wait(3)
    await club.move_by_taps()
    assert "**Ann's turn**" in club.table().content
    await club.wait(121)
    assert "Ben wins" in club.table().content


async def test_mishap_06_a_restart_resumes_a_lobby_a_turn_and_a_computers_turn(club):
    await club.ann.types("befour start", computers=1)
    await club.restart(downtime=DAY)
    await club.wait(1)
    await club.ann.taps("Begin")
    picker = await club.open_panel()
    await club.wait(100)
    await club.restart(downtime=600)
    await club.wait(19)
    await club.ann.taps(labels(picker)[0], picker)
    await club.restart(downtime=DAY)
    await club.wait(3)
    assert (len(await club.moves()), club.on_turn(), len(club.tables())) == (2, club.ann, 1)


async def test_mishap_06_a_restart_gives_back_the_downtime_and_no_more(club):
    await club.begin("befour", [club.ann, club.ben])
    await club.wait(100)
    requests = len(club.requests("POST"))
    await club.restart(downtime=DAY)
    await club.wait(19)
    assert (club.on_turn(), len(club.requests("POST"))) == (club.ann, requests)
    await club.wait(2)
    assert "ran out of time" in club.table().content


@pytest.mark.parametrize("when", ["opening", "sending", "later"])
async def test_mishap_07_closed_dms_are_explained_once_and_not_retried(club, when):
    dm_path = f"/channels/{club.ann.actor.user.dm_channel.id}/*"
    if when == "opening":
        club.env.inject_error("POST", "/users/@me/channels", status=400, code=50007, times=1)
    elif when == "sending":
        club.env.inject_error("*", dm_path, status=403, code=50278, times=None)
    await club.begin("quartets", club.people[:3])
    if when == "later":
        club.env.inject_error("*", dm_path, status=403, code=50007, times=None)
    assert "Your hand" in refusal(await club.ann.taps("My hand"))
    await club.move_by_taps()
    await club.restart()
    await club.play_out()

    notes = [m.content for m in club.channel.history() if "can't send you a DM" in m.content]
    assert [note.split(",")[0] for note in notes] == ["Ann"]
    assert sum(r.path.startswith(dm_path[:-1]) for r in club.env.http_requests) <= 2


async def test_mishap_08_a_doubled_click_takes_effect_once(club):
    await club.ann.types("befour start")
    old = club.left_behind(club.table())
    await club.ann.taps("Add computer")
    assert "moved on" in refusal(await club.ann.taps("Add computer", old))
    await club.ann.taps("Begin")
    assert "already begun" in refusal(await club.ann.taps("Leave", old))
    assert (await club.stored())[0].given_up == frozenset()


async def test_mishap_09_a_slow_table_deleted_after_its_reminder_costs_nobody_a_turn(club):
    await club.begin("befour", [club.ann, club.ben], pace="slow")
    await club.wait(DAY - 7200)
    club.env.backend.delete_message(club.channel.id, club.table().id)
    await club.wait(7201)
    assert club.pinged(club.table()) == [club.ann.id]


async def test_mishap_09_a_deleted_table_is_posted_again_and_costs_nobody_a_turn(club):
    await club.begin("befour", [club.ann, club.ben])
    club.env.backend.delete_message(club.channel.id, club.table().id)
    await club.wait(121)
    assert club.pinged(club.table()) == [club.ann.id]
    await club.wait(119)
    assert club.on_turn() is club.ann


async def test_mishap_09_a_table_deleted_during_computers_turns_is_posted_again(club):
    await club.begin("befour", [club.ann], computers=2)
    await club.move_by_taps()
    club.env.backend.delete_message(club.channel.id, club.table().id)
    await club.wait(3)
    assert "Dot** is thinking" in club.table().content


async def test_mishap_09_a_deleted_dm_is_sent_again(club):
    await club.begin("quartets", club.people[:3])
    (dm,) = club.ann.dms()
    club.env.backend.delete_message(dm.channel.id, dm.id)
    await club.move_by_taps()
    assert "Your hand" in club.ann.dms()[0].content


@pytest.mark.parametrize("what", ["thread", "parent", "server"])
async def test_mishap_09_a_game_with_no_channel_is_void(club, what):
    thread = club.thread()
    await club.begin("befour", [club.ann, club.ben], thread)
    if what == "server":
        club.env.backend.remove_guild(club.guild.id)
    else:
        club.env.backend.delete_channel(thread.id if what == "thread" else club.channel.id)
    await club.wait(1)
    assert (await phase(club), club.bot.lounge.sittings) == ("void", {})


async def test_mishap_09_a_channel_deleted_unnoticed_voids_its_game_too(club):
    await club.begin("befour", [club.ann, club.ben])
    await club.restart()
    club.env.inject_error("*", f"/channels/{club.channel.id}/*", status=404, code=10003, times=None)
    await club.wait(121)
    assert await phase(club) == "void"


@pytest.mark.parametrize("seconds", [16 * 60, 2 * 3600])
async def test_mishap_11_the_table_updates_after_its_token_has_expired(club, seconds):
    await club.begin("befour", [club.ann, club.ben], pace="slow")
    await club.wait(seconds)
    await club.move_by_taps()
    assert (len(club.tables()), club.on_turn()) == (1, club.ben)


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
async def test_mishap_12_a_name_stays_text_and_pings_nobody(club, name, shown):
    odd = club.person(name)
    await club.begin("befour", [odd, club.ben])
    table = club.table()
    assert f"**{shown}'s turn**" in table.content
    assert (club.pinged(table), table.mention_everyone) == ([odd.id], False)
    assert f"It is {shown}'s turn" in refusal(await club.ben.taps("a"))


async def test_mishap_12_two_players_with_one_name_can_be_told_apart_and_asked(club, stack):
    stack(QUARTETS, deck=deck(DEAL))
    await club.begin("quartets", [club.ann, club.person("Sam"), club.person("sam")])
    assert labels(club.table(), "open") == ["Ask Sam (2)", "Ask sam (3)"]
    assert "seat number" in refusal(await club.ann.types("quartets ask", player="sam", color="red"))
    await club.ann.types("quartets ask", player="Sam (2)", color="red")
    await club.ann.types("quartets ask", player="3", color="red")
    assert [move["ask"] for move in await club.moves()] == [1, 2]


async def test_mishap_15_the_wrong_click_is_explained_privately_and_changes_nothing(club):
    await club.begin("befour", [club.ann, club.ben])
    old = club.left_behind(club.table())
    assert "not playing" in refusal(await club.dev.taps("a"))
    assert "It is Ann's turn" in refusal(await club.ben.taps("a"))
    assert "It is Ann's turn" in refusal(await club.ben.types("befour place", square="a1"))
    await club.ben.types("befour leave")
    assert "is over" in refusal(await club.ann.taps("a", old))
    assert await club.moves() == ()


async def test_a_superseded_table_that_stayed_behind_goes_when_it_is_clicked(club):
    await club.begin("befour", [club.ann, club.ben])
    old = club.left_behind(club.table())
    await club.move_by_taps()
    assert "moved on" in refusal(await club.ben.taps("a", old))
    assert old.id not in [message.id for message in club.channel.history()]


async def test_mishap_16_start_names_the_missing_permission(club):
    club.deny_bot(attach_files=True)
    assert "**Attach Files** permission" in refusal(await club.ann.types("befour start"))
    club.deny_bot(send_messages_in_threads=True)
    said = refusal(await club.ann.types("befour start", club.thread()))
    assert "**Send Messages in Threads** permission" in said


async def test_mishap_16_a_game_that_cannot_be_shown_waits_and_then_resumes(club):
    await club.begin("befour", [club.ann, club.ben])
    picker = await club.open_panel()
    club.deny_bot(send_messages=True)
    club.env.inject_error("POST", "/webhooks/*", status=403, code=50013, times=1)
    said = refusal(await club.ann.taps(labels(picker)[0], picker))
    assert "saved" in said
    assert "**Send Messages**" in said
    club.env.inject_error("POST", "/webhooks/*", status=403, code=50013, times=None)
    for _ in range(6):
        await club.wait(DAY)
    club.deny_bot()
    await club.wait(301)
    assert (len(await club.moves()), club.pinged(club.table())) == (1, [club.ben.id])


async def test_mishap_16_a_game_that_cannot_be_shown_for_a_week_is_void(club):
    await club.begin("befour", [club.ann, club.ben])
    await club.restart()
    club.env.inject_error("*", f"/channels/{club.channel.id}/*", status=403, code=50001, times=None)
    for day in range(12):
        await club.wait(DAY)
        if day % 4 == 3:
            await club.restart()
    assert await phase(club) == "void"


async def test_mishap_18_a_move_that_cannot_be_saved_is_refused_and_can_be_made_again(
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
        assert not answer(await club.ann.types("befour place", square="d4")).ephemeral
        rival.execute("BEGIN IMMEDIATE")
        await club.wait(3)
        assert await club.moves() == ("d4",)
    for _ in range(2):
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


async def test_mishap_18_the_clock_waits_while_no_move_can_be_saved(club, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    await club.restart()
    await club.begin("befour", [club.ann, club.ben])
    with closing(sqlite3.connect(club.path, isolation_level=None)) as rival:
        rival.execute("BEGIN IMMEDIATE")
        for _ in range(5):
            await club.wait(30)
    for _ in range(10):
        await club.wait(10)
    assert club.on_turn() is club.ann
