"""The rig is only worth its refusals, so plain discord.py is shown to meet each of them."""

import asyncio
import io
import socket
import subprocess
import sys

import aiohttp
import discord as library
import pytest
import uvloop
import yarl
from discord.webhook.async_ import AsyncWebhookAdapter, async_context

from tests.rigs import secrecy
from tests.rigs.loopback import interactions, launcher, permissions
from tests.rigs.loopback.gateway import Session
from tests.rigs.loopback.process import ROOT
from tests.rigs.loopback.rest import GLOBAL_LIMIT
from tests.rigs.loopback.server import Discord
from tests.rigs.loopback.waiting import until
from tests.rigs.loopback.world import invalid_body


class Probe(library.AutoShardedClient):
    """A client with one channel and one person to try things on."""

    def __init__(self, discord):
        super().__init__(intents=library.Intents(guilds=True), guild_ready_timeout=0.01)
        self.http.max_ratelimit_timeout = 30
        self.discord = discord
        self.person = discord.add_user()
        self.room = discord.add_channel(discord.add_guild())
        self.received = asyncio.Queue()

    async def on_interaction(self, interaction):
        self.received.put_nowait(interaction)

    def at(self, channel):
        return self.get_partial_messageable(channel.id)

    def add_thread(self, **details):
        return self.discord.add_channel(self.room.guild, parent=self.room, **details)

    async def clicked(self, channel=None):
        """One click, as the rig and as discord.py see it."""
        channel = channel or self.room
        posted = await self.at(channel).send("Table")
        sent = await self.discord.click(self.person, channel.messages[posted.id], "go")
        return sent, await self.received.get()


