"""Naming a tournament, giving it a start, and changing either."""

import pytest

from tests.cogs.test_tournament import Night
from tests.cogs.tournaments.calendars import local
from tests.rigs.club import alt_text, answer, labels, refusal


def create(person, **options):
    return person.types("tournament create", game="befour", rounds=1, **options)


async def test_an_unclear_start_creates_nothing_until_its_question_is_answered(club, calendar):
    question = answer(await create(calendar.organizer, start="Friday 8", name="Cup"))
    assert [label[-17:].strip() for label in labels(question)] == [
        "8:00\u202fAM · Berlin",
        "8:00\u202fPM · Berlin",
    ]
    assert calendar.cards == []
    copy = club.left_behind(question)
    assert "for organizers" in refusal(await club.ann.presses("pickstart", copy))
    await calendar.organizer.presses("pickstart", question, 1)
    assert "no longer open" in refusal(await calendar.organizer.presses("pickstart", copy))
    assert f"<t:{local(3, 19, 20):.0f}:F>" in calendar.card.content
    assert calendar.card.content.startswith("🏆 **Cup**")


@pytest.mark.slow
async def test_the_hour_that_daylight_saving_skips_gets_a_question(club, calendar):
    calendar.organizer.speaks("de")
    question = answer(await create(calendar.organizer, start="28. März 02:30 Uhr"))
    assert [label[-14:] for label in labels(question)] == ["01:30 · Berlin", "03:30 · Berlin"]


async def test_a_manager_sets_the_zone_from_the_refusal_and_the_start_goes_through(club):
    night = Night(club)
    assert "**Manage Server** can set it" in refusal(await create(night.organizer, start="Sun 9pm"))
    asked = answer(await create(club.manager, start="tomorrow 20:00", repeat=True))
    await club.manager.picks("Asia/Tokyo", asked)
    assert "8:00\u202fPM, Tokyo time" in night.card.content
    assert (await night.stored()).starts_at % 86_400 == 11 * 3600


@pytest.mark.slow
async def test_the_role_is_pinged_once_and_entrants_hear_of_each_new_time(club, calendar):
    await calendar.create(players=2, start="Friday 8pm")
    await club.restart()
    await calendar.edit(name="Spring Cup")
    assert calendar.pings("🕗") == []
    assert "for organizers" in refusal(await club.ann.types("tournament edit", start="45"))
    await calendar.edit(start="Saturday 19:00")
    await club.cleo.presses("signup", calendar.lines("signup")[0])
    await club.restart()
    await club.wait(2)
    (announcement,), (moved,) = calendar.pings("📣"), calendar.pings("🕗")
    assert announcement.content.startswith(f"<@&{calendar.role.id}>")
    assert set(moved.pinged) == {club.ann.id, club.ben.id}
    for message in (calendar.card, *calendar.lines("signup"), *calendar.lines("cannotcome")):
        assert "Spring Cup" in message.content
        assert f"<t:{local(3, 20, 19):.0f}:F>" in message.content
    await calendar.until(local(3, 19, 20))
    assert calendar.threads == calendar.pings("✋") == []
    question = answer(await calendar.organizer.types("tournament begin"))
    await calendar.organizer.presses("startrounds", question)
    await club.wait(2)
    assert calendar.lines("signup") == calendar.lines("cannotcome") == []
    assert "already begun" in refusal(await calendar.edit(start="45"))


@pytest.mark.slow
async def test_nobody_is_pinged_over_and_over(club, calendar):
    await calendar.create(players=1, start="2d")
    await club.wait(2)
    for days in range(3, 8):
        await calendar.edit(start=f"{days}d")
    assert "5 times" in refusal(await calendar.edit(start="8d"))
    assert len(calendar.pings("🕗")) == 5
    for wait, pings in ((0, 1), (600, 2)):
        question = answer(await calendar.organizer.types("tournament cancel"))
        await calendar.organizer.presses("calledoff", question)
        await club.wait(wait + 2)
        await create(calendar.organizer, start="2d")
        await club.wait(2)
        assert len(calendar.pings("📣")) == pings


@pytest.mark.slow
async def test_a_name_stays_text_on_the_card_the_podium_and_in_history(club, calendar, caplog):
    assert "nothing in it" in refusal(await create(calendar.organizer, name="\u200b"))
    await calendar.begin(rounds=1, players=2, name="@everyone **Cup** `/help` of the Year")
    assert calendar.pings("📣") == calendar.events == []
    await calendar.play_round()
    escaped = "\\@\u200beveryone \\*\\*Cup\\*\\* \\`\\/help\\` of the Year"
    assert calendar.card.content.count(escaped) == 2
    assert "@everyone **Cup**" in alt_text(calendar.card)
    assert "Cup" not in caplog.text
    assert escaped in answer(await club.ann.types("history")).content
