"""Announces each night of a weekly series, once the one before it is over."""

import logging
import random
from dataclasses import replace
from datetime import UTC, datetime

import discord

from bot.messages.places import public_channels
from bot.messages.reach import OUTAGE_CHECK_SECONDS
from bot.store.database import StoreError
from bot.store.messages import Key
from bot.store.servers import ServerSettings
from bot.tables.clocks import HOUR, MINUTE
from bot.tournaments import schedule
from bot.tournaments.model import Tournament, Weekly
from bot.tournaments.refusals import Refusal, TournamentRefusedError
from bot.tournaments.service import TournamentService
from cogs.common.services import Services
from cogs.table.messages.role_pings import can_ping
from cogs.tournaments.card_message import CardMessage

log = logging.getLogger(__name__)

BLOCKED_SECONDS = 15
"""While the bot cannot post in the channel."""
BUSY_SECONDS = 5 * MINUTE
"""While another tournament has the channel."""


def role_to_ping(server: ServerSettings, channel: discord.abc.GuildChannel) -> int | None:
    role = channel.guild.get_role(server.ping_role_id or 0)
    return role.id if role and can_ping(role, channel.permissions_for(channel.guild.me)) else None


class WeeklyNights:
    def __init__(self, services: Services, tournaments: TournamentService) -> None:
        self._services = services
        self._tournaments = tournaments
        self._jobs = services.scheduler.jobs(self._see_to)

    def on_change(self, tournament: Tournament) -> None:
        if schedule.goes_on(tournament) and not tournament.is_open:
            self._jobs.request_unless_failing(tournament.id)

    async def _see_to(self, tournament_id: int) -> bool:
        try:
            await self._announce_when_due(await self._tournaments.get(tournament_id))
        except TournamentRefusedError as refusal:
            if refusal.why is Refusal.CHANNEL_BUSY:
                self._jobs.request_in(tournament_id, BUSY_SECONDS)
        except StoreError as error:
            log.warning("The database refused the night after %d: %s", tournament_id, error)
            return False
        return True

    async def _announce_when_due(self, last: Tournament) -> None:
        if not schedule.goes_on(last):
            return
        services, now = self._services, self._services.clock.wall()
        weekly, guild = (
            schedule.next_night(last, now),
            services.client.get_guild(last.place.guild_id),
        )
        if (wait := schedule.announced_at(weekly) - now) > 0:
            self._jobs.request_in(last.id, min(wait, HOUR))
        elif guild is None or not services.reach.can_play_in(guild.id):
            self._jobs.request_in(last.id, OUTAGE_CHECK_SECONDS)
        elif not services.reach.can_reach(last.place):
            self._jobs.request_in(last.id, BLOCKED_SECONDS)
        elif card := services.keeper.rows.get(Key(CardMessage.name, last.id, 0)):
            # The last night's ending goes first.
            self._jobs.request_in(
                last.id, BLOCKED_SECONDS if services.keeper.is_failing(card) else 1
            )
        elif channel := guild.get_channel(last.place.channel_id):
            await self._tournaments.hand_on(last.id, await self._night(last, weekly, channel))
        else:
            await self._tournaments.amend(last.id, lambda it: replace(it, weekly=None))

    async def _night(
        self, last: Tournament, weekly: Weekly, channel: discord.abc.GuildChannel
    ) -> Tournament:
        server, now = (
            await self._services.readers.server(channel.guild.id),
            self._services.clock.wall(),
        )
        # Like the id of an interaction, which threads' ids are compared with.
        new_id = discord.utils.time_snowflake(
            datetime.fromtimestamp(now, UTC)
        ) + random.getrandbits(22)
        night = Tournament(
            id=new_id,
            place=replace(last.place, private=channel.id not in public_channels(channel.guild)),
            game=last.game,
            rounds=last.rounds,
            pace=last.pace,
            language=server.language or last.language,
            created_at=now,
            name=last.name,
            weekly=weekly,
            role_id=role_to_ping(server, channel),
        )
        return schedule.starting(night, schedule.usual_start(weekly))
