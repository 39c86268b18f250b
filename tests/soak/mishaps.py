"""What puts tables out of their players' reach for a while."""

import asyncio
from collections import Counter
from contextlib import ExitStack, contextmanager

from tests.rigs.loopback.permissions import (
    ATTACH_FILES,
    FOR_THE_BOT,
    SEND_IN_THREADS,
    SEND_MESSAGES,
    VIEW_CHANNEL,
)

LONGEST_SECONDS = 4
MORE_THAN_A_TURN = 140


class Mishaps:
    def __init__(self, stage, rng):
        self.counts = Counter()
        self.channels = []
        """Those in a server where a game is going on."""
        self._stage = stage
        self._rng = rng
        self._one_at_a_time = asyncio.Lock()

    async def keep_striking(self):
        """They take no notice of kills, so many begin or end while the bot is down."""
        while True:
            await asyncio.sleep(self._rng.uniform(0, 1))
            async with self._one_at_a_time:
                with self._strike(self._rng.choice(self._stage.discord.guilds)):
                    await asyncio.sleep(self._rng.uniform(0, LONGEST_SECONDS))

    async def strike_all_for_a_whole_turn(self):
        """Any clock that goes on running costs someone a turn, which the audit finds."""
        async with self._one_at_a_time:
            self.counts["turn-long blackouts"] += 1
            with ExitStack() as struck:
                for guild in self._stage.discord.guilds:
                    struck.enter_context(self._strike(guild))
                await self._stage.skip(MORE_THAN_A_TURN)

    def _strike(self, guild):
        kinds = self._outage, self._kick, self._permission, self._shut_channels
        return self._rng.choice(kinds)(guild)

    @contextmanager
    def _lasting(self, name, begin, end):
        self.counts[name] += 1
        begin()
        try:
            yield
        finally:
            end()

    def _outage(self, guild):
        return self._lasting("server outages", guild.go_down, guild.come_back)

    def _kick(self, guild):
        return self._lasting("kicks", guild.kick, guild.invite)

    def _permission(self, guild):
        lost = self._rng.choice((VIEW_CHANNEL, ATTACH_FILES, SEND_MESSAGES | SEND_IN_THREADS))
        usual = guild.bot_permissions | FOR_THE_BOT
        return self._lasting(
            "lost permissions",
            lambda: guild.set_bot_permissions(usual & ~lost),
            lambda: guild.set_bot_permissions(usual),
        )

    def _shut_channels(self, guild):
        shut = ExitStack()
        here = {each for each in self.channels if each.guild is guild}
        for channel in here.union(guild.active_threads):
            shut.enter_context(self._lock(channel) if channel.parent else self._hide(channel))
        return shut

    def _lock(self, thread):
        archived = self._rng.random() < 0.5
        return self._lasting(
            "locked threads",
            lambda: thread.change(locked=True, archived=archived),
            lambda: thread.change(locked=False, archived=False),
        )

    def _hide(self, channel):
        bot = self._stage.discord.application
        return self._lasting(
            "hidden channels",
            lambda: channel.overwrite(bot, deny=VIEW_CHANNEL),
            lambda: channel.overwrite(bot),
        )
