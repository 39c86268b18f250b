"""The running bot's own backups, and `fourfold restore`."""

import pytest
from aiohttp.test_utils import unused_port

from bot.store.copies import DAY, Copies, Kind
from tests.loopback.helpers import say
from tests.loopback.test_metrics import figures_at
from tests.rigs.loopback.waiting import until

pytestmark = pytest.mark.slow


async def test_two_processes_make_one_copy_and_a_game_goes_on_from_it(stage):
    copies, port = Copies(stage.database), unused_port()
    await stage.start()
    await until(lambda: "Backed up to" in stage.bot.output)
    party = await stage.game()
    await party.move()
    await stage.bot.stop()

    await stage.jump_clock(DAY)
    first = await stage.start(shard_count=2, shard_ids=1, metrics_port=port)
    await until(lambda: "Backed up to" in first.output)
    second = await stage.start(shard_count=2, shard_ids=0)
    await party.move()
    _, newest = copies.found(Kind.DAILY)
    figures = await figures_at(port)
    assert figures["fourfold_backup_timestamp_seconds"] == newest.made
    assert figures["fourfold_backups_failing"] == 0
    assert await second.stop() == 0
    assert await stage.launch("restore").exited() == 1
    await first.kill()

    assert await stage.launch("restore").exited() == 0
    await stage.start()
    await party.until(lambda: say("table-restored") in party.table.message.content)
    assert party.table.move_number == 1
    await party.move()


async def test_a_failure_is_logged_and_measured_and_stops_no_game(stage):
    (folder := stage.folder / "file").touch()
    bot = await stage.start(backups=folder / "backups", metrics_port=(port := unused_port()))
    await until(lambda: "Backups are failing" in bot.output)
    await (await stage.game()).move()
    assert (await figures_at(port))["fourfold_backups_failing"] == 1
