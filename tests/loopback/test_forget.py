"""`/forget-me` with two processes on one database."""

import pytest

from tests.loopback.helpers import dms, refusal
from tests.rigs.disk import on_disk, spellings
from tests.rigs.loopback.waiting import until

pytestmark = pytest.mark.slow


async def test_someone_forgotten_by_one_process_is_not_shown_or_stored_by_the_other(stage):
    discord = stage.discord
    for shard in (0, 1):
        await stage.start(shard_count=2, shard_ids=shard)
    zed, others = discord.add_user("Zedekiah"), [discord.add_user() for _ in range(2)]
    party = await stage.game("befour", [*others, zed], guild=1, first=zed)
    await until(lambda: dms(zed))
    await until(stage.is_settled)

    asking = await discord.command(zed, zed.dm, "forget-me")
    await refusal(asking)
    question = asking.replies[0]
    await discord.click(zed, question, "ff:forget:1")
    await zed.dm.until(lambda: question.content.startswith("Done."))
    assert dms(zed) == []

    await party.until(lambda: zed.mention not in party.table.message.content)
    await party.command(others[0], "board")
    await party.move()
    shown = party.table.message.content + party.table.message.alt_text
    assert ("Former player" in shown, "Zedekiah" in shown) == (True, False)
    disk = on_disk(stage.database)
    assert [trace for trace in (b"Zedekiah", *spellings(zed.id)) if trace in disk] == []
