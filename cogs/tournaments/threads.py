"""Gives each of a round's tables a thread, calls its players there, and opens it."""

import asyncio
import logging
import math
from dataclasses import dataclass, field, replace

import discord

from bot.messages.budget import Priority
from bot.messages.failures import (
    SEND_FAILURES,
    TOO_MANY_THREADS,
    UNKNOWN_CHANNEL,
    describe,
    error_code,
    is_refusal,
)
from bot.messages.places import ask_for, lacking
from bot.messages.reach import OUTAGE_CHECK_SECONDS
from bot.store.database import StoreError
from bot.store.messages import Kept
from bot.tables.clocks import MINUTE, TURN_SECONDS
from bot.tables.refusals import Refusal, RefusedError
from bot.text.language import language
from bot.tournaments import rules
from bot.tournaments.model import Cause, Pairing, Tournament
from bot.tournaments.refusals import TournamentRefusedError
from bot.tournaments.service import TournamentService
from cogs.common.errors import worded
from cogs.common.services import Services
from cogs.table.archiving import Archiving
from cogs.tournaments.calls import Calls

log = logging.getLogger(__name__)

AT_ONCE = 12
"""So that a table follows its call closely, where a longer queue would send all calls first."""
CHECK_SECONDS = 15
SLOW_SECONDS = 10
PATIENCE_SECONDS = 10 * MINUTE
"""A table that cannot be opened or reached for this long, and for one turn's time, is void."""


@dataclass(slots=True)
class _Watch:
    trouble: str | None = None
    not_before: float = 0
    """On the steady clock, after a refusal."""
    asked_at: dict[int, float] = field(default_factory=dict)
    """By table number, for the threads that Discord has yet to make."""
    stuck_since: dict[tuple[int, int], float] = field(default_factory=dict)


def lacking_for_tournament(granted: discord.Permissions) -> list[str]:
    missing = lacking(granted, thread=False, voice=False)
    more = ("create_public_threads", "send_messages_in_threads")
    return missing + [name for name in more if not getattr(granted, name)]


