"""Places where commands arrive, but a table could not be kept going."""

import pytest

from tests.loopback.helpers import refusal, say
from tests.rigs.loopback.permissions import CONNECT

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def refused_start(live, party):
    told = await refusal(await party.command(party.people[0], "start"))
    assert live.rows("SELECT 1 FROM games WHERE channel_id = ?", party.channel.id) == []
    return told


async def test_a_server_with_the_commands_but_not_the_bot_is_given_the_invite_link(live):
    guild = live.discord.add_guild(bot_user=False)
    party = await live.party(guild=-1)
    assert f"client_id={live.discord.application.id}" in await refused_start(live, party)

    guild.invite()
    await (await party.start()).move()


async def test_a_private_thread_is_told_to_mention_the_bot(live):
    party = await live.party(parent=(await live.party()).channel, private=True)
    mention = live.discord.application.mention
    assert await refused_start(live, party) == say("place-private-thread", bot=mention)

    live.discord.chat(party.people[0], party.channel, mention)
    await (await party.start()).move()


async def test_a_voice_channels_chat_is_told_that_the_bot_needs_connect(live):
    party = await live.party(voice=True)
    party.channel.overwrite(live.discord.application, deny=CONNECT)
    assert say("permission-connect") in await refused_start(live, party)

    party.channel.overwrite(live.discord.application)
    await (await party.start()).move()
