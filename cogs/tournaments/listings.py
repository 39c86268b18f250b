"""Keeps a scheduled tournament among its server's Events, where the bot has Create Events.

Discord has no nonce for an Event, so each pass begins by reading the server's, and knows its own
by their place and number.
"""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from typing import Any, TypeVar

import discord
from discord import EventStatus, ScheduledEvent

from bot.messages.budget import Priority
from bot.messages.failures import SEND_FAILURES, describe, is_refusal
from bot.messages.posts import link_to
from bot.messages.reach import OUTAGE_CHECK_SECONDS
from bot.store import listings
from bot.store.database import StoreError
from bot.tables.clocks import DAY, HOUR, MINUTE
from bot.text.language import language
from bot.tournaments.model import Stage, Tournament
from bot.tournaments.refusals import TournamentRefusedError
from bot.tournaments.service import TournamentService
from cogs.common.services import Services

log = logging.getLogger(__name__)

LOOK_SECONDS = 5 * MINUTE
"""For a permission that is given later. It takes no request."""
REFUSED_SECONDS = HOUR
SOON_SECONDS = 30
"""Discord refuses a start that has passed by the time it hears of it."""
LATE_SECONDS = 10 * MINUTE
"""An Event that has begun cannot be moved, so it is replaced if its start is now further off."""

T = TypeVar("T")


def can_list(tournament: Tournament, guild: discord.Guild) -> bool:
    """Everyone in a server sees its Events, so a private channel's tournament gets none."""
    return guild.me.guild_permissions.create_events and not tournament.place.private


class Listings:
    def __init__(self, services: Services, tournaments: TournamentService) -> None:
        self._services = services
        self._database = services.database
        self._tournaments = tournaments
        self._jobs = services.scheduler.jobs(self._see_to)
        self._heard: dict[int, tuple[object, ...]] = {}

    def on_change(self, tournament: Tournament) -> None:
        facts = tournament.name, tournament.starts_at, tournament.stage
        if self._heard.get(tournament.id) != facts:
            self._heard[tournament.id] = facts
            self._jobs.request_unless_failing(tournament.id)

    async def _see_to(self, tournament_id: int) -> bool:
        try:
            wait = await self._keep_in_step(await self._tournaments.get(tournament_id))
        except TournamentRefusedError:
            wait = None
        except (*SEND_FAILURES, StoreError) as error:
            log.warning("Could not list tournament %d (%s)", tournament_id, describe(error))
            if not is_refusal(error) or isinstance(error, discord.NotFound):
                return False
            wait = REFUSED_SECONDS
        if wait is None:
            self._heard.pop(tournament_id, None)
        else:
            self._jobs.request_in(tournament_id, wait)
        return True

    async def _keep_in_step(self, tournament: Tournament) -> float | None:
        """Gives the time until the next pass, if one is needed."""
        listing = await listings.load(self._database, tournament.id)
        wanted = tournament.is_open and tournament.starts_at is not None
        removed = listing is not None and listing.event_id == listings.REMOVED
        if listing is None and not (wanted and tournament.stage is Stage.SIGNING_UP):
            return None
        if removed and wanted:
            return None
        guild = self._services.client.get_guild(tournament.place.guild_id)
        if guild is None or self._services.reach.stay_in(guild.id) is None:
            return OUTAGE_CHECK_SECONDS
        if not wanted:
            with suppress(discord.Forbidden):  # It then ends by itself.
                for event in await self._own(tournament, guild):
                    begun = event.status is EventStatus.active
                    await self._request(event.end if begun else event.cancel)
            await listings.remove(self._database, tournament.id)
            return None
        if not can_list(tournament, guild):
            return LOOK_SECONDS
        return await self._show(tournament, guild, listing.event_id if listing else None)

    async def _show(
        self, tournament: Tournament, guild: discord.Guild, known_id: int | None
    ) -> float | None:
        own, now = await self._own(tournament, guild), self._services.clock.wall()
        ahead = (tournament.starts_at or 0) - now if tournament.stage is Stage.SIGNING_UP else 0
        if not own and known_id:
            await listings.save(self._database, tournament.id, listings.REMOVED)
            return None
        if not own:
            return await self._create(tournament, guild) if ahead > SOON_SECONDS else None
        event, *doubles = sorted(own, key=lambda it: (it.id != known_id, it.id))
        for double in doubles:
            await self._request(double.delete)
        if event.status is EventStatus.active and ahead > LATE_SECONDS:
            await listings.save(self._database, tournament.id, None)
            await self._request(event.delete)
            return 0
        if event.id != known_id:
            await listings.save(self._database, tournament.id, event.id)
        if changes := _changes(tournament, event, ahead, now):
            event = await self._request(partial(event.edit, **changes))
        # In time to put off its end, should the tournament last longer.
        return max(_end_of(event) - now - 2 * LATE_SECONDS, LOOK_SECONDS)

    async def _create(self, tournament: Tournament, guild: discord.Guild) -> float:
        await listings.save(self._database, tournament.id, None)
        create = partial(
            guild.create_scheduled_event,
            name=_name(tournament),
            description=_description(tournament),
            entity_type=discord.EntityType.external,
            privacy_level=discord.PrivacyLevel.guild_only,
            location=_location(tournament),
            **_times(tournament),
        )
        event = await self._request(create)
        await listings.save(self._database, tournament.id, event.id)
        return 1  # discord.py may have sent it twice.

    async def _own(self, tournament: Tournament, guild: discord.Guild) -> list[ScheduledEvent]:
        events = await self._request(partial(guild.fetch_scheduled_events, with_counts=False))
        listing = await listings.load(self._database, tournament.id)
        return [
            event
            for event in events
            if event.status in (EventStatus.scheduled, EventStatus.active)
            and (listings.Listing(event.id) == listing or _is_for(tournament, event, guild.me.id))
        ]

    async def _request(self, call: Callable[[], Awaitable[T]]) -> T:
        # A busy bot may never have a request to spare, but a tournament's have a share kept.
        async with self._services.api.request(Priority.BOOKED):
            return await call()


