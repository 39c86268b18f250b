"""kill -9 at the worst moments."""

from tests.loopback.helpers import dms, dms_are_current, in_channel
from tests.rigs.loopback.robots import OVER
from tests.rigs.loopback.waiting import until

DAY = 86_400


async def restart(stage):
    await stage.bot.kill()
    stage.discord.mend()
    await stage.start()


async def test_a_kill_between_saving_and_posting_is_mended_at_start_up(stage):
    await stage.start()
    party = await stage.game("quartets")
    await dms_are_current(party)
    choice = await party.choose_by_taps()
    hand_before = dms(choice.person)[0].alt_text
    post = stage.discord.swallow(in_channel(party, "follow_up", "send"))
    stage.discord.swallow(lambda request: request.is_dm)
    await party.send(choice)
    await until(lambda: post.hits)
    assert stage.moves(party) == [choice.written]
    assert party.table.move_number == 0

    await restart(stage)

    table = await party.shown(choice)
    assert (table.move_number, stage.moves(party)) == (1, [choice.written])
    await until(lambda: party.tables == [table])
    await dms_are_current(party)
    assert dms(choice.person)[0].alt_text != hand_before


async def test_a_kill_just_after_posting_doubles_no_dm_and_no_result(stage):
    await stage.start()
    ending = await stage.game()
    await dms_are_current(ending)
    unheard = stage.discord.swallow(
        lambda request: request.is_dm and request.route == "send", after_effect=True
    )
    dealt = await stage.game()
    last_post = stage.discord.swallow(in_channel(ending, "callback"), after_effect=True)
    await ending.command(ending.people[0], "leave")
    await until(lambda: unheard.hits and last_post.hits and ending.shows(OVER))

    await restart(stage)

    await dms_are_current(dealt)
    await until(lambda: all("over" in dms(person)[0].content for person in ending.people[1:]))
    assert stage.rows("SELECT played, won FROM standings ORDER BY won") == [(1, 0), (1, 1)]


async def test_mishap_06_a_lobby_a_turn_and_a_computers_turn_all_resume_after_a_day(stage):
    await stage.start(computer_pause=60)
    lobby = await (await stage.party()).open()
    mid_turn = await stage.game()
    open_picker = await mid_turn.choose_by_taps()
    solo = await stage.game(people=1, computers=1)
    await solo.move()
    assert "is thinking" in solo.table.message.content
    await until(lambda: not stage.rows("SELECT 1 FROM games WHERE shown_version < version"))
    await until(lambda: stage.rows("SELECT 1 FROM heartbeats"))
    await stage.bot.kill()
    stage.rows("UPDATE heartbeats SET at = at - ?", DAY)
    stage.rows("UPDATE games SET clock_started = clock_started - ?", DAY)
    stage.rows("UPDATE games SET clock_length = 1 WHERE channel_id = ?", solo.channel.id)

    await stage.start()

    # By the time that the computer has moved, every other clock has been looked at too.
    await solo.next_turn()
    assert len(stage.moves(solo)) == 2
    await mid_turn.send(open_picker)
    await mid_turn.shown(open_picker)
    assert stage.moves(mid_turn) == [open_picker.written]
    assert stage.rows("SELECT sum(missed) FROM seats") == [(0,)]
    await lobby.join(lobby.people[1])
    await lobby.begin()
