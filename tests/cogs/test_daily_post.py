import sqlite3
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from discord import ComponentType

from bot.store import puzzle_posts, puzzles, servers
from bot.store.puzzles import Attempt, Entry
from tests.cogs.solving import (
    BEFOUR,
    DAY,
    QUARTETS,
    finish,
    open_puzzle,
    solve,
    solve_in_dm,
    stock,
    today,
    until_midnight,
)
from tests.rigs.club import HOUR, answer, labels


@pytest.fixture(autouse=True)
async def _stocked(club, made):
    await stock(club)


async def choose(club, channel, person=None):
    manager = club.manager
    await manager.opens_server_settings()
    await manager.presses("dailypost", screen := manager.panel())
    app = club.env.app((person or manager).actor)
    app.pick(screen.id, "ff:dailychannel", ComponentType.channel_select.value, [channel])
    await club.env.settle()
    return (person or manager).panel().content


def newest(club):
    return [message for message in club.channel.history() if not message.flags.ephemeral][-1]


async def test_there_is_no_post_until_a_manager_asks_and_none_once_it_is_off(club):
    await solve(club.ann)
    await club.wait(DAY)
    assert "Server settings" not in labels(answer(await club.ann.types("settings")))
    assert "Manage Server" in await choose(club, club.channel, club.ann)
    assert club.posts() == []
    assert f"goes to <#{club.channel.id}>" in await choose(club, club.channel)
    await club.manager.taps("Turn it off", club.manager.panel())
    await club.wait(DAY)
    assert len(club.posts()) == 1


async def test_one_silent_post_a_day_names_only_those_who_solved_in_that_server(club):
    other = club.env.create_guild("Elsewhere")
    lounge, stranger = other.create_text_channel("lounge"), club.person("Stranger", other)
    await club.env.settle()
    await choose(club, club.channel)
    await choose(club, club.channel)
    await solve(club.ben)
    await solve(club.person("*@everyone*"))
    await solve(club.ann, BEFOUR)
    await solve(stranger, channel=lounge)
    await until_midnight(club)
    await club.restart()
    await club.wait(3600)
    first, second = club.posts()
    assert "start this server's streak" in first.content
    assert second.silent
    assert not second.pinged
    assert second.content.splitlines()[1:] == [
        f"Yesterday's {QUARTETS} puzzle was solved here by Ben and \\*\\@\u200beveryone\\*.",
        f"Yesterday's {BEFOUR} puzzle was solved here by Ann.",
        "🔥 This server's streak: 1 day.",
    ]
    public = next(message for message in club.channel.history() if message.id == second.message.id)
    assert labels(answer(await club.eli.presses("daily", public)), "puzzle") == [QUARTETS, BEFOUR]


async def test_a_puzzle_finished_just_after_the_post_is_added_to_it(club):
    await choose(club, club.channel)
    await until_midnight(club, plus=-60)
    await open_puzzle(club.ann, QUARTETS)
    await club.wait(120)
    await finish(club.ann)
    assert "solved here by Ann.\n🔥 This server's streak: 1 day." in newest(club).content
    await club.restart()
    await club.wait(5 * HOUR)
    await club.ben.taps("Older days", answer(await club.ben.types("daily")))
    await club.ben.taps(QUARTETS, club.ben.panel())
    await finish(club.ben)
    await club.wait(60)
    assert "solved here by Ann and Ben." in newest(club).content
    assert len(club.posts()) == 2


async def test_a_post_that_was_deleted_does_not_come_back_for_a_new_solver(club):
    await choose(club, club.channel)
    club.env.backend.delete_message(club.channel.id, newest(club).id)
    await solve(club.ann)
    await club.wait(HOUR)
    assert len(club.posts()) == 1


async def test_a_puzzle_solved_in_the_dm_counts_once_where_it_is_shared(club):
    await choose(club, club.channel)
    await solve_in_dm(club.ann)
    await club.ann.taps("Share", await open_puzzle(club.ann, QUARTETS))
    await club.ben.taps("Share", await solve(club.ben))
    await until_midnight(club)
    assert "solved here by Ann and Ben.\n🔥 This server's streak: 1 day." in newest(club).content


async def test_the_post_is_in_the_language_of_the_manager_who_set_it_up(club):
    club.manager.speaks("de")
    await choose(club, club.channel)
    await club.restart()
    await until_midnight(club)
    assert ["Tagesrätsel" in post.content for post in club.posts()] == [True, True]


