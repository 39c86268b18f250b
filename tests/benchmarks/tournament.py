"""A tournament of 200 on the loopback Discord: `python -m tests.benchmarks.tournament`.

Discord allows 50 requests a second in all, and 5 sends or edits in 5 s in each channel. Robots play
every game out. Meanwhile, in other servers, eight tables keep moving and a new game is dealt every
two seconds, to show what the tournament costs them.
"""

import argparse
import asyncio
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from random import Random

import numpy as np

from bot.games.registry import GAMES
from bot.tournaments.seating import table_sizes
from tests.rigs.loopback.buckets import Buckets
from tests.rigs.loopback.nights import Night
from tests.rigs.loopback.robots import ThwartedError
from tests.rigs.loopback.sights import OVER
from tests.rigs.loopback.stage import Stage
from tests.rigs.loopback.waiting import until

BYSTANDERS = 8
BASELINE_SECONDS = 30
LONGEST_WAIT = 900


class Run:
    def __init__(self, stage, think):
        self.stage = stage
        self.phase = "warming up"
        self.waits = defaultdict(list)
        self.thwarted = 0
        self._think = think
        self._rng = Random(1)

    async def play(self, party, timed=None):
        while await party.next_turn():
            await asyncio.sleep(self._rng.uniform(0, 2 * self._think))
            try:
                choice = await party.choose_by_taps()
                phase, began = self.phase, time.monotonic()
                await party.send(choice)
                await party.shown(choice)
            except (ThwartedError, TimeoutError):
                self.thwarted += 1
            else:
                self.waits[timed or "a move in the tournament", phase].append(
                    time.monotonic() - began
                )

    async def keep_moving(self, guild):
        while True:
            await self.play(await self.stage.game(guild=guild), "a move elsewhere")

    async def keep_dealing(self):
        while True:
            party = await (await self.stage.party(guild=1)).open()
            await party.join(party.people[1])
            phase, began = self.phase, time.monotonic()
            await party.begin()
            await until(lambda party=party: all(map(party.dms_of, party.people)), LONGEST_WAIT)
            self.waits["a first DM elsewhere", phase].append(time.monotonic() - began)
            await party.command(party.people[0], "leave")
            await party.until(lambda party=party: party.shows(OVER))
            await asyncio.sleep(2)

    async def play_round(self, night, tables, since):
        """`since` is the Begin tap, or the end of the last game. Gives the end of this round's."""
        old, games = set(night.threads), {}
        await until(lambda: len(night.threads) > len(old), LONGEST_WAIT, 0.05)
        self.phase, first = "opening", time.monotonic()
        while len(games) < tables:
            for thread in set(night.dealt) - old - set(games):
                party = night.party_in(thread)
                games[thread] = party, asyncio.create_task(self.play(party))
            await asyncio.sleep(0.1)
        opened = time.monotonic()
        await until(
            lambda: all(t.done() or all(map(p.dms_of, p.people)) for p, t in games.values()),
            LONGEST_WAIT,
            0.2,
        )
        self.phase, dealt = "playing", time.monotonic()
        print(
            f"{tables} tables: first thread after {first - since:.1f} s, all open after "
            f"{opened - since:.1f} s, all DMs after {dealt - since:.1f} s",
            flush=True,
        )
        await asyncio.gather(*(task for _, task in games.values()))
        return time.monotonic()


async def measure(folder, game, players, rounds, think, thread_limit):
    async with Stage.set_up(folder, checked=False, channel_limit=(5, 5)) as stage:
        rest, run = stage.discord.rest, Run(stage, think)
        rest.thread_limit = thread_limit and Buckets(*thread_limit)
        await stage.start()
        night = await Night(stage.discord, stage.discord.guilds[0], game, players).open(rounds)
        others = [run.keep_moving(2 + n % 4) for n in range(BYSTANDERS)] + [run.keep_dealing()]
        others = [asyncio.create_task(each) for each in others]
        await asyncio.sleep(5)
        run.phase = "before"
        await asyncio.sleep(BASELINE_SECONDS)
        since = time.monotonic()
        await night.begin()
        for _ in range(rounds):
            since = await run.play_round(night, len(table_sizes(players, GAMES[game])), since)
        await until(lambda: night.is_over)
        for task in others:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task
        for (what, phase), waits in sorted(run.waits.items()):
            middle, high = np.percentile(waits, (50, 95)) * 1000
            print(f"{what:26}{phase:11}{len(waits):5}: median {middle:5.0f} ms, 95% {high:5.0f} ms")
        print(f"busiest second: {rest.busiest_second} requests; 429s: {rest.statuses[429]}")
        print(f"moves that had to be tried again: {run.thwarted}; complaints: {stage.complaints()}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, default="befour")
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--think", type=float, default=2, help="a robot's mean seconds a move")
    parser.add_argument(
        "--thread-limit", type=int, nargs=2, metavar=("THREADS", "SECONDS"), help="by default none"
    )
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(folder, **vars(parser.parse_args())))


if __name__ == "__main__":
    main()
