"""Many tables that move to a timetable, and what their players experience."""

import asyncio
import itertools
import re
import time
from collections import defaultdict
from dataclasses import dataclass, field
from random import Random

from bot.games.registry import GAMES
from bot.text.language import language, tags
from tests.benchmarks.load import seeding
from tests.benchmarks.load.figures import Meter, megabytes
from tests.rigs.loopback.interactions import DEADLINE
from tests.rigs.loopback.robots import ThwartedError
from tests.rigs.loopback.sights import LOBBY, OVER, PLAYING, Sight
from tests.rigs.loopback.waiting import until

GAMES_DEALT = 400
PATIENCE = 180
LEVELS = ("easy", "medium", "hard")
# Hands are followed only at English tables.
GAVE = re.compile(r"asked seat (\d) for \w+ and got \d")
DREW = re.compile(r"then drew")


@dataclass
class Tally:
    seconds: float = 0
    panels: list = field(default_factory=list)
    """From a turn's first tap to its panel."""
    posts: list = field(default_factory=list)
    """From the tap that moves to the table that shows it. Infinite if that never came."""
    made: int = 0
    """The moves that were shown before the time was up."""
    interactions: int = 0
    answers: list = field(default_factory=list)
    refused: int = 0
    """Turns that came to nothing, because of a refusal or a missed interaction."""
    busy_notices: int = 0
    pings: int = 0
    requests: int = 0
    counted: int = 0
    too_many: int = 0
    """Answers with the status 429."""
    dms: dict = field(default_factory=lambda: defaultdict(list))
    """By reader: from what changed their secret to their DM. One still due counts its age."""
    cores: dict = field(default_factory=dict)
    megabytes: float = 0
    """At the most."""

    @property
    def missed(self):
        return self.interactions - len(self.answers)

    @property
    def cpu(self):
        """The bot's seconds for each move."""
        return self.cores["bot"] * self.seconds / self.made