async def test_a_post_that_is_moved_is_there_at_once_and_never_twice_in_a_channel(club):
    lounge = club.guild.create_text_channel("lounge")
    await club.env.settle()
    for channel in (club.channel, lounge, club.channel, lounge):
        await choose(club, channel)
    assert (len(club.posts()), len(club.posts(lounge))) == (1, 1)
    await until_midnight(club)
    assert (len(club.posts()), len(club.posts(lounge))) == (1, 2)
    await club.wait(60)
    assert len(club.bot.services.keeper.rows.in_server(club.guild.id)) == 1


@pytest.mark.slow
@pytest.mark.parametrize("first", ["2027-03-12", "2027-11-05"], ids=["spring", "autumn"])
async def test_the_post_keeps_its_hour_and_names_every_solver_as_the_clocks_change(club, first):
    zone, clock = ZoneInfo("America/New_York"), club.bot.services.clock
    noon = datetime.fromisoformat(f"{first} 12:00").replace(tzinfo=zone)
    await club.wait(noon.timestamp() - clock.wall())
    assert "in UTC" in await choose(club, club.channel)
    await club.manager.actor.select(club.manager.panel(), ["19"], custom_id="ff:dailyhour")
    await club.manager.presses("timezone", club.manager.panel())
    await club.manager.picks(zone.key, club.manager.panel())
    start, hours = today(club), []
    for ahead in range(4):
        entry, name = Entry(ahead + 1, "quartets", start + ahead), f"Solver{ahead}"
        await puzzles.advance(club.database, entry, Attempt(1, solved=True), club.guild.id, name)
    await club.wait(12 * HOUR)
    for _ in range(4 * 24):
        before = len(club.posts())
        await club.wait(HOUR)
        local = datetime.fromtimestamp(clock.wall(), zone)
        hours += [(local.day - noon.day, local.hour)] * (len(club.posts()) - before)
    assert hours == [(1, 19), (2, 19), (3, 19), (4, 19)]
    told = "".join(post.content for post in club.posts())
    assert [f"Solver{ahead}" in told for ahead in range(4)] == [True] * 4


async def test_a_crowd_of_solvers_with_awkward_names_fits_one_post(club):
    for user_id in range(1, 41):
        for game in ("quartets", "befour"):
            entry, name = Entry(user_id, game, today(club) - 1), f"{user_id}{'*_' * 15}"
            await puzzles.advance(
                club.database, entry, Attempt(1, solved=True), club.guild.id, name
            )
    await choose(club, club.channel)
    assert club.posts()[0].content.count("25 others") == 2


async def test_a_post_that_was_sent_but_not_noted_is_not_sent_again(club, monkeypatch):
    async def killed(*_):
        raise sqlite3.OperationalError("disk I/O error")

    with monkeypatch.context() as patch:
        patch.setattr(puzzle_posts, "settle", killed)
        await choose(club, club.channel)
        await club.restart(downtime=900)
    await club.wait(60)
    assert (await puzzle_posts.plan(club.database, club.guild.id)).posted_day == today(club)
    assert len(club.posts()) == 1


async def test_a_channel_that_the_bot_cannot_use_is_refused_or_waited_for(club):
    club.deny_bot(read_message_history=True)
    await club.env.settle()
    assert "Read Message History" in await choose(club, club.channel)
    club.deny_bot()
    await club.env.settle()
    await choose(club, club.channel)
    club.deny_bot(send_messages=True)
    await club.env.settle()
    await until_midnight(club)
    assert len(club.posts()) == 1
    club.deny_bot()
    await club.env.settle()
    await club.wait(60)
    assert len(club.posts()) == 2


async def test_deleting_the_channel_turns_the_post_off(club):
    doomed = club.guild.create_text_channel("doomed")
    await club.env.settle()
    await choose(club, doomed)
    club.env.backend.delete_channel(doomed.id)
    await club.env.settle()
    await until_midnight(club)
    assert (await puzzle_posts.plan(club.database, club.guild.id)).channel_id is None


async def test_solvers_names_go_after_the_post_and_a_servers_rows_with_the_server(club):
    async def rows(table):
        return len(await club.database.read(f"SELECT 1 FROM {table}"))

    await choose(club, club.channel)
    await solve(club.ann)
    await club.wait(3 * DAY)
    await solve(club.ben)
    assert (await rows("puzzle_solvers"), await rows("puzzle_days")) == (1, 2)
    await servers.erase(club.database, club.guild.id)
    assert [await rows(f"puzzle_{name}") for name in ("solvers", "days", "posts")] == [0, 0, 0]
    assert await rows("puzzle_attempts") == 2
