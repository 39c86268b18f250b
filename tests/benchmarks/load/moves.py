"""What a move costs in CPU and in requests, over whole games with their lobbies and endings."""

import asyncio
import itertools

from bot.games.registry import GAMES
from tests.benchmarks import drawing
from tests.benchmarks.load.figures import Figure, Meter, cpu_seconds
from tests.rigs.loopback.waiting import until

TABLES = 12
PAUSE = 0.7  # Slow enough for every DM to go out, so that none is saved by being replaced.
REQUEST_TARGETS = {"befour": 1.0, "quartets": 2.5}


async def moves(run):
    """One whole move by a person: storage, pictures and DMs, with its share of lobby and ending"""
    baseline = drawing.measure()["baseline_ms"]
    async with run.stage() as stage:
        meter = Meter(await run.start(stage))
        await _play(stage, "befour", typed=False, pause=0)
        await _play(stage, "quartets", typed=False, pause=0)
        for game, typed in itertools.product(REQUEST_TARGETS, (False, True)):
            cpu, counted, requests = await _play(stage, game, typed=typed, pause=PAUSE)
            name = f"{game} by {'command' if typed else 'taps'}"
            yield Figure(
                f"{name}: CPU",
                f"{cpu:.1f} ms, {cpu / baseline:.2f} of it",
                f"{baseline:.1f} ms, Pillow's defaults",
                "0.4, aim 0.25",
                cpu <= 0.4 * baseline,
            )
            yield Figure(
                f"{name}: counted requests",
                f"{counted:.2f}",
                f"{requests:.2f} with the exempt ones",
                f"{REQUEST_TARGETS[game]}",
                counted <= REQUEST_TARGETS[game],
            )
        yield meter.figure()


async def _play(stage, game, *, typed, pause):
    """Gives milliseconds of CPU, counted requests and all requests, for each move."""
    rest, rules = stage.discord.rest, GAMES[game]
    sizes = itertools.cycle(range(rules.min_seats, rules.max_seats + 1))

    def gauges():
        return 1000 * cpu_seconds(stage.bot.system), rest.counted, rest.statuses.total()

    async def whole_game(number, seats):
        await asyncio.sleep(number * pause * 0.42)
        party = await stage.game(game, seats)
        while await party.next_turn():
            await asyncio.sleep(pause)
            await party.move(typed=typed)
        return len(stage.moves(party))

    before = gauges()
    made = sum(await asyncio.gather(*(whole_game(n, next(sizes)) for n in range(TABLES))))
    await until(stage.is_settled)
    return [(now - then) / made for now, then in zip(gauges(), before, strict=True)]
