import asyncio
import re
from contextlib import contextmanager
from datetime import datetime

import pytest

from bot.demo import players
from bot.demo.skipping import LONGEST_SKIP
from tests.rigs.club import DAY, HOUR


def sent_at(message):
    return datetime.fromisoformat(message["time"]).timestamp()


@contextmanager
def held_up(world):
    """A member is busy meanwhile, so a skip gets no further."""
    done = asyncio.Event()
    world.players.tasks.spawn(done.wait())
    try:
        yield
    finally:
        done.set()


async def test_skipped_time_runs_the_clocks_where_downtime_would_stop_them(page):
    await page.do("deal", game="befour")
    await page.control("open")
    await page.skip(60)
    assert "missed" not in str(page.screen["messages"])
    await page.skip(65)
    await page.text("You missed your last turn")


async def test_a_skip_to_a_ping_stops_at_the_call_to_check_in(page):
    await page.enter("/tournament create game:befour rounds:1 start:5h")
    card, _ = await page.control("enter")
    await page.tap("enter")
    called_at = int(re.search(r"<t:(\d+):R>", card["text"])[1]) - 15 * 60
    await page.skip()
    assert sent_at(await page.text("to keep your seat")) == pytest.approx(called_at, abs=30)
    assert 4 * HOUR < page.screen["skipped"] < 5 * HOUR - 14 * 60


async def test_a_skip_can_be_stopped_and_one_too_long_is_refused(page):
    assert "problem" in await page.do("skip", seconds=365 * DAY)
    await page.do("skip", seconds=28 * DAY)
    await page.do("stop-skipping")
    await page.until(lambda: not page.screen["skipping"])
    assert page.screen["skipped"] < 27 * DAY


async def test_a_skip_to_a_ping_stops_there_though_another_skip_was_under_way(demo, page):
    await page.enter("/tournament create game:befour rounds:1 start:5h")
    await page.tap("enter")
    await page.text("You are in")
    with held_up(demo[0]):
        await page.do("skip", seconds=DAY)
        await page.do("skip-to-ping")
    await page.until(lambda: not page.screen["skipping"])
    assert 4 * HOUR < page.screen["skipped"] < 5 * HOUR


async def test_skips_add_up_to_a_limit_and_one_to_a_ping_gives_way_to_them(demo, page):
    world = demo[0]

    def left():
        return world.skipping.until - world.guild.env.now().timestamp()

    with held_up(world):
        await page.do("skip-to-ping")
        for _ in range(2):
            await page.do("skip", seconds=DAY)
        assert left() == pytest.approx(2 * DAY, abs=HOUR)
        await page.do("skip", seconds=LONGEST_SKIP)
        assert left() == pytest.approx(LONGEST_SKIP, abs=HOUR)


async def test_a_skip_stops_at_once_while_members_are_busy_and_the_next_one_runs(demo, page):
    with held_up(demo[0]):
        await page.do("skip", seconds=DAY)
        await page.do("stop-skipping")
        assert not page.screen["skipping"]
    await page.skip(HOUR)
    assert 0 < page.screen["skipped"] <= HOUR + 1


async def test_no_time_is_skipped_while_a_member_is_in_the_middle_of_a_move(
    demo, page, monkeypatch
):
    world, busy_at_hop = demo[0], []
    advance = world.guild.backend.advance_clock

    def hop(seconds):
        busy_at_hop.append(world.players.tasks.busy)
        advance(seconds)

    monkeypatch.setattr(world.guild.backend, "advance_clock", hop)
    monkeypatch.setattr(players, "QUICK_PAUSE_SECONDS", 0)
    await page.do("deal", game="quartets")
    await page.do("automatic", on=True)
    await page.skip(HOUR)
    await page.control("rematch")
    assert set(busy_at_hop) == {False}


@pytest.mark.slow
async def test_members_play_a_league_over_days_and_never_run_out_of_time(demo, page):
    world = demo[0]
    world.players.quick = False
    world.players.automatic = {member.id for member in world.guild.members[1:3]}
    await page.enter("/tournament league game:befour games:1 days:3")
    card, _ = await page.control("enter")
    await page.do("fill", message=card["id"])
    await page.enter("/tournament begin")
    await page.skip(HOUR)
    assert "won" not in str(page.screen["messages"])
    await page.skip(3 * DAY)
    await page.until(lambda: "podium" in str([m["files"] for m in page.screen["messages"]]))
    said = [arrival.message.content for arrival in world.guild.backend.arrivals.values()]
    assert not any("ran out" in text for text in said)


@pytest.mark.slow
async def test_members_check_in_play_on_time_and_sign_up_for_the_next_weekly_night(demo, page):
    world = demo[0]
    world.players.automatic = {member.id for member in world.guild.members[1:3]}
    await page.enter("/settings timezone:UTC")
    await page.enter("/tournament create game:befour rounds:1 start:1h 7m repeat:True")
    card, first_join = await page.control("enter")
    await page.do("fill", message=card["id"])
    await page.skip(2 * HOUR)
    await page.until(lambda: re.search("(won|shared the win of) tournament 1", str(page.screen)))
    starts_at = int(re.search(r"<t:(\d+):R>", card["text"])[1])
    assert sent_at(await page.text("Table 1")) == pytest.approx(starts_at, abs=60)
    await page.skip(DAY)
    card, join = await page.control("enter")
    assert (join != first_join, "Ben, Cleo" in card["text"]) == (True, True)
