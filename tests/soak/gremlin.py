"""Everything that goes wrong on purpose, apart from what the players do."""

import asyncio
import math
import time
from dataclasses import dataclass
from random import Random

from tests.rigs.loopback.faults import rate_limited, server_error
from tests.rigs.loopback.interactions import AUTOCOMPLETE

# Refusing these ends the process with a message, which other tests cover.
SPARED = {"log_in", "get_application", "get_gateway", "set_commands"}


@dataclass
class Life:
    began: float
    ended: float = math.inf


class Gremlin:
    def __init__(self, stage, rng, longest_life):
        self.stage = stage
        self.rng = rng
        # Its own, so that the number of requests does not change when the kills come.
        self._dice = Random(rng.random())
        self.lives = []
        self.kills = 0
        self.drops = 0
        self.bot_is_up = asyncio.Event()
        self.bot_is_down = asyncio.Event()
        self._longest_life = longest_life
        self._calm = asyncio.Event()
        self._faults = []
        self._struck = set()

    @property
    def failed_requests(self):
        return sum(fault.hits for fault in self._faults)

    async def rampage(self):
        """Returns, with the bot running, once `calm_down` has been called."""
        fail = self.stage.discord.fail
        self._faults = [
            fail(self._one_in(100), rate_limited(0.2)),
            fail(self._one_in(300), server_error(502)),
            fail(self._one_in(300), server_error(503)),
            fail(self._one_in(300, unless=_suggests), server_error(504), after_effect=True),
        ]
        while True:
            await self._start()
            for _ in range(2):
                await self._sleep(self.rng.uniform(0, self._longest_life / 2))
                if self.rng.random() < 0.1:
                    self.drops += 1
                    await self.stage.discord.gateway.drop()
            if self._calm.is_set():
                self.stage.discord.mend()
                return
            await self._kill()

    def calm_down(self):
        self._calm.set()

    async def _start(self):
        # A day's kills are squeezed into minutes, which must not look like a crash loop.
        self.stage.discord.logins_left = 1000
        if self.rng.random() < 0.1:
            self.stage.launch()
            await asyncio.sleep(self.rng.uniform(0, 2))
            await self.stage.bot.kill()
            self.kills += 1
        await self.stage.start()
        self.lives.append(Life(time.monotonic()))
        self.bot_is_down.clear()
        self.bot_is_up.set()

    async def _kill(self):
        assert self.stage.bot.running, self.stage.bot.output
        self.lives[-1].ended = time.monotonic()
        self.bot_is_up.clear()
        self.bot_is_down.set()
        await self.stage.bot.kill()
        self.kills += 1

    async def _sleep(self, seconds):
        calm = asyncio.create_task(self._calm.wait())
        await asyncio.wait([calm], timeout=seconds)
        calm.cancel()

    def _one_in(self, odds, unless=lambda request: False):
        def strikes(request):
            if request.route in SPARED or unless(request) or self._dice.randrange(odds):
                return False
            if request.route != "callback":
                return True
            # discord.py's second retry comes after the deadline, whatever the bot does.
            first = request.interaction not in self._struck
            self._struck.add(request.interaction)
            return first

        return strikes


def _suggests(request):
    """discord.py itself logs an error if it retries suggestions that had arrived after all."""
    return request.interaction and request.interaction.kind == AUTOCOMPLETE
