"""kill -9 at the worst moments."""

import pytest

from tests.loopback.helpers import (
    EDITS,
    POSTS,
    dms,
    dms_are_current,
    in_channel,
    is_tidy,
    restart,
)
from tests.rigs.loopback.faults import server_error
from tests.rigs.loopback.sights import LOBBY, OVER, PLAYING
from tests.rigs.loopback.waiting import until

DAY = 86_400

# A nonce hides a lost note for a few minutes, and after that only the channel's history can.
quick_or_slow = pytest.mark.parametrize("nonce_seconds", [180, 0], ids=["quick", "slow"])


def unheard(stage, when):
    """The request takes effect, and the bot never learns that it did."""
    return stage.discord.swallow(when, after_effect=True)


def is_new_dm(party):
    return lambda request: request.route == "send" and request.channel.recipient in party.people


async def test_a_kill_between_saving_and_showing_is_mended_at_start_up(stage):
    await stage.start()
    party = await stage.game("quartets")
    await dms_are_current(party)
    choice = await party.choose_by_taps()
    hand_before = dms(choice.person)[0].alt_text
    showing = stage.discord.swallow(in_channel(party, *EDITS, *POSTS))
    stage.discord.swallow(lambda request: request.is_dm)
    await party.send(choice)
    await until(lambda: showing.hits)
    assert stage.moves(party) == [choice.written]
    assert party.table.move_number == 0

    await restart(stage)

    table = await party.shown(choice)
    assert (table.move_number, stage.moves(party)) == (1, [choice.written])
    await is_tidy(party)
    await dms_are_current(party)
    assert dms(choice.person)[0].alt_text != hand_before


@quick_or_slow
@pytest.mark.slow
async def test_a_kill_between_any_post_and_its_note_leaves_nothing_doubled(stage, nonce_seconds):
    stage.discord.nonce_seconds = nonce_seconds
    await stage.start()
    opened, dealt = await stage.party(), await stage.party()
    buried, asked, ending = [await stage.game() for _ in range(3)]
    pinged = await stage.game(pace="relaxed")
    await pinged.until(lambda: pinged.pings)
    await dms_are_current(ending)
    faults = [
        unheard(stage, in_channel(opened, "callback")),
        unheard(stage, is_new_dm(dealt)),
        unheard(stage, in_channel(buried, "send")),
        unheard(stage, in_channel(asked, "callback")),
        unheard(stage, in_channel(pinged, *POSTS)),
        unheard(stage, in_channel(ending, *EDITS, *POSTS)),
    ]
    await opened.open()
    await dealt.start()
    stage.discord.chat(buried.people[0], buried.channel)
    await buried.move()
    await asked.command(asked.people[0], "board")
    await pinged.move()
    await ending.command(ending.people[0], "leave")
    await until(lambda: all(fault.hits for fault in faults))

    await restart(stage)

    await until(stage.is_settled)
    for party in (opened, dealt, buried, asked, pinged, ending):
        await is_tidy(party)
    assert opened.shows(LOBBY)
    assert ending.shows(OVER)
    await dms_are_current(dealt)
    assert [[dm.attachments for dm in dms(person)] for person in ending.people] == [[[]], [[]]]
    await pinged.until(lambda: pinged.pings)
    for party in (dealt, buried, asked, pinged):
        await party.move()
        await is_tidy(party)
        assert party.shows(PLAYING)


@quick_or_slow
@pytest.mark.slow
async def test_a_dm_that_a_kill_left_unnoted_is_closed_if_the_game_has_ended(stage, nonce_seconds):
    stage.discord.nonce_seconds = nonce_seconds
    await stage.start()
    party = await stage.party()
    sending = unheard(stage, is_new_dm(party))
    await party.start()
    await until(lambda: sending.hits == 2)
    await party.command(party.people[0], "leave")
    await party.until(lambda: party.shows(OVER))

    await restart(stage)

    await until(stage.is_settled)
    assert [[dm.attachments for dm in dms(person)] for person in party.people] == [[[]], [[]]]


@pytest.mark.slow
async def test_a_deleted_stray_is_not_taken_for_the_table_after_a_second_kill(stage):
    discord = stage.discord
    await stage.start()
    party = await stage.game()
    discord.chat(party.people[0], party.channel)
    posting = unheard(stage, in_channel(party, "send"))
    await party.command(party.people[0], "leave")
    await until(lambda: posting.hits)
    await stage.bot.kill()
    discord.mend()
    discord.fail(in_channel(party, "send"), server_error(503))
    deleting = unheard(stage, in_channel(party, "delete"))
    await stage.start()
    await until(lambda: deleting.hits)

    await restart(stage)

    await until(stage.is_settled)
    assert [table.phase for table in party.tables] == [OVER]


@pytest.mark.slow
async def test_a_kill_as_a_game_ends_counts_its_result_once(stage):
    await stage.start()
    party = await stage.game()
    for _ in party.people:
        await party.move()
    showing = unheard(stage, in_channel(party, *EDITS, *POSTS))
    await party.command(party.people[0], "leave")
    await until(lambda: showing.hits)

    await restart(stage)

    await until(stage.is_settled)
    assert stage.rows("SELECT played, won FROM standings ORDER BY won") == [(1, 0), (1, 1)]


@pytest.mark.slow
async def test_a_lobby_a_turn_and_a_computers_turn_all_resume_after_a_day(stage):
    await stage.start(computer_pause=60)
    lobby = await (await stage.party()).open()
    mid_turn = await stage.game()
    open_panel = await mid_turn.choose_by_taps()
    solo = await stage.game(people=1, computers=1)
    await solo.move()
    await until(stage.is_settled)
    await stage.bot.kill()
    await stage.jump_clock(DAY)

    await stage.start()
    await mid_turn.secret_of(open_panel.person)
    await stage.skip(63)

    # By the time that the computer has moved, every other clock has been looked at too.
    await solo.next_turn()
    assert len(stage.moves(solo)) == 2
    await mid_turn.send(open_panel)
    await mid_turn.shown(open_panel)
    assert stage.moves(mid_turn) == [open_panel.written]
    assert stage.rows("SELECT sum(missed) FROM seats") == [(0,)]
    await lobby.join(lobby.people[1])
    await lobby.begin()
