"""Several processes on one database."""

import asyncio
import time

from tests.loopback.helpers import dms
from tests.rigs.loopback.rest import GLOBAL_LIMIT
from tests.rigs.loopback.waiting import until


async def start_two(stage):
    bots = [stage.launch(shard_count=2, shard_ids=shard) for shard in (0, 1)]
    await until(lambda: len(stage.discord.gateway.connected) == 2 and stage.discord.commands, 60)
    return bots


async def test_two_processes_together_keep_under_the_tokens_limit(stage):
    await start_two(stage)
    parties = [await (await stage.party("quartets", 6, guild=n % 2)).open() for n in range(12)]
    for party in parties:
        for person in party.people[1:]:
            await party.join(person)
    rest = stage.discord.rest
    counted, refused, began = rest.counted, rest.over_the_limit, time.monotonic()

    await asyncio.gather(*(party.begin() for party in parties))
    await until(lambda: all(dms(person) for party in parties for person in party.people))

    # Each alone may keep under the limit. A busy machine bunches requests up, but few of them.
    assert rest.counted - counted >= 144
    assert (rest.counted - counted) / (time.monotonic() - began) < GLOBAL_LIMIT
    assert rest.over_the_limit - refused < 15


async def test_each_process_runs_only_its_own_servers_and_the_count_can_change_mid_game(stage):
    first, second = await start_two(stage)
    parties = [await stage.game(people=1, guild=guild, computers=1) for guild in range(6)]
    for party in parties:
        await party.move()
        await party.next_turn()
    pickers = [await party.choose_by_taps() for party in parties]
    assert await first.stop() == 0
    await until(lambda: not stage.rows("SELECT 1 FROM games WHERE shown_version < version"))
    await second.kill()
    stage.rows("UPDATE games SET clock_length = 0 WHERE id IN (1, 2)")

    # Two clocks have run out, one on each shard, and only one shard is there to notice.
    alone = await stage.start(shard_count=3, shard_ids="0,2")
    ours, theirs = sorted(parties[:2], key=lambda party: party.channel.guild.shard(3) == 1)
    await ours.until(lambda: ours.table.move_number == 4)
    assert len(stage.moves(theirs)) == 2
    await stage.start(shard_count=3, shard_ids="1")
    await theirs.until(lambda: theirs.table.move_number == 4)

    for party, picker in zip(parties[2:], pickers[2:], strict=True):
        await party.send(picker)
        await party.shown(picker)
        await party.next_turn()
        assert stage.moves(party)[2] == picker.written
        assert len(stage.moves(party)) == party.table.move_number == 4
    assert alone.running


async def test_a_second_process_on_the_same_shards_is_refused_but_a_restart_is_not(stage):
    first = await stage.start(shard_count=2, shard_ids="0")
    party = await stage.game()

    rivals = [
        stage.launch(shard_count=2, shard_ids="0,1"),
        stage.launch(shard_count=4, shard_ids="1"),
        stage.launch(),
    ]
    for rival in rivals:
        assert await rival.exited() == 1
        assert "already running these shards" in rival.output
    assert stage.discord.gateway.identifies == 1
    await party.move()

    await first.kill()
    await stage.start(shard_count=2, shard_ids="0")
    await party.move()
    assert len(stage.moves(party)) == 2
