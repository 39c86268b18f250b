"""Has tournaments and ratings follow the games that were voided or reinstated."""

import logging
from collections.abc import Sequence
from contextlib import suppress

from bot.store import voidings
from bot.store.database import StoreError
from bot.store.messages import Kept, Key
from bot.store.voidings import Owed
from bot.tables.refusals import RefusedError
from bot.tournaments.refusals import TournamentRefusedError
from bot.tournaments.service import TournamentService
from cogs.common.services import Services
from cogs.tournaments.card_message import CardMessage
from cogs.tournaments.next_lines import correct_endings

log = logging.getLogger(__name__)


class Following:
    def __init__(self, services: Services, tournaments: TournamentService) -> None:
        self._services = services
        self._tournaments = tournaments
        self._ratings = services.scheduler.jobs(self._settle)
        # Apart, so that a tournament's next round never waits for a long season to be rated.
        self._scores = services.scheduler.jobs(self._score)

    async def restore(self) -> None:
        for guild_id in await voidings.servers_owed(self._services.database):
            if self._services.settings.shards.owns(guild_id):
                self.request(guild_id)

    def request(self, guild_id: int) -> None:
        self._scores.request(guild_id)
        self._ratings.request(guild_id)

    async def _score(self, guild_id: int) -> bool:
        return await self._settle(guild_id, ratings=False)

    async def _settle(self, guild_id: int, *, ratings: bool = True) -> bool:
        database = self._services.database
        try:
            debts = await voidings.owed(database, guild_id)
            await self._rescore(debts)
            if ratings:
                await voidings.settle(database, guild_id, debts)
        except StoreError as error:
            log.warning("The database refused to follow a ruling: %s", error)
            return False
        return True

    async def _rescore(self, debts: Sequence[Owed]) -> None:
        changed = {}
        for game_id in [each.game_id for each in debts if each.booking]:
            with suppress(RefusedError, TournamentRefusedError):
                table = (await self._services.tables.view(game_id)).table
                if tournament := await self._tournaments.rescore(table):
                    changed[tournament.id] = tournament
        # The keeper is done with a finished tournament's card, so its new podium needs a new one.
        for tournament in changed.values():
            key, place = Key(CardMessage.name, tournament.id, 0), tournament.place
            self._services.keeper.review(Kept(key, place.guild_id, place.channel_id))
            correct_endings(tournament, self._services)
