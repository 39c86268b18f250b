"""Which games count where, and how their results add up."""

import asyncio
from dataclasses import replace

import pytest

from bot.games.base import Departure, Level
from bot.store import backlog, files, people, results, servers, standings
from bot.store.database import Database
from bot.store.standings import Board, Score
from bot.tables.model import NO_SERVER, Seat
from tests.store.finishing import ANN, BEN, CLEO, GUILD, finish

RATED, UNRATED = (Board(GUILD, 1, "befour", rated) for rated in (True, False))
PIP = Seat(None, "Pip", Level.HARD)


@pytest.fixture
async def database(tmp_path):
    files.prepare(tmp_path / "fourfold.db")
    database = await Database.open(tmp_path / "fourfold.db")
    yield database
    await database.close()


async def listed(database, board):
    page = await standings.page(database, board, 0, 0, 8)
    return [entry.player.user_id for entry in page.entries]


async def sums(database):
    names = ("standings", "rivalries", "computer_records", "results", "taken_off", "backlog")
    return [list(map(tuple, await database.read(f"SELECT * FROM {name}"))) for name in names]


async def varied_games(database):
    left = replace(BEN, departure=Departure.LEFT)
    await finish(database, ANN, BEN, CLEO, scores=(3, 3, 2), game="quartets")
    await finish(database, CLEO, left, ANN, scores=(1, 6, 1), game="quartets")
    await finish(database, BEN, ANN)
    await finish(database, ANN, PIP)
    await people.forget(database, BEN.user_id)
    await servers.start_season(database, GUILD, 2)
    for _ in range(3):
        await finish(database, ANN, CLEO)
    await standings.set_taken_off(database, await standings.player(database, GUILD, 1), 2, off=True)


async def test_a_game_between_people_moves_their_ratings(database):
    table = await finish(database, ANN, BEN)
    changes = await standings.rating_changes(database, table.id)
    assert [(change.before, change.after) for change in changes.values()] == [
        (1500, 1579),
        (1500, 1421),
    ]
    assert await listed(database, RATED) == [ANN.user_id, BEN.user_id]


@pytest.mark.parametrize(
    ("rival", "facts"), [(PIP, {}), (CLEO, {"friendly": True}), (CLEO, {"restored": True})]
)
async def test_unrated_games_count_on_a_board_of_their_own(database, rival, facts):
    table = await finish(database, BEN, ANN, rival, **facts)
    assert await standings.rating_changes(database, table.id) == {}
    assert await listed(database, RATED) == []
    assert (await listed(database, UNRATED))[:2] == [BEN.user_id, ANN.user_id]


@pytest.mark.parametrize(("rival", "fact"), [(PIP, "practice"), (BEN, "too_short")])
async def test_practice_and_too_short_games_count_nowhere(database, rival, fact):
    await finish(database, ANN, rival, **{fact: True})
    assert not any(await sums(database))


async def test_leaving_together_costs_as_much_as_leaving_alone(database):
    ben, cleo = (replace(seat, departure=Departure.LEFT) for seat in (BEN, CLEO))
    together = await finish(database, ANN, ben, cleo)
    alone = await finish(database, ANN, ben, CLEO, guild=2)
    first, second = [await standings.rating_changes(database, t.id) for t in (together, alone)]
    assert first[1] == second[1]


async def test_the_record_against_computers_joins_a_server_and_the_dm(database):
    await finish(database, ANN, PIP)
    await finish(database, PIP, ANN, guild=NO_SERVER)
    await finish(database, ANN, replace(PIP, level=Level.EASY), guild=NO_SERVER)
    await finish(database, ANN, PIP, guild=2)
    await finish(database, ANN, BEN, friendly=True)
    assert await standings.against_computers(database, GUILD, ANN.user_id, "befour") == {
        Level.EASY: Score(1, 1),
        Level.HARD: Score(1, 2),
    }
    record = await standings.season_record(database, GUILD, ANN.user_id, 1, "befour")
    assert record.unrated.played == 2


async def test_someone_taken_off_stays_off_until_their_own_next_counted_game(database):
    await finish(database, ANN, BEN)
    assert await standings.player(database, 2, 1) is None
    await standings.set_taken_off(database, await standings.player(database, GUILD, 1), 1, off=True)
    await finish(database, BEN, CLEO)
    await finish(database, ANN, BEN, too_short=True)
    await finish(database, ANN, BEN, guild=2)
    assert ANN.user_id not in await listed(database, RATED)
    await finish(database, ANN, BEN, CLEO, game="quartets")
    assert ANN.user_id in await listed(database, RATED)


@pytest.mark.parametrize("batch_rows", [1, 4, 1000])
async def test_a_rebuild_gives_the_same_numbers(database, monkeypatch, batch_rows):
    await varied_games(database)
    before = await sums(database)
    await database.write("UPDATE standings SET mu = 0")
    await database.write("UPDATE results SET rating_after = 0 WHERE rated")
    monkeypatch.setattr(backlog, "BATCH_ROWS", batch_rows)
    assert await results.rebuild(database) == 7
    assert await sums(database) == before


async def test_processes_that_rebuild_at_once_count_no_game_twice(database, monkeypatch):
    await varied_games(database)
    before = await sums(database)
    monkeypatch.setattr(backlog, "BATCH_ROWS", 1)
    async with database.transaction() as connection:
        await backlog.write(connection, results.START_OVER)
    other = await Database.open(database.path)
    await asyncio.gather(results.catch_up(database), results.catch_up(other))
    await other.close()
    assert await sums(database) == before