def _is_for(tournament: Tournament, event: ScheduledEvent, bot_id: int) -> bool:
    numbered = (event.description or "").endswith(f" #{tournament.number}")
    return numbered and (event.creator_id, event.location) == (bot_id, _location(tournament))


def _changes(
    tournament: Tournament, event: ScheduledEvent, ahead: float, now: float
) -> dict[str, Any]:
    changes: dict[str, Any] = {} if event.name == _name(tournament) else {"name": _name(tournament)}
    if event.status is EventStatus.active:
        if _end_of(event) - now <= 2 * LATE_SECONDS:
            changes["end_time"] = _moment(now + _length(tournament))
    elif tournament.stage is Stage.PLAYING:
        changes["status"] = EventStatus.active
    elif ahead > SOON_SECONDS and event.start_time != _times(tournament)["start_time"]:
        changes |= _times(tournament)
    return changes


def _name(tournament: Tournament) -> str:
    say = language(tournament.language)
    name = tournament.name or say("tournament-name", number=tournament.number)
    return f"{name} · {say(f'{tournament.game}-title')}"


def _description(tournament: Tournament) -> str:
    channel = f"<#{tournament.place.channel_id}>"
    about = language(tournament.language)("schedule-event", channel=channel)
    return f"{about}\n🏆 #{tournament.number}"


def _location(tournament: Tournament) -> str:
    return link_to(tournament.place.guild_id, tournament.place.channel_id)


def _times(tournament: Tournament) -> dict[str, Any]:
    start = tournament.starts_at or 0
    return {"start_time": _moment(start), "end_time": _moment(start + _length(tournament))}


def _length(tournament: Tournament) -> float:
    """A generous guess, since Discord needs an end."""
    if tournament.days:
        return (tournament.days + 1) * DAY
    return HOUR + tournament.rounds * (HOUR / 2 if tournament.pace.is_live else 2 * DAY)


def _end_of(event: ScheduledEvent) -> float:
    return (event.end_time or event.start_time).timestamp()


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(int(seconds), UTC)