class Crowd:
    """`chat` is the share of moves before which somebody writes in the channel."""

    def __init__(self, stage, *, chat=0.0):
        self.stage = stage
        self.parties = []
        self.shown_moves = {}
        """By table id: the highest move number that its players have seen."""
        self._chat = chat
        self._dms_due = {}
        self._rng = Random(0)
        self._options = {}
        self._tally = Tally()
        self._busy = [language(tag)("table-busy") for tag in tags()]

    async def seed(self, count, locales):
        """Before the bot starts: tables of every size, half of each game, anywhere in its game."""
        rng, games = self._rng, []
        for _, game in zip(range(min(count, GAMES_DEALT)), itertools.cycle(GAMES.values())):
            seats = rng.randint(game.min_seats, game.max_seats)
            games.append(seeding.whole_game(game.key, seats, rng)[:-1])
        async with seeding.opened(self.stage.database) as store:
            for number in range(count):
                position = rng.choice(games[number % len(games)])
                party = await self._party(position.table.game, len(position.table.seats))
                for person in party.people:
                    person.locale = locales[number % len(locales)]
                await seeding.store_in_play(store, position, party)

    async def add_solo(self, count):
        """One person against computers of each level. Each begins on their first move."""
        for number, game in zip(range(count), itertools.cycle(GAMES.values())):
            computers = self._rng.randint(game.min_seats, game.max_seats) - 1
            await self._party(game.key, 1, computers=computers, level=LEVELS[number % 3])

    async def settle(self):
        await until(self.stage.is_settled, 900, every=0.5)

    async def play(self, interval, seconds, *, warm_up):
        """A move by a person at each table every `interval`, evenly but not in step."""
        discord, rest = self.stage.discord, self.stage.discord.rest
        began = time.monotonic()
        async with asyncio.TaskGroup() as group:
            for party in self.parties:
                first = began + self._rng.uniform(0, interval)
                group.create_task(self._follow(party, first, interval, began + warm_up + seconds))
            await asyncio.sleep(warm_up)
            self._tally = tally = Tally()
            meter, counted, requests = Meter(self.stage.bot), rest.counted, rest.statuses.total()
            measured_from = time.monotonic()
            while (left := began + warm_up + seconds - time.monotonic()) > 0:
                await asyncio.sleep(min(1, left))
                tally.megabytes = max(tally.megabytes, megabytes(self.stage.bot.system))
            tally.cores, tally.seconds = meter.cores(), time.monotonic() - measured_from
            tally.counted, tally.requests = rest.counted - counted, rest.statuses.total() - requests
            tally.made = len(tally.posts)
            self._tally = Tally()
        # These count from the bot's start, warm-up and all.
        sent = list(discord.interactions.values())
        await asyncio.gather(*(each.answered() for each in sent if each.answer is None))
        tally.interactions, tally.too_many = len(sent), rest.statuses[429]
        tally.answers = [each.answered_at - each.sent_at for each in sent if each.answer]
        for since, reader in self._dms_due.values():
            tally.dms[reader].append(time.monotonic() - since)
        return tally

    async def _party(self, game, seats, **options):
        guild = len(self.parties) % len(self.stage.discord.guilds)
        party = await self.stage.party(game, seats, guild=guild)
        party.patience = PATIENCE
        party.channel.watchers.append(self._note_public)
        self._options[party] = options
        self.parties.append(party)
        return party

    async def _follow(self, party, due, interval, end):
        while max(due, time.monotonic()) < end:
            await asyncio.sleep(due - time.monotonic())
            due += interval
            try:
                await self._keep_going(party)
                if await party.next_turn():
                    await self._move(party)
            except (ThwartedError, TimeoutError):
                self._tally.refused += 1
                await asyncio.sleep(DEADLINE)

    async def _move(self, party):
        if self._rng.random() < self._chat:
            party.discord.chat(party.people[0], party.channel)
        tally, opening = self._tally, time.monotonic()
        choice = await party.choose_by_taps()
        if choice.panel.changed_at > opening:
            tally.panels.append(choice.panel.changed_at - opening)
        interaction, took = await party.send(choice), float("inf")
        try:
            table = await party.shown(choice)
            took = table.message.changed_at - interaction.sent_at
            tally.busy_notices += any(busy in table.message.content for busy in self._busy)
        finally:
            tally.posts.append(took)
        if party.game == "quartets" and table.phase == PLAYING:
            self._expect_hands(party, choice, table.message.alt_text, interaction.sent_at)
        await interaction.answered()

    async def _keep_going(self, party):
        """The same people start another game when one ends."""
        if party.table is None or party.shows(OVER):
            await party.open(**self._options[party])
        for person in party.people:
            if party.shows(LOBBY) and person.name not in party.table.message.content:
                await party.join(person)
        if party.shows(LOBBY):
            dealt = time.monotonic()
            await party.begin()
            for person in party.people:
                self._expect_dm(person, dealt, "dealt")

    def _expect_hands(self, party, choice, alt_text, since):
        gave = GAVE.search(alt_text)
        if gave or DREW.search(alt_text):
            self._expect_dm(choice.person, since, "asker")
        if gave and (named := re.search(rf"Seat {gave[1]} \W*(Player \d+)", alt_text)):
            asked = next(person for person in party.people if person.name == named[1])
            self._expect_dm(asked, since, "asked")

    def _expect_dm(self, person, since, reader):
        channel = self.stage.discord.dm_of(person)
        newest = max((message.changed_at for message in channel.messages.values()), default=0)
        if newest > since:
            self._tally.dms[reader].append(newest - since)
        else:
            channel.watchers[:] = [self._dm_changed]
            self._dms_due.setdefault(channel, (since, reader))

    def _dm_changed(self, message):
        if due := self._dms_due.pop(message.channel, None):
            since, reader = due
            self._tally.dms[reader].append(message.changed_at - since)

    def _note_public(self, message):
        if message.viewer or message.deleted:
            return
        self._tally.pings += bool(message.pinged)
        if (sight := Sight.of(message)) and sight.phase == PLAYING:
            seen = self.shown_moves.get(sight.table_id, 0)
            self.shown_moves[sight.table_id] = max(seen, sight.move_number)
