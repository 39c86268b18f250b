"""Whether memory stays flat while game after game is finished."""

import asyncio
from statistics import median

from tests.benchmarks.load.figures import Figure, Meter, megabytes
from tests.rigs.loopback.sights import OVER
from tests.rigs.loopback.waiting import until

TABLES = 12
PLAYED_OUT = 50
WITH_DMS = 8
FLAT = 1.05


async def finished_games(run):
    """Games finished in one process, each with new people: 1 in 50 played out, the rest resigned"""
    count = run.scaled(10_000)
    numbers, memory = iter(range(count)), []
    async with run.stage() as stage:
        bot = await run.start(stage)
        meter = Meter(bot)
        people = [[stage.discord.add_user() for _ in range(3)] for _ in range(count)]
        # With DMs for all, this would take half an hour at 50 requests a second.
        with stage.connect() as connection:
            quiet = [(each.id,) for n in range(count) if n % WITH_DMS > 1 for each in people[n]]
            connection.execute("BEGIN")
            connection.executemany("INSERT INTO people (user_id, wants_dms) VALUES (?, 0)", quiet)
            connection.commit()

        async def keep_playing():
            party = await stage.party()
            for number in numbers:
                party.game = ("befour", "quartets")[number % 2]
                party.people = people[number][: 2 + number % 2]
                await _finish(party, played_out=number // 2 % PLAYED_OUT == 0)
                memory.append(megabytes(bot.system))

        await asyncio.gather(*(keep_playing() for _ in range(TABLES)))
        await until(stage.is_settled, 900, every=0.5)
        ((finished,),) = stage.rows("SELECT count(*) FROM games WHERE phase = 'finished'")
        cores = meter.figure()

    tenths = [median(memory[n * count // 10 : (n + 1) * count // 10]) for n in range(10)]
    yield Figure("games finished", f"{finished:,}")
    yield Figure(
        "memory in each tenth of the run", " ".join(f"{each:.0f}" for each in tenths) + " MB"
    )
    yield Figure(
        "memory in the last tenth",
        f"{tenths[-1]:.0f} MB",
        f"{tenths[1]:.0f} MB in the second",
        "within 5%",
        tenths[-1] <= tenths[1] * FLAT,
    )
    yield cores


async def _finish(party, *, played_out):
    await party.start()
    await (party.play_out() if played_out else party.move())
    for person in () if played_out else party.people[1:]:
        await (await party.command(person, "leave")).answered()
    await party.until(lambda: party.shows(OVER))
