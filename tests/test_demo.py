"""`fourfold demo`, as its page sees it."""

import asyncio
import json
import os
import re
import sys

import aiohttp

from bot.config import Settings
from bot.demo import run
from bot.demo.simulation import Simulation
from bot.tables.thinker import Thinker


def browser(address):
    url, capability = re.search(r"(http://127\.0\.0\.1:\d+)/#(\S+)", address).groups()
    headers = {"X-Simcord-Capability": capability, "Origin": url}
    return aiohttp.ClientSession(url, headers=headers, raise_for_status=True)


async def test_the_demo_serves_its_page_on_loopback_and_keeps_nothing(tmp_path):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "demo", "--no-browser"),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
        env=os.environ | {"FOURFOLD_DATABASE": str(tmp_path / "real.db"), "TMPDIR": str(tmp_path)},
    )
    try:
        async with browser((await process.stdout.readline()).decode()) as page:
            assert "Welcome to the" in await (await page.post("/api/pages", json={})).text()
            assert "behave as Discord does" in await (await page.get("/app.js")).text()
    finally:
        process.terminate()
        _, errors = await process.communicate()
    assert (process.returncode, errors.decode(), os.listdir(tmp_path)) == (0, "", [])


async def test_a_computers_move_and_your_own_dm_arrive_without_a_refresh(tmp_path):
    settings = Settings.model_construct(database=tmp_path / "demo.db", computer_pause=0.3)
    simulation, stopping = Simulation(settings, Thinker()), asyncio.Event()
    await simulation.start()
    channel, (ann, ben, *_) = run.furnish(simulation.env)
    await ann.slash(channel, "befour start", computers=1)
    await ben.slash(channel, "befour join")
    await ann.slash(channel, "befour begin")
    await ann.slash(channel, "befour place", square="d4")
    async with simulation.page(channel, [ann, ben], 0) as preview, browser(preview.url) as page:
        opened = await (await page.post("/api/pages", json={})).json()
        page.headers["X-Simcord-Context"] = opened["context"]["id"]
        running = asyncio.create_task(run.keep_current(simulation, preview, stopping))
        for _ in range(600):
            shown = (await (await page.get("/api/state")).json())["messages"].values()
            if "Pip put" in json.dumps(list(shown)):
                break
            await asyncio.sleep(0.1)
        stopping.set()
        await running
    await simulation.stop()
    assert "Pip put" in json.dumps(list(shown))
    assert sum("Your secret color" in json.dumps(message) for message in shown) == 1
