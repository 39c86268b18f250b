"""Data stored by any release opens, whole, in this one."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.__main__ import app
from bot.shards import Shards
from bot.store import files
from bot.store.database import Database
from bot.tables.lounge import Lounge

DUMPS = sorted(Path(__file__).with_name("released").glob("*.sql"))


@pytest.fixture(params=DUMPS, ids=lambda dump: dump.stem)
def dump(request):
    return request.param


@pytest.fixture
def path(dump, tmp_path, monkeypatch):
    path = tmp_path / "fourfold.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    files.prepare(path)
    monkeypatch.setenv("FOURFOLD_DATABASE", str(path))
    return path


def rows(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


def test_migrating_gives_the_schema_of_a_new_database(path):
    files.prepare(new := path.with_name("new.db"))
    schema = "SELECT name, sql FROM sqlite_master ORDER BY name"
    assert rows(path, schema) == rows(new, schema)


def test_its_finished_games_export_as_they_did_and_its_records_still_replay(dump, path):
    records = dump.with_suffix(".jsonl")
    exported = CliRunner().invoke(app, ["export"]).stdout.splitlines()
    for old, new in zip(records.read_text().splitlines(), exported, strict=True):
        assert json.loads(old).items() <= json.loads(new).items()
    positions = CliRunner().invoke(app, ["replay", str(records), "--json"]).stdout.splitlines()
    stored = rows(path, "SELECT winners FROM games WHERE phase = 'finished'")
    assert [json.loads(p)["winners"] for p in positions] == [json.loads(w) for (w,) in stored]


def test_its_ratings_rebuild_to_the_same_numbers(path):
    standings = "SELECT player_id, game, played, won, round(mu, 9), round(sigma, 9) FROM standings"
    before = rows(path, standings)
    assert CliRunner().invoke(app, ["rebuild-ratings"]).stdout == "Rebuilt from 3 games\n"
    assert rows(path, standings) == before


async def test_its_open_tables_resume(path):
    database = await Database.open(path)
    lounge = Lounge(database, lambda: 0.0)
    await lounge.restore(Shards())
    matches = [await lounge.match(table_id) for table_id in lounge.sittings]
    await database.close()
    assert [(m.table.phase, len(m.script.moves)) for m in matches] == [("playing", 5), ("lobby", 0)]
