"""The break between rounds."""

import re

import pytest

from tests.cogs.test_tournament import Night
from tests.cogs.test_tournament_fairness import announced, confirms
from tests.rigs.club import answer, labels, refusal


@pytest.fixture
def night(club):
    return Night(club)


async def end_round(night):
    """By the quickest way that leaves everyone in."""
    for table in await night.tables():
        await table.people[0].types("befour leave", table.thread)
        await table.people[0].types("tournament join")
    await night.club.wait(2)


async def round_after(night, seconds):
    await night.club.wait(seconds)
    return (await night.stored()).round


async def test_a_longer_break_is_on_the_card_outlives_a_restart_and_serves_once(club, night):
    await night.begin(rounds=3, players=2)
    await end_round(night)
    assert "Manage Events" in refusal(await club.ann.taps("5-minute break", night.card))
    await night.organizer.taps("5-minute break", night.card)
    ends = club.simulation.now() + 300
    await club.restart(downtime=100)
    await club.wait(2)
    assert re.search(r"Round 2 begins <t:(\d+):R>", night.card.content)[1] == f"{ends:.0f}"
    assert "already" in refusal(await night.organizer.types("tournament break", minutes=1))
    assert [await round_after(night, 195), await round_after(night, 5)] == [1, 2]
    await end_round(night)
    assert await round_after(night, 20) == 3
    assert "No round follows" in refusal(await night.organizer.types("tournament break", minutes=1))


async def test_a_break_set_during_a_round_counts_from_its_end(club, night):
    await night.create(players=2)
    assert "not begun" in refusal(await night.organizer.types("tournament break", minutes=1))
    await night.organizer.types("tournament begin")
    await night.organizer.types("tournament break", minutes=10)
    await club.wait(100)
    assert "Round 2 begins 10 minutes after" in night.card.content
    assert "every table" in refusal(await night.organizer.types("tournament begin"))
    await end_round(night)
    assert [await round_after(night, 595), await round_after(night, 5)] == [1, 2]


async def test_a_long_break_and_an_early_round_are_rulings(club, night):
    await night.begin(players=2)
    await end_round(night)
    assert "neither join nor win" in await confirms(night.organizer, "tournament break", minutes=60)
    assert "made a ruling" in refusal(await night.organizer.types("tournament join"))
    assert await round_after(night, 1800) == 1
    asked = answer(await night.organizer.taps("Begin now", night.card))
    await night.organizer.taps("Begin the round", asked)
    assert await round_after(night, 2) == 2
    assert ["lengthened" in said for said in announced(club)] == [True, False]
    assert "Begin now" not in labels(night.card)


async def test_an_organizer_who_plays_can_neither_outwait_nor_surprise_the_others(club, night):
    club.people[0] = olga = night.organizer
    await night.begin(players=2)
    await end_round(night)
    assert "at most 15" in refusal(await olga.types("tournament break", minutes=16))
    assert "Round 2 begins" in refusal(await olga.types("tournament break", minutes=15))
    await club.wait(840)
    assert "at most 15" in refusal(await olga.types("tournament break", minutes=2))
    assert "sooner" in refusal(await olga.types("tournament begin"))
    await olga.types("tournament leave")
    await confirms(olga, "tournament break", minutes=600)
    assert "made a ruling" in refusal(await olga.types("tournament join"))
