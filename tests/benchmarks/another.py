"""A crowd taps Another at once while tables play: `python -m tests.benchmarks.another`.

On the loopback Discord, robots keep tables moving, against each other and against `hard`. Each of
the crowd picks a game and a difficulty at random, and reads one of the bot's languages. The first
wave finds no puzzle in stock. The later ones are of new people, who are mostly served from it, so
the first is told apart. Calm spells and waves take turns, so that both meet the same machine.
"""

import argparse
import asyncio
import tempfile
import time
from collections import defaultdict
from random import Random

import numpy as np

from bot.games.puzzles import GRADES
from bot.puzzles.puzzle import PUZZLES
from bot.text.language import tags
from tests.rigs.loopback.robots import ThwartedError
from tests.rigs.loopback.sights import OVER
from tests.rigs.loopback.stage import Stage
from tests.rigs.loopback.waiting import until

LONGEST_WAIT = 300
CALM, STOCKING = "calm", "while stocking up after"
FIRST_WAVE, WAVE = "in the first wave", "in the later waves"

PANEL, REPLY = "opening a turn's panel", "a move and hard's reply"


class Run:
    def __init__(self, stage, think):
        self.stage = stage
        self.phase = None
        self.waits = defaultdict(list)
        self.thwarted = self.unanswered = 0
        self._think = think
        self._rng = Random(1)

    async def keep_playing(self, number, *, against_computer):
        game, guild = list(PUZZLES)[number % 2], 1 + number % 5
        while True:
            if against_computer:
                party = await self._against_hard(guild)
            else:
                party = await self.stage.game(game, guild=guild)
            party.patience = LONGEST_WAIT
            while await party.next_turn():
                await asyncio.sleep(self._rng.uniform(0, 2 * self._think))
                try:
                    await self._move(party, against_computer)
                except (ThwartedError, TimeoutError):
                    self.thwarted += 1

    async def _against_hard(self, guild):
        party = await self.stage.party("befour", 1, guild=guild)
        return await party.start(computers=1, level="hard")

    async def _move(self, party, against_computer):
        phase, began = self.phase, time.monotonic()
        choice = await party.choose_by_taps()
        self.waits[PANEL, phase].append(time.monotonic() - began)
        phase, began = self.phase, time.monotonic()
        await party.send(choice)
        await party.shown(choice)
        if against_computer:
            number = choice.table.move_number + 1
            await party.until(lambda: party.shows(OVER) or party.table.move_number > number)
        what = REPLY if against_computer else "a move"
        self.waits[what, phase].append(time.monotonic() - began)

    async def solver(self, channel):
        discord = self.stage.discord
        person = discord.add_user(locale=self._rng.choice(tags()))
        screen = await (await discord.command(person, channel, "daily")).private_reply()
        await discord.click(person, screen, "ff:extras")
        await until(lambda: screen.controls("ff:another:"))
        return person, screen

    async def tap_another(self, person, screen):
        """Gives the seconds until the puzzle is shown."""
        control = self._rng.choice(screen.controls("ff:anotherat:"))
        grade, began = str(self._rng.choice(GRADES)), time.monotonic()
        tap = await self.stage.discord.click(person, screen, control, grade)
        await screen.channel.until(lambda: screen.attachments, LONGEST_WAIT)
        self.unanswered += tap.answer is None
        return time.monotonic() - began

    async def wave(self, phase, people, calm_seconds):
        """Gives each person's wait."""
        discord, bot, self.phase = self.stage.discord, self.stage.bot, None
        crowd = [await self.solver(discord.add_channel(discord.guilds[0])) for _ in range(people)]
        workers, self.phase = len(bot.workers()), CALM
        await asyncio.sleep(calm_seconds)
        self.phase = phase
        waits = await asyncio.gather(*(self.tap_another(*each) for each in crowd))
        self.phase = STOCKING
        await until(lambda: len(bot.workers()) <= workers, LONGEST_WAIT, 0.5)
        return waits


def spread(seconds):
    middle, high, worst = np.percentile(seconds, (50, 95, 100)) * 1000
    return f"{len(seconds):5}: median {middle:5.0f} ms, 95% {high:5.0f} ms, worst {worst:5.0f} ms"


async def measure(folder, people, tables, computers, waves, calm, think):
    async with Stage.set_up(folder, checked=False) as stage:
        run = Run(stage, think)
        await stage.start()
        async with asyncio.TaskGroup() as group:
            playing = [
                group.create_task(run.keep_playing(number, against_computer=number < computers))
                for number in range(tables + computers)
            ]
            await until(lambda: not computers or run.waits[REPLY, None], LONGEST_WAIT, 0.5)
            await asyncio.sleep(calm)
            for number in range(1, waves + 1):
                waits = await run.wave(WAVE if number > 1 else FIRST_WAVE, people, calm)
                print(f"{f'the wait for a puzzle, wave {number}':50}{spread(waits)}", flush=True)
            for task in playing:
                task.cancel()
        for what in sorted({what for what, _ in run.waits}):
            for phase in (CALM, FIRST_WAVE, WAVE, STOCKING):
                if waits := run.waits[what, phase]:
                    print(f"{what:25}{phase:25}{spread(waits)}")
        ((made,),) = stage.rows("SELECT max(id) FROM puzzle_stock")
        print(f"puzzles made: {made}; taps that got no answer in 3 s: {run.unanswered}")
        print(f"moves that had to be tried again: {run.thwarted}; complaints: {stage.complaints()}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=100)
    parser.add_argument("--tables", type=int, default=20, help="of people alone")
    parser.add_argument("--computers", type=int, default=2, help="tables against hard")
    parser.add_argument("--waves", type=int, default=5)
    parser.add_argument("--calm", type=float, default=10, help="seconds before each wave")
    parser.add_argument("--think", type=float, default=1, help="a robot's mean seconds a move")
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(folder, **vars(parser.parse_args())))


if __name__ == "__main__":
    main()
