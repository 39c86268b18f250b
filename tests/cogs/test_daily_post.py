import sqlite3

import pytest
from discord import ComponentType

from bot.store import puzzle_posts, puzzles, servers
from bot.store.puzzles import Attempt, Entry
from tests.cogs.solving import BEFOUR, DAY, QUARTETS, solve, stock, today, until_midnight
from tests.rigs.club import answer, labels


@pytest.fixture(autouse=True)
async def _stocked(club):
    await stock(club)


async def choose(club, channel, person=None):
    manager = club.manager
    await manager.types("settings")
    await manager.taps("Daily puzzle post", screen := manager.panel())
    app = club.env.app((person or manager).actor)
    app.pick(screen.id, "ff:dailychannel", ComponentType.channel_select.value, [channel])
    await club.env.settle()
    return (person or manager).panel().content


async def test_there_is_no_post_until_a_manager_asks_and_none_once_it_is_off(club):
    await solve(club.ann)
    await club.wait(DAY)
    assert "Daily puzzle post" not in labels(answer(await club.ann.types("settings")))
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
    assert labels(answer(await club.eli.presses("daily", public))) == [QUARTETS, BEFOUR]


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
    assert await puzzle_posts.due(club.database, today(club)) == []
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
    assert await puzzle_posts.channel(club.database, club.guild.id) is None


async def test_solvers_names_go_after_the_post_and_a_servers_rows_with_the_server(club):
    async def rows(table):
        return len(await club.database.read(f"SELECT 1 FROM {table}"))

    await choose(club, club.channel)
    await solve(club.ann)
    await club.wait(2 * DAY)
    await solve(club.ben)
    assert (await rows("puzzle_solvers"), await rows("puzzle_days")) == (1, 2)
    await servers.erase(club.database, club.guild.id)
    assert [await rows(f"puzzle_{name}") for name in ("solvers", "days", "posts")] == [0, 0, 0]
    assert await rows("puzzle_attempts") == 2
