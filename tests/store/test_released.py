"""Data stored by any release opens, whole, in this one."""

import asyncio
import json
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.__main__ import app
from bot.games.quartets.game import QUARTETS
from bot.store import backlog, files
from bot.store.database import Database
from bot.store.games import GameStore
from bot.store.upgrade import finish_upgrade
from bot.tables.model import ABSENT
from bot.tables.secret_table import SecretTable
from tests.rigs.disk import on_disk

RELEASED = Path(__file__).with_name("released")
TWO_SEASONS = RELEASED / "1-two-seasons.sql"
# In it, one game each that was left before any move, after one, and before the last seat's turn.
TOO_SHORT, PRACTICE = [3, 4, 6], 7
SUMS = ("results", "standings", "rivalries", "computer_records", "backlog")
SEVEN = RELEASED / "7.sql"
# In it, a lobby closed with an invitation open, and a game whose named first player never came.
CLOSED_LOBBY, FIRST_ABSENT = 7, 12

two_seasons = pytest.mark.parametrize("dump", [TWO_SEASONS], ids=[TWO_SEASONS.stem])
seven = pytest.mark.parametrize("dump", [SEVEN], ids=[SEVEN.stem])


@pytest.fixture(params=sorted(RELEASED.glob("*.sql")), ids=lambda dump: dump.stem)
def dump(request):
    return request.param


@pytest.fixture
def old(dump, tmp_path):
    return restored(dump, tmp_path / "old.db")


@pytest.fixture
def path(dump, tmp_path, monkeypatch):
    path = restored(dump, tmp_path / "fourfold.db")
    upgrade(path)
    monkeypatch.setenv("FOURFOLD_DATABASE", str(path))
    return path


def restored(dump, path):
    with closing(sqlite3.connect(path)) as connection:
        # As a running bot leaves it. Any other mode marks a backup.
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = OFF")
        connection.executescript(dump.read_text(encoding="utf-8"))
    return path


def upgrade(path, processes=1):
    async def start():
        database = await Database.open(path)
        try:
            await finish_upgrade(database)
        finally:
            await database.close()

    async def start_all():
        await asyncio.gather(*(start() for _ in range(processes)))

    files.prepare(path)
    asyncio.run(start_all())


def rows(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql).fetchall()


def sums(path):
    return [rows(path, f"SELECT * FROM {name}") for name in SUMS]


def records(path, table):
    with closing(sqlite3.connect(path)) as connection:
        connection.row_factory = sqlite3.Row
        return [dict(row) for row in connection.execute(f"SELECT * FROM {table} ORDER BY 1")]


def test_migrating_gives_the_schema_of_a_new_database(path):
    files.prepare(new := path.with_name("new.db"))
    schema = "SELECT name, sql FROM sqlite_master ORDER BY name"
    assert rows(path, schema) == rows(new, schema)
    assert rows(path, "PRAGMA foreign_key_check") == []


@pytest.mark.parametrize(
    "kept",
    [
        "id, guild_id, channel_id, game, phase, ending, winners, deal, moves, covered FROM games",
        "game_id, seat, user_id, name, level, missed, place FROM seats",
        "id, guild_id, user_id, name FROM players",
        "guild_id, pace, season FROM servers",
        "user_id, wants_dms, dm_channel_id FROM people",
    ],
    ids=lambda kept: kept.split()[-1],
)
def test_no_row_is_lost(dump, old, path, kept):
    if dump == SEVEN:
        rows(old, f"DELETE FROM seats WHERE (game_id, seat) = ({CLOSED_LOBBY}, 1)")  # Never joined.
    assert rows(path, f"SELECT {kept} ORDER BY 1, 2") == rows(old, f"SELECT {kept} ORDER BY 1, 2")


def test_the_dms_of_its_running_games_are_still_known(old, path):
    running = "IN (SELECT id FROM games WHERE phase = 'playing') AND message_id ORDER BY 1, 2"
    assert rows(
        path,
        f"SELECT subject, part, message_id FROM messages WHERE kind = 'dm' AND subject {running}",
    ) == rows(old, f"SELECT game_id, seat, message_id FROM dms WHERE game_id {running}")


