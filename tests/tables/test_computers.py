import asyncio
import os
from random import Random

import pytest

from bot.games.base import Level
from bot.games.befour.game import BEFOUR
from bot.tables import thinker as module
from bot.tables.refusals import RefusedError
from bot.tables.computers import Computers


class Spy:
    """Answers with how it was asked to think, and where."""

    def choose(self, view, level, rng, effort=1.0):
        return level, effort, os.getpid()


@pytest.fixture
def thinker():
    thinker = Computers()
    yield thinker
    thinker.close()


async def test_under_load_hard_thinks_less_and_then_plays_as_medium(thinker):
    moves = await asyncio.gather(
        *(thinker.choose(Spy(), None, Level.HARD, Random()) for _ in range(40))
    )
    queued, overflow = moves[: module.LONGEST_QUEUE], moves[module.LONGEST_QUEUE :]
    efforts = [effort for _, effort, _ in queued]
    assert efforts == sorted(efforts, reverse=True)
    assert (efforts[0], efforts[-1] < 0.1) == (1.0, True)
    assert os.getpid() not in {process for *_, process in queued}
    assert {level for level, *_ in overflow} == {Level.MEDIUM}


async def test_a_thinking_process_that_dies_is_replaced(thinker):
    with pytest.raises(RefusedError):
        await thinker.ponder(os._exit, 1)
    view = BEFOUR.view(BEFOUR.start(2, BEFOUR.deal(2, Random(0)), frozenset()), 0)
    assert await thinker.choose(BEFOUR, view, Level.HARD, Random(1)) == BEFOUR.choose(
        view, Level.HARD, Random(1)
    )
