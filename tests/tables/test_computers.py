import asyncio
import os
import time
from random import Random

import pytest

from bot.games.base import Level
from bot.games.befour.game import BEFOUR
from bot.tables import computers as module
from bot.tables.computers import Computers
from bot.tables.refusals import RefusedError


class Spy:
    """Answers with how it was asked to think, and where."""

    def choose(self, view, level, rng, effort=1.0):
        return level, effort, os.getpid()


class Broken:
    def choose(self, view, level, rng, effort=1.0):
        return level if level is Level.MEDIUM else 1 / 0

    def hint(self, view, rng, effort):
        return rng.random(), effort


@pytest.fixture
def computers():
    computers = Computers()
    yield computers
    computers.close()


async def test_under_load_hard_thinks_less_and_then_plays_as_medium(computers):
    moves = await asyncio.gather(
        *(computers.choose(Spy(), None, Level.HARD, Random()) for _ in range(40))
    )
    queued, overflow = moves[: module.LONGEST_QUEUE], moves[module.LONGEST_QUEUE :]
    efforts = [effort for _, effort, _ in queued]
    assert efforts == sorted(efforts, reverse=True)
    assert (efforts[0], efforts[-1] < 0.1) == (1.0, True)
    assert os.getpid() not in {process for *_, process in queued}
    assert {level for level, *_ in overflow} == {Level.MEDIUM}


async def test_a_thinking_process_that_dies_is_replaced(computers):
    with pytest.raises(RefusedError):
        await computers.think(os._exit, 1)
    view = BEFOUR.view(BEFOUR.start(2, BEFOUR.deal(2, Random(0)), frozenset()), 0)
    assert await computers.choose(BEFOUR, view, Level.HARD, Random(1)) == BEFOUR.choose(
        view, Level.HARD, Random(1)
    )


async def test_any_failure_to_think_falls_back_to_medium(computers):
    assert await computers.choose(Broken(), None, Level.HARD, Random()) is Level.MEDIUM


async def test_a_hint_is_the_same_under_load(computers):
    hints = await asyncio.gather(*(computers.hint(Broken(), None) for _ in range(10)))
    assert len(set(hints)) == 1


async def test_a_move_waits_for_one_step_of_the_reviews_and_keeps_its_effort(computers):
    reviews = asyncio.gather(*(computers.review(it, [time.monotonic_ns] * 3) for it in range(10)))
    await asyncio.sleep(0)
    assert computers.effort == 1
    moved = await computers.think(time.monotonic_ns)
    steps = [step for review in await reviews for step in review]
    assert len(steps) == 30
    assert sum(step < moved for step in steps) <= 1


async def test_too_many_reviews_at_once_are_refused_until_those_are_done(computers):
    asked = (computers.review(it, [int]) for it in range(module.MOST_REVIEWS + 1))
    *done, refused = await asyncio.gather(*asked, return_exceptions=True)
    assert done == [[0]] * module.MOST_REVIEWS
    assert isinstance(refused, RefusedError)
    assert await computers.review(1, [int]) == [0]


async def test_someone_who_asks_for_many_reviews_leaves_room_for_others(computers):
    asked = (computers.review(it, [int]) for it in [*[1] * module.MOST_REVIEWS, 2])
    *own, others = await asyncio.gather(*asked, return_exceptions=True)
    assert others == [0]
    assert own.count([0]) == 2
    assert await computers.review(1, [int]) == [0]
