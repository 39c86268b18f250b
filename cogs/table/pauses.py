"""Pauses the tables that their players cannot reach, whatever the cause, and resumes them."""

from collections.abc import Iterable

from bot.runtime.workload import Work
from bot.tables.clocks import HOUR
from bot.tables.commands import RenewClock
from bot.tables.model import Place
from cogs.common.services import Services
from cogs.table.messages.table import Found, TableMessage

LOOK_SECONDS = 4 * HOUR
"""The most of a time bank that deleting a table can cost the player on turn."""


class Pauses:
    def __init__(self, services: Services, message: TableMessage) -> None:
        self._services = services
        self._tables = services.tables
        self._clocks = services.clocks
        self._message = message
        self._looks = services.scheduler.jobs(self._bring_back)
        message.watchers.append(lambda table: self._look_later(table.id))

    def review_all(self) -> None:
        self.review(self._services.keeper.rows.servers)

    def review(self, guild_ids: Iterable[int]) -> None:
        for guild_id in guild_ids:
            resumed = [each for each in self._tables.tables_in(guild_id) if self._resumes(each)]
            self._services.keeper.wake([guild_id])
            for table_id in resumed:
                self._message.show_new_deadline(table_id)
                self._look_later(table_id)

    async def still_seen(self, table_id: int) -> bool:
        """Nobody loses a turn at a table that they could not see or reach."""
        await self._services.workload.admit(Work.NEW)  # Behind any move that was sent in time.
        if (place := self._tables.places.get(table_id)) is None:
            return False
        if not self._services.reach.can_reach(place):
            self._stop(table_id, place)
            return False
        kept = self._message.row_for(table_id, place)
        shown = kept.message_id, kept.edition
        if (found := await self._message.look_for(kept, place)) is Found.THERE:
            return True
        if shown != (kept.message_id, kept.edition):
            return False
        if found is Found.DELETED:
            # Once in a turn, or whoever can delete messages would never run out of time.
            if (table := (await self._tables.view(table_id)).table).clock_renewed:
                return True
            await self._tables.run(table_id, RenewClock(table.step))
        self._clocks.unseen(table_id)
        self._services.keeper.redo(kept)
        return False

    def _look_later(self, table_id: int) -> None:
        """Giving the time back instead would let whoever can delete messages refill their bank."""
        if self._clocks.drains_bank_for(table_id) > LOOK_SECONDS:
            # Spread out, since a restart resumes all tables at once.
            self._looks.request_in(table_id, LOOK_SECONDS - table_id % HOUR)

    async def _bring_back(self, table_id: int) -> bool:
        place, kept = self._tables.places.get(table_id), self._message.kept(table_id)
        if place and kept and self._clocks.drains_bank_for(table_id):
            self._look_later(table_id)
            spare = self._services.budget.has_plenty
            if spare and await self._message.look_for(kept, place) is Found.DELETED:
                self._services.keeper.redo(kept)
        return True

    def _resumes(self, table_id: int) -> bool:
        if self._services.reach.can_reach(place := self._tables.places[table_id]):
            return self._clocks.set_reachable(table_id, reachable=True)
        self._stop(table_id, place)
        return False

    def _stop(self, table_id: int, place: Place) -> None:
        shut_out = self._services.reach.can_play_in(place.guild_id)
        self._clocks.set_reachable(table_id, reachable=False, shut_out=shut_out)