def test_its_finished_games_export_as_they_did_and_its_records_still_replay(dump, path):
    records = dump.with_suffix(".jsonl")
    exported = CliRunner().invoke(app, ["export"]).stdout.splitlines()
    for old, new in zip(records.read_text().splitlines(), exported, strict=True):
        assert json.loads(old).items() <= json.loads(new).items()
    positions = CliRunner().invoke(app, ["replay", str(records), "--json"]).stdout.splitlines()
    stored = rows(path, "SELECT winners FROM games WHERE phase = 'finished' ORDER BY id")
    assert [json.loads(p)["winners"] for p in positions] == [json.loads(w) for (w,) in stored]


async def test_its_open_tables_load_where_they_were(old, path):
    database = await Database.open(path)
    store = await GameStore.open(database)
    tables = [SecretTable.replayed(*await store.load(row.id)) for row in await store.open_tables()]
    await store.close()
    await database.close()
    assert sorted((t.table.id, t.table.phase, len(t.moves)) for t in tables) == rows(
        old, "SELECT id, phase, json_array_length(moves) FROM games WHERE ending IS NULL"
    )
    assert not any(each.table.restored for each in tables)
    assert all(each.turn is not None for each in tables if each.moves)


def test_rebuilding_its_ratings_changes_nothing_more(path):
    before = sums(path)
    assert CliRunner().invoke(app, ["rebuild-ratings"]).stdout.startswith("Rebuilt from ")
    assert sums(path) == before


@two_seasons
def test_only_practice_and_too_short_games_lose_their_results(old, path):
    assert rows(path, "SELECT id FROM games WHERE too_short") == [(id_,) for id_ in TOO_SHORT]
    results = "SELECT game_id, seat, player_id, season, rated, place, verdict FROM results"
    counted = [row for row in rows(old, results) if row[0] not in (*TOO_SHORT, PRACTICE)]
    assert rows(path, results) == counted


@two_seasons
def test_a_game_that_was_played_out_before_a_seat_moved_loses_its_result_too(old):
    # The first seat draws every color that it asks for, and then takes the others' cards.
    lucky = ["orange", "purple", "pink", "brown"]
    deck = ["red"] * 4 + ["blue", "blue", "blue", "green", "green", "green", "yellow", "yellow"]
    deck += [*sorted(lucky * 4, key=lucky.index), "yellow", "yellow", "blue", "green"]
    asks = [(1, color) for color in lucky for _ in range(3)]
    asks += [(1, "yellow"), (2, "yellow"), (1, "blue"), (1, "green"), (2, "green")]
    moves = [{"ask": seat, "color": color} for seat, color in asks]
    *_, last = QUARTETS.states(3, {"deck": deck}, frozenset(), moves)
    assert QUARTETS.turn(last) is None
    played = f"deal = '{json.dumps({'deck': deck})}', moves = '{json.dumps(moves)}'"
    rows(old, f"UPDATE games SET ending = 'played_out', {played} WHERE id = 6")
    upgrade(old)
    assert rows(old, "SELECT too_short FROM games WHERE id = 6") == [(1,)]
    assert rows(old, "SELECT * FROM results WHERE game_id = 6") == []


@two_seasons
def test_its_ratings_are_worked_out_again(path):
    def changes(game_id):
        sql = f"SELECT rating_before, rating_after FROM results WHERE game_id = {game_id}"
        return rows(path, f"{sql} ORDER BY seat")

    # Three shared a win at five seats: two duels each, at two fifths of 79 points.
    assert [after for _, after in changes(1)] == [1563, 1405, 1405, 1563, 1563]
    # Ann had been rated 1698, mostly by two games in which her rival never moved.
    assert [before for before, _ in changes(5)] == [1579, 1500]
    assert rows(path, "SELECT game, level, played, won FROM computer_records") == [
        ("befour", "medium", 1, 0)
    ]


@two_seasons
def test_the_upgrade_is_made_once(path):
    rows(path, "UPDATE standings SET mu = 0")
    upgrade(path)
    assert rows(path, "SELECT DISTINCT mu FROM standings") == [(0,)]


@two_seasons
def test_several_processes_upgrade_as_one_does(old, path, monkeypatch):
    monkeypatch.setattr(backlog, "BATCH_ROWS", 2)
    upgrade(old, processes=3)
    assert sums(old) == sums(path)


