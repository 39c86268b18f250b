"""`/play`, and what it is like to wait in a lobby."""

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.tables.commands import Arrange
from bot.tables.model import Pace
from tests.rigs.club import HOUR, answer, labels, refusal


@pytest.fixture(autouse=True)
def nobody_else_is_awaited(monkeypatch):
    monkeypatch.setattr("cogs.play.matchmaker.GATHER_SECONDS", 0)


@pytest.fixture
def other(club):
    return club.guild.create_text_channel("other")


async def seated(club, table_id=1):
    return [seat.name for seat in (await club.stored(table_id))[0].seats]


def times_pinged(club, person):
    return sum(person.id in post.pinged for post in club.posts() if "🔔" in post.content)


def deny(club, person, **permissions):
    denied = discord.Permissions(**permissions).value
    club.env.backend.set_overwrite(club.channel.id, Overwrite(person.id, 1, deny=denied))


async def test_two_people_in_two_channels_meet_and_the_first_is_pinged(club, other):
    waiting = answer(await club.ann.types("play"))
    assert (waiting.ephemeral, labels(waiting)) == (True, ["A puzzle", "A computer"])
    assert "Waiting for 1 more player" in waiting.content
    assert club.table().id < waiting.id
    await club.wait(30)
    joined = answer(await club.ben.types("play", other))
    assert f"<#{club.channel.id}>" in joined.content
    assert labels(joined) == ["Leave"]
    assert joined.message.components[0].children[0].url.endswith(f"/{club.table().id}")
    assert (await seated(club), club.tables(other)) == (["Ann", "Ben"], [])
    assert [club.pinged(ping) for ping in club.pings()] == [[club.ann.id]]
    await club.ann.taps("Begin")
    assert await club.phase() == "playing"


async def test_the_longest_waiting_lobby_of_the_named_game_is_chosen_and_only_once(club, other):
    await club.ann.types("befour start")
    await club.ben.types("quartets start", other)
    await club.cleo.types("quartets start")
    for _ in range(2):
        await club.dev.types("play", game="quartets")
    await club.dev.types("play")
    await club.eli.types("play", other)
    tables = [await seated(club, number) for number in (1, 2, 3)]
    assert tables == [["Ann", "Eli"], ["Ben", "Dev"], ["Cleo"]]


@pytest.mark.parametrize("lacks", ["view_channel", "send_messages", "read_message_history"])
async def test_nobody_is_seated_where_they_could_not_play(club, other, lacks):
    await club.ann.types("play")
    deny(club, club.ben, **{lacks: True})
    assert "Ann" not in refusal(await club.ben.types("play", other))
    assert await seated(club, 2) == ["Ben"]


async def test_a_private_threads_lobby_is_found_only_from_inside(club):
    thread = club.thread(private=True)
    club.env.backend.add_thread_member(thread.id, club.bot.user.id)
    await club.ann.types("play", thread)
    await club.ben.types("play")
    await club.cleo.types("play", thread)
    assert [await seated(club, number) for number in (1, 2)] == [["Ann", "Cleo"], ["Ben"]]


async def test_a_held_seat_goes_only_to_whom_it_is_held_for(club, other):
    await club.ann.types("befour start", computers=2, invite=club.dev)
    await club.ben.types("play", other)
    await club.dev.types("play", other)
    assert await seated(club, 2) == ["Ben"]
    assert (await club.stored())[0].has_joined(club.dev.id)


async def test_a_rematch_takes_no_stranger(club, other):
    await club.forfeit("befour", club.ann, club.ben)
    await club.ann.taps("Rematch")
    await club.cleo.types("play", other)
    assert await seated(club, 3) == ["Cleo"]


@pytest.mark.parametrize("who", ["ann", "ben"])
async def test_play_neither_waits_in_a_rematch_nor_agrees_to_one(club, other, who):
    await club.forfeit("befour", club.ann, club.ben)
    await club.ben.taps("Rematch")
    await getattr(club, who).types("play", other)
    await club.cleo.types("play", other)
    assert (await club.phase(2), await seated(club, 3)) == ("lobby", [who.title(), "Cleo"])


