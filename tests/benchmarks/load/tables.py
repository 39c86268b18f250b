"""Thousands of live tables, with a move by taps every 20 s at each."""

import asyncio
from contextlib import asynccontextmanager

from bot.text.language import tags
from tests.benchmarks.load.crowd import Crowd
from tests.benchmarks.load.figures import Figure, megabytes, ms, percentile

INTERVAL = 20
TABLES_A_SERVER = 5
SOLO_SHARE = 0.3
CHAT_SHARE = 0.25
READERS = {"dealt": "a new deal", "asked": "the player asked", "asker": "the asker"}


async def steady(run):
    """Live tables in quiet channels"""
    async with _crowd(run, 2500) as crowd:
        tally = await _play(run, crowd, 300)
        for figure in (*_figures(crowd, tally), *_dm_figures(tally)):
            yield figure


async def chat(run):
    """The same, with chat burying the table before one move in four"""
    async with _crowd(run, 2500, chat=CHAT_SHARE) as crowd:
        for figure in _figures(crowd, await _play(run, crowd, 60)):
            yield figure


async def dms(run):
    """As many live tables as the token has requests for every DM of"""
    async with _crowd(run, 1000) as crowd:
        tally = await _play(run, crowd, 120)
        for figure in (*_figures(crowd, tally), *_dm_figures(tally, within=1)):
            yield figure


async def computers(run):
    """With 30% of the tables one person against easy, medium or hard computers"""
    async with _crowd(run, 1000, solo=SOLO_SHARE) as crowd:
        for figure in _figures(crowd, await _play(run, crowd, 60)):
            yield figure
        yield Figure("memory of the worker", f"{megabytes(*crowd.stage.bot.workers()):.0f} MB")


async def languages(run):
    """Tables in every language by turns, beside a second bot whose tables are all in English"""
    async with _crowd(run, 650) as english, _crowd(run, 650, locales=tags()) as mixed:
        # At the same time, so that both meet the same noise.
        one, many = await asyncio.gather(*(_play(run, each, 90) for each in (english, mixed)))
    rise, more = many.cpu / one.cpu - 1, many.megabytes - one.megabytes
    yield Figure("languages", f"{len(tags())}")
    yield Figure("CPU for a move", f"{ms(many.cpu)}, {rise:+.0%}", ms(one.cpu), "+10%", rise < 0.1)
    yield Figure("most memory", f"{more:+.0f} MB", f"{one.megabytes:.0f} MB", "+50 MB", more < 50)


async def overload(run):
    """Twice the tables that the bot can carry"""
    async with _crowd(run, 6000) as crowd:
        for figure in _figures(crowd, await _play(run, crowd, 60), in_time=False):
            yield figure
        stored = dict(crowd.stage.rows("SELECT id, json_array_length(moves) FROM games"))
        lost = sum(stored[table_id] < shown for table_id, shown in crowd.shown_moves.items())
        yield Figure("tables with a shown move lost", f"{lost}", "", "0", not lost)
        behind = sum(
            party.table.move_number != stored[party.table.table_id]
            for party in crowd.parties
            if party.on_turn
        )
        yield Figure("tables left behind their game", f"{behind}", "", "0", not behind)


@asynccontextmanager
async def _crowd(run, count, *, solo=0.0, chat=0.0, locales=("en-US",)):
    count = run.tables or run.scaled(count)
    async with run.stage(guilds=max(1, count // TABLES_A_SERVER)) as stage:
        crowd = Crowd(stage, chat=chat)
        await crowd.seed(count - int(count * solo), locales)
        await crowd.add_solo(int(count * solo))
        await run.start(stage)
        yield crowd


async def _play(run, crowd, seconds):
    """Every table has had its first move since the start before the timing begins."""
    return await crowd.play(INTERVAL, run.seconds or run.scaled(seconds), warm_up=INTERVAL)


def _figures(crowd, tally, *, in_time=True):
    rate, moves = tally.made / tally.seconds, len(tally.posts)
    prompt = percentile(tally.posts, 0.99) <= 1
    missed, memory = f"{tally.missed} of {tally.interactions:,}", tally.megabytes
    return [
        Figure("tables", f"{len(crowd.parties):,} for {tally.seconds:.0f} s"),
        Figure("moves by people", f"{rate:.1f} a second", f"{len(crowd.parties) / INTERVAL} due"),
        Figure("interactions that missed 3 s", missed, "", "0", not tally.missed),
        Figure("turns that came to nothing", f"{tally.refused}", "", "0", not tally.refused),
        Figure("429s", f"{tally.too_many}", "", "0", not tally.too_many),
        Figure("slowest first answer", ms(max(tally.answers))),
        Figure("first tap to panel, median / 99%", _spread(tally.panels)),
        Figure(
            "move's tap to table, median / 99%",
            _spread(tally.posts),
            *(("", "1 s at 99%", prompt) if in_time else ()),
        ),
        Figure("tables that say the bot is busy", f"{tally.busy_notices / moves:.0%}"),
        Figure("pings", f"{tally.pings / tally.made:.2f} a move"),
        Figure("requests", f"{tally.requests / tally.made:.1f} a move"),
        Figure("counted requests", f"{tally.counted / tally.seconds:.1f} a second", "50 allowed"),
        Figure("CPU", f"{ms(tally.cpu)} a move"),
        Figure("most memory", f"{memory:.0f} MB", *(("", "400 MB", memory <= 400) * in_time)),
        Figure("cores in use", ", ".join(f"{who} {n:.2f}" for who, n in tally.cores.items())),
    ]


def _dm_figures(tally, within=None):
    every = [seconds for reader in READERS for seconds in tally.dms[reader]]
    target = ("", f"{within} s at 99%", percentile(every, 0.99) < within) if within else ()
    return [
        Figure("DMs, median / 99%", _spread(every), *target),
        *(Figure(f"  for {who}", _spread(tally.dms[reader])) for reader, who in READERS.items()),
    ]


def _spread(seconds):
    return f"{ms(percentile(seconds, 0.5)).removesuffix(' ms')} / {ms(percentile(seconds, 0.99))}"
