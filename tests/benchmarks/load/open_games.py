"""Starting up with ten thousand games open."""

import asyncio
import time

from tests.benchmarks.load.crowd import Crowd
from tests.benchmarks.load.figures import Figure, megabytes
from tests.rigs.loopback.sights import LOBBY, PLAYING

QUIET_SECONDS = 10
SHOW = {"befour": "board", "quartets": "table"}


async def open_games(run):
    """Open games at start-up, ten to a server"""
    count = run.scaled(10_000)
    async with run.stage(guilds=count // 10) as stage:
        # A first start registers the commands and uploads the emoji, which no later one does.
        await run.start(stage)
        await asyncio.sleep(3)
        await stage.bot.stop()
        newcomers = await stage.party()
        empty = await _start(run, stage, newcomers, "start", LOBBY)
        await stage.bot.stop()

        crowd = Crowd(stage)
        await crowd.seed(count, ("en-US",))
        parties = crowd.parties
        full = await _start(run, stage, parties[-1], SHOW[parties[-1].game], PLAYING)
        gate = asyncio.Semaphore(12)

        async def use(party):
            async with gate:
                await _ask(party, SHOW[party.game], PLAYING)

        await asyncio.gather(*map(use, parties[:-1]))
        used = megabytes(stage.bot.system)

    def row(name, key, unit, target="", met=None):
        return Figure(
            name, unit.format(full[key]), f"{unit.format(empty[key])}, no games", target, met
        )

    yield Figure("open games", f"{count:,}")
    yield row("from launch to connecting", "launch", "{:.1f} s")
    yield row("from connecting to a table posted", "answer", "{:.2f} s", "5 s", full["answer"] <= 5)
    calm = full["requests"] <= empty["requests"] + 1
    yield row(
        f"counted requests in the first {QUIET_SECONDS} s", "requests", "{}", "no flood", calm
    )
    yield row("memory after start-up", "memory", "{:.0f} MB", "300 MB", full["memory"] < 300)
    yield Figure("memory once every game has been used", f"{used:.0f} MB", "", "300 MB", used < 300)


async def _ask(party, subcommand, phase):
    old = party.table and party.table.message
    await party.command(party.people[0], subcommand)
    return await party.until(lambda: (new := party.shows(phase)) and new.message is not old and new)


async def _start(run, stage, party, subcommand, phase):
    counted, launched = stage.discord.rest.counted, time.monotonic()
    bot = await run.start(stage)
    connected = stage.discord.gateway.connected[0].opened_at
    table = await _ask(party, subcommand, phase)
    await asyncio.sleep(QUIET_SECONDS)
    return {
        "launch": connected - launched,
        "answer": table.message.changed_at - connected,
        "requests": stage.discord.rest.counted - counted,
        "memory": megabytes(bot.system),
    }
