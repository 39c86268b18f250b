"""One game, by people who double-click, use old buttons, walk out, and try again when ignored."""

import asyncio
import time
from contextlib import suppress

from tests.rigs.loopback.robots import LOBBY, OVER, PLAYING, Sight, ThwartedError

RETRY_SECONDS = 5
STUCK_SECONDS = 100  # Less than a turn's clock, which would hide a stuck table by freeing it.


class Session:
    def __init__(self, party, gremlin, *, computers, level, leaves_at):
        self.party = party
        self.shown = []
        """Each table that the channel has shown, with its alt text."""
        self.sent = []
        """Each move that was asked for, once for every time that it may take effect."""
        self.doubled = self.stale = 0
        self.stuck = None
        """What the channel showed when its players gave up."""
        self._gremlin = gremlin
        self._options = {"computers": computers, "level": level}
        self._leaves_at = leaves_at
        self._old_pickers = []
        party.patience = RETRY_SECONDS
        party.channel.watchers.append(self._watch)

    async def play(self):
        progress, since = None, time.monotonic()
        while not self.party.shows(OVER):
            table = self.party.table
            if (now := table and (table.phase, table.move_number)) != progress:
                progress, since = now, time.monotonic()
            if time.monotonic() - since > STUCK_SECONDS:
                self.stuck = repr(table)
                return
            await self._gremlin.bot_is_up.wait()
            await self._unless_killed(self._step())

    def _watch(self, message):
        if not message.deleted and (sight := Sight.of(message)):
            self.shown.append((sight, message.alt_text))

    async def _unless_killed(self, work):
        step = asyncio.create_task(work)
        killed = asyncio.create_task(self._gremlin.bot_is_down.wait())
        await asyncio.wait((step, killed), return_when=asyncio.FIRST_COMPLETED)
        killed.cancel()
        if not step.done():
            step.cancel()
            return
        try:
            step.result()
        except (ThwartedError, TimeoutError):
            await asyncio.sleep(0.3)

    async def _step(self):
        party = self.party
        if party.table is None:
            await party.open(**self._options)
        elif party.shows(LOBBY):
            absent = [each for each in party.people if each.name not in party.table.message.content]
            if self._one_in(10):
                self.doubled += 1
                await party.tap(*((absent[0], "join") if absent else (party.people[0], "begin")))
            with suppress(IndexError):  # The first of the two clicks has already taken effect.
                await (party.join(absent[0]) if absent else party.begin())
        elif party.shows(PLAYING) and await party.next_turn():
            await self._take_turn()

    async def _take_turn(self):
        party = self.party
        if party.table.move_number >= self._leaves_at:
            self._leaves_at, leaver = float("inf"), party.on_turn
            await party.command(leaver, "leave")
            await party.until(lambda: party.on_turn is not leaver)
            return
        choice = await (party.choose_by_typing() if self._one_in(3) else party.choose_by_taps())
        if self._old_pickers and self._one_in(10):
            self.stale += 1
            old = party.rng.choice(self._old_pickers)
            await self._send(old)
            with suppress(IndexError):  # An edit has taken that table's buttons away.
                await party.tap(old.person, "open", old.table.message)
        await self._send(choice)
        if choice.picker:
            self._old_pickers.append(choice)
            if self._one_in(6):
                self.doubled += 1
                await asyncio.sleep(party.rng.choice((0, 0.005, 0.05)))
                await self._send(choice)
        await party.shown(choice)

    async def _send(self, choice):
        if not any(choice is earlier for earlier in self.sent):
            self.sent.append(choice)
        await self.party.send(choice)

    def _one_in(self, odds):
        return not self.party.rng.randrange(odds)
