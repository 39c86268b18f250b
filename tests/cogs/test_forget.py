import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.store import people, vacuum
from tests.rigs.club import HOUR, alt_text, answer, controls, refusal
from tests.rigs.disk import on_disk, spellings


@pytest.fixture
def zed(club):
    return club.person("Zedekiah")


def traces(club, zed):
    disk = on_disk(club.path)
    return [trace for trace in (b"Zedekiah", *spellings(zed.id)) if trace in disk]


def rows_with(club, *values):
    with closing(sqlite3.connect(club.path)) as connection:
        return [row for row in connection.iterdump() if any(str(each) in row for each in values)]


async def forget(person, label="Forget me"):
    return refusal(await person.taps(label, answer(await person.types("forget-me"))))


async def test_forget_me_erases_a_person_from_the_disk_and_keeps_the_others_results(club, zed):
    await club.forfeit("befour", club.ann, zed)
    await club.begin("quartets", [zed, club.ann, club.ben])
    await club.open_panel()
    await club.cleo.types("befour start", club.thread(), first=zed)
    await club.wait(1)

    assert await forget(zed, "Cancel") == "Nothing was erased."
    assert len(traces(club, zed)) >= 2
    assert (await forget(zed)).startswith("Done.")
    assert traces(club, zed) == []
    assert "Former player" in club.table().content + alt_text(club.table())
    await club.play_out()

    assert traces(club, zed) == []
    anns = "SELECT place FROM results JOIN players ON players.id = player_id WHERE user_id = ?"
    assert len(await club.database.read(anns, (club.ann.id,))) == 2


async def test_the_dm_of_a_running_game_is_gone_before_the_answer(club, zed):
    await club.begin("quartets", [club.ann, zed, club.ben])
    assert zed.dms()[0].attachments
    await forget(zed)
    assert (zed.dms(), len(club.ann.dms())) == ([], 1)
    deleted, answered = (
        max(n for n, request in enumerate(club.env.http_requests) if is_it(request))
        for is_it in (lambda r: r.method == "DELETE", lambda r: "forgotten" in str(r.json))
    )
    assert deleted < answered


async def test_it_works_in_the_bots_dm(club, zed):
    await club.forfeit("befour", club.ann, zed)
    asked = answer(await zed.actor.user.slash("forget-me"))
    assert refusal(await zed.actor.user.click(asked, label="Forget me")).startswith("Done.")
    assert traces(club, zed) == []


async def test_a_table_does_not_store_again_someone_whom_another_process_forgot(club, zed):
    await club.begin("befour", [club.ann, zed, club.ben])
    await people.forget(club.database, zed.id)
    await vacuum.Vacuum(club.database, club.bot.services.clock, pytest.fail).clear()
    await club.move_by_taps()
    await club.play_out()
    assert traces(club, zed) == []
    assert (await club.stored())[0].given_up == {1}


async def test_someone_forgotten_during_a_backup_is_told_so_and_overwritten_afterwards(club, zed):
    await club.forfeit("befour", club.ann, zed)
    with closing(sqlite3.connect(club.path)) as backup:
        backup.executescript("BEGIN; SELECT count(*) FROM games;")
        assert "Traces may still be on my disk" in await forget(zed)
    assert traces(club, zed)
    await club.wait(5)
    assert traces(club, zed) == []


async def test_a_full_disk_gets_a_true_answer_and_the_next_start_finishes(club, zed, monkeypatch):
    full = shutil.disk_usage(club.path)._replace(free=100_000)
    await club.forfeit("befour", club.ann, zed)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: full)
    assert (await forget(zed)).startswith("I have forgotten you. Traces may")
    assert not await club.database.read("SELECT 1 FROM seats WHERE user_id = ?", (zed.id,))
    monkeypatch.undo()
    await club.restart()
    assert traces(club, zed) == []


async def test_a_large_file_is_cleared_within_a_day_and_once_a_day(club, zed, monkeypatch):
    monkeypatch.setattr(vacuum, "QUICK_BYTES", 0)
    await club.forfeit("befour", club.ann, zed)
    assert "within a day" in await forget(club.ann)
    assert club.ann.id.to_bytes(8) not in on_disk(club.path)
    assert "within a day" in await forget(zed)
    assert rows_with(club, zed.id, "Zedekiah") == []
    for _ in range(3):
        await club.restart(downtime=7 * HOUR)
        assert await club.database.read("SELECT 1 FROM installation WHERE overwritten = 1")
    await club.wait(3 * HOUR + 1)
    assert await club.database.read("SELECT 1 FROM installation WHERE overwritten = 2")
    assert traces(club, zed) == []


