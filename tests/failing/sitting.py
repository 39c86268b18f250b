"""One playing of a scene, in a server of its own, and the one fault that it meets."""

import asyncio
import time
from collections import Counter
from contextlib import suppress

from tests.failing.cases import ERROR_AFTER, KILL, LOST_BEFORE, SLOW
from tests.failing.naming import body_of, name_of
from tests.rigs.loopback.faults import server_error
from tests.rigs.loopback.interactions import DEADLINE
from tests.rigs.loopback.permissions import FOR_EVERYONE, MANAGE_EVENTS, MANAGE_MESSAGES
from tests.rigs.loopback.waiting import until

SLOW_SECONDS = DEADLINE + 0.5
QUIET_SECONDS = 0.3
PATIENCE_SECONDS = 5
TRIES = 8
POLL_SECONDS = 0.05


class StuckError(Exception):
    pass


class Sitting:
    def __init__(self, evening, case, people):
        self.case = case
        self.stage = evening.stage
        self.discord = discord = evening.stage.discord
        self.people = list(people)
        """In seat order, once there is a game."""
        self.moderator = discord.add_user(
            permissions=FOR_EVERYONE | MANAGE_MESSAGES | MANAGE_EVENTS
        )
        self.channel = discord.add_channel(discord.add_guild())
        self.game = None
        self.moves = []
        """Those that the script has meant to make."""
        self.requests = []
        """Each with its name, which is unique. The name is None while no fault may strike."""
        self.told = []
        """Each text that the bot has sent, with the person for whom it was, if there was one."""
        self.dms = []
        self.stuck = None
        self.armed = True
        self.frozen = False
        """Its chosen request has taken effect, and nothing more may until the kill."""
        self.began = self.last_heard = time.monotonic()
        self._evening = evening
        self._names = Counter()
        self._faults = []

    @property
    def struck(self):
        return bool(self._faults and self._faults[0].hits)

    def is_quiet(self, seconds=QUIET_SECONDS):
        return time.monotonic() - self.last_heard > seconds

    def hear(self, request):
        """As a request of this sitting arrives."""
        self.last_heard, name = time.monotonic(), None
        if self.armed:
            self._names[kind := name_of(request)] += 1
            name = f"{kind}.{self._names[kind]}"
            if name == self.case.request:
                self._strike(request)
        self.requests.append((name, request))
        if request.channel and (text := body_of(request).get("content")):
            reader = request.interaction.user if request.interaction else request.channel.recipient
            self.told.append((reader, text))

    def thaw(self):
        self.frozen = False
        for fault in self._faults:
            fault.end()
            self.discord.rest.faults.remove(fault)

    async def pause(self):
        """Up to its fault, a case must make the same requests as the clean run."""
        await until(lambda: self.struck or self.is_quiet(), 60, POLL_SECONDS)

    async def step(self, what, done, act=None, tries=TRIES):
        """Acts, looks, and tries again as a person would, until `done()`."""
        await self.pause()
        for _ in range(tries):
            await self._evening.turn_of(self)
            if done():
                return
            if act:
                await act()
            with suppress(TimeoutError):
                await until(done, PATIENCE_SECONDS, POLL_SECONDS)
                return
        raise StuckError(what)

    def _strike(self, chosen):
        discord, fault = self.discord, self.case.fault

        def is_chosen(request):
            return request is chosen

        if fault == SLOW:
            self._faults = [discord.hold(is_chosen, times=1)]
            asyncio.get_running_loop().call_later(SLOW_SECONDS, self._faults[0].end)
        elif fault == ERROR_AFTER:
            self._faults = [discord.fail(is_chosen, server_error(504), after_effect=True, times=1)]
        elif fault == KILL:
            self.frozen = True
            self._faults = [
                discord.drop(is_chosen, after_effect=True, hangs=True),
                discord.drop(lambda request: self._evening.owner_of(request) is self, hangs=True),
            ]
        else:
            self._faults = [discord.drop(is_chosen, after_effect=fault != LOST_BEFORE, times=1)]
        self._faults[0].even_refused = self._faults[0].after_effect
