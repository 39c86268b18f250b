"""Creating a tournament and changing its plan, with any question that its start raises."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import datetime
from zoneinfo import ZoneInfo

import discord

from bot.messages.controls import Button, rows_of
from bot.messages.posts import Post, small
from bot.messages.replies import Reply
from bot.store import tournaments as store
from bot.tables.clocks import MINUTE
from bot.text.language import Language
from bot.text.names import escape, tidy
from bot.tournaments import schedule, start_time
from bot.tournaments.model import Tournament
from bot.tournaments.refusals import Refusal, TournamentRefusedError
from bot.tournaments.service import TournamentService
from cogs.common import time_zone
from cogs.common.declined import DeclinedError
from cogs.common.router import Router
from cogs.common.rulings import OpenQuestions
from cogs.table.messages.role_pings import GAP_SECONDS
from cogs.tournaments import sign_up, wording
from cogs.tournaments.league_words import warning_if_short
from cogs.tournaments.listings import can_list
from cogs.tournaments.rulings import require_organizer
from cogs.tournaments.weekly import role_to_ping

LONGEST_NAME, LONGEST_START = 50, 60
START_ACTION, ZONE_ACTION = "pickstart", "startzone"
MOST_CHOICES = 10


@dataclass(frozen=True, slots=True)
class _Request:
    start: str | None
    weekly: bool
    carry_out: Callable[[Reply, float | None, ZoneInfo | None], Awaitable[None]]
    """Takes the start, and the zone if it is to be weekly."""
    edited_id: int | None = None
    warned: bool = False


class Planning:
    def __init__(self, router: Router, tournaments: TournamentService) -> None:
        router.handlers |= {START_ACTION: self.take_start, ZONE_ACTION: self.take_zone}
        self._services = router.services
        self._tournaments = tournaments
        self._asked = OpenQuestions[_Request](router.services)
        """By the id of the command, since a button's id has no room for a name."""

    async def create(
        self, reply: Reply, draft: Tournament, name: str | None, start: str | None, *, weekly: bool
    ) -> None:
        if weekly and not start:
            raise DeclinedError(reply.say("schedule-weekly-needs-start"))
        draft = replace(draft, name=_tidy_name(name, reply.say) if name else "")

        async def carry_out(reply: Reply, starts_at: float | None, zone: ZoneInfo | None) -> None:
            wanted = draft
            if starts_at:
                wanted = replace(
                    schedule.starting(draft, starts_at), role_id=await self._role(reply)
                )
            wanted = schedule.weekly_from(wanted, zone) if zone else wanted
            series = await self._series_in(draft.place.channel_id)
            created, say = await self._tournaments.create(wanted), reply.say
            lines = [say("tournament-created", button=reply.public_say("tournament-join-button"))]
            lines += self._plan(created, reply) if starts_at else []
            lines += warning_if_short(created.game, created.days, say) if created.days else []
            if series:
                lines.append(say("schedule-series-replaced" if zone else "schedule-series-waits"))
            await reply.replace("\n".join(lines))

        await self._read(reply, reply.interaction.id, _Request(start, weekly, carry_out))

    async def edit(
        self,
        reply: Reply,
        meant: Tournament,
        name: str | None,
        start: str | None,
        weekly: bool | None,
    ) -> None:
        require_organizer(reply)
        if (name, start) == (None, None) and not weekly:
            if weekly is None:
                raise DeclinedError(reply.say("schedule-edit-what"))
            return await self._end_series(reply, meant.place.channel_id)
        if not meant.is_open and schedule.goes_on(meant):
            raise DeclinedError(reply.say("schedule-between-nights"))
        if start or not meant.is_open:
            schedule.require_sign_up(meant)
        if weekly and meant.is_league:
            raise DeclinedError(reply.say("schedule-league-not-weekly"))
        new_name = _tidy_name(name, reply.say) if name else None

        async def carry_out(reply: Reply, starts_at: float | None, zone: ZoneInfo | None) -> None:
            role_id, now = await self._role(reply), self._services.clock.wall()

            def change(it: Tournament) -> Tournament:
                if not it.is_open:
                    raise TournamentRefusedError(Refusal.OVER)
                if starts_at:
                    it = it if it.starts_at else replace(it, role_id=role_id)
                    it = schedule.rescheduled(it, reply.user_id, starts_at, now)
                if zone and not it.starts_at:
                    raise DeclinedError(reply.say("schedule-weekly-needs-start"))
                it = schedule.weekly_from(it, zone) if zone else it
                kept = None if weekly is False else it.weekly
                return replace(it, name=new_name or it.name, weekly=kept)

            changed, say = await self._tournaments.amend(meant.id, change), reply.say
            lines = [say("schedule-edited", tournament=wording.title(changed, say))]
            lines += self._plan(changed, reply) if starts_at or zone else []
            if starts_at and changed.weekly and not zone:
                lines.append(small(say("schedule-only-this-night")))
            await reply.replace("\n".join(lines))

        request = _Request(start, bool(weekly), carry_out, meant.id)
        return await self._read(reply, reply.interaction.id, request)

    async def begin_by_hand(
        self, reply: Reply, meant: Tournament, only_present: int | None
    ) -> None:
        now = self._services.clock.wall()
        if only_present is None and schedule.maybe_away(meant, reply.user_id):
            schedule.giving_notice(meant, reply.user_id, now, now)  # Refuses before it asks.
            warning = _warning(meant, reply, now, now)
            await reply.private(_question_before_beginning(meant, warning, reply.say))
            return
        await self._tournaments.begin(meant.id, reply.user_id, only_present=bool(only_present))
        await reply.replace(reply.say("league-begun" if meant.is_league else "tournament-begun"))

    async def take_start(self, reply: Reply, key: int, starts_at: int) -> None:
        if request := await self._open_request(reply, key):
            if starts_at < self._services.clock.wall() + MINUTE:
                raise TournamentRefusedError(Refusal.START_PAST)
            if not request.warned and await self._warning_for(reply, request, starts_at):
                await self._read(reply, key, request)  # Someone has joined since they were asked.
            else:
                await self._carry_out(reply, request, starts_at)

    async def take_zone(self, reply: Reply, key: int) -> None:
        if not reply.interaction.permissions.manage_guild:
            raise DeclinedError(reply.say("refusal-managers-only"))
        await time_zone.take_chosen(reply, self._services)
        if request := await self._open_request(reply, key):
            await self._read(reply, key, request)

    async def _read(self, reply: Reply, key: int, request: _Request) -> None:
        zone = (await self._services.readers.server(reply.guild_id)).time_zone
        if request.weekly and zone is None:
            return await self._ask_for_zone(reply, key, request, "schedule-weekly-needs-zone")
        if request.start is None:
            return await self._carry_out(reply, request, None)
        languages, now = (reply.say.tag, reply.public_say.tag), self._services.clock.wall()
        try:
            reading = await asyncio.to_thread(start_time.read, request.start, languages, zone, now)
        except TournamentRefusedError as refusal:
            if refusal.why is not Refusal.START_NEEDS_ZONE:
                raise
            return await self._ask_for_zone(
                reply, key, request, f"tournament-refusal-{refusal.why}"
            )
        warning = await self._warning_for(reply, request, min(reading.starts).timestamp())
        if reading.is_sure and not warning:
            return await self._carry_out(reply, request, reading.starts[0].timestamp())
        self._asked.add(key, replace(request, warned=bool(warning)))
        await reply.replace(_question(key, request.start, [*reading.starts], warning, reply.say))
        return None

    async def _warning_for(self, reply: Reply, request: _Request, starts_at: float) -> list[str]:
        if request.edited_id is None:
            return []
        edited = await self._tournaments.get(request.edited_id)
        return _warning(edited, reply, starts_at, self._services.clock.wall())

    async def _ask_for_zone(self, reply: Reply, key: int, request: _Request, why: str) -> None:
        say, now = reply.say, self._services.clock.wall()
        if not reply.interaction.permissions.manage_guild:
            raise DeclinedError(f"{say(why)}\n{say('schedule-zone-ask-a-manager')}")
        self._asked.add(key, request)
        menu = time_zone.menu(say, now, ZONE_ACTION, (key,))
        await reply.replace(Post(f"{say(why)}\n{say('zone-how')}", rows=[[menu]]))

    async def _carry_out(self, reply: Reply, request: _Request, starts_at: float | None) -> None:
        zone = (await self._services.readers.server(reply.guild_id)).time_zone
        await request.carry_out(reply, starts_at, zone if request.weekly else None)

    async def _open_request(self, reply: Reply, key: int) -> _Request | None:
        require_organizer(reply)
        if (request := self._asked.take(key)) is None:
            await reply.private(reply.say("tournament-question-expired"))
            return None
        return request

    async def _end_series(self, reply: Reply, channel_id: int) -> None:
        # Until none is left, since the next night may be announced meanwhile.
        ended = None
        while series := await self._series_in(channel_id):
            ended = await self._tournaments.amend(series.id, lambda it: replace(it, weekly=None))
        if ended is None:
            raise DeclinedError(reply.say("schedule-no-series"))
        key = "schedule-series-last-night" if ended.is_open else "schedule-series-ended"
        await reply.public(Post(f"🔁 {reply.public_say(key)}"))

    async def _series_in(self, channel_id: int) -> Tournament | None:
        tournament_id = await store.weekly_in(self._services.database, channel_id)
        latest = await self._tournaments.get(tournament_id) if tournament_id else None
        return latest if latest and schedule.goes_on(latest) else None

    async def _role(self, reply: Reply) -> int | None:
        channel = reply.interaction.channel
        home = channel.parent if isinstance(channel, discord.Thread) else channel
        if not isinstance(home, discord.TextChannel):
            return None
        # Or creating and cancelling would ping it over and over.
        since = self._services.clock.wall() - GAP_SECONDS
        if await store.pinged_since(self._services.database, home.id, since):
            return None
        return role_to_ping(await self._services.readers.server(reply.guild_id), home)

    def _plan(self, tournament: Tournament, reply: Reply) -> list[str]:
        lines, guild = sign_up.start_lines(tournament, reply.say), reply.interaction.guild
        if guild and not (can_list(tournament, guild) or tournament.place.private):
            lines.append(small(reply.say("schedule-event-needs-permission")))
        return lines


