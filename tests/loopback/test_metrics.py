"""The health and Prometheus endpoints."""

import asyncio

import aiohttp
import psutil
from aiohttp.test_utils import unused_port
from prometheus_client.parser import text_string_to_metric_families

from tests.rigs.loopback.waiting import PATIENCE, until


def listening(bot):
    connections = bot.system.net_connections()
    return [tuple(each.laddr) for each in connections if each.status == psutil.CONN_LISTEN]


async def get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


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
    _, text = await get(port, "/metrics")
    figures = {
        sample.name: sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    assert figures["fourfold_open_tables"] == figures["fourfold_shards_online"] == 1
    assert figures["fourfold_changes_total"] == 3
    assert str(party.people[0].id) not in text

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
