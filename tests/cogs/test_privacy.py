import sqlite3
from contextlib import closing

from bot.store import database, people
from tests.rigs.club import answer, refusal

DAY = 86_400


def on_disk(club):
    return b"".join(path.read_bytes() for path in club.path.parent.glob("*.db*"))


async def rows(club, name):
    return len(await club.database.read(f"SELECT * FROM {name}"))


async def test_forget_me_erases_a_person_from_the_disk_and_keeps_the_others_results(club):
    zed = club.person("Zedekiah")
    await club.forfeit("befour", club.ann, zed)
    await club.begin("quartets", [zed, club.ann, club.ben])
    await club.cleo.types("befour start", club.thread(), first=zed)
    traces = (b"Zedekiah", zed.id.to_bytes(8, "big"))

    await zed.taps("Cancel", answer(await zed.types("forget-me")))
    assert all(trace in on_disk(club) for trace in traces)
    assert "forgotten" in refusal(await zed.taps("Forget me", answer(await zed.types("forget-me"))))
    assert "A computer plays on for Former player" in club.table().content
    await club.play_out()

    assert not any(trace in on_disk(club) for trace in traces)
    standings = answer(await club.ann.types("standings", game="befour")).content
    assert "rating 1579?, played 1, won 1" in standings
    assert "Former player" not in standings


async def test_a_table_held_by_another_process_does_not_store_a_forgotten_person_again(club):
    zed = club.person("Zedekiah")
    await club.begin("befour", [club.ann, zed, club.ben])
    await people.forget(club.database, zed.id)
    await club.move_by_taps()
    await club.play_out()
    assert b"Zedekiah" not in on_disk(club)
    assert (await club.stored())[0].given_up == {1}


async def test_a_servers_data_is_erased_thirty_days_after_the_bot_leaves(club):
    await club.forfeit("befour", club.ann, club.ben)
    club.env.backend.remove_guild(club.guild.id)
    await club.wait(0)
    await club.wait(29 * DAY)
    await club.simulation.do_chores()
    assert await rows(club, "results") == 2
    await club.wait(2 * DAY)
    await club.simulation.do_chores()
    for name in ("games", "seats", "results", "players", "standings", "rivalries", "people"):
        assert await rows(club, name) == 0


async def test_a_removal_while_the_bot_was_down_is_noticed(club):
    await club.begin("befour", [club.ann, club.ben])
    del club.env.backend.guilds[club.guild.id]
    await club.restart()
    assert (await club.stored())[0].phase == "void"
    assert await rows(club, "servers WHERE left_at IS NOT NULL") == 1


async def test_void_games_are_erased_after_a_week_and_finished_ones_are_kept(club):
    await club.forfeit("befour", club.ann, club.ben)
    await club.ann.types("befour start")
    await club.ann.types("befour stop")
    await club.wait(8 * DAY)
    await club.simulation.do_chores()
    assert (await club.stored(1) is None, await club.stored(2) is None) == (False, True)


async def test_someone_forgotten_during_a_backup_is_overwritten_afterwards(club, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    await club.restart()
    zed = club.person("Zedekiah")
    await club.forfeit("befour", club.ann, zed)
    with closing(sqlite3.connect(club.path)) as backup:
        backup.executescript("BEGIN; SELECT count(*) FROM games;")
        await zed.taps("Forget me", answer(await zed.types("forget-me")))
    await club.simulation.do_chores()
    assert b"Zedekiah" not in on_disk(club)
