"""The one way to the tournaments. Each change is stored whole, so any step can be taken again."""

import asyncio
import logging
import random
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from bot.games.registry import GAMES
from bot.runtime.clock import Clock
from bot.runtime.jobs import Scheduler
from bot.runtime.shards import Shards
from bot.store import bars, people, servers, voidings
from bot.store import tournaments as store
from bot.store.database import Database, StoreError
from bot.tables.commands import Leave, Remove, Void
from bot.tables.events import Event, Happened
from bot.tables.model import Ending, Table
from bot.tables.refusals import RefusedError
from bot.tables.service import TableService
from bot.tournaments import breaks, league, round_time, rules, schedule, seating, timing
from bot.tournaments.model import Cause, Pairing, Stage, Tournament, read_booking
from bot.tournaments.refusals import Refusal, TournamentRefusedError
from bot.tournaments.rescoring import rescored

log = logging.getLogger(__name__)

CHECK_SECONDS = 60

_NEWS = (Happened.SEAT_GIVEN_UP, Happened.SEAT_TAKEN_BACK, Happened.ENDED)


class TournamentService:
    """Each of `listeners` is told of each that changes, or is found at start-up.

    Whoever listens finds each waiting pairing a thread, and calls `open_table` or `give_up`.
    """

    def __init__(
        self,
        database: Database,
        tables: TableService,
        scheduler: Scheduler,
        clock: Clock,
    ) -> None:
        self.listeners: list[Callable[[Tournament], None]] = []
        self.is_reachable: Callable[[int], bool] = lambda guild_id: True
        self.rng = random.Random()
        self._database = database
        self._tables = tables
        self._clock = clock
        self._jobs = scheduler.jobs(self._move_on)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._open: dict[int, Tournament] = {}
        self._timing = timing.Timing(clock, self.amend, lambda it: self.is_reachable(it))

    async def restore(self, shards: Shards) -> None:
        for tournament_id, guild_id in await store.unsettled(self._database):
            if shards.owns(guild_id):
                self._announce(await self.get(tournament_id))

    async def create(self, tournament: Tournament) -> Tournament:
        if not await store.create(self._database, tournament):
            raise TournamentRefusedError(Refusal.CHANNEL_BUSY)
        self._announce(created := await self.get(tournament.id))
        return created

    async def hand_on(self, tournament_id: int, next_night: Tournament) -> None:
        """Creates the next night of a series, unless that has ended."""
        async with self._locked(tournament_id):
            if (await self._load(tournament_id)).weekly:
                await self.create(next_night)

    async def amend(
        self, tournament_id: int, change: Callable[[Tournament], Tournament]
    ) -> Tournament:
        """For a change to its name or its `schedule`."""
        return await self._change(tournament_id, change)

    async def get(self, tournament_id: int) -> Tournament:
        async with self._locked(tournament_id):
            return await self._load(tournament_id)

    async def latest_in(self, channel_id: int) -> Tournament:
        return await self.get(await store.latest_in(self._database, channel_id) or 0)

    async def join(self, tournament_id: int, user_id: int, name: str) -> Tournament:
        guild_id = (await self.get(tournament_id)).place.guild_id
        if await bars.among(self._database, guild_id, [user_id]):
            raise TournamentRefusedError(Refusal.BARRED)
        return await self._change(
            tournament_id, lambda it: self._fitting(schedule.join(it, user_id, name))
        )

    async def leave(self, tournament_id: int, user_id: int) -> Tournament:
        return await self._change(tournament_id, lambda it: rules.leave(it, user_id))

    async def choose_summary(self, tournament_id: int, user_id: int, *, wanted: bool) -> Tournament:
        return await self._change(
            tournament_id, lambda it: rules.choose_summary(it, user_id, wanted=wanted)
        )

    async def bar(self, tournament_id: int, user_id: int) -> Tournament:
        return await self._change(tournament_id, lambda it: rules.bar(it, user_id))

    async def begin(self, tournament_id: int, user_id: int, *, only_present: bool) -> Tournament:
        def begun(it: Tournament) -> Tournament:
            now = self._clock.wall()
            it = schedule.giving_notice(it, user_id, now, now)
            return rules.begin(schedule.without_the_absent(it) if only_present else it)

        return await self._change(tournament_id, lambda it: self._fitting(begun(it)))

    async def call_off(self, tournament_id: int, cause: Cause) -> Tournament:
        return await self._change(tournament_id, lambda it: rules.call_off(it, cause))

    async def cancel(self, tournament_id: int, user_id: int) -> Tournament:
        return await self._change(tournament_id, lambda it: rules.cancel(it, user_id))

    async def finish(self, tournament_id: int, user_id: int) -> Tournament:
        return await self._change(tournament_id, lambda it: rules.finish_early(it, user_id))

    async def remove(self, tournament_id: int, user_id: int, removed_id: int) -> Tournament:
        """Also from any game that they are in."""
        tournament = await self._change(
            tournament_id, lambda it: rules.remove(rules.ruled_by(it, user_id), removed_id)
        )
        entrant = tournament.entrant_of(removed_id)
        if (pairing := entrant and tournament.pairing_of(entrant)) and pairing.table_id:
            with suppress(RefusedError):
                await self._tables.run(pairing.table_id, Remove(user_id, removed_id))
        return tournament

    async def lengthen_break(self, tournament_id: int, user_id: int, minutes: int) -> Tournament:
        return await self._change(
            tournament_id, lambda it: breaks.lengthen(it, user_id, minutes, self._clock.wall())
        )

    async def end_break(self, tournament_id: int, user_id: int) -> Tournament:
        return await self._change(tournament_id, lambda it: breaks.cut_short(it, user_id))

    async def note_ruler(self, tournament_id: int, user_id: int) -> Tournament:
        """Before someone rules on one of its games. Refused if they have a stake."""
        return await self._change(tournament_id, lambda it: rules.ruled_by(it, user_id))

    async def note_stale_threads(self, tournament_id: int, newest_id: int) -> Tournament:
        return await self._change(tournament_id, lambda it: replace(it, stale_thread_id=newest_id))

    async def note_thread(
        self, tournament_id: int, pairing: Pairing, thread_id: int | None
    ) -> None:
        await self._change(
            tournament_id, lambda it: it.with_pairing(_same(it, pairing), thread_id=thread_id)
        )

    async def open_table(self, tournament_id: int, pairing: Pairing) -> None:
        """In the pairing's thread, unless it is no longer wanted. Raises the tables' refusals."""
        async with self._locked(tournament_id):
            tournament = await self._load(tournament_id)
            if not (tournament.is_open and _same(tournament, pairing).is_waiting):
                return
            tournament = await self._commit(
                tournament_id, lambda it: rules.without_the_forgotten(it, _same(it, pairing))
            )
            if (pairing := _same(tournament, pairing)).is_over:
                return
            table = rules.table_for(tournament, pairing)
            server = await servers.settings(self._database, table.place.guild_id)
            house_rules = table.house_rules | server.rules_of(table.game)
            table = await self._tables.open(replace(table, house_rules=house_rules))
            tournament = await self._commit(
                tournament_id, lambda it: rules.follow(it, _same(it, pairing), table)
            )
        for seat in table.seats:
            # Someone forgotten during the deal has just been written down again.
            if seat.user_id and tournament.entrant_of(seat.user_id) is None:
                await people.forget(self._database, seat.user_id)

    async def give_up(self, tournament_id: int, pairing: Pairing) -> None:
        """Voids a table, whether or not it has been opened."""

        def void_unopened(it: Tournament) -> Tournament:
            return rules.void(it, _same(it, pairing)) if _same(it, pairing).is_waiting else it

        pairing = _same(await self._change(tournament_id, void_unopened), pairing)
        if pairing.table_id and not pairing.is_over:
            with suppress(RefusedError):
                await self._tables.run(pairing.table_id, Void(Ending.CALLED_OFF))

    async def on_events(self, table: Table, events: Sequence[Event]) -> None:
        if table.booking and any(event.what in _NEWS for event in events):
            tournament_id, *at = read_booking(table.booking)
            with suppress(TournamentRefusedError):
                await self._change(
                    tournament_id, lambda it: rules.follow(it, it.pairing(*at), table)
                )

    async def rescore(self, table: Table) -> Tournament | None:
        """Follows the latest ruling on a finished game. None if that changes nothing."""
        tournament_id, *_ = read_booking(table.booking or "")
        async with self._locked(tournament_id):
            before = await self._load(tournament_id)
            void = bool(await voidings.among(self._database, [table.id]))
            after = await self._commit(tournament_id, lambda it: rescored(it, table, void=void))
        return None if after == before else after

    async def _move_on(self, tournament_id: int) -> bool:
        try:
            tournament = await self.get(tournament_id)
            for pairing in tournament.unfinished:
                if not tournament.is_open:
                    await self.give_up(tournament_id, pairing)
                await self._void_if_unreadable(tournament_id, pairing)
            if tournament.is_open and tournament.unfinished:
                await self._unseat_who_is_out(tournament)
                await self._keep_end_true(tournament)
            if tournament.unfinished:
                self._jobs.request_in(tournament_id, CHECK_SECONDS)
            elif tournament.is_open:
                await self._seat_when_due(tournament)
        except TournamentRefusedError:
            pass  # It has just been cancelled, or was erased with its server.
        except StoreError as error:
            log.warning("The database refused tournament %d: %s", tournament_id, error)
            return False
        return True

    def _fitting(self, tournament: Tournament) -> Tournament:
        """Refuses a league whose tables would not fit in its server."""
        if tournament.is_league:
            guild_id = tournament.place.guild_id
            here = [it for it in self._open.values() if it.place.guild_id == guild_id]
            others = [it for it in here if it.is_league and it.is_open and it.id != tournament.id]
            league.require_room(tournament, self._tables.room_in(guild_id), others)
        return tournament

    async def _unseat_who_is_out(self, tournament: Tournament) -> None:
        """Of a league, where their rivals would otherwise wait days for them."""
        for each in tournament.entrants if tournament.is_league else ():
            if not (each.out and each.user_id):
                continue
            command = Remove(0, each.user_id) if each.is_kept_out else Leave(each.user_id)
            for pairing in tournament.pairings_of(each):
                if pairing.table_id and not (pairing.is_over or each.number in pairing.gone):
                    with suppress(RefusedError):
                        await self._tables.run(pairing.table_id, command)

    async def _keep_end_true(self, tournament: Tournament) -> None:
        left = 0.0
        for table_id in filter(None, (pairing.table_id for pairing in tournament.unfinished)):
            with suppress(RefusedError):
                left = max(left, await self._tables.longest_left(table_id))
        until = self._clock.wall() + left
        if round_time.put_off(tournament, until) is not tournament:
            await self._change(tournament.id, lambda it: round_time.put_off(it, until))

    async def _void_if_unreadable(self, tournament_id: int, pairing: Pairing) -> None:
        """Such a table is set aside with no event."""
        if pairing.table_id and self._tables.table_in(pairing.thread_id or 0) != pairing.table_id:
            try:
                await self._tables.view(pairing.table_id)
            except RefusedError:
                await self._change(tournament_id, lambda it: rules.void(it, _same(it, pairing)))

    async def _seat_when_due(self, tournament: Tournament) -> None:
        if (wait := await self._timing.next_look(tournament)) is not None:
            self._jobs.request_in(tournament.id, wait)
            return
        async with self._locked(tournament.id):
            before = await self._load(tournament.id)
            if before.is_open and timing.is_same(before, tournament):
                await self._save(before, await self._next_round(before))
        self._jobs.request(tournament.id)

    async def _next_round(self, tournament: Tournament) -> Tournament:
        if tournament.stage is Stage.SIGNING_UP and tournament.starts_at is None:
            return rules.call_off(tournament, Cause.NEVER_BEGUN)
        if not (tournament := schedule.close_check_in(tournament)).is_open:
            return tournament
        playing = [each.user_id for each in tournament.players]
        for user_id in await bars.among(self._database, tournament.place.guild_id, playing):
            tournament = rules.bar(tournament, user_id)
        if not rules.has_enough(tournament):
            return rules.finish(tournament, Cause.TOO_FEW)
        players, game = [each.number for each in tournament.players], GAMES[tournament.game]
        if tournament.is_league:
            seat = partial(league.seat, players, game, tournament.games, self.rng)
        else:
            later = tournament.rounds - tournament.round - 1
            seat = partial(seating.seat, players, game, tournament.pairings, self.rng, later)
        seated = rules.with_round(tournament, await asyncio.to_thread(seat))
        return round_time.started(seated, self._clock.wall())

    async def _change(
        self, tournament_id: int, change: Callable[[Tournament], Tournament]
    ) -> Tournament:
        async with self._locked(tournament_id):
            return await self._commit(tournament_id, change)

    async def _commit(
        self, tournament_id: int, change: Callable[[Tournament], Tournament]
    ) -> Tournament:
        """Under the lock. One that was changed in the database is read again, and judged anew."""
        while True:
            before = await self._load(tournament_id)
            if saved := await self._save(before, change(before)):
                return saved

    async def _save(self, before: Tournament, after: Tournament) -> Tournament | None:
        if after == before:
            return before
        after = breaks.followed(before, after, self._clock.wall())
        after = replace(after, version=before.version + 1)
        if not await store.save(self._database, before, after):
            return None
        self._timing.follow(before, after)
        self._keep(after)
        self._announce(after)
        return after

    async def _load(self, tournament_id: int) -> Tournament:
        """Another process changes a tournament when it forgets one of its players."""
        kept = self._open.get(tournament_id)
        if kept and kept.version == await store.version(self._database, tournament_id):
            return kept
        self._open.pop(tournament_id, None)
        if (tournament := await store.load(self._database, tournament_id)) is None:
            raise TournamentRefusedError(Refusal.NONE_HERE)
        self._keep(tournament)
        if kept:
            self._announce(tournament)
        return tournament

    def _keep(self, tournament: Tournament) -> None:
        if tournament.is_open or tournament.unfinished:
            self._open[tournament.id] = tournament
        else:
            self._open.pop(tournament.id, None)

    def _announce(self, tournament: Tournament) -> None:
        self._jobs.request(tournament.id)
        for listener in self.listeners:
            listener(tournament)

    @asynccontextmanager
    async def _locked(self, tournament_id: int) -> AsyncIterator[None]:
        async with self._locks.setdefault(tournament_id, asyncio.Lock()):
            yield


def _same(tournament: Tournament, pairing: Pairing) -> Pairing:
    """As it now stands."""
    return tournament.pairing(pairing.round, pairing.number)
