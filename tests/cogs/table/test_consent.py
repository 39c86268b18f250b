"""Nobody is dealt into a rated game unasked, or pestered with invitations."""

import pytest

from bot.tables.commands import Arrange, DropComputer
from bot.tables.model import Pace
from tests.rigs.club import HOUR, refusal


def times_pinged(club, person):
    return sum(person.id in post.pinged for post in club.posts() if "🔔" in post.content)


async def ann_walks_away(club, *joiners, away=420, **options):
    await club.ann.types("befour start", **options)
    await club.wait(away)
    for person in joiners:
        await person.taps("Join")


async def test_someone_who_walked_away_is_asked_and_dealt_in_once_they_answer(club):
    await ann_walks_away(club, club.ben)
    await club.ben.taps("Begin")
    assert await club.phase() == "lobby"
    assert club.pinged(club.pings()[0]) == [club.ann.id]
    assert "Are you still there?" in club.pings()[0].content
    await club.restart()
    assert "once they answer" in refusal(await club.ben.types("befour begin"))
    assert times_pinged(club, club.ann) == 2  # The first said that the game could begin.
    await club.ann.taps("Join")
    assert await club.phase() == "playing"


@pytest.mark.parametrize("options", [{"pace": "slow"}, {"pace": "relaxed"}, {"computers": 1}])
async def test_nobody_is_asked_within_a_turn_or_for_an_unrated_game(club, options):
    await ann_walks_away(club, club.ben, **options)
    await club.ben.taps("Begin")
    assert await club.phase() == "playing"


async def test_a_game_begins_without_whoever_has_had_a_turns_time_to_answer(club):
    await ann_walks_away(club, club.ben, club.cleo)
    for _ in range(2):
        await club.ben.taps("Begin")
    assert "starts without them" in club.table().content
    await club.wait(121)
    await club.ben.taps("Begin")
    await club.cleo.taps("Join")
    assert await club.phase() == "playing"
    assert [seat.name for seat in (await club.stored())[0].seats] == ["Ben", "Cleo"]


async def test_a_rematch_accepted_late_asks_whoever_offered_it(club):
    await club.forfeit("befour", club.ben, club.ann)
    await club.ann.taps("Rematch")
    await club.wait(420)
    await club.ben.taps("Join")
    assert (await club.phase(2), club.pinged(club.pings()[0])) == ("lobby", [club.ann.id])
    await club.ann.taps("Join")
    assert await club.phase(2) == "playing"


async def test_a_lobby_pings_each_guest_once_whatever_its_host_switches(club):
    await club.ann.types("befour start", invite=club.dev)
    for _ in range(3):
        await club.ben.taps("Join")
        await club.ann.taps("Options")
        for _ in range(2):
            await club.ann.presses("friendly", club.ann.panel())
    assert (times_pinged(club, club.dev), times_pinged(club, club.ben)) == (1, 1)


@pytest.mark.parametrize("declines", [True, False])
async def test_whoever_declines_or_ignores_someone_is_left_alone_for_an_hour(club, declines):
    async def invite(host):
        await host.types("befour start", invite=club.dev)
        shown = club.table().content
        if declines:
            await club.dev.taps("Leave")
        await host.types("befour stop")
        return shown

    await invite(club.ann)
    assert "without a ping" in await invite(club.ann)
    assert times_pinged(club, club.dev) == 1
    await invite(club.ben)
    assert times_pinged(club, club.dev) == 2
    await club.wait(HOUR + 1)
    await invite(club.ann)
    assert times_pinged(club, club.dev) == 3


async def test_a_declined_rematch_pings_no_more_until_one_is_accepted(club):
    await club.forfeit("befour", club.dev, club.ann)
    ending, before = club.table(), times_pinged(club, club.dev)
    for _ in range(3):
        await club.ann.taps("Rematch", ending)
        await club.dev.taps("Leave")
        await club.ann.types("befour stop")
    assert times_pinged(club, club.dev) == before + 1
    await club.ann.taps("Rematch", ending)
    await club.dev.taps("Join")
    await club.ann.types("befour leave")
    await club.ann.taps("Rematch")
    assert club.pinged(club.pings()[0]) == [club.dev.id]


