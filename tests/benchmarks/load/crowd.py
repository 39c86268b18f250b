"""Many tables that move to a timetable, and what their players experience."""

import asyncio
import re
import time
from dataclasses import dataclass, field
from random import Random

from bot.games.catalog import GAMES

from tests.benchmarks.load.figures import Meter
from tests.rigs.loopback.interactions import DEADLINE
from tests.rigs.loopback.robots import LOBBY, OVER, PLAYING, Sight, ThwartedError
from tests.rigs.loopback.waiting import until

TYPED_SHARE = 0.25
SETTING_UP_AT_ONCE = 12


@dataclass
class Tally:
    seconds: float
    posts: list = field(default_factory=list)
    """From sending each move to its table's arrival. Infinite if it never came."""
    answers: list = field(default_factory=list)
    missed: int = 0
    computer_gaps: list = field(default_factory=list)
    busy_notices: int = 0
    counted: int = 0
    over_the_limit: int = 0
    dms: list = field(default_factory=list)
    """From an ask to the asker's DM. One that is still due at the end counts as far as it got."""
    cores: dict = field(default_factory=dict)


class Crowd:
    def __init__(self, stage):
        self.stage = stage
        self.parties = []
        self.shown_moves = {}
        """By table id: the highest move number that its players have seen."""
        self._dms_due = {}
        self._rng = Random(0)
        self._options = {}
        self._tally = Tally(0)

    async def seat(self, count, *, solo=False):
        """Adds tables of every size, half of each game, each some way into its game."""
        gate = asyncio.Semaphore(SETTING_UP_AT_ONCE)

        async def one(number):
            game = GAMES[("befour", "quartets")[number % 2]]
            seats = self._rng.randint(game.min_seats, game.max_seats)
            # Setting up takes longer than a live turn, and the pace changes nothing else.
            options = {"pace": "relaxed"}
            if solo:
                options |= {"computers": seats - 1, "level": ("easy", "medium", "hard")[number % 3]}
            async with gate:
                guild = number % len(self.stage.discord.guilds)
                party = await self.stage.party(game.key, 1 if solo else seats, guild=guild)
                self._options[party] = options
                party.channel.watchers.append(self._watcher())
                await party.start(**options)
                for _ in range(0 if solo else self._rng.randrange(40)):
                    if await party.next_turn():
                        await party.move()
                await self._keep_going(party)
            return party

        parties = await asyncio.gather(*map(one, range(count)))
        self.parties += parties
        return parties

    async def settle(self):
        await until(self.stage.is_settled, 900, every=0.5)

    async def play(self, parties, interval, seconds):
        """A move by a person at each table every `interval`, evenly but not in step."""
        discord, rest = self.stage.discord, self.stage.discord.rest
        self._tally = tally = Tally(seconds)
        earlier, counted, over = len(discord.interactions), rest.counted, rest.over_the_limit
        meter, began = Meter(self.stage.bot), time.monotonic()
        async with asyncio.TaskGroup() as group:
            for party in parties:
                first = began + self._rng.uniform(0, interval)
                group.create_task(self._follow(party, first, interval, began + seconds))
            await asyncio.sleep(seconds)
            tally.cores, tally.seconds = meter.cores(), time.monotonic() - began
            tally.counted = rest.counted - counted
        sent = list(discord.interactions.values())[earlier:]
        await asyncio.gather(*(each.answered() for each in sent if each.answer is None))
        tally.answers = [each.answered_at - each.sent_at for each in sent if each.answer]
        tally.missed = len(sent) - len(tally.answers)
        tally.over_the_limit = rest.over_the_limit - over
        tally.dms += [time.monotonic() - since for since in self._dms_due.values()]
        self._tally = Tally(0)
        return tally

    async def _follow(self, party, due, interval, end):
        while due < end:
            await asyncio.sleep(due - time.monotonic())
            due += interval
            try:
                await self._keep_going(party)
                if await party.next_turn():
                    await self._move(party)
            except (ThwartedError, TimeoutError):
                await asyncio.sleep(DEADLINE)
            if time.monotonic() >= end:
                return

    async def _move(self, party):
        typed = self._rng.random() < TYPED_SHARE
        choice = await (party.choose_by_typing() if typed else party.choose_by_taps())
        # While there is a bank, every ask changes the asker's hand.
        if re.search(r"Bank: [1-9]", choice.table.message.alt_text) and (dm := choice.person.dm):
            dm.watchers[:] = [self._dm_changed]
            self._dms_due.setdefault(dm, time.monotonic())
        tally, interaction = self._tally, await party.send(choice)
        took = float("inf")
        try:
            table = await party.shown(choice)
            took = table.message.changed_at - interaction.sent_at
            tally.busy_notices += "very busy" in table.message.content
        finally:
            tally.posts.append(took)

    async def _keep_going(self, party):
        """The same people start another game when one ends."""
        if party.shows(OVER):
            await party.open(**self._options[party])
        for person in party.people:
            if party.shows(LOBBY) and person.name not in party.table.message.content:
                await party.join(person)
        if party.shows(LOBBY):
            await party.begin()

    def _watcher(self):
        thinking_since = None

        def watch(message):
            nonlocal thinking_since
            if message.deleted or not (sight := Sight.of(message)):
                return
            if thinking_since:
                self._tally.computer_gaps.append(message.changed_at - thinking_since)
            thinking_since = message.changed_at if "is thinking" in message.content else None
            if sight.phase == PLAYING:
                seen = self.shown_moves.get(sight.table_id, 0)
                self.shown_moves[sight.table_id] = max(seen, sight.move_number)

        return watch

    def _dm_changed(self, message):
        if (since := self._dms_due.pop(message.channel, None)) is not None:
            self._tally.dms.append(message.changed_at - since)
