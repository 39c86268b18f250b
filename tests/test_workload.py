import asyncio

from bot.workload import Work, Workload


async def started_in_order(workload, works):
    started = []

    async def start(name, work):
        await workload.admit(work)
        started.append(name)

    return started, [asyncio.create_task(start(*each)) for each in works.items()]


async def test_one_piece_starts_in_each_pass_and_begun_work_goes_first():
    works = {"a": Work.NEW, "b": Work.NEW, "c": Work.IN_A_PANEL, "d": Work.NEW, "e": Work.DRAWING}
    started, _tasks = await started_in_order(Workload(), works)
    for _ in range(20):
        before = len(started)
        await asyncio.sleep(0)
        assert len(started) <= before + 1
    assert started == ["a", "e", "c", "b", "d"]


async def test_work_that_is_cancelled_while_it_waits_holds_up_no_other():
    workload = Workload()
    started, tasks = await started_in_order(workload, dict.fromkeys("abc", Work.NEW))
    await asyncio.sleep(0)
    tasks[1].cancel()
    await asyncio.wait(tasks)
    assert (started, workload.wait_seconds) == (["a", "c"], 0)