async def test_being_asked_to_join_again_says_what_changed(club):
    await club.ann.types("befour start", pace="slow")
    await club.ann.taps("Options")
    await club.ann.presses("friendly", club.ann.panel())
    await club.ben.taps("Join")
    await club.ann.presses("friendly", club.ann.panel())
    assert "made this game rated. Tap **Join** again" in club.pings()[0].content
    await club.bot.services.tables.run(1, Arrange(club.ann.id, pace=Pace.RELAXED))
    await club.restart()
    assert "pace to 15 minutes a turn.\nThe host made this game rated." in club.table().content
    await club.ben.taps("Join")
    assert "The host" not in club.table().content
    await club.bot.services.tables.run(1, Arrange(club.ann.id, pace=Pace.LIVE))
    await club.wait(1)
    assert "pace to 2 minutes" in club.table().content
    assert "made this game rated" not in club.table().content


async def test_dropping_the_last_computer_asks_those_who_joined_an_unrated_game(club):
    await club.ann.types("befour start", computers=2, pace="slow")
    await club.ben.taps("Join")
    for computers, ready in ((2, True), (1, False)):
        table = await club.bot.services.tables.run(1, DropComputer(club.ann.id, computers))
        assert table.seats[table.seat_of(club.ben.id)].ready is ready
    await club.ann.types("befour begin")
    assert (await club.phase(), times_pinged(club, club.ben)) == ("lobby", 1)


@pytest.mark.parametrize(
    ("options", "change", "told"),
    [
        ({}, {"pace": Pace.SLOW}, "pace to a day a turn"),
        ({}, {"house_rule": ("tiebreak", True)}, "house rules. House rule: tiebreak."),
        ({"tiebreak": True}, {"house_rule": ("tiebreak", False)}, "turned the house rules off"),
    ],
)
async def test_any_new_pace_or_house_rule_asks_those_who_joined(club, options, change, told):
    await club.ann.types("befour start", **options)
    await club.ben.taps("Join")
    await club.bot.services.tables.run(1, Arrange(club.ann.id, **change))
    await club.restart()
    await club.ann.taps("Begin")
    assert (await club.phase(), club.pinged(club.pings()[0])) == ("lobby", [club.ben.id])
    assert told in club.pings()[0].content
    await club.ben.taps("Join")
    await club.bot.services.tables.run(1, Arrange(club.ann.id, **change))
    await club.ann.taps("Begin")
    assert await club.phase() == "playing"


async def test_new_stakes_are_named_when_the_game_is_not_rated(club):
    await club.ann.types("befour start", computers=1)
    await club.ann.taps("Options")
    await club.ann.presses("friendly", club.ann.panel())
    await club.ben.taps("Join")
    for told in ("an unrated game without hints", "made this game friendly"):
        await club.ann.presses("friendly", club.ann.panel())
        assert told in club.table().content


async def test_a_join_from_before_the_terms_changed_is_refused(club):
    await club.ann.types("befour start", pace="slow")
    as_ben_saw_it = club.left_behind(club.table())
    await club.bot.services.tables.run(1, Arrange(club.ann.id, pace=Pace.BLITZ))
    assert "moved on" in refusal(await club.ben.presses("join", as_ben_saw_it))
    assert len((await club.stored())[0].seats) == 1
    await club.ben.taps("Join")
    assert len((await club.stored())[0].seats) == 2


async def test_the_lobby_says_a_new_house_rule_once(club):
    await club.ann.types("befour start")
    await club.ben.taps("Join")
    await club.bot.services.tables.run(1, Arrange(club.ann.id, house_rule=("tiebreak", True)))
    await club.wait(5)
    assert "changed the house rules" in club.table().content
    assert club.table().content.count("House rule: tiebreak") == 1


async def test_the_rematch_button_does_not_agree_to_other_terms(club):
    await club.forfeit("befour", club.ben, club.ann)
    ending = club.table()
    await club.ann.taps("Rematch", ending)
    await club.bot.services.tables.run(2, Arrange(club.ann.id, pace=Pace.BLITZ))
    tapped = await club.ben.taps("Rematch", ending)
    assert await club.phase(2) == "lobby"
    assert "moved on" in refusal(tapped)
    await club.ben.taps("Join")
    assert await club.phase(2) == "playing"
