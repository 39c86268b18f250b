"""A released bot is stopped in the middle of its games, and this one takes over."""

import subprocess

import pytest

from tests.loopback.helpers import POSTS, dms, dms_are_current, is_tidy
from tests.loopback.test_threads import beside, lines
from tests.loopback.test_tournaments import forfeit, night_of
from tests.rigs.disk import on_disk
from tests.rigs.loopback.nights import CARD, calls_in
from tests.rigs.loopback.process import ROOT
from tests.rigs.loopback.sights import LOBBY, OVER
from tests.rigs.loopback.waiting import until

pytestmark = pytest.mark.slow

SCHEMA_1, SCHEMA_7 = "7fe9307", "ce2c7c1"
TOKEN = b"interaction-token"


@pytest.fixture(scope="module")
def released(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    command = ["git", "archive", request.param, "bot", "cogs"]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=False)
    if archive.returncode:
        pytest.skip("needs the repository's history")
    subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
    # No longer a dependency. It spelled letters that no font has, which no name here holds.
    (folder / "anyascii.py").write_text("anyascii = None\n")
    return folder


@pytest.mark.parametrize("stop", ["stop", "kill"])
@pytest.mark.parametrize("released", [SCHEMA_1, SCHEMA_7], indirect=True)
async def test_old_tables_pickers_and_dms_all_carry_on(stage, released, stop):
    old = await stage.start(source=released)
    lobby = await (await stage.party()).open()
    ended = await stage.game()
    await ended.play_out()
    at_table = [await stage.game(game) for game in ("befour", "quartets")]
    at_picker = [await stage.game(game) for game in ("befour", "quartets")]
    playing = at_table + at_picker
    for party in playing:
        await party.move()
        await dms_are_current(party)
    pickers = [await party.choose_by_taps() for party in at_picker]
    old_dms = {person: dms(person) for party in playing for person in party.people}
    await getattr(old, stop)()
    stage.discord.commands.clear()

    await stage.start()

    for party, picker in zip(at_picker, pickers, strict=True):
        await party.send(picker)
        await party.shown(picker)
        assert stage.moves(party)[1:] == [picker.written]
    for party in at_table:
        choice = await party.move()
        assert stage.moves(party)[1:] == [choice.written]
    for party in playing:
        await is_tidy(party)
        await dms_are_current(party)
    await at_table[1].play_out()
    await until(lambda: not any(dms(person)[0].attachments for person in at_table[1].people))
    assert {person: dms(person) for person in old_dms} == old_dms
    await lobby.join(lobby.people[1])
    await lobby.begin()
    ending = ended.shows(OVER).message
    for person in ended.people:
        assert await (await ended.tap(person, "rematch", ending)).answered()
    await ended.until(lambda: ended.on_turn)
    await ended.move()


def posts(stage):
    """Every public message and DM that the bot has made, and whether it is still there."""
    channels = stage.discord.channels.values()
    return {post.id: (post.pinged, post.deleted) for each in channels for post in each.posts}


async def pinged(party):
    (ping,) = await party.until(lambda: party.pings)
    return ping


async def post_daily(stage, channel):
    with stage.connect() as connection:
        connection.execute(
            "INSERT OR IGNORE INTO servers (guild_id) VALUES (?)", [channel.guild.id]
        )
        connection.execute(
            "INSERT INTO puzzle_posts VALUES (?, ?, 0)", (channel.guild.id, channel.id)
        )
    await stage.skip(61)
    await until(lambda: stage.rows("SELECT 1 FROM puzzle_posts WHERE posted_day"))


