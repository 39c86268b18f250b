import asyncio

from bot.budget import Budget, Priority


async def test_a_table_goes_before_every_dm_that_was_already_waiting():
    budget, served = Budget(), []

    async def request(priority):
        await budget.take(priority)
        served.append(priority)

    await asyncio.gather(*map(request, [Priority.DM] * 10 + [Priority.TIDYING, Priority.TABLE]))
    assert served[-4:] == [Priority.DM] * 4
    assert served.index(Priority.TABLE) < served.index(Priority.TIDYING)


async def test_a_request_that_gave_up_waiting_costs_nothing():
    budget = Budget(share=0.25)
    await budget.take(Priority.DM)
    impatient = asyncio.create_task(budget.take(Priority.DM))
    await asyncio.sleep(0)
    impatient.cancel()
    await budget.take(Priority.DM)
    assert budget.spent == 2 + (not impatient.cancelled())
