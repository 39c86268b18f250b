"""The daily puzzles with several processes, and across kills."""

import asyncio

import pytest

from tests.loopback.helpers import POSTS, in_channel, restart
from tests.rigs.loopback.waiting import until

pytestmark = pytest.mark.slow


async def tap(stage, person, screen, prefix, index=0):
    before = screen.content
    await stage.discord.click(person, screen, screen.controls(prefix)[index])
    await until(lambda: screen.content != before, 60)


async def open_puzzle(stage, person, channel):
    screen = await (await stage.discord.command(person, channel, "daily")).private_reply()
    await tap(stage, person, screen, "ff:puzzle:", 1)
    return screen


async def test_processes_that_race_to_make_a_puzzle_agree_on_it_and_on_a_persons_tries(stage):
    for shard in (0, 1):
        stage.launch(shard_count=2, shard_ids=shard)
    await until(lambda: len(stage.discord.gateway.connected) == 2 and stage.discord.commands, 60)
    party = await stage.party(guild=1)
    assert party.channel.guild.shard(2) == 1
    person = party.people[0]
    places = (party.channel, stage.discord.dm_of(person))

    screens = await asyncio.gather(*(open_puzzle(stage, person, place) for place in places))
    assert screens[0].alt_text == screens[1].alt_text != ""

    await asyncio.gather(*(tap(stage, person, screen, "ff:narrow:") for screen in screens))
    await asyncio.gather(*(tap(stage, person, screen, "ff:try:") for screen in screens))
    assert screens[0].content == screens[1].content
    assert stage.rows("SELECT step FROM puzzle_attempts") == [(1,)]


async def test_a_kill_between_the_daily_post_and_its_note_does_not_double_it(stage):
    stage.discord.nonce_seconds = 0
    await stage.start()
    party = await stage.party()
    unheard = stage.discord.swallow(in_channel(party, *POSTS), after_effect=True)
    with stage.connect() as connection:
        guild_id = party.channel.guild.id
        connection.execute("INSERT OR IGNORE INTO servers (guild_id) VALUES (?)", (guild_id,))
        connection.execute(
            "INSERT INTO puzzle_posts (guild_id, channel_id) VALUES (?, ?)",
            (guild_id, party.channel.id),
        )
    await stage.skip(61)
    await until(lambda: unheard.hits)

    await restart(stage)
    await stage.skip(61)

    await until(lambda: stage.rows("SELECT 1 FROM puzzle_posts WHERE posted_day"))
    assert len(party.channel.posts) == 1
