"""Refusals, faults and drops on Discord's side."""

import pytest

from tests.loopback.helpers import EDITS, POSTS, dms, dms_are_current, in_channel, is_tidy
from tests.rigs.loopback.faults import rate_limited, server_error
from tests.rigs.loopback.sights import PLAYING
from tests.rigs.loopback.waiting import until
from tests.rigs.loopback.world import ApiError, invalid_body

pytestmark = pytest.mark.asyncio(loop_scope="module")

HOUR = 3600


def shows_table(party):
    return lambda request: (
        in_channel(party, *EDITS, *POSTS)(request) and PLAYING in str(request.body)
    )


async def computers_about_to_move(live, party):
    """Holds back Discord's answer to showing a person's move, after which computers move."""
    await party.start(computers=2)
    choice = await party.choose_by_taps()
    held = live.discord.hold(shows_table(party), after_effect=True, times=1)
    await party.send(choice)
    await party.shown(choice)
    return held


async def test_the_table_updates_after_its_token_has_expired(live):
    party = await live.party(people=1)
    held = await computers_about_to_move(live, party)
    live.discord.expire_tokens()
    held.end()

    await party.next_turn()
    assert party.table.move_number == 3
    await is_tidy(party)
    await party.move()


async def test_a_table_too_old_to_edit_is_posted_again(live):
    party = await live.party(people=1, backdated=2 * HOUR)
    edits = live.discord.fail(in_channel(party, *EDITS), rate_limited(HOUR, code=30046))
    held = await computers_about_to_move(live, party)
    live.discord.expire_tokens()
    held.end()

    await party.next_turn()
    assert (party.table.move_number, edits.hits) == (3, 0)


@pytest.mark.slow
async def test_a_table_whose_edits_are_rationed_is_posted_again(live):
    party = await live.party(people=1)
    edits = live.discord.fail(in_channel(party, "edit"), rate_limited(HOUR, code=30046))
    held = await computers_about_to_move(live, party)
    live.discord.expire_tokens()
    held.end()

    await party.next_turn()
    assert party.table.move_number == 3
    assert edits.hits
    await is_tidy(party)


async def test_the_table_updates_in_an_archived_thread(live):
    parent = (await live.party()).channel
    party = await live.party(people=1, parent=parent)
    held = await computers_about_to_move(live, party)
    party.channel.change(archived=True)
    held.end()

    await party.next_turn()
    assert (party.table.move_number, party.channel.archived) == (3, False)


@pytest.mark.parametrize("error", [rate_limited(0.3), server_error(502)], ids=["429", "502"])
async def test_a_refused_table_catches_up_and_others_do_not_wait(live, error):
    stuck, other = await live.game(), await live.game()
    choice = await stuck.choose_by_taps()
    fault = live.discord.fail(shows_table(stuck), error)
    await stuck.send(choice)
    await until(lambda: fault.hits)

    for _ in range(3):
        await other.move()
    assert (live.moves(stuck), stuck.table.move_number) == ([choice.written], 0)

    fault.end()
    assert (await stuck.shown(choice)).move_number == 1
    await stuck.move()


async def test_a_move_whose_answer_never_gets_through_is_kept_and_shown(live):
    party = await live.game()
    choice = await party.choose_by_typing()
    live.discord.fail(in_channel(party, "callback"), ApiError(404, 10062), times=1)
    await party.send(choice)

    assert (await party.shown(choice)).move_number == 1
    assert live.moves(party) == [choice.written]


async def test_the_log_names_the_parts_of_a_body_that_discord_rejected(live):
    party = await live.party()
    error = invalid_body("components.0.custom_id", "BASE_TYPE_MAX_LENGTH", "quoting red")
    live.discord.fail(in_channel(party, "callback"), error, times=1)
    await live.discord.command(party.people[0], party.channel, "settings")
    await until(lambda: "components.0.custom_id: BASE_TYPE_MAX_LENGTH" in live.bot.output)


async def test_suggestions_that_discord_does_not_take_cost_one_line_in_the_log(live):
    party = await live.game()
    asking = await party.command(party.on_turn, "place", focused="square", square="")
    live.discord.fail(lambda request: request.interaction is asking, ApiError(404, 10062))

    await until(lambda: "Could not send suggestions (HTTP 404" in live.bot.output)
    assert "Traceback" not in live.bot.output


@pytest.mark.slow
async def test_tables_do_not_wait_for_dms_and_only_the_newest_is_sent(live):
    party = await live.game("quartets")
    await dms_are_current(party)
    held = live.discord.hold(lambda request: request.is_dm)
    for _ in range(8):
        await party.move()
    changes = []
    for person in party.people:
        person.dm.watchers.append(changes.append)

    held.end()
    await dms_are_current(party)
    assert 1 <= len(changes) <= 2 * len(party.people)  # The one that was held, and the newest.


async def test_a_dm_that_fails_is_sent_later(live):
    party = await live.party()
    fault = live.discord.fail(
        lambda request: request.route == "send" and request.channel.recipient in party.people,
        server_error(503),
        times=1,
    )
    await party.start()
    await dms_are_current(party)
    assert (fault.hits, [len(dms(person)) for person in party.people]) == (1, [1, 1])


async def test_a_click_made_while_the_gateway_is_down_arrives_on_resuming(live):
    party = await live.game()
    choice = await party.choose_by_taps()
    gateway = live.discord.gateway
    identifies = gateway.identifies
    await gateway.drop()
    await party.send(choice)

    await party.shown(choice)
    assert live.moves(party) == [choice.written]
    assert (gateway.resumes, gateway.identifies) == (1, identifies)


async def test_people_and_computers_play_on_after_a_lost_session(live):
    party = await live.game(people=1, computers=1)
    await live.discord.gateway.drop(resumable=False)
    await until(lambda: live.discord.gateway.connected)

    await party.move()
    await party.next_turn()
    assert len(live.moves(party)) == 2
