import asyncio
from unittest.mock import Mock

import pytest

from bot.messages import sending
from bot.messages.api import DiscordApi
from bot.messages.budget import Budget, Priority


class Requests:
    """Requests through a budget, on a clock that moves only when told to."""

    def __init__(self, monkeypatch, share):
        loop, self.now = asyncio.get_running_loop(), 0.0
        self.loop_is_behind = 0.0
        monkeypatch.setattr(loop, "time", lambda: self.now - self.loop_is_behind)
        self.budget, self.sent = Budget(share, lambda: self.now), []

    def ask(self, priority, name=None, answer=None):
        async def request():
            async with self.budget.slot(priority, name):
                self.sent.append(name or priority)
                if answer:
                    await answer.wait()

        return asyncio.create_task(request())

    async def after(self, seconds):
        self.now += seconds
        for _ in range(10):
            await asyncio.sleep(0)
        sent, self.sent = self.sent, []
        return sent


@pytest.fixture
def requests(monkeypatch):
    return lambda share=1.0: Requests(monkeypatch, share)


async def test_no_second_sees_more_than_48_and_tables_need_not_wait_for_dms(requests):
    line = requests()
    waiting = [line.ask(Priority.DM) for _ in range(100)]
    assert await line.after(0) == [Priority.DM] * 44
    waiting += [line.ask(Priority.TABLE) for _ in range(5)]
    assert await line.after(1) == [Priority.TABLE] * 4
    assert await line.after(0.05) == [Priority.TABLE] + [Priority.DM] * 39


async def test_a_slot_is_held_for_a_true_second_when_the_loops_time_is_stale(requests):
    line = requests(share=1 / 48)
    line.loop_is_behind = 0.6
    waiting = [line.ask(Priority.TABLE, name) for name in ("first", "second")]
    assert await line.after(0) == ["first"]
    line.loop_is_behind = 0
    assert await line.after(0.9) == []
    assert await line.after(0.2) == ["second"]
    await asyncio.gather(*waiting)


async def test_those_who_need_a_dm_most_get_it_first(requests):
    line = requests(share=1 / 48)
    line.ask(Priority.TABLE)
    for name in ("idle", "now on turn"):
        line.ask(Priority.BACKGROUND, name)
    line.ask(Priority.DM, "was asked")
    await line.after(0)
    line.budget.promote("now on turn", Priority.URGENT_DM)
    order = [await line.after(1.1) for _ in range(3)]
    assert order == [["now on turn"], ["was asked"], ["idle"]]


async def test_a_slow_answer_keeps_its_slot_until_a_second_after_it(requests):
    line, answer = requests(share=1 / 48), asyncio.Event()
    line.ask(Priority.TABLE, "slow", answer)
    line.ask(Priority.TABLE, "next")
    assert [await line.after(0), await line.after(2)] == [["slow"], []]
    answer.set()
    assert [await line.after(seconds) for seconds in (0, 1, 0.05)] == [[], [], ["next"]]


async def test_a_request_that_gave_up_waiting_costs_nothing(requests):
    line = requests(share=1 / 48)
    tasks = [line.ask(Priority.DM, name) for name in ("first", "impatient", "last")]
    await line.after(0)
    tasks[1].cancel()
    assert (await line.after(1.1), line.budget.spent) == (["last"], 2)


async def test_booked_tables_take_half_the_slots_so_that_nobody_else_waits(requests):
    line = requests()
    for priority in [Priority.BOOKED] * 100:
        line.ask(priority)
    assert len(await line.after(0)) == 24
    for _ in range(20):
        line.ask(Priority.DM)
    assert (await line.after(0), line.budget.backlog_seconds) == ([Priority.DM] * 20, 0)
    assert await line.after(1.1) == [Priority.BOOKED] * 24


async def test_booked_tables_open_however_many_dms_are_waiting(requests):
    line = requests()
    for priority in [Priority.URGENT_DM] * 200 + [Priority.BOOKED] * 20:
        line.ask(priority)
    await line.after(0)
    for _ in range(2):
        assert await line.after(1.1) == [Priority.BOOKED] * 6 + [Priority.URGENT_DM] * 38


@pytest.mark.parametrize("way", ["send", "edit"])
@pytest.mark.parametrize("stall", [4.9, 20])
async def test_posts_that_a_stalled_disk_held_up_do_not_all_go_out_at_once(
    requests, monkeypatch, way, stall
):
    line, disk, answer = requests(), asyncio.Event(), asyncio.Event()
    api = DiscordApi(Mock(), line.budget)

    async def request(*_, **__):
        line.sent.append(way)
        await answer.wait()

    monkeypatch.setattr(sending, way, request)
    arguments = (disk.wait, Priority.TABLE, 1) if way == "send" else (1, disk.wait, Priority.TABLE)
    waiting = [asyncio.create_task(getattr(api, way)(Mock(), *arguments)) for _ in range(200)]
    for seconds in (0, *[stall / 7] * 7):
        assert await line.after(seconds) == []
    disk.set()
    assert len(await line.after(0) + await line.after(0.9)) <= 48
    answer.set()
    for _ in range(12):
        assert len(await line.after(1.1)) <= 48
    assert all(each.done() for each in waiting)
