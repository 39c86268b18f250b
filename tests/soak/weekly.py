"""A weekly night through the soak's troubles, and its audit.

Its organizer brings each night forward and begins it, since the soak cannot wait for a week.
"""

import asyncio
from collections import Counter

from tests.rigs.loopback import weeks
from tests.rigs.loopback.nights import Night
from tests.rigs.loopback.routes.events import listed_events
from tests.soak.players import STUCK_SECONDS, Session
from tests.soak.tournaments import RETRY_SECONDS, audit_scores


class Series:
    """Of its three players, the last never checks in. Make it before the bot is first used."""

    def __init__(self, stage, gremlin, people, rng, sessions):
        self._guild = stage.discord.add_guild()
        self.night = Night(stage.discord, self._guild, "befour", rng.sample(people, 3))
        self.held = 0
        self._stage = stage
        self._gremlin = gremlin
        self._sessions = sessions
        self._stuck = None

    async def hold(self, goes_on):
        night = self.night
        await self._gremlin.bot_is_up.wait()
        weeks.prepare(self._stage, self._guild)
        self._gremlin.mishaps.channels.append(night.channel)
        options = {"game": night.game, "rounds": 1, "start": "2d", "name": "Cup", "repeat": True}
        try:
            await self._until(
                self._rows, lambda: night.command(night.organizer, "create", **options)
            )
            await self._until(self._is_announced)
            while not self.held or goes_on():
                await self._hold_one()
                self.held += 1
                await self._until(self._is_announced)
        except TimeoutError:
            self._stuck = f"{self._rows()} shows {night.channel.seen_by()[-4:]}"
        self._gremlin.mishaps.channels.remove(night.channel)

    async def _hold_one(self):
        night, key = self.night, self._rows()[-1][0]

        def stored(column, table="tournaments", by="id"):
            return self._stage.rows(f"SELECT {column} FROM {table} WHERE {by} = ?", key)[0][0]

        async def all_tap(people, action):
            for person in people:
                if night.card.controls(f"ff:{action}:"):
                    await night.tap(person, action)

        async def confirm(action, choice):
            await asyncio.sleep(RETRY_SECONDS)
            for asked in night.channel.seen_by(night.organizer)[-1:]:
                for button in asked.controls(action)[choice:]:
                    await night.discord.click(night.organizer, asked, button)

        async def begin():
            await night.command(night.organizer, "begin")
            await confirm("ff:startrounds:", 1)

        async def bring_forward():
            if stored("check_in") == "ahead":
                await night.command(night.organizer, "edit", start="14")
                await confirm("ff:pickstart:", 0)

        entrants, dealt = ("entrants", "tournament_id"), len(night.dealt)
        weeks.hasten_next_night(self._stage, night.channel)
        for done, act in (
            (lambda: stored("count(*)", *entrants) == 3, lambda: all_tap(night.people, "enter")),
            (lambda: stored("check_in") == "called", bring_forward),
            (
                lambda: stored("sum(checked_in)", *entrants) == 2,
                lambda: all_tap(night.people[:2], "checkin"),
            ),
            (lambda: stored("stage") != "signing_up", begin),
            (lambda: len(night.dealt) > dealt, None),
        ):
            # A bot that starts with its clock far ahead rightly thinks that it has missed it.
            await self._until(lambda done=done: done() or stored("cause") == "missed", act)
        if stored("cause") == "missed":
            return
        self._sessions.append(session := Session(night.party_in(night.dealt[-1]), self._gremlin))
        await session.play()

    async def _until(self, done, act=None):
        for _ in range(STUCK_SECONDS // RETRY_SECONDS):
            await self._gremlin.bot_is_up.wait()
            if done():
                return
            if act:
                await act()
            await asyncio.sleep(RETRY_SECONDS)
        raise TimeoutError

    def _is_announced(self):
        pings = weeks.pings_of(self.night.channel, weeks.ANNOUNCED)
        listed = [event["description"].rpartition("#")[2] for event in listed_events(self._guild)]
        shown = len(self.night.cards) == len(self._rows()) == self.held + 1
        return shown and listed == [str(self._rows()[-1][4])] and len(pings) > self.held

    def _rows(self):
        sql = """SELECT id, coalesce(cause, stage), reschedules, weekly IS NOT NULL, number
                 FROM tournaments WHERE channel_id = ? ORDER BY number"""
        return self._stage.rows(sql, self.night.channel.id)

    def audit(self):
        return (f"weekly night: {fault}" for fault in self._faults())

    def _faults(self):
        rows, channel = self._rows(), self.night.channel
        played = [row[0] for row in rows if row[1] == "finished"]
        over = sum(row[1] in ("finished", "missed") for row in rows)
        if self._stuck or over != self.held or [row[3] for row in rows] != [0] * over + [1]:
            yield f"stuck: {self._stuck or rows}"
            return
        for tournament_id in played:
            yield from audit_scores(self._stage, tournament_id)
        if self._stage.rows(
            "SELECT 1 FROM seats JOIN games ON id = game_id WHERE parent_id = ? AND user_id = ?",
            channel.id,
            self.night.people[-1].id,
        ):
            yield "someone was seated who had not checked in"
        for mark, least, most in (
            (weeks.ANNOUNCED, len(rows), len(rows)),
            (weeks.CHECK_IN, len(played), over),
        ):
            if not least <= (count := len(weeks.pings_of(channel, mark))) <= most:
                yield f"{count} pings with {mark} for {len(rows)} nights"
        if len(weeks.pings_of(channel, weeks.MOVED)) > sum(row[2] for row in rows):
            yield "a new time was told twice"
        events = Counter(event["description"] for event in self._guild.events.values())
        if list(events.values()) != [1] * len(rows):
            yield f"{len(rows)} nights have these Events: {events}"