async def test_a_long_vacuum_stops_every_clock_and_is_no_failed_save(club, zed, monkeypatch):
    await club.begin("befour", [club.ann, club.ben])
    clocks, step = club.bot.services.clocks, (await club.stored())[0].step
    left, empty_log = [], vacuum._empty_log

    async def slowly(connection):
        left.append(clocks.left(1, step))
        assert club.bot.services.health.failed_saves == 0
        for _ in range(30 * (len(left) == 2)):
            club.simulation.pass_time(10)
            await asyncio.sleep(0)
            left.append(clocks.left(1, step))
        await empty_log(connection)

    monkeypatch.setattr(vacuum, "QUICK_BYTES", 0)
    monkeypatch.setattr(vacuum, "_empty_log", slowly)
    await forget(zed)
    await club.wait(1)
    assert left[1:] == [None] * 31
    assert clocks.left(1, step) >= 119
    assert await club.moves() == ()
    await club.move_by_taps()
    assert len(await club.moves()) == 1


async def test_someone_forgotten_in_mid_game_is_rated_as_the_player_that_they_were(club, zed):
    people = [club.ann, zed, club.ben]
    await club.forfeit("befour", zed, club.ann)
    await club.begin("befour", people)
    await club.everyone_moves(people)
    await forget(zed)
    await club.restart()
    await club.ben.types("befour leave")
    first, second = await club.database.read(
        """SELECT player_id, rating_before, rating_after FROM results
           JOIN players ON players.id = player_id WHERE user_id IS NULL ORDER BY results.id"""
    )
    assert (second[0], second[1]) == (first[0], first[2])


async def test_a_newcomer_forgotten_in_two_games_is_one_former_player(club, zed):
    for channel in (club.channel, club.thread()):
        await club.begin("befour", [club.ann, zed], channel)
        await club.everyone_moves([club.ann, zed], channel)
    await forget(zed)
    board = answer(await club.ann.types("standings", game="befour")).content
    assert board.count("Former player") == 1
    assert traces(club, zed) == []


async def test_a_dm_that_still_shows_the_secret_of_an_ended_game_goes_too(club, zed):
    await club.begin("befour", [club.ann, zed])
    club.env.inject_error("PATCH", f"/channels/{zed.dms()[0].channel.id}/*", status=400, times=None)
    await club.ann.types("befour leave")
    assert zed.dms()[0].attachments
    await forget(zed)
    assert zed.dms() == []


@pytest.mark.parametrize("ending", ["stopped", "left", "idle", "begun"])
@pytest.mark.parametrize("option", ["invite", "first"])
async def test_nothing_is_kept_of_someone_who_never_accepted(club, zed, option, ending):
    await club.ann.types("befour start", computers=1, **{option: zed})
    await zed.types("games")
    if ending == "idle":
        await club.wait(601)
    elif ending == "begun":
        await club.ann.taps("Begin")
    else:
        await club.ann.types("befour stop" if ending == "stopped" else "befour leave")
    await club.wait(1)
    assert await club.phase() == ("playing" if ending == "begun" else "void")
    assert rows_with(club, zed.id, "Zedekiah") == []


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_game_in_the_bots_dm_is_erased_with_its_channels_id(club, zed, restarts):
    user = zed.actor.user
    await user.click(answer(await user.slash("help")), custom_id=await practice_id(zed))
    channel_id = zed.dms()[0].channel.id
    assert rows_with(club, channel_id)
    if restarts:
        await people.forget(club.database, zed.id)
        await club.restart()
    else:
        await user.click(answer(await user.slash("forget-me")), label="Forget me")
    await club.wait(3)
    assert rows_with(club, channel_id, zed.id) == []
    assert [dm for dm in zed.dms() if controls(dm, "secret")] == []
    assert (len(club.bot.services.tables.places), club.bot.services.health.can_save) == (0, True)
    assert club.bot.services.keeper.rows.in_server(0) == []
    if not restarts:
        assert not any(trace in on_disk(club.path) for trace in spellings(channel_id))
    await user.click(answer(await user.slash("help")), custom_id=await practice_id(zed))
    assert len(club.bot.services.tables.places) == 1


async def practice_id(zed):
    return controls(answer(await zed.actor.user.slash("help")), "practice")[0].custom_id


async def test_no_ping_line_thread_or_panel_goes_on_showing_someone_who_is_forgotten(club, zed):
    await club.begin("befour", [club.ann, zed, club.eli])
    await zed.taps("My color")
    await zed.types("quartets start", invite=club.ben)
    (thread,) = [
        club.channel_by_id(i) for i, it in club.env.backend.channels.items() if it.is_thread
    ]
    await club.cleo.taps("Join", club.table(thread))
    assert zed.name in club.pings(thread)[0].content
    await forget(zed)
    shown = [message.content for it in (club.channel, thread) for message in it.history()]
    assert zed.name not in " ".join((*shown, club.env.backend.get_channel(thread.id).name))
    assert "Cleo" in club.pings(thread)[0].content
    assert not any(message.attachments for message in zed.sees_privately())
