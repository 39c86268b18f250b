"""A scheduled tournament among the server's Events."""

from datetime import datetime

import discord
import pytest

from bot.demo.event_rules import ACTIVE, CANCELED, COMPLETED, SCHEDULED
from bot.messages.budget import Budget, Priority
from bot.store import listings
from tests.cogs.tournaments.calendars import local
from tests.rigs.club import DAY, answer, refusal


def shown(calendar):
    return [
        (it.name, datetime.fromisoformat(it.scheduled_start_time).timestamp(), it.status)
        for it in calendar.events
    ]


async def allow_events(club, allowed):
    guild = club.env.backend.get_guild(club.guild.id)
    for role in guild.roles.values():
        held = discord.Permissions(role.permissions)
        held.create_events = allowed and role.managed
        club.env.backend.edit_role(guild.id, role.id, {"permissions": held.value})
    await club.env.settle()


async def test_the_event_follows_its_tournament_from_announcement_to_podium(club, calendar):
    await calendar.create(rounds=1, players=2, start="Friday 8pm", pace="slow")
    assert shown(calendar) == [("Tournament 1 · BeFOUR You Know", local(3, 19, 20), SCHEDULED)]
    (event,) = calendar.events
    await calendar.edit(name="Cup", start="Saturday 7pm")
    assert shown(calendar) == [("Cup · BeFOUR You Know", local(3, 20, 19), SCHEDULED)]
    await calendar.organizer.types("tournament begin")
    assert event.status == ACTIVE
    await calendar.play_round()
    assert event.status == COMPLETED
    assert await listings.load(club.database, (await calendar.stored()).id) is None


@pytest.mark.slow
async def test_an_event_whose_id_was_lost_is_taken_up_and_cancelled_with_it(club, calendar):
    await calendar.create(players=0, start="Friday 8pm")
    await listings.save(club.database, (await calendar.stored()).id, None)
    await club.restart()
    await club.wait(15)
    (event,) = calendar.events
    question = answer(await calendar.organizer.types("tournament cancel"))
    await calendar.organizer.presses("calledoff", question)
    assert event.status == CANCELED


@pytest.mark.slow
async def test_an_event_that_a_manager_removed_stays_removed(club, calendar):
    await calendar.create(players=0, start="Friday 8pm")
    club.env.backend.delete_scheduled_event(club.guild.id, calendar.events[0].id)
    for start in ("Saturday 7pm", "Sunday 7pm"):
        await calendar.edit(start=start)
        assert calendar.events == []


@pytest.mark.slow
async def test_an_event_that_began_by_itself_is_replaced_if_its_start_is_put_off(club, calendar):
    await calendar.create(players=2, start="8pm")
    await club.restart(downtime=local(3, 15, 20, 1) - club.simulation.now())
    await club.wait(15)
    assert calendar.events[0].status == ACTIVE
    await calendar.edit(start="tomorrow 8pm")
    assert [event[1:] for event in shown(calendar)] == [(local(3, 16, 20), SCHEDULED)]


@pytest.mark.slow
async def test_it_waits_for_create_events_and_never_shows_a_private_channel(club, calendar):
    await allow_events(club, False)
    options = {"game": "befour", "rounds": 1, "start": "2d"}
    assert "Create Events" in refusal(await club.manager.types("tournament create", **options))
    assert club.requests("POST", "scheduled-events") == []
    await allow_events(club, True)
    hidden = club.guild.create_text_channel("staff")
    club.people.append(club.manager)
    club.hide(hidden)
    await club.env.settle()
    assert "is open" in refusal(await club.manager.types("tournament create", hidden, **options))
    await club.wait(DAY)
    assert [it.entity_metadata["location"][-6:] for it in calendar.events] == [
        str(club.channel.id)[-6:]
    ]


async def test_it_is_listed_by_a_bot_that_never_has_a_request_to_spare(club, calendar, monkeypatch):
    slot = Budget.slot

    def none_to_spare(budget, priority, name=None):
        if priority is Priority.BACKGROUND:
            raise TimeoutError
        return slot(budget, priority, name)

    monkeypatch.setattr(Budget, "slot", none_to_spare)
    await calendar.create(start="8pm", players=0)
    assert len(calendar.events) == 1
