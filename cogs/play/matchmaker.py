"""Seats the people who ask for a game, together with those of their server who ask just then."""

import asyncio
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from weakref import WeakValueDictionary

from bot.messages.replies import Reply
from bot.store.database import StoreError
from bot.tables.clocks import DAY, TURN_SECONDS
from bot.tables.commands import Join
from bot.tables.matching import Group, Wish, grouped
from bot.tables.model import Pace, Place, Seat, Table
from bot.tables.refusals import Refusal, RefusedError
from cogs.common.declined import DeclinedError
from cogs.common.services import Services
from cogs.table.open_seats import can_play_in, lobbies_in, open_to
from cogs.table.opening import Opener

GATHER_SECONDS = 1.0
"""Seated one by one, five people would make a full table of four, and leave one alone."""
EXTRA_PATIENCE_SECONDS = 0.6
"""Time to draw a lobby after that, with over a second left of Discord's three."""


def takes_days(pace: Pace) -> bool:
    return TURN_SECONDS[pace] >= DAY


@dataclass(eq=False, slots=True)
class Seeker:
    reply: Reply
    games: Collection[str]
    pace: Pace
    """Of a lobby that they open. Those that are like it in taking days, or not, come first."""
    place: Place | Exception
    """Where they would open one, or why they cannot."""
    insists: bool = False
    """A lobby that is unlike their pace will not do at all."""
    refused_by: set[int] = field(default_factory=set)
    outcome: Table | Exception | None = None
    opened: bool = False

    def would_take(self, lobby: Table) -> bool:
        # Or a host could win on time against newcomers who are still finding the table.
        rushed = lobby.pace is Pace.BLITZ and self.pace is not Pace.BLITZ
        if rushed and not lobby.has_joined(self.reply.user_id):
            return False
        return lobby.game in self.games and lobby.id not in self.refused_by


class Matchmaker:
    def __init__(self, services: Services, opener: Opener) -> None:
        self._services = services
        self._opener = opener
        self._seekers: list[Seeker] = []
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def seat(self, seeker: Seeker) -> Table:
        guild_id = seeker.reply.guild_id
        seeker.reply.allow(EXTRA_PATIENCE_SECONDS)
        self._seekers.append(seeker)
        try:
            waited = self._services.clock.steady() - seeker.reply.arrived
            await asyncio.sleep(GATHER_SECONDS - waited)
            # Whoever has the lock seats the others too. Each pass settles or rules out something.
            async with self._locks.setdefault(guild_id, asyncio.Lock()):
                while seeker.outcome is None:
                    await self._seat_all(guild_id)
        finally:
            self._seekers.remove(seeker)
        if isinstance(seeker.outcome, Exception):
            raise seeker.outcome
        return seeker.outcome

    async def new_table(self, reply: Reply, game: str, place: Place, pace: Pace) -> Table:
        server = await self._services.readers.server(reply.guild_id)
        return Table(
            place=place,
            game=game,
            seats=(Seat(reply.user_id, reply.user_name, host=True),),
            pace=pace,
            house_rules=server.rules_of(game),
            language=reply.public_say.tag,
        )

    async def _seat_all(self, guild_id: int) -> None:
        # Someone's second request waits for the next pass, which finds them seated.
        seekers: dict[int, Seeker] = {}
        for seeker in self._seekers:
            if seeker.reply.guild_id == guild_id and seeker.outcome is None:
                seekers.setdefault(seeker.reply.user_id, seeker)
        lobbies, choices = await lobbies_in(guild_id, self._services), {}
        for user_id, seeker in list(seekers.items()):
            choices[user_id] = await self._choices(seeker, lobbies)
            if own := [it for it in choices[user_id] if it.seat_of(user_id) is not None]:
                await self._join(seeker, min(own, key=lambda it: not it.has_joined(user_id)))
                del seekers[user_id]
        wishes = [
            Wish(user_id, it.games, {each.id for each in choices[user_id]}, _hosts(it, seekers))
            for user_id, it in seekers.items()
        ]
        for group in grouped(wishes, await lobbies_in(guild_id, self._services)):
            await self._seat_group(group, [seekers.pop(wish.user_id) for wish in group.wishes])
        # Those left over can open nothing, but may yet join what another pass opens.
        if len(seekers) == len(wishes):
            for seeker in seekers.values():
                assert isinstance(seeker.place, Exception)
                seeker.outcome = seeker.place

    async def _choices(self, seeker: Seeker, lobbies: list[Table]) -> list[Table]:
        wanted = [it for it in lobbies if seeker.would_take(it)]
        found = await open_to(seeker.reply, wanted, self._services)
        alike = [it for it in found if takes_days(it.pace) == takes_days(seeker.pace)]
        return alike if alike or seeker.insists else found

    async def _seat_group(self, group: Group, seekers: list[Seeker]) -> None:
        if lobby := group.lobby or await self._open(seekers.pop(0), group.game):
            # It may have opened in a new thread, of which the gateway has yet to tell.
            place = replace(lobby.place, private=False)
            for seeker in seekers:
                if group.lobby or can_play_in(place, seeker.reply):
                    await self._join(seeker, lobby)

    async def _open(self, seeker: Seeker, game: str) -> Table | None:
        assert isinstance(seeker.place, Place)
        try:
            wanted = await self.new_table(seeker.reply, game, seeker.place, seeker.pace)
            seeker.outcome, seeker.opened = await self._opener.create(seeker.reply, wanted), True
        except (DeclinedError, RefusedError, StoreError) as error:
            seeker.place = error
            return None
        return seeker.outcome

    async def _join(self, seeker: Seeker, lobby: Table) -> None:
        reply = seeker.reply
        try:
            joining = Join(reply.user_id, reply.user_name)
            seeker.outcome = await self._services.tables.run(lobby.id, joining)
        except RefusedError as refusal:
            if refusal.why in (Refusal.ALREADY_SEATED, Refusal.ALREADY_PLAYING):
                seeker.outcome = refusal.table
            seeker.refused_by.add(lobby.id)
        except StoreError as error:
            seeker.outcome = error


def _hosts(seeker: Seeker, seekers: dict[int, Seeker]) -> set[int]:
    return {
        user_id
        for user_id, host in seekers.items()
        if isinstance(host.place, Place)
        and takes_days(host.pace) == takes_days(seeker.pace)
        and can_play_in(host.place, seeker.reply)
    }
