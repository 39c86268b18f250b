"""A loopback Discord, a database, and the bot processes that run between them."""

import json
import re
import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path
from random import Random

from tests.rigs.loopback.process import BotProcess
from tests.rigs.loopback.robots import Party
from tests.rigs.loopback.server import Discord
from tests.rigs.loopback.waiting import until

# Every secret of either game is made of these words, and no log line has a use for them.
SECRET = re.compile(r"\b(red|orange|yellow|green|blue|purple|pink|brown|wild)\b", re.IGNORECASE)
SKIP_STEP = 7
FEWEST_SEATS = {"befour": 2, "quartets": 3}


class Stage:
    def __init__(self, discord, folder, skippable):
        self.discord = discord
        self.folder = Path(folder)
        self.database = self.folder / "fourfold.db"
        self.bots = []
        self._skippable = skippable
        self._clock_offset = 0

    @classmethod
    @asynccontextmanager
    async def set_up(cls, folder, *, guilds=6, skippable=False, **rules):
        """`skippable` allows `skip`, at a small cost to every reading of the bot's timer."""
        async with Discord(**rules) as discord:
            for _ in range(guilds):
                discord.add_guild()
            stage = cls(discord, folder, skippable)
            try:
                yield stage
            finally:
                for bot in stage.bots:
                    bot.dispose()

    @property
    def bot(self):
        return self.bots[-1]

    def launch(self, *arguments, **settings):
        settings = {"database": self.database, "computer_pause": 0, **settings}
        settings |= {"skippable": self._skippable, "clock_offset": self._clock_offset}
        self.bots.append(BotProcess(self.discord, self.folder, *arguments, **settings))
        return self.bot

    async def start(self, **settings):
        bot = await self.launch(**settings).connected()
        await until(lambda: self.discord.commands)
        return bot

    async def jump_clock(self, seconds):
        """Sets the bots' system clock forward or back. Their timers do not notice."""
        self._clock_offset += seconds
        for bot in self.bots:
            await bot.move_clocks(system=seconds)

    async def skip(self, seconds):
        """Moves the bot's timers on, in steps too short to be taken for a freeze."""
        assert self._skippable
        for done in range(0, seconds, SKIP_STEP):
            self.discord.gateway.break_silence()
            self.discord.rest.start_new_second()
            self.discord.application.dms_opened.clear()
            beat = self._heartbeat()
            await self.bot.move_clocks(timers=min(SKIP_STEP, seconds - done))
            await until(lambda beat=beat: self._heartbeat() != beat)

    async def party(self, game="befour", people=None, *, guild=0, **channel_details):
        """New people in a new channel. `people` is how many, or who."""
        discord = self.discord
        if not isinstance(people, list):
            people = [discord.add_user() for _ in range(people or FEWEST_SEATS[game])]
        channel = discord.add_channel(discord.guilds[guild], **channel_details)
        return Party(discord, channel, game, people, Random(len(discord.channels)))

    def alone(self, game="befour"):
        """A new person, in the bot's DM."""
        person = self.discord.add_user()
        return Party(self.discord, self.discord.dm_of(person), game, [person], Random(person.name))

    async def game(self, game="befour", people=None, *, guild=0, **options):
        return await (await self.party(game, people, guild=guild)).start(**options)

    def connect(self):
        return closing(sqlite3.connect(self.database, timeout=30, isolation_level=None))

    def rows(self, sql, *parameters):
        with self.connect() as connection:
            return connection.execute(sql, parameters).fetchall()

    def moves(self, party):
        """What is stored of the channel's latest game."""
        sql = "SELECT moves FROM games WHERE channel_id = ? ORDER BY id DESC LIMIT 1"
        return json.loads(self.rows(sql, party.channel.id)[0][0])

    def unsettled(self):
        """The tables that, by the bot's own notes, have a message to send, change or delete."""
        return self.rows(
            """SELECT id, phase, version, events, says
               FROM games LEFT JOIN messages ON (kind, subject) = ('table', id)
               WHERE events != '[]' OR iif(
                   phase IN ('lobby', 'playing'), says IS NOT version || '', says IS NOT NULL
               ) UNION ALL
               SELECT subject, kind, part, old_ids, says FROM messages
               WHERE old_ids != '[]' OR doubled_below OR in_doubt IS NOT NULL
                   OR (owed AND kind IN ('dm', 'line', 'role', 'call', 'next'))
                   OR (kind = 'next' AND subject IN
                       (SELECT id FROM tournaments WHERE stage IN ('finished', 'called_off')))"""
        )

    def is_settled(self):
        return not self.unsettled()

    def _heartbeat(self):
        return self.rows("SELECT beats FROM heartbeat")

    def complaints(self):
        """Requests that Discord would refuse, and log lines with a fault, a token or a secret."""
        tokens = (*self.discord.applications, "interaction-token")
        return self.discord.rest.violations + [
            line
            for bot in self.bots
            for line in bot.output.splitlines()
            if any(mark in line for mark in ("Traceback", " ERROR ", *tokens))
            or SECRET.search(line)
        ]
