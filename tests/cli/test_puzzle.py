import json

import pytest
from typer.testing import CliRunner

from bot.__main__ import app


def run(*arguments):
    return CliRunner().invoke(app, arguments)


@pytest.mark.parametrize("game", ["quartets", "befour"])
def test_a_puzzle_is_a_record_that_replays_and_whose_answers_are_moves(game, tmp_path):
    file = tmp_path / "puzzle.json"
    file.write_text(printed := run("puzzle", game, "--seed", "2").stdout)
    assert json.loads(run("replay", str(file), "--json").stdout)["turn"] is not None
    record = json.loads(printed)
    assert record["answers"]
    for answer in record["answers"]:
        file.write_text(json.dumps(record | {"moves": [*record["moves"], answer]}))
        assert run("replay", str(file)).exit_code == 0


def test_the_seed_picks_the_puzzle_and_its_difficulty():
    printed = [run("puzzle", " BeFOUR", "--seed", seed).stdout for seed in ("0", "0", "7", "-1")]
    assert printed[0] == printed[1] != printed[2]
    assert [json.loads(line)["turns"] for line in printed] == [2, 2, 2, 3]


def test_an_unknown_game_is_refused_with_the_known_ones():
    result = run("puzzle", "chess")
    assert (result.exit_code, result.stderr) == (1, "GAME must be one of quartets, befour\n")
