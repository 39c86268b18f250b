"""Starting up with ten thousand games open."""

import asyncio
import time
from random import Random

from bot.games.registry import GAMES
from tests.benchmarks.load import seeding
from tests.benchmarks.load.figures import Figure, megabytes
from tests.rigs.loopback.messages import Message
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

        parties = await _seed(stage, count)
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
    await party.command(party.people[0], subcommand)
    return await party.until(lambda: party.shows(phase))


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


async def _seed(stage, count):
    rng, parties, positions = Random(0), [], []
    while len(positions) < 240:
        game = GAMES[("befour", "quartets")[len(positions) % 2]]
        people = [
            stage.discord.add_user() for _ in range(rng.randint(game.min_seats, game.max_seats))
        ]
        if (match := seeding.played(game.key, people, rng.randrange(45), rng)).table.is_open:
            positions.append(match)
    async with seeding.opened(stage.database) as database:
        for number in range(count):
            match = positions[number % len(positions)]
            party = await stage.party(match.table.game, len(match.table.seats), guild=number // 10)
            message = Message.post(party.channel, {"content": "The table before the restart"})
            await seeding.store(database, match, party.channel, party.people, message.id)
            parties.append(party)
    return parties
