"""Check-in before a scheduled live start."""

from dataclasses import replace
from itertools import count

import pytest

from bot.messages.kinds import Instead
from bot.messages.posts import CONTENT_LIMIT, length
from bot.tournaments.model import Entrant, Stage
from cogs.tournaments.notices import CheckInCall
from tests.cogs.tournaments.calendars import local
from tests.rigs.club import answer, labels, refusal

EIGHT = local(3, 15, 20)


async def amend(calendar, **changes):
    service, stored = calendar.club.bot.get_cog("Tournaments").tournaments, await calendar.stored()
    await service.amend(stored.id, lambda it: replace(it, **changes))


async def test_only_those_who_check_in_are_seated_and_the_rest_may_join_later(club, calendar):
    await calendar.create(start="8pm", pace="blitz")
    await calendar.until(EIGHT - 910)
    assert calendar.lines("checkin") == []
    await calendar.check_in([club.ann])
    (line,) = calendar.lines("checkin")
    assert "You are checked in" in refusal(await club.ben.presses("checkin", line))
    assert "yet to check in" in refusal(await club.dev.types("tournament scores"))
    await club.eli.types("tournament join")
    await club.restart()
    await calendar.start()
    assert [set(post.pinged) for post in calendar.pings("✋")] == [{p.id for p in club.people[:4]}]
    assert await calendar.seated() == {"Ann", "Ben", "Eli"}
    (line,) = calendar.lines("checkin")
    assert "Check-in has closed" in line.content
    await club.cleo.presses("checkin", line)
    assert [each.name for each in (await calendar.stored()).players] == [
        "Ann",
        "Ben",
        "Eli",
        "Cleo",
    ]


@pytest.mark.slow
async def test_a_call_that_everyone_has_answered_says_so_and_goes_at_the_start(club, calendar):
    await calendar.create(start="8pm", players=2)
    await calendar.check_in([club.ann, club.ben])
    assert "has answered" in "".join(it.content for it in club.channel.history())
    await calendar.start()
    assert not any("✋" in it.content or "closed" in it.content for it in club.channel.history())


@pytest.mark.slow
async def test_a_slow_pace_and_an_earlier_releases_tournament_have_no_check_in(club, calendar):
    await calendar.create(start="8pm", pace="relaxed")
    assert (await calendar.stored()).check_in is None
    await amend(calendar, pace=(await calendar.stored()).pace.LIVE)
    await calendar.start()
    assert len(await calendar.seated()) == 4
    assert calendar.pings("✋") == []


@pytest.mark.slow
async def test_nobody_loses_a_seat_to_a_call_that_could_not_be_posted(club, calendar):
    await calendar.create(start="8pm")
    club.deny_bot(send_messages=True)
    await calendar.check_in([])
    await calendar.start()
    assert len((await calendar.stored()).players) == 4
    assert (await calendar.stored()).round == 1


async def test_time_that_the_bot_was_down_for_is_made_up(club, calendar):
    await calendar.create(start="8pm")
    await calendar.check_in([club.ann, club.ben])
    await club.restart(downtime=1200)
    await club.wait(200)
    await club.cleo.presses("checkin", calendar.lines("checkin")[0])
    await calendar.until(EIGHT + 620)
    assert await calendar.seated() == {"Ann", "Ben", "Cleo"}


@pytest.mark.slow
async def test_an_outage_puts_the_start_off_and_a_long_one_leaves_it_to_organizers(club, calendar):
    await calendar.create(start="8pm")
    await calendar.check_in([club.ann, club.ben])
    club.bot.services.reach.servers.remove(club.guild.id)
    await calendar.until(EIGHT)
    assert (await calendar.stored()).starts_at > EIGHT + 200
    await club.wait(3700)
    assert (await calendar.stored()).starts_at is None
    assert len((await calendar.stored()).players) == 4


@pytest.mark.slow
async def test_a_short_delay_keeps_check_ins_and_another_day_asks_again(club, calendar):
    await calendar.create(start="8pm", players=3)
    await calendar.check_in([club.ann])
    await calendar.edit(start="20:30")
    assert "Checked in: 1 of 3" in calendar.card.content
    await calendar.edit(start="tomorrow 20:30")
    assert calendar.lines("checkin") == []
    await calendar.check_in([club.ben])
    assert len(calendar.pings("✋")[1].pinged) == 3
    await calendar.start()
    assert "too few players checked in" in calendar.card.content


