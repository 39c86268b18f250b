"""Tables that open in threads, the lines that lead to them, and archiving."""

import discord
import pytest
from simcord import ChannelHandle
from simcord.backend.models import Overwrite

from bot.store import threads as stored
from bot.store.messages import Kept, Key
from bot.tables import service
from tests.rigs.club import answer, refusal

HOUR = 3600


def threads(club):
    found = [it for it in club.env.backend.channels.values() if it.is_thread]
    return [ChannelHandle(club.env, club.guild, it) for it in found]


def facts(club, thread):
    return club.env.backend.get_channel(thread.id)


def is_archived(club, thread):
    return facts(club, thread).thread_metadata.archived


def lines(club):
    return [it.content for it in club.channel.history() if it.content.startswith("🧵")]


async def always_threads(club):
    settings = await club.manager.opens_server_settings()
    screen = answer(await club.manager.presses("threads", settings))
    return answer(await club.manager.presses("alwaysthreads", screen))


async def second_table(club, **options):
    await club.fay.types("quartets start", pace="slow")
    await club.ann.types("befour start", **{"first": club.ann} | options)
    return threads(club)[-1]


async def begin(club, thread):
    await club.ben.presses("join", club.table(thread))
    await club.ann.presses("begin", club.table(thread))


async def finish(club, thread):
    await club.everyone_moves([club.ann, club.ben], thread)
    await club.ben.types("befour leave", thread)


async def practice(club, person):
    return await person.presses("practice", answer(await person.types("help")))


async def test_a_busy_channel_gets_one_silent_line_that_leads_to_a_public_thread(club):
    await club.fay.types("quartets start")
    before = len(club.posts())
    said = answer(await club.ann.types("befour start", invite=club.ben))
    (thread,) = threads(club)
    assert said.ephemeral
    assert f"<#{thread.id}>" in said.content
    (line,) = club.posts()[before:]
    assert line.silent
    assert not line.pinged
    assert lines(club) == [f"🧵 Ann opened **BeFOUR You Know**. Join in <#{thread.id}>"]
    assert facts(club, thread).name == "BeFOUR You Know · 1"
    assert facts(club, thread).type == discord.ChannelType.public_thread.value
    assert {club.ann.id, club.ben.id} <= set(facts(club, thread).thread_members)
    assert "Ben (invited)" in club.table(thread).content


async def test_the_line_follows_the_game_to_its_result_across_a_restart(club):
    thread = await second_table(club)
    await begin(club, thread)
    assert "Ann and Ben are playing" in lines(club)[0]
    await club.restart()
    await finish(club, thread)
    assert lines(club) == [
        "🧵 🏆 **Ann wins**, as the last one at the table.\n"
        f"-# **BeFOUR You Know** in <#{thread.id}>"
    ]


async def test_two_starts_at_once_both_get_a_table(club):
    for person in (club.ann, club.ben):
        club.env.app(person.actor).command(club.channel.id, "befour start")
    await club.env.settle()
    (thread,) = threads(club)
    assert len(club.tables()) == len(club.tables(thread)) == 1


async def test_someone_turned_away_from_a_full_lobby_is_told_how_to_find_another(club):
    await club.ann.types("befour start", computers=3)
    assert "</play:" in refusal(await club.ben.presses("join"))
    await club.ben.types("befour start")
    assert "Ben (host)" in club.table(threads(club)[0]).content


async def test_practice_blocks_nobody_and_a_second_tap_leads_to_the_same_one(club):
    await practice(club, club.ann)
    assert "already has a game" in refusal(await practice(club, club.ann))
    told = [refusal(await practice(club, club.ben)) for _ in range(2)]
    (thread,) = threads(club)
    assert told == [f"Your table is in <#{thread.id}>"] * 2
    assert "Ben is practicing" in lines(club)[0]


async def test_rematches_tapped_at_once_in_a_busy_channel_meet_in_one_thread(club):
    await club.forfeit("befour", club.ann, club.ben)
    ending = club.table()
    await club.fay.types("quartets start")
    (rematch,) = [it.custom_id for it in ending.components[0].children if "rematch" in it.custom_id]
    for person in (club.ben, club.ann, club.ben):
        club.env.app(person.actor).click(ending.id, rematch)
    await club.env.settle()
    (thread,) = threads(club)
    assert club.on_turn(thread) is club.ben


async def test_every_game_can_go_to_a_thread_and_a_rematch_stays_in_its_own(club):
    assert "**Every game**" in (await always_threads(club)).content
    await club.ann.types("befour start", first=club.ann)
    (thread,) = threads(club)
    assert not club.tables()
    await begin(club, thread)
    await finish(club, thread)
    await club.ben.presses("rematch", club.table(thread))
    assert len(threads(club)) == 1
    assert "rematch!" in club.table(thread).content
    assert "Ben wants a rematch" in lines(club)[0]
    await club.ben.types("befour stop", thread)
    assert "Ann wins" in lines(club)[0]


async def test_the_line_follows_a_rematch_and_names_the_players_when_nobody_wins(club):
    thread = await second_table(club)
    await begin(club, thread)
    await finish(club, thread)
    await club.restart()
    await club.ben.presses("rematch", club.table(thread))
    await club.ann.presses("join", club.table(thread))
    assert "Ben and Ann are playing" in lines(club)[0]
    for person in (club.ann, club.ben):
        await person.types("befour stop", thread)
    (line,) = lines(club)
    assert "agreed to stop" in line
    assert line.endswith(" · Ben and Ann")