@two_seasons
def test_an_upgrade_that_is_cut_off_in_every_batch_ends_the_same(old, path, monkeypatch):
    write, calls = backlog.write, count()

    async def fail_every_other(connection, writes):
        await write(connection, writes)
        if next(calls) % 2 == 0:
            raise InterruptedError

    monkeypatch.setattr(backlog, "BATCH_ROWS", 3)
    monkeypatch.setattr(backlog, "write", fail_every_other)
    cuts = 0
    while not cuts or rows(old, "SELECT * FROM backlog"):
        try:
            upgrade(old)
        except InterruptedError:
            cuts += 1
    assert cuts == 10  # Four batches of games, four of results, and the end of each job.
    assert sums(old) == sums(path)


@two_seasons
def test_an_unreadable_game_keeps_its_result_and_holds_nothing_up(old):
    rows(old, "UPDATE games SET moves = 'x' WHERE id = 3")
    upgrade(old)
    assert rows(old, "SELECT count(*) FROM results WHERE game_id = 3") == [(2,)]
    assert rows(old, "SELECT * FROM backlog") == []


@seven
def test_every_row_is_kept_but_for_traces_of_those_who_never_joined(old, path):
    tables = "SELECT name FROM sqlite_master WHERE type = 'table'"
    before, after = ({name for (name,) in rows(each, tables)} for each in (old, path))
    assert before - after == {"deliveries", "dms", "stale_dms", "panels", "thread_lines"}
    assert [name for name in before if not records(old, name)] == ["backlog"]
    rows(old, f"DELETE FROM seats WHERE (game_id, seat) = ({CLOSED_LOBBY}, 1)")
    rows(old, f"UPDATE games SET first_user_id = NULL WHERE id = {CLOSED_LOBBY}")
    rows(old, f"UPDATE games SET first_user_id = {ABSENT} WHERE id = {FIRST_ABSENT}")
    rows(old, "ALTER TABLE tournaments DROP COLUMN card")
    rows(old, "ALTER TABLE tournaments ADD COLUMN stale_thread_id DEFAULT 0")
    rows(old, "ALTER TABLE entrants ADD COLUMN out")
    rows(old, "ALTER TABLE entrants ADD COLUMN walkovers DEFAULT 0")
    for column in ("name DEFAULT ''", "weekly", "check_in", "role_id", "reschedules DEFAULT 0"):
        rows(old, f"ALTER TABLE tournaments ADD COLUMN {column}")
    rows(old, "ALTER TABLE entrants ADD COLUMN checked_in DEFAULT 0")
    rows(old, "ALTER TABLE entrants ADD COLUMN wants_summary DEFAULT 0")
    for column in ("games DEFAULT 1", "days", "ends_by"):
        rows(old, f"ALTER TABLE tournaments ADD COLUMN {column}")
    for column in ("banks DEFAULT '[]'", "in_league DEFAULT 0"):
        rows(old, f"ALTER TABLE games ADD COLUMN {column}")
    for column in ("break_from", "break_seconds"):
        rows(old, f"ALTER TABLE tournaments ADD COLUMN {column}")
    for column in ("new_pace DEFAULT 0", "new_rules DEFAULT 0", "new_stakes DEFAULT 0"):
        rows(old, f"ALTER TABLE games ADD COLUMN {column}")
    rows(old, "ALTER TABLE people ADD COLUMN text_tables DEFAULT 0")
    rows(old, "ALTER TABLE puzzle_attempts ADD COLUMN late DEFAULT 0")
    for column in ("hour", "language", "posted_at DEFAULT 0"):
        rows(old, f"ALTER TABLE puzzle_posts ADD COLUMN {column}")
    rows(old, "ALTER TABLE servers ADD COLUMN champion_role_id")
    rows(old, "ALTER TABLE servers ADD COLUMN time_zone")
    rows(old, "ALTER TABLE games ADD COLUMN language_named DEFAULT 0")
    rows(old, "UPDATE games SET language_named = 1 WHERE phase = 'lobby'")
    for column in ("bar", "forgotten_after"):
        rows(old, f"ALTER TABLE players ADD COLUMN {column}")
    rows(old, "ALTER TABLE results ADD COLUMN forfeit DEFAULT 0")
    rows(old, "ALTER TABLE games ADD COLUMN clock_renewed DEFAULT 0")
    for column in ("moved", "timeouts", "touched_at", "call", "ready_call"):
        rows(old, f"ALTER TABLE seats ADD COLUMN {column} DEFAULT 0")
    for column in ("asked_at", "ready_again_at"):
        rows(old, f"ALTER TABLE seats ADD COLUMN {column}")
    rows(
        old,
        """UPDATE seats SET moved = phase = 'finished' AND seats.level IS NULL, timeouts = missed,
               touched_at = (phase = 'lobby') * changed_at,
               call = (phase = 'lobby' AND NOT ready) * calls
           FROM games WHERE id = game_id""",
    )
    for name in before & after:
        assert records(path, name) == records(old, name), name


