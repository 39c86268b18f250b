import pytest

from bot.games.befour.game import BEFOUR
from bot.games.quartets.game import QUARTETS
from cogs.table.live_message import LiveMessage
from tests.games.positions import bag, deck
from tests.rigs.club import refusal

HOUR = 3600


@pytest.mark.parametrize(("pace", "seconds"), [(None, 120), ("relaxed", 900), ("slow", 24 * HOUR)])
async def test_a_turn_lasts_as_long_as_the_pace_says(club, pace, seconds):
    await club.begin("befour", [club.ann, club.ben], **({"pace": pace} if pace else {}))
    assert f"<t:{club.env.now().timestamp() + seconds:.0f}:R>" in club.table().content
    await club.wait(seconds - 1)
    assert club.on_turn() is club.ann
    await club.wait(2)
    assert "Ann** ran out of time" in club.table().content


async def test_a_slow_turn_has_one_reminder_which_does_not_move_its_end(club):
    await club.begin("befour", [club.ann, club.ben], pace="slow")
    first = club.table()
    await club.wait(20 * HOUR)
    reminder = club.table()
    assert (club.pinged(reminder), reminder.id > first.id) == ([club.ann.id], True)
    assert first.content.split("<t:")[1] == reminder.content.split("<t:")[1]
    await club.restart()
    await club.wait(3 * HOUR)
    assert club.table().id == reminder.id


async def test_after_one_time_out_the_computer_plays_just_that_whole_turn(club, stack):
    stack(QUARTETS, deck=deck("red red red blue red blue pink pink blue green green green brown"))
    await club.begin("quartets", club.people[:3])
    await club.wait(121)
    await club.until_turn_of(club.ben)
    table, script = await club.stored()
    assert script.covered == tuple(range(len(script.moves)))
    assert (table.covering, table.given_up) == (False, frozenset())


async def test_two_time_outs_in_a_row_give_up_the_seat_but_two_apart_do_not(club, stack):
    stack(BEFOUR, colors=["green", "red"], bag=bag(""))
    await club.begin("befour", [club.ann, club.ben])

    async def ann_misses_a_turn():
        await club.until_turn_of(club.ann)
        await club.wait(121)
        await club.wait(3)

    await ann_misses_a_turn()
    await club.until_turn_of(club.ann)
    assert "lose your seat" in club.table().content
    await club.move_by_taps()
    await ann_misses_a_turn()
    assert not club.is_over()
    await ann_misses_a_turn()
    assert "**Ben wins**, as the last one at the table" in club.table().content


async def test_time_while_the_gateway_is_down_counts_against_nobody(club):
    await club.begin("befour", [club.ann, club.ben])
    await club.wait(100)
    await club.bot.caretaker.on_shard_disconnect(0)
    await club.wait(HOUR)
    await club.bot.caretaker.on_shard_resumed(0)
    for seconds in (1, 19):
        await club.wait(seconds)
    assert club.on_turn() is club.ann
    await club.wait(2)
    assert club.on_turn() is None


async def test_time_while_the_machine_sleeps_counts_against_nobody(club):
    await club.begin("befour", [club.ann, club.ben])
    await club.wait(1)
    club.env.backend.advance_clock(HOUR)
    club.bot.caretaker.notice_stall()
    for seconds in (0, 100):
        await club.wait(seconds)
    assert club.on_turn() is club.ann


async def test_neither_a_vote_nor_moving_the_table_buys_time(club):
    await club.begin("befour", [club.ann, club.ben])
    await club.wait(100)
    await club.ann.types("befour stop")
    await club.ann.types("befour board")
    await club.wait(21)
    assert "ran out of time" in club.table().content


async def test_one_player_cannot_void_a_game_but_a_majority_can(club):
    await club.begin("befour", club.people[:4])
    await club.ann.types("befour stop")
    assert "already voted" in refusal(await club.ann.types("befour stop"))
    assert "not playing" in refusal(await club.eli.types("befour stop"))
    await club.ben.types("befour stop")
    assert "Votes to stop: 2 of the 3 needed" in club.table().content
    await club.cleo.types("befour stop")
    assert "counts for nobody" in club.table().content
    assert await club.database.read("SELECT * FROM results") == []


async def test_a_vote_to_stop_lapses_when_the_voter_plays_on(club):
    await club.begin("befour", [club.ann, club.ben])
    await club.ann.types("befour stop")
    await club.move_by_taps()
    await club.ben.types("befour stop")
    assert not club.is_over()


async def test_a_game_with_no_person_left_is_void(club):
    await club.begin("befour", [club.ann], computers=1)
    await club.ann.types("befour leave")
    assert "counts for nobody" in club.table().content


async def test_deals_come_from_the_operating_system(club):
    host = type(club.bot.services.host)(club.bot.lounge, club.bot.services.thinker)
    assert type(host.dealer).__name__ == "SystemRandom"


async def test_a_table_that_is_slow_to_appear_comes_off_nobodys_time(club, monkeypatch):
    await club.begin("befour", [club.ann, club.ben])
    post = LiveMessage.post

    async def slowly(*arguments):
        club.env.backend.advance_clock(100)
        return await post(*arguments)

    monkeypatch.setattr(LiveMessage, "post", slowly)
    await club.move_by_taps()
    await club.wait(119)
    assert club.on_turn() is club.ben


async def test_votes_that_become_a_majority_when_someone_leaves_stop_the_game(club):
    await club.begin("befour", club.people[:4])
    for person in (club.ann, club.ben):
        await person.types("befour stop")
    await club.cleo.types("befour leave")
    assert "agreed to stop" in club.table().content


async def test_a_moderator_cannot_void_or_win_their_own_game_alone(club):
    await club.begin("befour", [club.moderator, club.ann, club.ben])
    await club.moderator.types("befour stop")
    await club.moderator.types("befour remove", player=club.ben)
    said = refusal(await club.moderator.types("befour remove", player=club.ann))
    assert "for another moderator" in said
    assert not club.is_over()


async def test_the_ending_says_why_a_leavers_row_did_not_win(club, stack):
    stack(BEFOUR, colors=["green", "blue", "red"], bag=bag("rrgrr"))
    await club.begin("befour", club.people[:3])
    for square in ("a1", "b1", "h8"):
        await club.on_turn().types("befour place", square=square)
    await club.cleo.types("befour leave")
    for square in ("c1", "d1"):
        await club.on_turn().types("befour place", square=square)
    assert "That row's player had left, so it is a draw." in club.table().content
