"""Interactions that arrive together, or too late."""

import pytest

from tests.loopback.helpers import dms_are_current, is_tidy, only_refusal, refusal, say
from tests.rigs.loopback.sights import LOBBY, OVER, PLAYING, answers
from tests.rigs.loopback.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def all_answered(*interactions):
    await until(lambda: all(map(answers, interactions)))


@pytest.mark.parametrize("game", ["befour", "quartets"])
async def test_a_double_click_makes_one_move(live, game):
    party = await live.game(game)
    for number in range(1, 4):
        choice = await party.choose_by_taps()
        await all_answered(await party.send(choice), await party.send(choice))
        await party.shown(choice)
        assert live.moves(party)[number - 1 :] == [choice.written]
    await is_tidy(party)


async def test_a_click_and_a_command_for_one_turn_make_one_move(live):
    party = await live.game()
    choices = await party.choose_by_taps(), await party.choose_by_typing()
    await all_answered(*[await party.send(choice) for choice in choices])
    assert live.moves(party) in [[choice.written] for choice in choices]


async def test_of_two_people_one_gets_the_last_seat(live):
    party = await (await live.party(people=3)).open(computers=2)
    joins = [await party.tap(person, "join") for person in party.people[1:]]
    loser, told = await only_refusal(*joins)
    assert told == say("refusal-table_full", game="befour")
    await party.until(lambda: say("lobby-full") in party.table.message.content)
    assert loser.user.name not in party.table.message.content


async def test_of_two_starts_in_one_channel_one_opens_a_lobby_there(live):
    party = await live.party()
    starts = [
        await live.discord.command(person, party.channel, f"{game} start")
        for person, game in zip(party.people, ("befour", "quartets"), strict=True)
    ]
    assert [await start.answered() for start in starts] == [True, True]
    await party.until(lambda: party.shows(LOBBY))
    assert live.rows("SELECT count(*) FROM games WHERE channel_id = ?", party.channel.id) == [(1,)]


async def test_two_begins_deal_once(live):
    party = await (await live.party()).open()
    await party.join(party.people[1])
    lobby = party.table.message
    _, told = await only_refusal(*[await party.tap(each, "begin", lobby) for each in party.people])
    assert told == say("refusal-already_playing")
    await party.until(lambda: [table.phase for table in party.tables] == [PLAYING])
    await dms_are_current(party)


async def test_a_double_click_on_add_computer_adds_one(live):
    party = await (await live.party()).open()
    lobby = party.table.message
    (control,) = lobby.controls("ff:add:")
    await only_refusal(*[await live.discord.click(party.people[0], lobby, control) for _ in "12"])
    await party.until(lambda: "computer)" in party.table.message.content)
    assert party.table.message.content.count("computer)") == 1


async def test_two_people_who_tap_rematch_together_get_one_game(live):
    party = await live.game()
    await party.play_out()
    ending = party.table.message
    taps = [await party.tap(person, "rematch", ending) for person in party.people]
    assert [await tap.answered() for tap in taps] == [True, True]
    await party.until(lambda: party.shows(PLAYING))
    assert live.rows("SELECT count(*) FROM games WHERE channel_id = ?", party.channel.id) == [(2,)]


async def test_a_stale_panel_is_refused_on_a_later_turn(live):
    party = await live.game()
    unsent = await party.choose_by_taps()
    made = [(await party.move(typed=True)).written for _ in range(2)]
    assert party.on_turn is unsent.person

    assert say("refusal-stale") in await refusal(await party.send(unsent))
    assert live.moves(party) == made


async def test_a_panel_left_open_is_refused_once_the_game_is_over(live):
    party = await live.game()
    unsent = await party.choose_by_taps()
    await party.command(party.people[1], "leave")
    await party.until(lambda: party.shows(OVER))

    assert say("refusal-over", game="befour") in await refusal(await party.send(unsent))
    assert live.moves(party) == []
