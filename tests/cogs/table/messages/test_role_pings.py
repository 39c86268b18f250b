"""The role that new lobbies ping."""

import discord
import pytest
from simcord.builders import RoleHandle

from tests.rigs.club import answer, controls, refusal


async def screen(club):
    settings = await club.manager.opens_server_settings()
    return answer(await club.manager.presses("threads", settings))


async def pick(club, role, person=None, message=None):
    message, kind = message or await screen(club), discord.ComponentType.role_select.value
    app = club.env.app((person or club.manager).actor)
    result = app.pick(message.id, "ff:pingrole", kind, [role])
    await club.env.settle()
    return answer(result)


def pings(club, role, channel=None):
    return [post for post in club.posts(channel) if f"<@&{role.id}>" in post.content]


@pytest.fixture
async def role(club):
    role = club.guild.create_role("Players", mentionable=True)
    await club.env.settle()
    assert f"<@&{role.id}>" in (await pick(club, role)).content
    return role


async def test_a_new_lobby_pings_the_role_aloud_with_the_mention_first(club, role):
    await club.ann.types("befour start")
    (ping,) = pings(club, role)
    assert ping.content.startswith(f"<@&{role.id}> 📣 Ann is looking for players")
    assert not ping.silent
    sent = club.requests("POST", f"/channels/{club.channel.id}/messages")[-1]
    assert sent.json["allowed_mentions"] == {"parse": [], "roles": [role.id]}


async def test_it_is_pinged_once_in_ten_minutes_across_restarts(club, role):
    for person in (club.ann, club.ben):
        club.env.app(person.actor).command(club.channel.id, "befour start")
    await club.env.settle()
    await club.restart(599)
    await club.cleo.types("befour start")
    assert len(pings(club, role)) == 1
    await club.wait(2)
    await club.dev.types("befour start")
    assert len(pings(club, role)) == 2


async def test_a_lobby_in_a_thread_pings_in_its_channel_and_a_private_one_nowhere(club, role):
    private, public = club.thread(private=True), club.thread()
    club.env.backend.add_thread_member(private.id, club.bot.user.id)
    for thread in (private, public):
        await club.ann.types("befour start", thread)
        assert not pings(club, role, thread)
    (ping,) = pings(club, role)
    assert ping.content.endswith(f"<#{public.id}>")


async def test_practice_a_rematch_and_a_full_lobby_ping_nobody(club):
    await club.forfeit("befour", club.ann, club.ben)
    role = club.guild.create_role("Players", mentionable=True)
    await pick(club, role)
    await club.ben.presses("rematch")
    await club.cleo.presses("practice", answer(await club.cleo.types("help")))
    await club.dev.types("befour start", computers=2, invite=club.eli)
    assert len(club.bot.services.tables.places) == 3
    assert not pings(club, role)


async def test_the_role_can_be_cleared(club, role):
    cleared = answer(await club.manager.presses("norole", await screen(club)))
    assert "**no role**" in cleared.content
    assert not controls(cleared, "norole")
    await club.ann.types("befour start")
    assert not pings(club, role)


async def test_everyone_is_refused_and_so_is_anyone_but_a_manager(club):
    everyone = club.env.backend.get_guild(club.guild.id).roles[club.guild.id]
    assert "whole server" in (await pick(club, RoleHandle(club.env, club.guild, everyone))).content
    copy, role = club.left_behind(await screen(club)), club.guild.create_role("Players")
    assert "Manage Server" in (await pick(club, role, club.ann, copy)).content
    assert "Manage Server" in refusal(await club.ann.presses("alwaysthreads", copy))
    assert "**no role**" in (await screen(club)).content


async def test_a_role_that_the_bot_cannot_mention_is_named_as_such_and_gets_no_line(club):
    club.deny_bot(mention_everyone=True)
    role = club.guild.create_role("Players")
    await club.env.settle()
    assert "can't ping that role" in (await pick(club, role)).content
    await club.ann.types("befour start")
    assert not pings(club, role)


@pytest.mark.parametrize("label", ["Begin", "Leave"])
async def test_the_line_goes_with_its_lobby(club, role, label):
    await club.ann.types("befour start", computers=1)
    assert any("📣" in message.content for message in club.channel.history())
    await club.ann.taps(label)
    assert not any("📣" in message.content for message in club.channel.history())
