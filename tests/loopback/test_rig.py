"""The rig is only worth its refusals, so plain discord.py is shown to meet each of them."""

import asyncio
import io
import socket

import discord as library
import pytest
import yarl

from tests.rigs.loopback import interactions, launcher
from tests.rigs.loopback.rest import GLOBAL_LIMIT
from tests.rigs.loopback.server import Discord


class Probe(library.AutoShardedClient):
    """A client with one channel and one person to try things on."""

    def __init__(self, discord):
        super().__init__(intents=library.Intents(guilds=True), guild_ready_timeout=0.01)
        self.discord = discord
        self.person = discord.add_user()
        self.room = discord.add_channel(discord.add_guild())
        self.received = asyncio.Queue()

    async def on_interaction(self, interaction):
        self.received.put_nowait(interaction)

    async def clicked(self):
        """One click, as the rig and as discord.py see it."""
        posted = await self.get_channel(self.room.id).send("Table")
        sent = await self.discord.click(self.person, self.room.messages[posted.id], "go")
        return sent, await self.received.get()


@pytest.fixture
async def probe(monkeypatch):
    async with Discord() as discord:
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


async def test_a_repeated_nonce_posts_nothing_new(probe):
    for _ in range(2):
        await probe.get_channel(probe.room.id).send("Table", nonce="once")
    assert len(probe.room.messages) == 1


async def test_an_archived_thread_refuses_edits_until_something_is_sent(probe):
    thread = probe.discord.add_channel(probe.room.guild, parent=probe.room)
    posted = await probe.get_partial_messageable(thread.id).send("Table")
    await probe.discord.archive(thread)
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
    await asyncio.gather(*(probe.get_partial_messageable(room.id).send("Hi") for room in rooms))
    assert rest.over_the_limit == rest.statuses[429] > 0


def test_a_confined_process_reaches_no_other_port(monkeypatch):
    for name in ("connect", "connect_ex"):
        monkeypatch.setattr(socket.socket, name, getattr(socket.socket, name))
    monkeypatch.setattr(socket, "getaddrinfo", socket.getaddrinfo)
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
