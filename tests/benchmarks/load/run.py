"""What the sections of one run share."""

import tempfile
from contextlib import asynccontextmanager

from bot.config import Settings
from tests.benchmarks.load.crowd import Crowd
from tests.rigs.loopback.stage import Stage


class Run:
    def __init__(self, scale, stack):
        self._scale = scale
        self._stack = stack
        self._crowd = None

    def scaled(self, number):
        return max(10, round(number * self._scale))

    @asynccontextmanager
    async def stage(self, **details):
        with tempfile.TemporaryDirectory() as folder:
            async with Stage.set_up(folder, checked=False, **details) as stage:
                yield stage
                assert stage.complaints() == [], stage.complaints()[:10]

    async def start(self, stage, **settings):
        """The bot as a host runs it, with none of the tests' short cuts."""
        pause = Settings.model_fields["computer_pause"].default
        return await stage.start(haste=False, computer_pause=pause, **settings)

    async def crowd(self):
        """A thousand tables in play. Setting them up takes minutes, so it is done once."""
        if self._crowd is None:
            stage = await self._stack.enter_async_context(self.stage(guilds=200))
            await self.start(stage)
            self._crowd = Crowd(stage)
            await self._crowd.seat(self.scaled(1000))
            await self._crowd.settle()
        return self._crowd
