"""What docs/hosting.md tells a host to do after the first day."""

import shutil

import pytest

from bot.store.copies import Copies, Kind
from tests.loopback.helpers import say
from tests.loopback.test_upgrade import SCHEMA_7, released  # noqa: F401
from tests.rigs.loopback.waiting import until

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("released", [SCHEMA_7], indirect=True)
async def test_an_upgrade_can_be_taken_back(stage, released):  # noqa: F811
    await stage.start(source=released)
    party = await stage.game()
    await party.move()
    await stage.bot.stop()
    await stage.start()
    await party.move()
    await stage.bot.stop()

    (copy,) = Copies(stage.database).found(Kind.UPGRADE)
    assert await stage.launch("restore", copy.path.name).exited() == 0
    await stage.start(source=released)
    await until(lambda: stage.rows("SELECT restored FROM games") == [(1,)])
    assert len(stage.moves(party)) == 1


async def test_a_move_keeps_games_rated_and_another_disk_outlives_the_computer(stage):
    spare = stage.folder / "spare disk" / "fourfold-backups"
    await stage.start()
    party = await stage.game()
    await party.move()
    await stage.bot.stop()

    (new := stage.folder / "new").mkdir()
    for part in stage.folder.glob("fourfold.db*"):
        shutil.move(part, new)
    stage.database = new / "fourfold.db"
    (stage.folder / ".env").write_text(f"FOURFOLD_BACKUPS={spare}\n")
    await stage.start()
    await until(lambda: f"Backed up to {spare}" in stage.bot.output)
    await party.move()
    assert stage.rows("SELECT restored FROM games") == [(0,)]
    await stage.bot.stop()

    shutil.rmtree(new)
    assert await stage.launch().exited() == 1
    assert "`fourfold restore`" in stage.bot.output
    (stage.folder / ".env").unlink()
    shutil.copytree(spare, new / "fourfold.db.backups")
    assert await stage.launch("restore").exited() == 0
    await stage.start()
    await party.until(lambda: say("table-restored") in party.table.message.content)
    await party.move()
