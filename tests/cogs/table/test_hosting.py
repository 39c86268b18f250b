"""What a lobby's host may do: invitations, options and friendly games."""

from tests.rigs.club import DAY, controls, labels, refusal


async def options(club):
    await club.ann.taps("Options")
    return club.ann.panel()


async def pick(person, action, value):
    panel = person.panel()
    return await person.actor.select(panel, [value], custom_id=controls(panel, action)[0].custom_id)


async def test_invited_people_are_pinged_once_and_their_seats_are_held(club):
    await club.ann.types("befour start", invite=club.ben, invite_2=club.cleo, invite_3=club.ben)
    (ping,) = club.pings()
    assert ping.content.startswith(f"<@{club.ben.id}> <@{club.cleo.id}> 🔔 Ann invites you")
    await club.dev.taps("Join")
    assert "taken or held" in refusal(await club.eli.taps("Join"))
    assert "A seat is held for you" in refusal(await club.ben.taps("Begin"))
    await club.restart()
    await club.ben.taps("Join")
    assert [post.pinged for post in club.posts() if post.pinged] == [(club.ben.id, club.cleo.id)]
    await club.cleo.taps("Leave")
    assert (club.pings(), await club.phase()) == ([], "lobby")


async def test_begin_starts_without_those_who_have_not_accepted(club):
    await club.ann.types("befour start", invite=club.ben, computers=1)
    await club.ann.taps("Begin")
    assert [seat.name for seat in (await club.stored())[0].seats] == ["Ann", "Pip"]
    assert (club.pings(), club.ben.dms()) == ([], [])


async def test_more_guests_than_seats_are_refused(club):
    said = refusal(await club.ann.types("befour start", invite=club.ben, computers=3))
    assert "more players than BeFOUR You Know has seats (4)" in said


async def test_only_the_host_adds_computers_or_changes_the_lobby(club):
    await club.ann.types("befour start", computers=1)
    await club.ben.taps("Join")
    for label in ("Add computer", "Remove computer", "Options", "Use the tiebreak"):
        assert "Only the host, Ann" in refusal(await club.ben.taps(label))
    assert "Only the host, Ann" in refusal(await club.ben.picks("hard"))


async def test_the_host_changes_the_pace_and_house_rules_and_removes_someone(club):
    await club.ann.types("quartets start")
    await club.ben.taps("Join")
    await club.ann.taps("Use the open log", await options(club))
    await pick(club.ann, "tablepace", "slow")
    await pick(club.ann, "unseat", str(club.ben.id))
    await club.restart()
    table = (await club.stored())[0]
    assert (table.pace, table.house_rules, len(table.seats)) == ("slow", {"open_log"}, 1)
    assert "a day a turn" in club.table().content
    assert len(club.ann.sees_privately()) == 1


async def test_a_befour_lobby_of_three_offers_the_tiebreak_and_says_why(club):
    await club.ann.types("befour start", computers=1)
    assert "tiebreak" not in club.table().content
    await club.ben.taps("Join")
    assert "mostly end in a draw" in club.table().content
    await club.ann.taps("Use the tiebreak")
    assert "House rule: tiebreak" in club.table().content
    assert "Use the tiebreak" not in labels(club.table())


async def test_a_friendly_game_has_hints_for_all_and_moves_no_rating(club):
    await club.ann.types("befour start")
    await club.ann.taps("Make it friendly", await options(club))
    await club.ben.taps("Join")
    await club.ann.taps("Begin")
    await club.move_by_taps()
    assert "💡" in refusal(await club.ben.taps("Hint"))
    ending = await club.play_out()
    assert "Friendly games are counted apart" in ending.content
    assert "· rating" not in ending.content


async def test_a_game_with_no_clock_is_void_after_30_idle_days_counted_across_restarts(club):
    await club.ann.types("befour start")
    await club.ann.taps("Make it friendly", await options(club))
    await pick(club.ann, "tablepace", "none")
    await club.ben.taps("Join")
    await club.ann.taps("Begin")
    assert "<t:" not in club.table().content
    await club.wait(20 * DAY)
    await club.simulation.maintain()
    await club.restart(downtime=100 * DAY)
    await club.wait(10 * DAY - 1)
    assert (club.on_turn(), await club.moves()) == (club.ann, ())
    await club.wait(2)
    assert club.table().content.startswith("**Nobody moved for 30 days")


async def test_a_game_that_stops_being_friendly_gets_a_clock_again(club):
    await club.ann.types("befour start")
    await club.ann.taps("Make it friendly", await options(club))
    await pick(club.ann, "tablepace", "none")
    await club.ann.taps("Make it a usual game", club.ann.panel())
    assert (await club.stored())[0].pace == "slow"


async def test_begin_is_offered_without_the_invited_only_when_it_would_work(club):
    await club.ann.types("befour start", invite=club.ben, invite_2=club.cleo)
    assert "without the rest" not in club.table().content
    await club.ben.taps("Join")
    assert "**Begin** starts without the rest" in club.table().content


async def test_a_host_whose_seats_are_all_held_is_told_how_to_free_one(club):
    await club.ann.types("befour start", invite=club.ben, invite_2=club.cleo, invite_3=club.dev)
    assert "Add computer" in refusal(await club.ann.taps("Begin"))
    assert "**Options**" in refusal(await club.ann.taps("Add computer"))


async def test_a_host_cannot_shorten_the_clock_on_someone_who_joined_a_slow_game(club):
    await club.ann.types("befour start", pace="slow")
    await club.ben.taps("Join")
    await options(club)
    await pick(club.ann, "tablepace", "slow")
    assert club.pings() == []
    await pick(club.ann, "tablepace", "live")
    assert club.pinged(club.pings()[0]) == [club.ben.id]
    assert "at least 2 players" in refusal(await club.ann.taps("Begin"))
    await club.ben.taps("Join")
    await club.ann.taps("Begin")
    assert await club.phase() == "playing"


async def test_someone_who_joined_a_friendly_game_is_asked_before_it_is_rated(club):
    await club.ann.types("befour start")
    await club.ann.taps("Make it friendly", await options(club))
    await club.ben.taps("Join")
    await club.ann.taps("Make it a usual game", club.ann.panel())
    assert "Ben (invited)" in club.table().content