@pytest.mark.slow
async def test_beginning_during_check_in_asks_and_a_player_cannot_drop_rivals(club, calendar):
    await calendar.create(start="8pm")
    await calendar.check_in([club.ann, club.ben, club.manager])
    assert "at short notice" in refusal(await club.manager.types("tournament begin"))
    question = answer(await calendar.organizer.types("tournament begin"))
    assert "2 players have yet" in question.content
    await club.manager.presses("startrounds", club.left_behind(question), 1)
    assert not (await calendar.stored()).round
    await calendar.organizer.presses("startrounds", question, 1)
    assert [each.name for each in (await calendar.stored()).players] == ["Ann", "Ben", "Max"]


@pytest.mark.slow
async def test_a_player_cannot_spring_the_start_on_rivals_and_others_are_asked(club, calendar):
    await calendar.create(start="Friday 8pm", players=2)
    await club.manager.types("tournament join")
    assert "at short notice" in refusal(await club.manager.types("tournament edit", start="4"))
    assert "at short notice" in refusal(await club.manager.types("tournament begin"))
    await club.manager.types("tournament edit", start="Thursday 8pm")
    question = answer(await calendar.organizer.types("tournament begin"))
    assert f"<t:{local(3, 18, 20):.0f}:F>" in question.content
    assert labels(question) == ["Begin now"]
    await calendar.organizer.presses("startrounds", question)
    assert (await calendar.stored()).round == 1


@pytest.mark.parametrize(
    ("command", "options", "action"),
    [("edit", {"start": "4"}, "pickstart"), ("begin", {}, "startrounds")],
)
async def test_whoever_leaves_to_spring_the_start_is_warned_and_cannot_come_back(
    club, calendar, command, options, action
):
    await calendar.create(start="Friday 8pm", players=2)
    before, organizer = await calendar.stored(), club.manager
    await organizer.types("tournament join")
    await organizer.types("tournament leave")
    question = answer(await organizer.types(f"tournament {command}", **options))
    assert await calendar.stored() == replace(before, version=before.version + 2)
    assert "you cannot play in this tournament" in question.content
    await organizer.presses(action, question)
    after = await calendar.stored()
    assert after.round or after.starts_at < before.starts_at
    assert "cannot play in it" in refusal(await organizer.types("tournament join"))


@pytest.mark.slow
async def test_whoever_moves_the_start_with_fair_notice_may_still_play(club, calendar):
    await calendar.create(start="Friday 8pm", players=2)
    await club.manager.types("tournament edit", start="Thursday 8pm")
    assert (await calendar.stored()).starts_at == local(3, 18, 20)
    assert "You are in" in answer(await club.manager.types("tournament join")).content


@pytest.mark.slow
async def test_a_start_in_twelve_hours_is_fair_notice_though_reading_it_takes_time(
    club, calendar, monkeypatch
):
    await calendar.create(start="Friday 8pm", players=2)
    clock = club.bot.services.clock
    wall, ticks = clock.wall, count()
    monkeypatch.setattr(clock, "wall", lambda: wall() + next(ticks) / 1000)
    await club.manager.types("tournament edit", start="12h")
    assert (await calendar.stored()).starts_at < local(3, 19, 20)
    assert "You are in" in answer(await club.manager.types("tournament join")).content


@pytest.mark.slow
async def test_an_organizer_is_warned_if_someone_joins_while_they_choose_a_start(club, calendar):
    await calendar.create(start="Friday 8pm", players=0)
    question = answer(await club.manager.types("tournament edit", start="8:00"))
    assert "cannot play" not in question.content
    await club.ann.types("tournament join")
    before = await calendar.stored()
    await club.manager.presses("pickstart", question)
    assert await calendar.stored() == before
    assert "you cannot play in this tournament" in club.manager.panel().content
    await club.manager.presses("pickstart", club.manager.panel())
    assert (await calendar.stored()).starts_at < before.starts_at


@pytest.mark.slow
async def test_a_full_field_is_called_within_discords_limits(club, calendar):
    await calendar.create(start="8pm", players=0, name="*" * 50)
    crowd = tuple(Entrant(n, 9 * 10**18 + n, f"P{n}") for n in range(1, 201))
    await amend(calendar, entrants=crowd)
    await calendar.check_in([])
    lines = calendar.lines("checkin")
    assert sum(line.content.count("<@9") for line in lines) == 200
    assert max(length(line.content) for line in lines) < CONTENT_LIMIT - 100
    assert (await calendar.stored()).check_in == "called"


async def test_the_call_offers_no_next_round_while_the_only_one_is_being_seated(club, calendar):
    await calendar.create(start="8pm", rounds=1)
    await calendar.check_in([club.ann, club.ben])
    services, begun = club.bot.services, replace(await calendar.stored(), stage=Stage.PLAYING)
    call = CheckInCall(services, club.bot.get_cog("Tournaments").tournaments)
    assert call.line(begun, services.keeper.rows.get(call.key(begun.id, 0))) is Instead.DELETE