@pytest.fixture
async def probe(monkeypatch, request):
    # pytest-asyncio leaves simcord's transport in place after a fixture that fails as it ends.
    async_context.set(AsyncWebhookAdapter())
    async with Discord(**getattr(request, "param", {})) as discord:
        monkeypatch.setattr(library.http.Route, "BASE", f"http://127.0.0.1:{discord.port}/api/v10")
        gateway = yarl.URL(discord.gateway_url)
        monkeypatch.setattr(library.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
        async with Probe(discord) as client:
            await client.login(discord.token)
            connection = asyncio.create_task(client.connect())
            await client.wait_until_ready()
            yield client
        await connection
        assert discord.rest.violations == []


async def code_of(request):
    with pytest.raises(library.HTTPException) as refusal:
        await request
    return refusal.value.code


async def test_a_late_answer_is_refused(probe):
    sent, interaction = await probe.clicked()
    sent.sent_at -= interactions.DEADLINE
    assert await code_of(interaction.response.defer()) == 10062
    assert not await sent.answered()


async def test_a_private_reply_is_seen_by_one_person_and_not_by_the_channel_route(probe):
    sent, interaction = await probe.clicked()
    picture = library.File(io.BytesIO(b"\r\npicture\r\n"), "hand.png", description="Two reds")
    await interaction.response.send_message(file=picture, ephemeral=True)
    reply = await sent.private_reply()
    assert (reply.alt_text, reply.attachments[0]["size"]) == ("Two reds", 11)
    assert reply in probe.room.seen_by(probe.person)
    assert reply not in probe.room.seen_by()
    assert await code_of(interaction.channel.get_partial_message(reply.id).delete()) == 10008


async def test_a_private_follow_up_to_a_public_deferral_is_public(probe):
    _, interaction = await probe.clicked()
    await interaction.response.defer(thinking=True)
    await interaction.followup.send("Secret", ephemeral=True)
    assert probe.room.seen_by()[-1].content == "Secret"


async def test_a_token_reaches_the_clicked_message_until_it_expires(probe):
    sent, interaction = await probe.clicked()
    await interaction.response.defer()
    await interaction.edit_original_response(content="Moved")
    assert sent.clicked.content == "Moved"
    probe.discord.expire_tokens()
    assert await code_of(interaction.delete_original_response()) == 50027


async def test_a_repeated_nonce_posts_nothing_new_until_it_expires(probe):
    for _ in range(2):
        await probe.get_channel(probe.room.id).send("Table", nonce="once")
    assert len(probe.room.messages) == 1
    probe.discord.nonce_seconds = 0
    await probe.at(probe.room).send("Table", nonce="once")
    assert len(probe.room.messages) == 2


async def test_the_nonce_of_a_deleted_message_is_unknown(probe):
    await (await probe.at(probe.room).send("Table", nonce="once")).delete()
    assert await code_of(probe.at(probe.room).send("Table", nonce="once")) == 10008


@pytest.mark.parametrize("probe", [{"checked": True}, {"checked": False}], indirect=True)
async def test_a_public_secret_is_refused_by_every_route_and_noted(probe):
    (sent, acknowledged), (_, unanswered) = await probe.clicked(), await probe.clicked()
    _, deferred = await probe.clicked()
    await acknowledged.response.defer()
    await deferred.response.defer(thinking=True)
    hand = "Your hand: 2 🍎 red."
    requests = [
        probe.at(probe.room).send(hand),
        probe.at(probe.room).send(file=library.File(io.BytesIO(b"picture"), "hand.png")),
        probe.at(probe.add_thread()).send(hand),
        acknowledged.message.edit(content=hand),
        unanswered.response.send_message(hand),
        unanswered.response.edit_message(content=hand),
        acknowledged.edit_original_response(content=hand),
        acknowledged.followup.send(hand),
        deferred.followup.send(hand, ephemeral=True),
    ]
    assert {await code_of(request) for request in requests} == {200000}
    assert sent.clicked.content == "Table"
    assert len(probe.room.posts) == 4
    assert len(probe.discord.rest.violations) == len(secrecy.leaks) == len(requests)
    probe.discord.rest.violations.clear()
    secrecy.leaks.clear()


async def test_a_secret_may_be_private_or_in_a_dm_or_a_persons_own_words(probe):
    hand, (_, interaction) = "Your hand: 2 🍎 red.", await probe.clicked()
    await interaction.response.send_message(hand, ephemeral=True)
    await interaction.edit_original_response(content=hand)
    await interaction.user.send(hand)
    probe.discord.chat(probe.person, probe.room, hand)
    assert secrecy.leaks == []


@pytest.mark.parametrize("after_effect", [False, True])
async def test_a_connection_drops_before_or_after_discord_acts(probe, after_effect):
    sent, interaction = await probe.clicked()
    probe.discord.drop(lambda _: True, times=1, after_effect=after_effect)
    with pytest.raises(aiohttp.ClientConnectionError):
        await interaction.response.defer()
    assert (sent.answer is not None) == after_effect


async def test_an_invalid_body_is_refused_with_its_path(probe):
    probe.discord.fail(lambda _: True, invalid_body("components.0.emoji", "INVALID", "No emoji"))
    with pytest.raises(library.HTTPException, match=r"50035(.|\n)*In components.0.emoji: No emoji"):
        await probe.at(probe.room).send("Table")


async def test_new_dms_are_rationed_and_old_ones_are_not(probe):
    probe.discord.dm_limit = 2, 60
    first, second, third = [probe.discord.add_user().id for _ in range(3)]
    for user_id in (first, second, first):
        await probe.http.start_private_message(user_id)
    assert await code_of(probe.http.start_private_message(third)) == 40003
    probe.discord.dm_limit = 2, 0
    assert await probe.http.start_private_message(third)


async def test_an_answer_in_place_keeps_only_the_attachments_that_it_names(probe):
    picture = library.File(io.BytesIO(b"picture"), "table.png", description="A table")
    table = probe.room.messages[(await probe.at(probe.room).send(file=picture)).id]
    for names_them, left in ((True, "A table"), (False, "")):
        await probe.discord.click(probe.person, table, "go")
        interaction = await probe.received.get()
        kept = {"attachments": interaction.message.attachments} if names_them else {}
        await interaction.response.edit_message(content="Moved", **kept)
        assert table.alt_text == left


async def test_a_blocked_word_is_refused_in_a_threads_name(probe):
    probe.room.guild.blocked_words.add("rude")
    line = await probe.get_channel(probe.room.id).send("Line")
    assert await code_of(line.create_thread(name="Rudena's table")) == 200001
    thread = await line.create_thread(name="Table 1")
    assert await code_of(thread.edit(name="Rude table")) == 200001


async def test_an_archived_thread_refuses_edits_until_something_is_sent(probe):
    thread = probe.add_thread()
    posted = await probe.at(thread).send("Table")
    thread.change(archived=True)
    assert await code_of(posted.edit(content="Moved")) == 50083
    await posted.channel.send("Hello")
    assert (await posted.edit(content="Moved")).content == "Moved"


async def test_requests_over_the_global_limit_are_refused_and_replies_are_not(probe):
    _, interaction = await probe.clicked()
    rest = probe.discord.rest
    await interaction.response.defer()
    await asyncio.gather(*(interaction.followup.send("Free") for _ in range(GLOBAL_LIMIT + 1)))
    assert rest.over_the_limit == 0
    rooms = [probe.discord.add_channel(probe.room.guild) for _ in range(GLOBAL_LIMIT * 2)]
    sends = (probe.at(room).send("Hi") for room in rooms)
    sent = await asyncio.gather(*sends, return_exceptions=True)
    # discord.py gives up after five refusals, which one of the crowd may meet.
    assert all(isinstance(each, library.Message) or each.status == 429 for each in sent)
    assert rest.over_the_limit == rest.statuses[429] > 0


@pytest.mark.parametrize("probe", [{"channel_limit": (2, 0.3)}], indirect=True)
async def test_a_channels_limit_is_announced_so_that_a_client_can_keep_to_it(probe):
    for _ in range(3):
        await probe.at(probe.room).send("Hi")
    first, _, third = probe.room.posts
    assert third.changed_at - first.changed_at > 0.25


async def test_answers_are_headed_as_replies_and_only_new_mentions_ping(probe):
    sent, interaction = await probe.clicked()
    await interaction.response.send_message("Panel", ephemeral=True)
    await interaction.followup.send(probe.person.mention, silent=True)
    await interaction.message.delete()
    panel, follow_up = sent.replies
    assert (sent.clicked.header, panel.header, follow_up.header) == (None, "deleted", "private")
    posts = [(post.silent, post.pinged) for post in probe.room.posts]
    assert posts == [(False, ()), (True, (probe.person.id,))]


async def test_the_last_message_id_follows_chat_and_outlives_its_message(probe):
    sent, interaction = await probe.clicked()
    await interaction.response.send_message("Panel", ephemeral=True)
    assert sent.payload()["channel"]["last_message_id"] == str(sent.clicked.id)
    chat = probe.discord.chat(probe.person, probe.room)
    chat.delete()
    assert (await probe.fetch_channel(probe.room.id)).last_message_id == chat.id


async def test_history_starts_after_a_message_and_needs_its_permission(probe):
    ids = [probe.discord.chat(probe.person, probe.room).id for _ in range(5)]
    found = await probe.http.logs_from(probe.room.id, 2, after=ids[0])
    assert [int(message["id"]) for message in found] == [ids[2], ids[1]]
    probe.room.overwrite(probe.discord.application, deny=permissions.READ_HISTORY)
    assert await probe.http.logs_from(probe.room.id, 2, after=ids[0]) == []


async def test_edits_of_old_messages_are_rationed(probe):
    probe.room.backdated = 7200
    posted = await probe.at(probe.room).send("Table")
    for _ in range(probe.discord.old_edits.size):
        await posted.edit(content="Moved")
    with pytest.raises(library.RateLimited):
        await posted.edit(content="Moved")


async def test_a_click_in_a_dm_has_a_locale_and_no_guild(probe):
    probe.person.locale = "ja"
    _, interaction = await probe.clicked(probe.discord.dm_of(probe.person))
    assert (interaction.locale, interaction.guild_id) == (library.Locale.japanese, None)
    assert interaction.app_permissions.attach_files
    assert not interaction.app_permissions.send_messages


async def test_dms_fail_in_quarantine_with_no_shared_server_and_across_applications(probe):
    discord, (sent, _) = probe.discord, await probe.clicked()
    others = discord.dm_of(probe.person, discord.add_application())
    assert await code_of(probe.at(others).send("Hand")) == 50001
    sent.channel.guild.kick()
    assert await code_of(probe.at(discord.dm_of(probe.person)).send("Hand")) == 50278
    discord.application.quarantined = True
    assert await code_of(probe.create_dm(probe.person)) == 20026


async def test_an_outage_is_announced_and_stops_requests_and_clicks(probe):
    sent, _ = await probe.clicked()
    probe.room.guild.go_down()
    await probe.wait_for("guild_unavailable")
    assert not (await probe.discord.click(probe.person, sent.clicked, "go")).delivered
    with pytest.raises(library.DiscordServerError):
        await probe.at(probe.room).send("Table")
    probe.room.guild.come_back()
    await probe.wait_for("guild_available")
    await probe.clicked()


async def test_a_kick_and_an_invitation_are_announced(probe):
    probe.room.guild.kick()
    await probe.wait_for("guild_remove")
    assert await code_of(probe.at(probe.room).send("Table")) == 50001
    probe.room.guild.invite()
    await probe.wait_for("guild_join")
    await probe.clicked()


async def test_commands_without_the_bot_user_arrive_and_look_fine(probe):
    sent, _ = await probe.clicked()
    probe.room.guild.kick()
    probe.room.guild.invite(bot_user=False)
    await probe.discord.click(probe.person, sent.clicked, "go")
    interaction = await probe.received.get()
    assert interaction.app_permissions.send_messages
    assert probe.get_guild(interaction.guild_id) is None
    assert await code_of(probe.at(probe.room).send("Table")) == 50001


async def test_the_client_works_out_the_permissions_that_the_rig_enforces(probe):
    cached = probe.get_channel(probe.room.id)
    probe.room.overwrite(probe.room.guild, deny=permissions.SEND_MESSAGES)
    await until(lambda: not cached.permissions_for(cached.guild.me).send_messages)
    assert await code_of(cached.send("Table")) == 50013
    probe.room.overwrite(probe.discord.application, allow=permissions.SEND_MESSAGES)
    await cached.send("Table")
    probe.room.guild.set_bot_permissions(0)
    await until(lambda: not cached.permissions_for(cached.guild.me).view_channel)
    assert await code_of(cached.send("Table")) == 50001


async def test_a_deleted_channel_takes_its_threads_with_it(probe):
    thread = probe.add_thread()
    probe.room.delete()
    await probe.wait_for("guild_channel_delete")
    assert await code_of(probe.at(thread).send("Table")) == 10003


async def test_voice_chat_needs_connect_and_a_private_thread_needs_a_mention(probe):
    discord = probe.discord
    voice = discord.add_channel(probe.room.guild, voice=True)
    voice.overwrite(discord.application, deny=permissions.CONNECT)
    assert await code_of(probe.at(voice).send("Table")) == 50001
    thread = probe.add_thread(private=True)
    assert await code_of(probe.at(thread).send("Table")) == 50001
    discord.chat(probe.person, thread, discord.application.mention)
    await probe.clicked(thread)


async def test_a_locked_thread_takes_no_message_edit_or_click(probe):
    thread = probe.add_thread()
    sent, interaction = await probe.clicked(thread)
    thread.change(locked=True)
    assert await code_of(probe.at(thread).send("Table")) == 160005
    assert await code_of(interaction.response.edit_message(content="Moved")) == 160005
    assert not (await probe.discord.click(probe.person, sent.clicked, "go")).delivered


async def test_threads_are_one_to_a_message_listed_while_active_and_capped(probe):
    channel = probe.get_channel(probe.room.id)
    line = await channel.send("Line")
    thread = await line.create_thread(name="Table 1")
    assert await code_of(line.create_thread(name="Table 1")) == 160004
    assert await code_of(channel.create_thread(name="Private by default")) == 50013
    await thread.add_user(probe.person)
    assert probe.person in probe.discord.channels[thread.id].members
    probe.room.guild.max_active_threads = 1
    public = {"name": "Table 2", "type": library.ChannelType.public_thread}
    assert await code_of(channel.create_thread(**public)) == 160006
    await thread.edit(archived=True)
    assert await code_of(thread.add_user(probe.person)) == 50083
    second = await channel.create_thread(**public)
    assert await channel.guild.active_threads() == [second]


async def test_a_server_can_be_read_without_the_gateway(probe):
    (listed,) = [guild async for guild in probe.fetch_guilds()]
    guild = await probe.fetch_guild(listed.id)
    (channel,), me = await guild.fetch_channels(), await guild.fetch_member(probe.user.id)
    assert channel.permissions_for(me).attach_files


def test_events_with_no_guild_go_to_shard_0_alone():
    assert [Session(None, None, (shard, 2)).serves(None) for shard in (0, 1)] == [True, False]


def test_the_system_clock_and_the_timers_move_apart(tmp_path):
    script = f"""
import datetime, os, pathlib, time
from tests.rigs.loopback import launcher
orders = pathlib.Path({str(tmp_path / "orders")!r})
orders.write_text("0 0")
launcher.let_clocks_move(orders, skippable=True)
read = lambda: (time.time(), datetime.datetime.now().timestamp(), time.monotonic())
before = read()
for offsets in ("-3600 0", "0 7200"):
    orders.write_text(offsets)
    os.kill(os.getpid(), launcher.CLOCK_SIGNAL)
    print(*(round((now - then) / 3600) for now, then in zip(read(), before)))
"""
    said = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert said.splitlines() == ["-1 -1 0", "0 0 2"]


def test_a_confined_process_reaches_no_other_port(monkeypatch):
    for name in ("connect", "connect_ex"):
        monkeypatch.setattr(socket.socket, name, getattr(socket.socket, name))
    monkeypatch.setattr(socket, "getaddrinfo", socket.getaddrinfo)
    monkeypatch.setattr(uvloop.Loop, "getaddrinfo", uvloop.Loop.getaddrinfo)

    async def ask_for(host, port):
        async with aiohttp.ClientSession() as session:
            await session.get(f"http://{host}:{port}")

    with (
        socket.create_server(("127.0.0.1", 0)) as rig,
        socket.create_server(("127.0.0.1", 0)) as other,
    ):
        launcher.confine(rig.getsockname()[1])
        socket.create_connection(rig.getsockname()).close()
        with pytest.raises(PermissionError):
            socket.create_connection(other.getsockname())
        with pytest.raises(PermissionError):
            socket.getaddrinfo("localhost", rig.getsockname()[1])
        for address in (other.getsockname(), ("localhost", rig.getsockname()[1])):
            with pytest.raises(aiohttp.ClientConnectorError) as refused:
                uvloop.run(ask_for(*address))
            assert isinstance(refused.value.os_error, PermissionError)
