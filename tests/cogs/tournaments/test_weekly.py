"""A night that comes round every week."""

import pytest

from tests.cogs.tournaments.calendars import local
from tests.rigs.club import DAY, HOUR, answer, refusal

WEEKLY = {"start": "Friday 8pm", "repeat": True, "name": "Club Night", "rounds": 1}


async def cancel(calendar):
    question = answer(await calendar.organizer.types("tournament cancel"))
    await calendar.organizer.presses("calledoff", question)


@pytest.mark.slow
async def test_four_weeks_run_by_themselves_through_summer_time_restarts_and_no_shows(
    club, calendar
):
    await calendar.create(players=0, **WEEKLY)
    ann, ben, cleo = everyone = club.people[:3]
    fridays = [local(3, 19, 20), local(3, 26, 20), local(4, 2, 20), local(4, 9, 20)]
    assert fridays[2] - fridays[1] == 7 * DAY - HOUR
    comers = [[ann, ben], [], [ben, cleo], [ann, cleo]]
    for week, (friday, coming) in enumerate(zip(fridays, comers, strict=True), 1):
        assert f"<t:{friday:.0f}:F>" in calendar.card.content
        assert (len(calendar.cards), len(calendar.pings("📣"))) == (week, week)
        assert [event.name for event in calendar.events] == ["Club Night · BeFOUR You Know"]
        for person in everyone:
            await person.presses("enter", calendar.card)
        await calendar.check_in(coming)
        await calendar.start()
        assert await calendar.seated() == {person.name for person in coming}
        await calendar.play_round()
        assert ("Club Night!" if coming else "too few players checked in") in calendar.card.content
        assert "Sign-up for the next night" in calendar.card.content
        assert calendar.events == calendar.lines("checkin") == calendar.lines("signup") == []
        await club.restart(downtime=2 * DAY if week == 2 else 0)
        await calendar.until(friday + 3 * DAY)
        await club.wait(15)
    assert len(calendar.pings("✋")) == 4


@pytest.mark.slow
async def test_it_stops_after_three_nights_in_a_row_that_nobody_came_to(club, calendar):
    await calendar.create(players=0, **WEEKLY)
    for coming in ([], [], [club.ann], [], None, [], []):
        assert (await calendar.stored()).is_open
        if coming is None:
            await cancel(calendar)
            await calendar.until((await calendar.stored()).starts_at)
        else:
            await calendar.check_in(coming)
            await calendar.start()
        await club.wait(2 * DAY)
        await club.wait(2)
    await club.restart(downtime=7 * DAY)
    await club.wait(15)
    assert len(calendar.cards) == 7
    assert "Nobody came to the last 3 nights" in calendar.card.content


async def test_a_night_that_fell_due_in_an_outage_is_announced_as_that_ends(club, calendar):
    await calendar.create(players=0, **WEEKLY)
    await cancel(calendar)
    club.bot.services.reach.servers.remove(club.guild.id)
    await club.wait(6 * DAY)
    assert len(calendar.cards) == 1
    club.bot.services.reach.servers.add(club.guild.id)
    for _ in range(3):
        await club.wait(2)
    assert (len(calendar.cards), len(calendar.events)) == (2, 1)


async def test_an_organizer_ends_the_series_between_two_nights(club, calendar):
    await calendar.create(players=0, **WEEKLY)
    await cancel(calendar)
    assert "once it is announced" in refusal(await calendar.edit(name="Other"))
    assert "for organizers" in refusal(await club.ann.types("tournament edit", repeat=False))
    assert "No more nights" in answer(await calendar.edit(repeat=False)).content
    await club.wait(10 * DAY)
    assert len(calendar.cards) == 1
    assert "no weekly night" in refusal(await calendar.edit(repeat=False))


@pytest.mark.slow
async def test_one_night_moves_alone_and_one_that_the_bot_missed_makes_way(club, calendar):
    await calendar.create(players=2, **WEEKLY)
    assert "Only this night" in refusal(await calendar.edit(start="Saturday 6pm"))
    await club.restart(downtime=14 * DAY)
    await club.wait(15)
    await club.wait(2)
    assert "I was offline" in calendar.cards[0].content
    assert (await calendar.stored()).starts_at == local(4, 2, 20)
    await calendar.edit(start="Thursday 7pm", repeat=True)
    await cancel(calendar)
    await club.wait(5 * DAY)
    assert (await calendar.stored()).starts_at == local(4, 8, 19)


@pytest.mark.slow
async def test_the_next_night_waits_for_its_channel_and_a_new_series_replaces_it(club, calendar):
    await calendar.create(players=0, **WEEKLY)
    await cancel(calendar)
    await calendar.create(players=0, start="20d")
    await club.wait(6 * DAY)
    await cancel(calendar)
    await club.wait(300)
    assert (await calendar.stored()).starts_at == local(3, 26, 20)
    await cancel(calendar)
    await calendar.create(players=0, start="Tuesday 7pm", repeat=True)
    await calendar.edit(repeat=False)
    await cancel(calendar)
    await club.wait(14 * DAY)
    assert len(calendar.cards) == 4