def _tidy_name(typed: str, say: Language) -> str:
    if not (name := tidy(typed, LONGEST_NAME)):
        raise DeclinedError(say("schedule-name-blank"))
    return name


def _warning(edited: Tournament, reply: Reply, starts_at: float, now: float) -> list[str]:
    if schedule.would_keep_out(edited, reply.user_id, starts_at, now):
        return [reply.say("schedule-short-notice-keeps-out")]
    return []


def _question(
    key: int, typed: str, starts: list[datetime], warning: list[str], say: Language
) -> Post:
    starts = starts[:MOST_CHOICES]
    alike = len({(it.replace(tzinfo=None), it.tzinfo) for it in starts}) < len(starts)
    labels = {
        int(it.timestamp()): sign_up.on_its_clock(it, say, with_offset=alike) for it in starts
    }
    buttons = [Button(label, START_ACTION, (key, at)) for at, label in labels.items()]
    lines = [
        say("schedule-which", count=len(starts), typed=escape(tidy(typed, LONGEST_START))),
        *(f"- {label} (<t:{at}:R>)" for at, label in labels.items()),
        *warning,
        small(say("schedule-which-other")),
    ]
    return Post("\n".join(lines), rows=rows_of(buttons, 1 + (len(buttons) > 5)))


def _question_before_beginning(tournament: Tournament, warning: list[str], say: Language) -> Post:
    if absent := schedule.left_out(tournament):
        text = say("schedule-begin-ask", count=len(absent))
        labels = [say("schedule-begin-everyone-button"), say("schedule-begin-present-button")]
    else:
        text = say("schedule-begin-early", time=sign_up.start_details(tournament)["time"])
        labels = [say("break-end-button")]
    rows = [[Button(label, "startrounds", (tournament.id, n))] for n, label in enumerate(labels)]
    return Post("\n".join((text, *warning)), rows=rows)
