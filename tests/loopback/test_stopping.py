"""Signals, and what the process leaves behind."""

import signal

import pytest

from tests.rigs.loopback.waiting import until


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT], ids=lambda number: number.name)
@pytest.mark.slow
async def test_a_signal_stops_the_bot_cleanly_with_no_worker_left(stage, number):
    bot = await stage.start()
    party = await stage.game(people=1, computers=1, level="hard")
    await party.move()
    await party.next_turn()
    assert bot.workers()

    assert await bot.stop(number) == 0

    await until(lambda: not bot.workers())
    assert not stage.database.with_name("fourfold.db-wal").exists()
    assert len(stage.moves(party)) == party.table.move_number


@pytest.mark.slow
async def test_the_worker_does_not_outlive_a_killed_bot(stage):
    bot = await stage.start()
    party = await stage.game(people=1, computers=1, level="hard")
    await party.move()
    await party.next_turn()
    assert bot.workers()

    await bot.kill()

    await until(lambda: not bot.workers())


@pytest.mark.slow
async def test_a_request_that_hangs_does_not_keep_the_bot_from_stopping(stage):
    bot = await stage.start()
    stuck = stage.discord.swallow(lambda request: request.is_dm)
    await stage.game()
    await until(lambda: stuck.hits)

    assert await bot.stop() == 0
