"""What tables do by themselves: computers' moves, reminders, time-outs and idle lobbies."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from random import Random

from bot.games.base import Level
from bot.shards import shard_of
from bot.store import clocks
from bot.store.clocks import Shard
from bot.store.database import StoreError
from bot.tables import referee
from bot.tables.lounge import Change, Lounge
from bot.tables.match import Match
from bot.tables.refusals import RefusedError
from bot.tables.sitting import Sitting
from bot.tables.thinker import Thinker
from bot.tasks import Tasks

log = logging.getLogger(__name__)

RETRY_SECONDS = 5


class Timekeeper:
    def __init__(
        self,
        lounge: Lounge,
        thinker: Thinker,
        tasks: Tasks,
        still_shown: Callable[[int], Awaitable[bool]],
    ) -> None:
        self.whims = Random()
        self.connected: set[Shard] = set()
        """Clocks run only where players can reach the bot."""
        self._lounge = lounge
        self._thinker = thinker
        self._tasks = tasks
        self._still_shown = still_shown
        self._acting: set[int] = set()

    def tick(self) -> None:
        now = self._lounge.now()
        for sitting in [s for s in self._lounge.sittings.values() if s.wake_at <= now]:
            if sitting.id not in self._acting and self._is_connected(sitting):
                self._acting.add(sitting.id)
                self._tasks.spawn(self._wake(sitting))

    async def beat(self) -> None:
        if self.connected:
            await clocks.beat(self._lounge.database, list(self.connected), self._lounge.now())

    async def resume(self, shard: Shard) -> None:
        """Gives back the time since each of this shard's servers was last looked after."""
        count, shard_id = shard
        beats = await clocks.heartbeats(self._lounge.database)
        counts = {old_count for old_count, _ in beats}
        now = self._lounge.now()
        started = {}
        for sitting in self._lounge.sittings.values():
            guild_id = sitting.place.guild_id
            if sitting.clock_runs and shard_of(guild_id, count) == shard_id:
                # The server may last have been on a shard of another count.
                heard = max((beats.get((n, shard_of(guild_id, n)), 0) for n in counts), default=0)
                used = max(0.0, heard - sitting.showing.clock_started)
                started[sitting.id] = now - used
                sitting.showing = replace(sitting.showing, clock_started=now - used)
                sitting.set_alarm()
        await clocks.restart(self._lounge.database, shard, now, started)
        self.connected.add(shard)

    def _is_connected(self, sitting: Sitting) -> bool:
        guild_id = sitting.place.guild_id
        return any(shard_of(guild_id, count) == shard_id for count, shard_id in self.connected)

    async def _wake(self, sitting: Sitting) -> None:
        try:
            with suppress(RefusedError):
                await self._act(sitting)
        except StoreError as error:
            log.warning("Table %d could not be saved, and will try again: %s", sitting.id, error)
        finally:
            self._acting.discard(sitting.id)
            # Whatever went wrong, it must not be tried again at every tick.
            if sitting.wake_at <= self._lounge.now():
                sitting.wake_at = self._lounge.now() + RETRY_SECONDS

    async def _act(self, sitting: Sitting) -> None:
        match = await self._lounge.match(sitting.id)
        now = self._lounge.now()
        if sitting.wake_at > now:
            return
        if match.computer_to_move:
            chosen = await self._think(match)
            await self._unless_moved_on(match, lambda current: referee.move(current, chosen))
        elif sitting.owes_reminder and now < sitting.showing.deadline:
            await self._unless_moved_on(match, referee.remind)
        elif match.turn is None or await self._still_shown(sitting.id):
            if self._is_connected(sitting) and sitting.showing.deadline <= self._lounge.now():
                await self._unless_moved_on(match, referee.time_out)
        elif sitting.step == match.table.step:
            # Nobody loses a turn at a table that they could not see: it starts again when shown.
            await self._lounge.note_shown(
                sitting.id, replace(sitting.showing, version=0, step=0, calls=0)
            )
            self._lounge.on_change(sitting.id)

    async def _think(self, match: Match) -> object:
        assert match.turn is not None
        level = Level(match.table.seats[match.turn].level or Level.MEDIUM)
        view = match.game.view(match.state, match.turn)
        return await self._thinker.choose(match.game, view, level, Random(self.whims.random()))

    async def _unless_moved_on(self, seen: Match, change: Change) -> None:
        def guarded(current: Match) -> Match:
            unchanged = current.table.is_open and current.table.step == seen.table.step
            return change(current) if unchanged else current

        await self._lounge.change(seen.table.id, guarded)
