"""Tables that their players cannot reach."""

import pytest

from tests.loopback.helpers import dms, dms_are_current, is_tidy, restart
from tests.rigs.loopback.permissions import FOR_THE_BOT, SEND_MESSAGES, VIEW_CHANNEL
from tests.rigs.loopback.waiting import until
from tests.rigs.loopback.world import ApiError

SIX_MINUTES = 360
MOST_OF_A_TURN = 105
NO_SHARED_SERVER = ApiError(403, 50278, "Cannot send messages to this user: no mutual guilds")


def sends_a_dm(request):
    return request.is_dm and request.route == "send"


def phase(stage, party):
    return stage.rows("SELECT phase FROM games WHERE channel_id = ?", party.channel.id)[0][0]


async def noticed(stage, witness):
    """Events come in order, so the bot has had all those before a command that it answers."""
    assert await (await witness.command(witness.people[0], "rules")).answered()


async def go_on_with_full_clocks(stage, parties):
    for party in parties:
        await dms_are_current(party)
    await stage.skip(MOST_OF_A_TURN)
    for party in parties:
        assert (phase(stage, party), stage.moves(party)) == ("playing", [])
        await party.move()
        await is_tidy(party)


@pytest.mark.slow
async def test_a_table_out_of_reach_costs_no_turn_whatever_the_cause(stage):
    await stage.start()
    down, kicked, stripped, hidden, witness = [await stage.game(guild=n) for n in range(5)]
    parent = (await stage.party(guild=5)).channel
    locked = await (await stage.party(guild=5, parent=parent)).start()
    await until(stage.is_settled)
    bot = stage.discord.application

    down.channel.guild.go_down()
    kicked.channel.guild.kick()
    stripped.channel.guild.set_bot_permissions(FOR_THE_BOT & ~SEND_MESSAGES)
    hidden.channel.overwrite(bot, deny=VIEW_CHANNEL)
    locked.channel.change(locked=True, archived=True)
    await noticed(stage, witness)
    await stage.skip(SIX_MINUTES)
    await until(lambda: stage.moves(witness))
    down.channel.guild.come_back()
    kicked.channel.guild.invite()
    stripped.channel.guild.set_bot_permissions(FOR_THE_BOT)
    hidden.channel.overwrite(bot)
    locked.channel.change(locked=False, archived=False)

    await go_on_with_full_clocks(stage, [down, kicked, stripped, hidden, locked])


@pytest.mark.slow
async def test_what_happens_while_the_session_is_lost_is_noticed_on_the_next(stage):
    await stage.start()
    kicked, down, witness = [await stage.game(guild=n) for n in range(3)]
    parent = (await stage.party(guild=3)).channel
    locked = await (await stage.party(guild=3, parent=parent)).start()
    await until(stage.is_settled)
    gateway = stage.discord.gateway

    gateway.admitting.clear()
    await gateway.drop(resumable=False)
    kicked.channel.guild.kick()
    down.channel.guild.go_down()
    locked.channel.change(locked=True, archived=True)
    gateway.admitting.set()
    await until(lambda: stage.rows("SELECT 1 FROM servers WHERE left_at IS NOT NULL"))
    await stage.skip(SIX_MINUTES)
    await until(lambda: stage.moves(witness))
    left = stage.rows("SELECT guild_id FROM servers WHERE left_at IS NOT NULL")
    assert left == [(kicked.channel.guild.id,)]
    kicked.channel.guild.invite()
    down.channel.guild.come_back()
    locked.channel.change(locked=False, archived=False)

    await go_on_with_full_clocks(stage, [kicked, down, locked])


@pytest.mark.slow
async def test_no_turn_is_lost_while_the_gateway_keeps_the_bot_out(stage):
    await stage.start()
    party = await stage.game()
    await until(stage.is_settled)
    gateway = stage.discord.gateway

    gateway.admitting.clear()
    await gateway.drop()
    await stage.skip(SIX_MINUTES)
    gateway.admitting.set()

    await until(lambda: gateway.connected)
    await go_on_with_full_clocks(stage, [party])


@pytest.mark.parametrize("news", [[], ["kick"], ["kick", "invite"]], ids=" and ".join)
@pytest.mark.slow
async def test_dms_that_a_kick_cut_off_come_once_the_bot_is_back(stage, news):
    """The bot has had that much news when their refusal reaches it."""
    await stage.start()
    party, witness, discord = await stage.party(), await stage.party(guild=1), stage.discord
    guild, statuses = party.channel.guild, discord.rest.statuses
    held = discord.fail(sends_a_dm, NO_SHARED_SERVER, hangs=True)
    await party.start()
    await until(lambda: held.hits == 2)

    guild.kick(announced="kick" in news)
    if "invite" in news:
        guild.invite()
    await noticed(stage, witness)
    held.end()
    await until(lambda: statuses[403] >= (2 if "invite" in news else 4))
    guild.invite()

    await dms_are_current(party)
    assert stage.rows("SELECT sum(told_dms_closed) FROM people") == [(0,)]


@pytest.mark.slow
async def test_a_game_whose_channel_went_while_the_bot_was_down_is_void(stage):
    await stage.start()
    party = await stage.game()
    await dms_are_current(party)
    await stage.bot.kill()
    party.channel.delete()

    await restart(stage)
    await noticed(stage, await stage.party())
    await stage.skip(130)

    await until(lambda: phase(stage, party) == "void")
    await until(lambda: not any(dms(person)[0].attachments for person in party.people))
