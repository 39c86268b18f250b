"""The health and Prometheus endpoints."""

import asyncio

import aiohttp
import psutil
import pytest
from aiohttp.test_utils import unused_port
from prometheus_client.parser import text_string_to_metric_families

from tests.loopback.helpers import dms_are_current
from tests.rigs.loopback.waiting import PATIENCE, until

pytestmark = pytest.mark.slow


def listening(bot):
    connections = bot.system.net_connections()
    return [tuple(each.laddr) for each in connections if each.status == psutil.CONN_LISTEN]


async def get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


async def figures_at(port):
    families = text_string_to_metric_families((await get(port, "/metrics"))[1])
    return {sample.name: sample.value for family in families for sample in family.samples}


async def health_becomes(port, status):
    async with asyncio.timeout(PATIENCE):
        while True:
            answer = await get(port, "/health")
            if answer[0] == status:
                return answer[1]
            await asyncio.sleep(0.05)


async def test_nothing_listens_unless_a_port_is_set(stage):
    assert listening(await stage.start()) == []


async def test_health_and_metrics_are_served_on_loopback_and_follow_the_bot(stage):
    port = unused_port()
    bot = await stage.start(metrics_port=port)
    assert listening(bot) == [("127.0.0.1", port)]
    await health_becomes(port, 200)

    party = await stage.game()
    await party.move()
    figures = await figures_at(port)
    assert figures["fourfold_open_tables"] == figures["fourfold_shards_online"] == 1
    assert figures["fourfold_changes_total"] == 3
    assert str(party.people[0].id) not in (await get(port, "/metrics"))[1]

    with stage.connect() as holder:
        holder.execute("BEGIN IMMEDIATE")
        assert "database" in await health_becomes(port, 503)
    await health_becomes(port, 200)


async def test_health_fails_until_the_bot_is_connected(stage):
    stage.discord.logins_left = 300
    port = unused_port()
    bot = stage.launch(metrics_port=port)
    await until(lambda: listening(bot))
    assert await get(port, "/health") == (503, "not connected to Discord\n")


async def test_a_quarantine_is_reported_and_not_taken_for_closed_dms(stage):
    port = unused_port()
    bot = await stage.start(metrics_port=port)
    stage.discord.application.quarantined = True

    party = await stage.game(pace="relaxed")

    await until(lambda: "quarantined" in bot.output)
    assert (await figures_at(port))["fourfold_dms_quarantined"] == 1
    await party.move()
    assert stage.rows("SELECT 1 FROM people WHERE told_dms_closed") == []
    stage.discord.application.quarantined = False
    await stage.bot.move_clocks(timers=610)
    await dms_are_current(party)
    assert (await figures_at(port))["fourfold_dms_quarantined"] == 0
