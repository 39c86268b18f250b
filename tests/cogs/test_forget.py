import sqlite3
from contextlib import closing

import pytest

from bot.store import people
from bot.store.pages import Zeroing
from tests.rigs.club import alt_text, answer, refusal
from tests.rigs.disk import on_disk, spellings


@pytest.fixture
def zed(club):
    return club.person("Zedekiah")


def traces(club, zed):
    disk = on_disk(club.path)
    return [trace for trace in (b"Zedekiah", *spellings(zed.id)) if trace in disk]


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
    await people.overwrite_forgotten(club.database)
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
    def full(_):
        raise sqlite3.OperationalError("database or disk is full")

    await club.forfeit("befour", club.ann, zed)
    monkeypatch.setattr(Zeroing, "freeze", full)
    assert (await forget(zed)).startswith("I have forgotten you. Traces may")
    assert not await club.database.read("SELECT 1 FROM seats WHERE user_id = ?", (zed.id,))
    monkeypatch.undo()
    await club.restart()
    assert traces(club, zed) == []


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