@pytest.mark.parametrize("invited", [False, True])
async def test_a_blitz_seat_is_offered_and_never_given_unasked(club, other, invited):
    await club.ann.types("befour start", pace="blitz", **{"invite": club.ben} if invited else {})
    offer = answer(await club.ben.types("play", other))
    assert not (await club.stored())[0].has_joined(club.ben.id)
    assert "30 seconds a turn" in offer.content
    await club.ben.taps("Sit there instead", offer)
    await club.ben.types("play", other)
    assert (await club.stored())[0].has_joined(club.ben.id)
    assert club.tables(other) == []


async def test_whoever_is_seated_is_told_the_house_rules_and_whether_it_is_rated(club, other):
    await club.ann.types("befour start")
    options = answer(await club.ann.taps("Options"))
    await club.ann.presses("houserule", options)
    told = refusal(await club.ben.types("play", other))
    assert "House rule: tiebreak" in told
    assert "2 minutes a turn · rated" in told
    await club.ann.presses("friendly", club.ann.panel())
    told = refusal(await club.cleo.types("play", other))
    assert "A friendly game" in told
    assert "· rated" not in told


async def test_someone_barred_gets_a_friendly_table_and_no_rated_one(club, other):
    asked = answer(await club.moderator.types("referee bar", player=club.ben, reason="Fixed"))
    await club.moderator.presses("rule", asked)
    await club.ann.types("play")
    assert "Ann" not in refusal(await club.ben.types("play", other))
    assert (await club.stored(2))[0].friendly


async def test_a_slow_lobby_comes_after_a_live_one_and_can_be_swapped_for_one(club, other):
    await club.ann.types("befour start", pace="slow")
    slow = answer(await club.ben.types("play", other))
    assert "a day a turn" in slow.content
    await club.ben.taps("Play live instead", slow)
    await club.cleo.types("play")
    assert [await seated(club, number) for number in (1, 2)] == [["Ann"], ["Ben", "Cleo"]]


async def test_where_no_table_can_open_one_elsewhere_can_still_be_joined_and_left(club, other):
    club.deny_bot(attach_files=True)
    assert "Attach Files" in refusal(await club.ann.types("play"))
    await club.ben.types("play", other)
    await club.ann.types("play")
    assert await seated(club) == ["Ben", "Ann"]
    await club.ann.taps("Leave", club.ann.panel())
    assert await seated(club) == ["Ben"]


async def test_a_game_against_a_computer_takes_neither_the_seat_nor_the_channel(club):
    await club.ann.taps("A computer", answer(await club.ann.types("play")))
    thread = club.channel_by_id((await club.stored(2))[0].place.channel_id)
    for _ in range(4):
        await club.wait(200)
        await club.move_by_taps(thread)
    await club.ben.types("play")
    assert (await club.phase(), await seated(club)) == ("lobby", ["Ann", "Ben"])
    assert times_pinged(club, club.ann) == 1
    await club.wait(601)
    assert "nobody began" in "".join(message.content for message in club.channel.history())