@pytest.mark.parametrize(
    ("permission", "name"),
    [
        ("create_public_threads", "Create Public Threads"),
        ("send_messages_in_threads", "Send Messages in Threads"),
    ],
)
async def test_without_a_permission_games_open_in_the_channel_and_it_is_named(
    club, permission, name
):
    club.deny_bot(**{permission: True})
    assert name in (await always_threads(club)).content
    assert name in answer(await club.manager.types("settings")).content
    await club.ann.types("befour start")
    assert name in refusal(await club.ben.types("befour start"))
    assert len(club.posts()) == len(club.tables()) == 1


async def test_a_server_with_all_its_threads_is_told_so_and_keeps_no_line(club):
    club.env.backend.max_active_threads = 0
    await always_threads(club)
    await club.ann.types("befour start")
    assert "active threads" in refusal(await club.ben.types("befour start"))
    assert [it.id for it in club.channel.history() if not it.flags.ephemeral] == [club.table().id]


async def test_a_refusal_makes_no_thread(club, monkeypatch):
    monkeypatch.setattr(service, "TABLES_PER_PERSON", 2)
    await club.ann.types("befour start")
    assert "more players" in refusal(
        await club.ann.types("befour start", computers=3, invite=club.ben)
    )
    assert not threads(club)
    for _ in range(3):
        club.env.app(club.ann.actor).command(club.channel.id, "befour start")
    await club.env.settle()
    assert len(threads(club)) == len(club.posts()) - 1 == 1


async def test_a_busy_public_thread_gets_a_sibling_and_a_private_one_does_not(club):
    public, private = club.thread(), club.thread(private=True)
    club.env.backend.add_thread_member(private.id, club.bot.user.id)
    for thread in (public, private):
        await club.ann.types("befour start", thread)
    assert "text channel" in refusal(await club.ben.types("befour start", private))
    await club.ben.types("befour start", public)
    assert facts(club, threads(club)[2]).parent_id == club.channel.id
    assert len(lines(club)) == 1


async def test_no_line_is_written_for_someone_who_may_not_write_in_the_channel(club):
    thread = club.thread()
    await club.ann.types("befour start", thread)
    denied = discord.Permissions(send_messages=True).value
    club.env.backend.set_overwrite(club.channel.id, Overwrite(club.ben.id, 1, deny=denied))
    await club.env.settle()
    assert "text channel" in refusal(await club.ben.types("befour start", thread))
    assert not lines(club)


async def test_a_busy_dm_says_to_finish_first(club):
    await club.ann.actor.user.slash("befour start")
    assert "Finish or stop it" in refusal(await club.ann.actor.user.slash("befour start"))


async def test_a_closed_lobby_says_so_and_a_deleted_thread_loses_its_line(club):
    thread = await second_table(club)
    await club.ann.types("befour stop", thread)
    await club.ben.types("befour start")
    club.env.backend.delete_channel(threads(club)[-1].id)
    await club.env.settle()
    (line,) = lines(club)
    assert "closed without a game" in line


async def test_a_deleted_line_stays_deleted_and_stops_nothing(club):
    thread = await second_table(club)
    club.env.backend.delete_message(club.channel.id, thread.id)
    await begin(club, thread)
    await finish(club, thread)
    assert club.is_over(thread)
    assert not lines(club)
    assert not [
        it for it in club.bot.services.keeper.rows.in_server(club.guild.id) if it.key.kind == "line"
    ]


async def test_a_rationed_result_is_written_later_even_after_a_restart(club):
    thread = await second_table(club, pace="slow")
    await begin(club, thread)
    club.env.inject_error(
        "PATCH",
        f"/channels/{club.channel.id}/messages/{thread.id}",
        status=429,
        code=30046,
        times=2,
    )
    await finish(club, thread)
    await club.restart()
    assert "are playing" in lines(club)[0]
    await club.wait(600)
    assert "Ann wins" in lines(club)[0]


@pytest.mark.parametrize("id_known", [False, True])
async def test_a_line_that_a_kill_left_without_a_table_is_deleted(club, id_known):
    await second_table(club)
    left = club.env.backend.create_message(
        club.channel.id, club.bot.user.id, "🧵 ⏳ Ben is opening"
    )
    progress = {"message_id": left.id} if id_known else {"in_doubt": ""}
    kept = Kept(Key("line", 1, 0), club.guild.id, club.channel.id, owed=True, **progress)
    club.bot.services.keeper.rows.add(kept)
    await club.restart()
    await club.wait(2)
    (line,) = lines(club)
    assert "Ann opened" in line


async def test_a_thread_is_archived_an_hour_after_its_game_and_its_talk(club):
    thread = await second_table(club)
    await club.ann.types("befour stop", thread)
    await club.wait(HOUR - 60)
    club.ben.chats(channel=thread)
    await club.restart()
    await club.wait(HOUR - 60)
    assert not is_archived(club, thread)
    await club.wait(61)
    assert is_archived(club, thread)
    assert not await stored.idle(club.database)


async def test_a_thread_is_not_archived_under_a_new_table_but_is_after_it(club):
    thread = await second_table(club)
    await club.ann.types("befour stop", thread)
    await club.begin("befour", [club.ann, club.ben], thread, pace="slow")
    await club.restart(2 * HOUR)
    await club.wait(2)
    assert not is_archived(club, thread)
    await finish(club, thread)
    await club.wait(HOUR + 1)
    assert is_archived(club, thread)


async def test_a_thread_that_a_person_made_is_never_archived(club):
    thread = club.thread()
    await club.forfeit("befour", club.ann, club.ben, channel=thread)
    await club.wait(HOUR + 1)
    assert not is_archived(club, thread)
    assert not await stored.idle(club.database)


async def test_a_threads_name_differs_from_its_neighbors_and_names_nobody(club):
    await second_table(club)
    await club.ben.types("befour start")
    names = [facts(club, thread).name for thread in threads(club)]
    assert names == ["BeFOUR You Know · 1", "BeFOUR You Know · 2"]