@seven
def test_no_result_or_rating_changes_even_when_they_are_rebuilt(old, path):
    rows(old, "ALTER TABLE results ADD COLUMN forfeit DEFAULT 0")
    assert sums(path) == sums(old)
    assert CliRunner().invoke(app, ["rebuild-ratings"]).exit_code == 0
    assert sums(path) == sums(old)


@seven
def test_forfeits_from_before_the_upgrade_all_keep_raising_the_winner(old):
    for game_id in range(101, 106):
        for table, key in (("games", "id"), ("seats", "game_id"), ("results", "game_id")):
            for record in records(old, table):
                if record[key] == 1:
                    copy = record | {"id": None} if table == "results" else record
                    with closing(sqlite3.connect(old)) as connection, connection:
                        marks = ", ".join("?" * len(copy))
                        values = list((copy | {key: game_id}).values())
                        connection.execute(f"INSERT INTO {table} VALUES ({marks})", values)
    rows(old, "UPDATE seats SET departure = 'left' WHERE game_id > 100 AND seat = 1")
    upgrade(old)
    assert CliRunner().invoke(app, ["rebuild-ratings"], env={"FOURFOLD_DATABASE": str(old)}).stdout
    gains = "SELECT rating_after - rating_before FROM results WHERE game_id > 100 AND seat = 0"
    assert len(set(rows(old, gains))) == 5
    assert min(rows(old, gains)) > (0,)


@seven
def test_a_day_whose_puzzles_were_erased_is_never_given_new_ones(old):
    rows(old, "INSERT INTO puzzle_attempts VALUES (1, 'befour', 5, 1, '[]', '[]', 1, 0)")
    upgrade(old)
    assert rows(old, "SELECT day FROM erased_puzzle_days") == [(5,)]


@seven
def test_no_interaction_token_is_left_on_the_disk(old, path):
    tokens = [token.encode() for (token,) in rows(old, "SELECT token FROM panels")]
    before, after = on_disk(old), on_disk(path)
    assert {(token in before, token in after) for token in tokens} == {(True, False)}


@seven
@pytest.mark.parametrize(
    ("kind", "known"),
    [
        ("table", "game_id, json_extract(progress, '$.message_id') FROM deliveries"),
        (
            "ping",
            "channel_id, json_extract(progress, '$.ping_id') "
            "FROM deliveries JOIN games ON id = game_id",
        ),
        ("line", "id, message_id FROM thread_lines"),
        (
            "card",
            "id, json_extract(card, '$.message_id') FROM tournaments WHERE stage != 'finished'",
        ),
    ],
    ids=["table", "ping", "line", "card"],
)
def test_its_public_messages_are_still_known(old, path, kind, known):
    kept = rows(path, f"SELECT subject, message_id FROM messages WHERE kind = '{kind}' ORDER BY 1")
    assert kept == rows(old, f"SELECT {known} ORDER BY 1") != []


@seven
def test_a_closed_dm_is_not_tried_again_and_a_stale_one_is_still_to_be_deleted(old, path):
    refused = "SELECT subject, part FROM messages WHERE edition IN ('closed', 'untold')"
    assert rows(path, refused) == rows(
        old, "SELECT game_id, seat FROM dms WHERE message_id IS NULL"
    )
    stale = "SELECT channel_id, value FROM messages, json_each(old_ids)"
    assert rows(path, stale) == rows(old, "SELECT channel_id, message_id FROM stale_dms")