@pytest.mark.parametrize("stop", ["stop", "kill"])
@pytest.mark.parametrize("released", [SCHEMA_7], indirect=True)
async def test_old_pings_lines_cards_and_daily_posts_carry_on_and_none_is_sent_again(
    stage, released, stop
):
    stage.discord.nonce_seconds = 0  # Or Discord itself would hide a repeat.
    old = await stage.start(source=released)
    daily = await stage.party()
    await post_daily(stage, daily.channel)
    lobby = await stage.party()
    await lobby.open(invite=lobby.people[1])
    in_thread = await beside(lobby, pace="slow")
    await in_thread.until(lambda: in_thread.shows(LOBBY))
    await in_thread.join(in_thread.people[1])
    await in_thread.begin()
    (line,) = await until(lambda: [it for it in lines(lobby) if "are playing" in it.content])
    slow = await stage.game(pace="slow")
    night = await night_of(stage, 4).open(2, pace="slow")
    await night.begin()
    done, going = await night.parties(2)
    await forfeit([done])
    await slow.move()
    await is_tidy(slow)
    waiting = (lobby, in_thread, slow, going)
    pings = [await pinged(party) for party in waiting]
    for party in waiting[1:]:
        await dms_are_current(party)
    card_is_current = "SELECT 1 FROM tournaments WHERE json_extract(card, '$.version') = version"
    await until(lambda: stage.rows(card_is_current) and len(night.cards) == 1 and not done.pings)
    before, card = posts(stage), night.card
    await getattr(old, stop)()
    assert TOKEN in on_disk(stage.database)
    stage.discord.commands.clear()

    await stage.start()

    await until(stage.is_settled)
    await stage.skip(63)  # Past the next look at the card, and for a daily post that is due.
    assert posts(stage) == before
    assert TOKEN not in on_disk(stage.database)

    await lobby.join(lobby.people[1])
    for party in waiting[1:]:
        await party.move()
        await is_tidy(party)
        await dms_are_current(party)
    await until(lambda: all(ping.deleted for ping in pings))
    await forfeit([in_thread])
    await until(lambda: "are playing" not in line.content)
    assert lines(lobby) == [line]
    await forfeit([going])
    await until(lambda: "Round 2 begins" in card.content)
    await stage.skip(21)
    await night.parties(3)  # The two who stayed meet in the second round.
    await until(lambda: card.deleted and len(night.cards) == 1)
    assert [len(calls_in(thread)) for thread in night.threads] == [1, 1, 1]
    (post,) = daily.channel.posts
    menu = await (await daily.tap(daily.people[0], "daily", post)).private_reply()
    assert menu.controls("ff:puzzle:")
    await until(stage.is_settled)


@pytest.mark.parametrize("released", [SCHEMA_7], indirect=True)
async def test_what_a_kill_left_half_done_is_finished_and_not_done_again(stage, released):
    discord = stage.discord
    discord.nonce_seconds = 0
    old = await stage.start(source=released)
    left = await stage.game("quartets")
    await dms_are_current(left)
    forgotten = left.people[0]
    table, ping, dm, line = [await stage.party() for _ in range(4)]
    await line.open()
    night = await night_of(stage, 2).open(1)

    def unheard(strikes):
        return discord.swallow(lambda it: it.route in POSTS and strikes(it), after_effect=True)

    faults = [
        unheard(lambda it: it.channel is table.channel and "ff:secret:" in str(it.body)),
        unheard(lambda it: it.channel is ping.channel and "🔔" in str(it.body)),
        unheard(lambda it: it.is_dm and it.channel.recipient is dm.people[0]),
        unheard(lambda it: it.channel is line.channel and "🧵" in str(it.body)),
        unheard(lambda it: it.channel.parent is night.channel and CARD in str(it.body)),
        discord.swallow(lambda it: it.route == "delete" and it.channel is forgotten.dm),
    ]
    await table.open()
    await table.join(table.people[1])
    discord.chat(table.people[1], table.channel)  # So that the game is posted below it.
    await table.begin()
    await ping.start(pace="slow")
    await dm.start()
    await line.command(line.people[1], "start")
    await night.begin()
    asked = await (await discord.command(forgotten, left.channel, "forget-me")).private_reply()
    await discord.click(forgotten, asked, "ff:forget:1")
    await until(lambda: all(fault.hits for fault in faults))
    pings, first_dm, game = ping.pings, dms(dm.people[0]), table.table.message
    await old.kill()
    discord.mend()
    discord.commands.clear()

    await stage.start()

    await until(lambda: not dms(forgotten) and not lines(line))
    await night.parties(1)
    await until(stage.is_settled)
    assert [sight.message for sight in table.tables] == [game]
    assert [post for post in ping.channel.posts if post.pinged] == ping.pings == pings
    assert dm.people[0].dm.posts == dms(dm.people[0]) == first_dm
    assert [len(calls_in(thread)) for thread in night.threads] == [1]
    await ping.move()
    await until(lambda: pings[0].deleted)
