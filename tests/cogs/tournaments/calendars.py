"""A server with a time zone and a role, whose tournaments are on its calendar."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.demo.like_discord_events import listed_events
from bot.store import servers
from bot.tournaments.schedule import CHECK_IN_SECONDS
from tests.cogs.test_tournament import Night
from tests.rigs.club import controls

BERLIN = ZoneInfo("Europe/Berlin")


def local(month, day, hour, minute=0):
    return datetime(2027, month, day, hour, minute, tzinfo=BERLIN).timestamp()


class Calendar(Night):
    """It opens on Monday 15 March 2027, thirteen days before the clocks go forward."""

    async def open(self):
        club = self.club
        self.role = club.guild.create_role("Players", mentionable=True)
        await servers.set_time_zone(club.database, club.guild.id, BERLIN)
        await servers.set_ping_role(club.database, club.guild.id, self.role.id)
        club.bot.services.readers.server_changed(club.guild.id)
        await self.until(local(3, 15, 12))
        return self

    @property
    def card(self):
        return self.cards[-1]

    @property
    def events(self):
        return listed_events(self.club.env.backend, self.club.guild.id)

    def lines(self, action):
        """The notices with that button."""
        public = [m for m in self.club.channel.history() if not m.flags.ephemeral]
        return [m for m in public if controls(m, action) and not controls(m, "scores")]

    def pings(self, mark):
        return [post for post in self.club.posts() if mark in post.content and not post.silent]

    async def edit(self, **options):
        result = await self.organizer.types("tournament edit", **options)
        await self.club.wait(2)
        return result

    async def until(self, moment):
        """And a little longer, for the messages that follow."""
        for seconds in (moment - self.club.simulation.now(), 2, 2):
            assert seconds >= 0
            await self.club.wait(seconds)

    async def check_in(self, people):
        await self.until((await self.stored()).starts_at - CHECK_IN_SECONDS)
        for person in people:
            await person.presses("checkin", self.card)
        await self.club.wait(2)

    async def start(self):
        await self.until((await self.stored()).starts_at)

    async def seated(self):
        return {person.name for table in await self.tables() for person in table.people}
