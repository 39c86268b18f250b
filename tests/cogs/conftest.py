import logging
from itertools import count
from random import Random

import pytest

from bot.games.befour.game import BEFOUR
from bot.games.quartets.game import QUARTETS
from bot.puzzles import maker
from bot.puzzles.puzzle import compose
from bot.tables.computers import Computers
from tests.games.positions import bag, deck
from tests.rigs.club import DEAL, Club


@pytest.fixture(scope="session")
def computers():
    computers = Computers()
    yield computers
    computers.close()


@pytest.fixture
async def club(tmp_path, computers, caplog):
    """Fails its test on a logged error, or on any request that Discord would reject."""
    club = Club(tmp_path / "fourfold.db", computers)
    await club.open()
    yield club
    await club.close()
    logged = caplog.get_records("setup") + caplog.get_records("call")
    assert [r.getMessage() for r in logged if r.levelno >= logging.ERROR] == []
    assert club.broken_limits() == []


@pytest.fixture
def made(monkeypatch):
    """The grades of the puzzles that were asked for. Each gets an easy one, with no process."""
    grades, seeds = [], count(100)

    async def make(_, game, grade):
        grades.append(grade)
        return compose(game, 0, Random(next(seeds)))

    monkeypatch.setattr(maker.Maker, "make", make)
    return grades


@pytest.fixture
def stack(monkeypatch):
    """Fixes a game's next deals."""
    return lambda game, **deal: monkeypatch.setattr(type(game), "deal", lambda *_: deal)


@pytest.fixture
async def quartets(club, stack):
    stack(QUARTETS, deck=deck(DEAL))
    await club.begin("quartets", club.people[:3])


@pytest.fixture
async def befour(club, stack):
    stack(BEFOUR, colors=["green", "red"], bag=bag("rrwr"))
    await club.begin("befour", club.people[:2])
