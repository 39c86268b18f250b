"""`fourfold backup` beside a running bot, and the way back from it."""

import asyncio
import json

from tests.loopback.helpers import refusal
from tests.rigs.loopback.robots import OVER


async def keep_writing(stage):
    for _ in range(20):
        await (await stage.game()).play_out()


async def test_a_backup_of_a_live_database_restores_results_and_running_games(stage):
    bot = await stage.start()
    finished = await stage.game("quartets")
    await finished.play_out()
    running = await stage.game()
    kept = await running.move()
    copy = stage.folder / "copy.db"
    writer = asyncio.create_task(keep_writing(stage))
    try:
        assert await stage.launch("backup", copy).exited() == 0
    finally:
        writer.cancel()
    await running.move()
    assert await bot.stop() == 0

    for part in stage.folder.glob("fourfold.db-*"):
        part.unlink()
    copy.replace(stage.database)
    export = stage.launch("export")
    assert await export.exited() == 0
    stage.bots.remove(export)
    assert json.loads(export.output.splitlines()[0])["moves"] == stage.moves(finished)
    await stage.start()

    # The channel still shows a move that the backup never saw.
    assert await refusal(await running.tap(running.on_turn, "open"))
    await running.command(running.people[0], "board")
    await running.until(lambda: running.table.move_number == 1)
    again = await running.move()
    assert stage.moves(running) == [kept.written, again.written]
    assert finished.shows(OVER)
