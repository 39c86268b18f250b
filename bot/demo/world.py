"""All that the demo's pages share."""

import asyncio

from bot.demo.guild import Guild
from bot.demo.players import Players
from bot.demo.simulation import Simulation
from bot.demo.skipping import Skipping
from bot.demo.unread import Unread
from bot.demo.uploads import Uploads
from bot.runtime.tasks import Tasks

FRAME_SECONDS = 0.04


class World:
    def __init__(self, simulation: Simulation) -> None:
        self.tasks = Tasks()
        self.guild = Guild(simulation)
        self.uploads = Uploads(self.guild.backend)
        self.unread = Unread(self.guild)
        self.players = Players(self.guild)
        self.skipping = Skipping(simulation, self.guild.id, self.players, self.catch_up)
        self.version = 0
        """Goes up whenever a page may have something new to show."""

    async def keep_current(self) -> None:
        while True:
            self.catch_up()
            # A skip sets members going itself, or they might never all be still at once.
            if self.skipping.until is None:
                self.players.look_around()
            await asyncio.sleep(FRAME_SECONDS)

    def catch_up(self) -> int:
        """Every request and event is in simcord's logs, which would otherwise grow for ever."""
        backend = self.guild.backend
        self.version += bool(backend.transcript)
        backend.http_requests.clear()
        backend.transcript.clear()
        return self.version
