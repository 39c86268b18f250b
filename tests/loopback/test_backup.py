"""`fourfold backup` beside a running bot, and the way back from it."""

import asyncio
import json
import shutil

import pytest

from tests.loopback.helpers import dms_are_current, is_tidy, refusal, say
from tests.rigs.loopback.sights import OVER

pytestmark = pytest.mark.slow


async def keep_writing(stage):
    for _ in range(20):
        await (await stage.game()).play_out()


async def test_a_backup_of_a_live_database_restores_results_and_games_go_on_unrated(stage):
    bot = await stage.start()
    finished = await stage.game()
    await finished.play_out()
    running, ending = await stage.game("quartets"), await stage.game()
    kept = await running.move()
    copy = stage.folder / "copy.db"
    writer = asyncio.create_task(keep_writing(stage))
    try:
        assert await stage.launch("backup", copy).exited() == 0
    finally:
        writer.cancel()
    for _ in range(9):
        await running.move()
    await dms_are_current(running)
    await ending.play_out()
    later = await stage.game()
    await bot.kill()

    shutil.copy(copy, stage.database)  # The killed bot's log still lies beside it.
    export = stage.launch("export")
    assert await export.exited() == 0
    stage.bots.remove(export)
    await stage.start()
    assert json.loads(export.output.splitlines()[0])["moves"] == stage.moves(finished)
    assert "restored copy" in stage.bot.output

    for party, moves in ((running, 1), (ending, 0)):
        await party.until(lambda p=party: say("table-restored") in p.table.message.content)
        assert party.table.move_number == moves
        await dms_are_current(party)
    await is_tidy(running)
    again = await running.move()
    assert stage.moves(running) == [kept.written, again.written]
    assert finished.shows(OVER)

    # A table that the backup never saw has an id that is given out again.
    old = later.table
    while stage.rows("SELECT max(id) FROM games")[0][0] < old.table_id:
        await stage.game(people=later.people)
    tap = await later.tap(later.people[0], "secret", old.message)
    assert await refusal(tap) == say("refusal-gone")
