import sqlite3
from contextlib import closing
from random import Random

import pytest

from bot.runtime.clock import Clock
from bot.store import files, people, rulings
from bot.store.database import Database
from bot.store.people import Preferences
from bot.store.rulings import Act, Person, Ruling
from bot.store.vacuum import Vacuum
from tests.rigs.disk import on_disk, spellings
from tests.rigs.rows import insert

ZED = 1_234_567_890_123_456_789


@pytest.fixture
async def database(tmp_path):
    files.prepare(tmp_path / "fourfold.db")
    database = await Database.open(tmp_path / "fourfold.db", alone=True)
    yield database
    await database.close()


async def clear(database):
    assert await Vacuum(database, Clock(), pytest.fail).clear() == 0


def seat(connection, game_id, guild_id, *user_ids):
    insert(connection, "games", id=game_id, guild_id=guild_id, phase="finished")
    for number, user_id in enumerate(user_ids):
        insert(connection, "seats", game_id=game_id, seat=number, user_id=user_id, name="Zed")


async def test_no_table_keeps_the_id_or_the_name_of_someone_who_is_forgotten(database):
    """A new table joins this test by naming its column `user_id`, or `…_user_id`."""
    with closing(files.connect(database.path)) as connection:
        connection.execute("PRAGMA ignore_check_constraints = ON")
        found = connection.execute(
            """SELECT t.name, group_concat(c.name), t.sql LIKE '%WITHOUT ROWID', max(c.pk)
               FROM sqlite_master t, pragma_table_info(t.name) c
               WHERE t.type = 'table' AND c.name LIKE '%user_id' GROUP BY t.name"""
        ).fetchall()
        for table, columns, without_rowid, key_position in found:
            assert without_rowid or key_position != 1, f"{table} may keep an id as a rowid"
            named = {"name": "Zedekiah"} if "user_id" in columns.split(",") else {}
            insert(connection, table, **dict.fromkeys(columns.split(","), ZED), **named)
    assert {"games", "seats", "players", "people"} <= {row[0] for row in found}
    assert b"Zedekiah" in on_disk(database.path)

    await people.forget(database, ZED)
    await clear(database)

    disk = on_disk(database.path)
    assert [trace for trace in (b"Zedekiah", *spellings(ZED)) if trace in disk] == []


@pytest.mark.parametrize(
    ("name", "guild_id", "reason", "left"),
    [
        ("Zed", 1, "Insulted ZED, and then zed's friend", "Insulted …, and then …'s friend"),
        ("Zed", 1, "Zedekiah was amazed", "Zedekiah was amazed"),
        ("Zed", 2, "Another server's Zed", "Another server's Zed"),
        ("Zed", 2, f"Insulted <@{ZED}>", ""),
        ("\N{MATHEMATICAL BOLD CAPITAL Z}oë (a+)", 1, "Helped @zoë (a+)", "Helped @…"),
        ("太郎", 1, "太郎さんへの暴言", "…さんへの暴言"),
        ("", 1, "Rude, twice", "Rude, twice"),
    ],
)
async def test_a_forgotten_name_goes_from_rulings_on_others(database, name, guild_id, reason, left):
    with closing(files.connect(database.path)) as connection:
        insert(connection, "games", id=1, guild_id=1, phase="finished")
        insert(connection, "seats", game_id=1, seat=0, user_id=ZED, name=name)
    ruling = Ruling(1, guild_id, Act.BAR, 0, "en-US", Person(2, "Mo"), Person(3, "Ben"), reason)
    await rulings.store(database, ruling, [])
    await people.forget(database, ZED)
    assert (await rulings.get(database, 1)).reason == left


async def test_no_byte_is_left_of_people_forgotten_among_many_games(database):
    rng = Random(0)
    everyone = [rng.randrange(1 << 59, 1 << 61) for _ in range(600)]
    with closing(files.connect(database.path)) as connection, connection:
        connection.execute("BEGIN")
        for game_id in range(1500):
            seat(connection, game_id, 1, *rng.sample(everyone, 4))
        for user_id in everyone:
            insert(connection, "players", id=None, user_id=user_id, name=f"<{user_id}>")
            insert(connection, "people", user_id=user_id, dm_channel_id=1 << 62, locale="en-US")
        connection.execute("UPDATE seats SET name = '<' || user_id || '>'")

    async def left_of(user_ids):
        disk = on_disk(database.path)
        return [each for each in user_ids if any(trace in disk for trace in spellings(each))]

    gone, kept = everyone[:150], everyone[150:170]
    for user_id in gone:
        await people.forget(database, user_id)
    with closing(sqlite3.connect(database.path)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    assert await left_of(gone)
    await clear(database)
    assert await left_of(gone + kept) == kept


async def test_overwriting_stays_owed_until_it_is_done_and_is_then_not_repeated(database):
    await people.forget(database, ZED)
    with closing(sqlite3.connect(database.path)) as backup:
        backup.executescript("BEGIN; SELECT count(*) FROM games;")
        with pytest.raises(sqlite3.OperationalError):
            await clear(database)
    await clear(database)
    with closing(sqlite3.connect(database.path)) as backup:
        backup.executescript("BEGIN; SELECT count(*) FROM games;")
        await clear(database)
    assert await people.forgettings(database) == 1


async def test_a_locale_is_stored_only_for_someone_who_is_stored_already(database):
    with closing(files.connect(database.path)) as connection:
        seat(connection, 1, 1, ZED)
    await people.set_language(database, 2, "fr")
    for user_id in (ZED, 2, 3):
        await people.note_locale(database, user_id, "de")
    assert [await people.preferences(database, user_id) for user_id in (ZED, 2, 3)] == [
        Preferences(locale="de"),
        Preferences(language="fr", locale="de"),
        Preferences(),
    ]
    await people.forget(database, ZED)
    await people.note_locale(database, ZED, "de")
    assert await people.preferences(database, ZED) == Preferences()


async def test_a_new_name_holds_in_one_server_and_an_unchanged_one_needs_no_write(database):
    with closing(files.connect(database.path)) as connection:
        for number, guild_id in enumerate((1, 1, 2)):
            seat(connection, number, guild_id, ZED, 7)
        for guild_id in (1, 2):
            insert(connection, "players", id=None, guild_id=guild_id, user_id=ZED, name="Zed")
        await people.rename(database, 1, ZED, "Juniper")
        connection.execute("BEGIN IMMEDIATE")
        await people.rename(database, 1, ZED, "Juniper")
    names = await database.read("SELECT name FROM seats UNION ALL SELECT name FROM players")
    assert [row[0] for row in names] == ["Juniper", "Zed"] * 2 + ["Zed"] * 2 + ["Juniper", "Zed"]
