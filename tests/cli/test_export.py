"""`fourfold export`."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from typer.testing import CliRunner

from bot.__main__ import app
from bot.store import files

RELEASED = Path(__file__).parents[1] / "store" / "released" / "1.sql"


def test_an_unreadable_game_is_named_and_the_others_are_still_exported(tmp_path, monkeypatch):
    path = tmp_path / "fourfold.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(RELEASED.read_text(encoding="utf-8"))
        connection.executescript("UPDATE games SET deal = '{}' WHERE id = 1")
    files.prepare(path)
    monkeypatch.setenv("FOURFOLD_DATABASE", str(path))
    result = CliRunner().invoke(app, ["export"])
    departures = [json.loads(line).get("departures") for line in result.stdout.splitlines()]
    assert departures == [None, [None, "unknown"]]
    assert result.stderr == "These games cannot be read, and were left out: 1\n"
    assert result.exit_code == 1