class Threads:
    def __init__(
        self, services: Services, tournaments: TournamentService, calls: Calls, archiving: Archiving
    ) -> None:
        self._jobs = services.scheduler.jobs(self._see_to)
        self._watched: dict[int, _Watch] = {}
        self._services = services
        self._api = services.api
        self._tournaments = tournaments
        self._calls = calls
        self._archiving = archiving

    def on_change(self, tournament: Tournament) -> None:
        self._jobs.request_unless_failing(tournament.id)

    def trouble(self, tournament: Tournament) -> str | None:
        watch = self._watched.get(tournament.id, _Watch())
        # discord.py sleeps through Discord's limit on new threads, and does not say so.
        if (
            self._services.clock.steady() - min(watch.asked_at.values(), default=math.inf)
            > SLOW_SECONDS
        ):
            return language(tournament.language)("tournament-trouble-rationed")
        return watch.trouble

    async def _see_to(self, tournament_id: int) -> bool:
        watch = self._watched.setdefault(tournament_id, _Watch())
        try:
            tournament = await self._tournaments.get(tournament_id)
            if not self._services.reach.can_play_in(tournament.place.guild_id):
                watch.stuck_since.clear()  # An outage pauses everything, and costs nobody.
                self._jobs.request_in(tournament_id, OUTAGE_CHECK_SECONDS)
                return True
            if tournament.is_open:
                await self._keep_going(tournament, watch)
            else:
                await self._archive_unused(tournament)
                del self._watched[tournament_id]
                return True
        except TournamentRefusedError:
            del self._watched[tournament_id]
            return True
        except (*SEND_FAILURES, StoreError) as error:
            log.warning("Could not seat tournament %d (%s)", tournament_id, describe(error))
            return False
        self._jobs.request_in(tournament_id, CHECK_SECONDS)
        return True

    async def _keep_going(self, tournament: Tournament, watch: _Watch) -> None:
        guild = self._services.client.get_guild(tournament.place.guild_id)
        if guild is None:
            return
        if (channel := guild.get_channel(tournament.place.channel_id)) is None:
            await self._tournaments.call_off(tournament.id, Cause.NO_CHANNEL)
            return
        say, now = language(tournament.language), self._services.clock.steady()
        if not any(pairing.is_waiting for pairing in tournament.current):
            watch.trouble = None
        elif missing := lacking_for_tournament(channel.permissions_for(guild.me)):
            watch.trouble = ask_for(missing, say)
        elif now >= watch.not_before:
            await self._open_or_explain(tournament, watch)
            tournament = await self._tournaments.get(tournament.id)
        await self._give_up_on_the_stuck(tournament, watch)

    async def _open_or_explain(self, tournament: Tournament, watch: _Watch) -> None:
        say, wait = language(tournament.language), float(CHECK_SECONDS)
        try:
            await self._open_all(tournament)
            watch.trouble, wait = None, 0
            watch.stuck_since.clear()  # However long Discord made it wait.
        except RefusedError as refusal:
            watch.trouble = worded(refusal, say, self._services)
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
            log.warning(
                "Could not make a thread for tournament %d (%s)", tournament.id, describe(error)
            )
            full = error_code(error) == TOO_MANY_THREADS
            watch.trouble = say(
                "tournament-trouble-threads" if full else "tournament-trouble-other"
            )
        watch.not_before = self._services.clock.steady() + wait

    async def _open_all(self, tournament: Tournament) -> None:
        """Stops at the first failure, and raises it once the tables under way are done."""
        waiting = [pairing for pairing in reversed(tournament.current) if pairing.is_waiting]
        made = await self._own_threads(tournament)
        if tournament.stale_thread_id is None:
            newest = max(made, default=0)
            tournament = await self._tournaments.note_stale_threads(tournament.id, newest)
        # A restore can bring back a name, even that of a tournament which the backup never knew.
        stale = max(tournament.id, tournament.stale_thread_id or 0)
        table_in = self._services.tables.table_in
        free = {name: i for i, name in made.items() if i > stale and not table_in(i)}

        async def work() -> None:
            while waiting:
                pairing = waiting.pop()
                try:
                    found = pairing.thread_id or free.get(_thread_name(tournament, pairing))
                    await self._open(tournament.id, pairing, found)
                except Exception:
                    waiting.clear()
                    raise

        for outcome in await asyncio.gather(
            *(work() for _ in range(AT_ONCE)), return_exceptions=True
        ):
            if outcome is not None:
                raise outcome
        await self._archive_unused(await self._tournaments.get(tournament.id))

    async def _open(self, tournament_id: int, pairing: Pairing, found: int | None) -> None:
        """`found` is a thread that an earlier try made for it."""
        tournament = await self._tournaments.get(tournament_id)
        if not tournament.is_open:
            return
        # Before the thread, which a full server would leave empty.
        await self._services.tables.check_room(
            rules.table_for(tournament, replace(pairing, thread_id=0))
        )
        thread_id = found or await self._new_thread(tournament, pairing)
        await self._tournaments.note_thread(tournament_id, pairing, thread_id)
        key, guild_id = self._calls.key(tournament_id, thread_id), tournament.place.guild_id
        try:
            call = Kept(key, guild_id, thread_id, in_doubt="" if found else None, nonce=thread_id)
            await self._services.keeper.show_now(call)
            await self._tournaments.open_table(tournament_id, pairing)
        except (discord.HTTPException, RefusedError) as error:
            taken = isinstance(error, RefusedError) and error.why is Refusal.CHANNEL_BUSY
            if not (taken or error_code(error) == UNKNOWN_CHANNEL):
                raise
            await self._tournaments.note_thread(tournament_id, pairing, None)

    async def _new_thread(self, tournament: Tournament, pairing: Pairing) -> int:
        asked_at, name = self._watched[tournament.id].asked_at, _thread_name(tournament, pairing)
        asked_at[pairing.number] = self._services.clock.steady()
        try:
            if home := self._home(tournament):
                return await self._api.create_thread(home, name, Priority.BOOKED)
            raise ConnectionError  # The server has gone, or the next pass will call it off.
        finally:
            del asked_at[pairing.number]

    async def _give_up_on_the_stuck(self, tournament: Tournament, watch: _Watch) -> None:
        now, since = self._services.clock.steady(), watch.stuck_since
        stuck = [
            pairing
            for pairing in tournament.unfinished
            if pairing.is_waiting
            or not self._services.reach.can_reach(tournament.place.thread(pairing.thread_id or 0))
        ]
        keys = [(pairing.round, pairing.number) for pairing in stuck]
        watch.stuck_since = {key: since.get(key, now) for key in keys}
        patience = max(PATIENCE_SECONDS, TURN_SECONDS[tournament.pace])
        for pairing, key in zip(stuck, keys, strict=True):
            if now - watch.stuck_since[key] >= patience:
                await self._tournaments.give_up(tournament.id, pairing)

    async def _archive_unused(self, tournament: Tournament) -> None:
        """Threads whose table was given up, and any that a repeated request made twice."""
        if not tournament.round or tournament.cause is Cause.NO_CHANNEL:
            return
        names = {_thread_name(tournament, pairing) for pairing in tournament.pairings}
        used = {pairing.thread_id for pairing in tournament.pairings if pairing.table_id}
        for thread_id, name in (await self._own_threads(tournament)).items():
            if name in names and thread_id not in used:
                await self._archiving.schedule(tournament.place.thread(thread_id))

    async def _own_threads(self, tournament: Tournament) -> dict[int, str]:
        home = self._home(tournament)
        return await self._api.active_threads(home, Priority.BOOKED) if home else {}

    def _home(self, tournament: Tournament) -> discord.TextChannel | None:
        channel = self._services.client.get_channel(tournament.place.channel_id)
        return channel if isinstance(channel, discord.TextChannel) else None


def _thread_name(tournament: Tournament, pairing: Pairing) -> str:
    """No two are alike in a server, so a thread whose id was lost can be found by it."""
    say, at = language(tournament.language), {"round": pairing.round, "table": pairing.number}
    if tournament.is_league:
        return say("league-thread", number=tournament.number, table=pairing.number)
    return say("tournament-thread", number=tournament.number, **at)