@pytest.mark.parametrize(("rematch", "minutes"), [(False, 60), (True, 10)])
async def test_using_the_bot_elsewhere_holds_a_channel_only_so_long(club, other, rematch, minutes):
    if rematch:
        await club.forfeit("befour", club.ann, club.ben)
    await (club.ann.taps("Rematch") if rematch else club.ann.types("play"))
    for _ in range(minutes // 10):
        assert await club.phase(1 + rematch) == "lobby"
        await club.wait(400)
        await club.ann.types("games", other)
        await club.wait(205)
    assert await club.phase(1 + rematch) == "void"


async def test_in_the_dm_it_sets_up_a_game_with_a_computer(club):
    user = club.ann.actor.user
    assert "in a server" in refusal(await user.slash("play"))
    assert "Begin" in labels(club.table(user.dm_channel))
    assert "already has a game" in refusal(await user.slash("play"))
    assert (await seated(club), len(club.tables(user.dm_channel))) == (["Ann", "Pip"], 1)


async def test_without_threads_the_computer_is_offered_in_the_dm(club):
    club.deny_bot(create_public_threads=True)
    waiting = answer(await club.ann.types("play"))
    assert "in my DM" in refusal(await club.ann.taps("A computer", waiting))
    await club.ann.actor.user.slash("play", game="quartets")
    assert (await seated(club), await seated(club, 2)) == (["Ann"], ["Ann", "Pip", "Dot"])


async def test_the_puzzle_button_leads_to_the_daily_puzzles(club):
    await club.ann.taps("A puzzle", answer(await club.ann.types("play")))
    assert club.ann.panel().content == refusal(await club.ben.types("daily"))


async def test_whoever_opened_a_slow_lobby_is_pinged_twice_at_most_however_others_come_and_go(club):
    await club.ann.types("befour start", pace="slow")
    await club.wait(8 * HOUR)
    ben, cleo = club.ben, club.cleo
    for joiner, pings, gap in ((ben, 1, 30), (ben, 1, HOUR), (cleo, 2, HOUR), (ben, 2, 0)):
        await joiner.taps("Join")
        assert times_pinged(club, club.ann) == pings
        await joiner.taps("Leave")
        assert club.pings() == []
        await club.restart(gap)
    assert times_pinged(club, club.ben) == 0


async def test_a_join_that_is_taken_back_at_once_does_not_use_up_the_ping(club):
    await club.ann.types("play")
    await club.ben.taps("Join")
    await club.ben.taps("Leave")
    await club.wait(60)
    assert times_pinged(club, club.ann) == 0
    await club.cleo.taps("Join")
    assert times_pinged(club, club.ann) == 1


async def test_friends_who_begin_at_once_are_not_pinged_for_it(club):
    await club.begin("befour", [club.ann, club.ben])
    await club.wait(11)
    assert not any("enough players" in post.content for post in club.posts())


@pytest.mark.parametrize("same_channel", [True, False])
async def test_start_mentions_a_lobby_that_is_waiting_and_offers_its_seat(
    club, other, same_channel
):
    await club.ann.types("befour start")
    note = answer(await club.ben.types("befour start", None if same_channel else other))
    assert note.ephemeral
    assert f"Ann is already waiting to play BeFOUR You Know in <#{club.channel.id}>" in note.content
    assert labels(answer(await club.ben.types("play")))[0] == "Sit there instead"
    await club.ben.taps("Sit there instead", note)
    assert (await seated(club), await club.phase(2)) == (["Ann", "Ben"], "void")


async def test_the_wait_for_others_brings_no_request_to_hold_on(club, monkeypatch):
    monkeypatch.setattr("bot.messages.replies.PATIENCE_SECONDS", 0.2)
    monkeypatch.setattr("cogs.play.matchmaker.EXTRA_PATIENCE_SECONDS", 60)
    monkeypatch.setattr("cogs.play.matchmaker.GATHER_SECONDS", 0.3)
    assert (await club.ann.types("play")).response.id == club.table().id


async def test_help_leads_with_play(club):
    screen = answer(await club.ann.types("help"))
    assert "/play" in screen.content.splitlines()[0]
    await club.ann.taps("Play", screen)
    assert ((await club.stored())[0].game, len(club.tables())) == ("quartets", 1)


async def test_the_offer_of_another_seat_shows_its_terms_and_lapses_with_them(club, other):
    await club.ann.types("befour start", tiebreak=True)
    note = answer(await club.ben.types("befour start", other))
    assert "House rule: tiebreak" in note.content
    await club.bot.services.tables.run(1, Arrange(club.ann.id, pace=Pace.BLITZ))
    assert "moved on" in refusal(await club.ben.taps("Sit there instead", note))
    assert (await seated(club), await seated(club, 2)) == (["Ann"], ["Ben"])
