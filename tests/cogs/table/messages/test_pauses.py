"""A table that its players cannot reach is paused, and goes on with a full clock."""

import sqlite3
from contextlib import closing

import pytest

from bot.store import database
from tests.rigs.club import DAY, HOUR, refusal


async def assert_full_clock(club, channel=None):
    await club.wait(0)
    assert f"<t:{club.env.now().timestamp() + 120:.0f}:R>" in club.table(channel).content
    await club.wait(119)
    assert club.on_turn(channel) is club.ann
    await club.wait(2)
    assert "ran out of time" in club.table(channel).content


async def gateway(club, event, *details):
    with club.env._bot_scope():
        club.bot.dispatch(event, *details)
    await club.env.settle()


async def test_after_a_restart(club, befour):
    await club.wait(100)
    await club.restart(downtime=30 * DAY - 10)
    await assert_full_clock(club)


async def test_after_the_gateway_was_down(club, befour):
    await club.wait(100)
    await gateway(club, "shard_disconnect", 0)
    await club.wait(600)
    await gateway(club, "shard_resumed", 0)
    await assert_full_clock(club)


async def test_but_a_routine_reconnection_does_not_start_a_days_turn_again(club):
    await club.begin("befour", [club.ann, club.ben], pace="slow")
    await club.wait(DAY / 2)
    await gateway(club, "shard_disconnect", 0)
    await club.wait(2)
    await gateway(club, "shard_resumed", 0)
    for _ in range(2):
        await club.wait(DAY / 4)
    await club.wait(1)
    assert "ran out of time" in club.table().content


async def test_after_the_server_was_unavailable(club, befour):
    guild = club.bot.get_guild(club.guild.id)
    await gateway(club, "guild_unavailable", guild)
    for _ in range(3):
        await club.wait(121)
    await gateway(club, "guild_available", guild)
    await assert_full_clock(club)


async def test_after_the_process_was_frozen(club, befour):
    await club.wait(1)
    club.env.backend.advance_clock(600)
    with club.env._bot_scope():
        club.bot.ticker.notice_stall()
    await assert_full_clock(club)


@pytest.mark.parametrize("seconds", [110, 30 * HOUR])
async def test_after_its_thread_was_locked(club, seconds):
    thread = club.thread()
    await club.begin("befour", [club.ann, club.ben], thread)
    club.env.backend.set_thread(thread.id, archived=True, locked=True)
    await club.wait(0)
    await club.wait(seconds)
    club.env.backend.set_thread(thread.id, archived=False, locked=False)
    await club.env.settle()
    await assert_full_clock(club, thread)


async def test_after_a_permission_was_gone(club, befour):
    club.deny_bot(send_messages=True)
    await club.wait(0)
    await club.wait(110)
    club.deny_bot()
    await club.env.settle()
    await assert_full_clock(club)


async def test_after_the_database_refused_every_move(club, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    await club.restart()
    await club.begin("befour", [club.ann, club.ben])
    with closing(sqlite3.connect(club.path, isolation_level=None)) as rival:
        rival.execute("BEGIN IMMEDIATE")
        for _ in range(5):
            await club.wait(30)
    await club.wait(1)
    await assert_full_clock(club)


async def test_after_the_table_was_deleted(club, befour):
    club.env.backend.delete_message(club.channel.id, club.table().id)
    await club.wait(121)
    await assert_full_clock(club)


async def test_after_discord_failed_at_the_deadline(club, befour):
    await club.wait(100)
    club.env.inject_error("PATCH", "/channels/*", status=503, times=1)
    await club.wait(21)
    await assert_full_clock(club)


async def test_an_archived_thread_is_no_excuse(club):
    thread = club.thread()
    await club.begin("befour", [club.ann, club.ben], thread, pace="slow")
    await club.wait(DAY - 1)
    club.env.backend.set_thread(thread.id, archived=True)
    await club.wait(2)
    assert "ran out of time" in club.table(thread).content


async def test_a_move_at_a_table_that_cannot_be_shown_is_kept_and_says_why(club, befour):
    panel = await club.open_panel()
    club.deny_bot(send_messages=True)
    said = refusal(await club.ann.presses("play", panel))
    assert "That is saved" in said
    assert "**Send Messages**" in said
    await club.wait(6 * DAY)
    club.deny_bot()
    await club.wait(1)
    assert (len(await club.moves()), club.on_turn()) == (1, club.ben)


@pytest.mark.parametrize("cause", ["refused", "kicked"])
async def test_a_week_out_of_reach_voids_a_game_however_often_the_bot_restarts(club, befour, cause):
    await club.restart()
    if cause == "kicked":
        club.env.backend.remove_guild(club.guild.id)
    else:
        club.env.inject_error(
            "*", f"/channels/{club.channel.id}/*", status=403, code=50001, times=None
        )
    await club.wait(0)
    await club.wait(121)
    for _ in range(6):
        await club.wait(DAY)
        await club.simulation.maintain()
        await club.restart()
    assert await club.phase() == "playing"
    await club.wait(DAY + 1)
    assert (await club.stored())[0].ending == "unreachable"
    assert "could not reach it for a week" in club.ann.dms()[0].content


@pytest.mark.parametrize("what", ["thread", "parent"])
async def test_a_game_with_no_channel_is_void_at_once(club, what):
    thread = club.thread()
    await club.begin("befour", [club.ann, club.ben], thread)
    club.env.backend.delete_channel(thread.id if what == "thread" else club.channel.id)
    for _ in range(2):
        await club.wait(1)
    assert (await club.phase(), club.bot.services.keeper.rows.in_server(club.guild.id)) == (
        "void",
        [],
    )


async def test_a_channel_deleted_unnoticed_voids_its_game_too(club):
    await club.begin("befour", [club.ann, club.ben])
    await club.restart()
    club.env.inject_error("*", f"/channels/{club.channel.id}/*", status=404, code=10003, times=None)
    await club.wait(121)
    assert await club.phase() == "void"


@pytest.mark.parametrize("how", ["lock", "permission"])
async def test_shutting_players_out_again_and_again_renews_a_turn_only_once(club, how):
    thread = club.thread()
    await club.begin("befour", [club.ann, club.ben], thread)
    for seconds in (100, 100, 15):
        await club.wait(seconds)
        assert club.on_turn(thread) is club.ann
        for shut in (True, False):
            if how == "lock":
                club.env.backend.set_thread(thread.id, archived=shut, locked=shut)
            else:
                club.deny_bot(send_messages_in_threads=shut)
            await club.wait(0)
            await club.wait(30 * shut)
    await club.wait(6)
    assert "ran out of time" in club.table(thread).content
