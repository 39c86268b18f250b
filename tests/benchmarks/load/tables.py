"""A thousand live tables: steadily, with computers among them, and faster until something gives."""

import time

from tests.benchmarks.load.figures import Figure, megabytes, ms, percentile

INTERVAL = 20
RAMP = (1.5, 2, 3, 4, 5, 6, 8, 12)
KEEPING_UP = 0.8
SOLO_SHARE = 0.3


async def steady(run):
    """Live tables, half of each game, a move every 20 s at each, 50 requests a second enforced"""
    crowd = await run.crowd()
    alone = await crowd.play(crowd.parties[:10], 2, 10)
    await crowd.settle()
    tally = await crowd.play(crowd.parties, INTERVAL, run.scaled(300))
    yield Figure("tables", f"{len(crowd.parties):,} for {tally.seconds:.0f} s")
    for figure in _figures(crowd, tally, alone):
        yield figure


async def computers(run):
    """The same, with 30% of the tables one person against easy, medium or hard computers"""
    crowd = await run.crowd()
    people = list(crowd.parties)
    alone = await crowd.play(people[:10], 2, 10)
    solo = await crowd.seat(int(len(people) * SOLO_SHARE), solo=True)
    del crowd.parties[len(people) :]
    await crowd.settle()
    tally = await crowd.play(people[len(solo) :] + solo, INTERVAL, run.scaled(100))
    for figure in _figures(crowd, tally, alone):
        yield figure
    gaps = tally.computer_gaps
    yield Figure("moves by computers", f"{len(gaps) / tally.seconds:.0f} a second")
    yield Figure("a computer's move, median / 99%", _spread(gaps), "2,500 ms, its set pause")
    yield Figure("memory of the worker", f"{megabytes(*crowd.stage.bot.workers()):.0f} MB")


async def ramp(run):
    """The same tables moving faster, 30 s a step, until the bot is well behind"""
    crowd = await run.crowd()
    await crowd.settle()
    for factor in RAMP:
        tally = await crowd.play(crowd.parties, INTERVAL / factor, run.scaled(30))
        asked, made = len(crowd.parties) * factor / INTERVAL, len(tally.posts) / tally.seconds
        yield Figure(
            f"{asked:.0f} moves a second asked for", f"{made:.0f} made; {_step(crowd, tally)}"
        )
        if made < asked * KEEPING_UP:
            break
    tally = await crowd.play(crowd.parties, 0.1, 0.1)
    yield Figure(
        "every table at the same moment", f"{len(tally.posts)} made; {_step(crowd, tally)}"
    )
    stopped = time.monotonic()
    await crowd.settle()
    yield Figure("all tables and DMs caught up after", f"{time.monotonic() - stopped:.0f} s")
    stored = dict(crowd.stage.rows("SELECT id, json_array_length(moves) FROM games"))
    lost = sum(stored[table_id] < shown for table_id, shown in crowd.shown_moves.items())
    behind = sum(
        party.table.move_number != stored[party.table.table_id]
        for party in crowd.parties
        if party.on_turn
    )
    yield Figure("tables with a shown move lost", f"{lost}", "", "0", not lost)
    yield Figure("tables left behind their game", f"{behind}", "", "0", not behind)


def _step(crowd, tally):
    busy = tally.busy_notices / max(1, len(tally.posts))
    return (
        f"posted in {_spread(tally.posts)}; {tally.missed} interactions missed; "
        f"DMs in {_spread(tally.dms)}; {busy:.0%} say busy; {tally.over_the_limit} 429s; "
        f"{megabytes(crowd.stage.bot.system):.0f} MB; {_cores(tally)}"
    )


def _figures(crowd, tally, alone):
    slowest = percentile(tally.posts, 0.99)
    sent = len(tally.answers) + tally.missed
    return [
        Figure("moves by people", f"{len(tally.posts) / tally.seconds:.1f} a second"),
        Figure(
            "interactions that missed 3 s", f"{tally.missed} of {sent:,}", "", "0", not tally.missed
        ),
        Figure("slowest answer", ms(max(tally.answers)), f"{ms(max(alone.answers))}, ten tables"),
        Figure(
            "table posted, median / 99%",
            _spread(tally.posts),
            f"{_spread(alone.posts)}, ten tables",
            "1 s at 99%",
            slowest <= 1,
        ),
        Figure("counted requests", f"{tally.counted / tally.seconds:.1f} a second", "50 allowed"),
        Figure("refused as over the limit", f"{tally.over_the_limit}"),
        Figure(
            "hand updated by DM, median / 99%",
            _spread(tally.dms),
            f"{_spread(alone.dms)}, ten tables",
        ),
        Figure("tables that say the bot is busy", f"{tally.busy_notices / len(tally.posts):.0%}"),
        Figure("memory", f"{megabytes(crowd.stage.bot.system):.0f} MB"),
        Figure("cores in use", _cores(tally)),
    ]


def _spread(seconds):
    return f"{ms(percentile(seconds, 0.5)).removesuffix(' ms')} / {ms(percentile(seconds, 0.99))}"


def _cores(tally):
    return ", ".join(f"{name} {cores:.2f}" for name, cores in tally.cores.items())
