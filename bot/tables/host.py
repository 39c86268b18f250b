"""All that the cogs may ask of the tables. They get scenes back, never a game's state."""

import random
from collections import Counter, deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from bot.games.base import Hint, Level
from bot.store import games, people
from bot.store.model import Ending, Phase, Place, Table
from bot.tables import lobby, referee
from bot.tables.lounge import Lounge
from bot.tables.match import Match
from bot.tables.refusals import Refusal, RefusedError, refused
from bot.tables.scene import Retelling, Scene
from bot.tables.sitting import MINUTE
from bot.tables.thinker import Thinker

OPENINGS_PER_MINUTE = 10


class Host:
    def __init__(self, lounge: Lounge, thinker: Thinker) -> None:
        self.dealer: random.Random = random.SystemRandom()
        self._lounge = lounge
        self._thinker = thinker
        self._openings: deque[tuple[float, int]] = deque()

    def table_in(self, channel_id: int) -> int | None:
        return self._lounge.table_in(channel_id)

    async def open(self, table: Table, user_id: int, computers: int) -> int:
        match = lobby.opened(table, computers)
        if table.practice:
            match = lobby.begin(match, user_id, self.dealer)
        async with self._lounge.door:
            return await self._open(match, user_id)

    async def rematch(self, table_id: int, place: Place, user_id: int, name: str) -> int:
        finished = (await self._lounge.match(table_id)).table
        if finished.is_open:
            raise refused(finished, Refusal.NOT_OVER)
        match = lobby.rematch(finished, user_id).but(place=place)
        async with self._lounge.door:
            if (current := self.table_in(place.channel_id)) is not None:
                waiting = (await self._lounge.match(current)).table
                if (
                    waiting.rematch
                    and waiting.phase is Phase.LOBBY
                    and waiting.game == finished.game
                ):
                    await self.join(current, user_id, name)
                    return current
            return await self._open(lobby.begun_if_agreed(match, self.dealer), user_id)

    async def join(self, table_id: int, user_id: int, name: str) -> None:
        await self._lounge.change(table_id, lambda m: lobby.join(m, user_id, name, self.dealer))

    async def add_computer(self, table_id: int, user_id: int, seen: int) -> None:
        await self._lounge.change(table_id, lambda m: lobby.add_computer(m, user_id, seen))

    async def drop_computer(self, table_id: int, user_id: int, seen: int) -> None:
        await self._lounge.change(table_id, lambda m: lobby.drop_computer(m, user_id, seen))

    async def set_level(self, table_id: int, user_id: int, level: Level) -> None:
        await self._lounge.change(table_id, lambda m: lobby.set_level(m, user_id, level))

    async def begin(self, table_id: int, user_id: int) -> None:
        await self._lounge.change(table_id, lambda m: lobby.begin(m, user_id, self.dealer))

    async def leave(self, table_id: int, user_id: int) -> None:
        await self._lounge.change(table_id, lambda m: referee.leave(m, user_id))

    async def leave_lobby(self, table_id: int, user_id: int) -> None:
        """Unlike `leave`, this cannot forfeit a game that began a moment before the click."""
        await self._lounge.change(table_id, lambda m: lobby.leave(m, user_id))

    async def remove(self, table_id: int, user_id: int, moderator_id: int) -> None:
        await self._lounge.change(table_id, lambda m: referee.remove(m, user_id, moderator_id))

    async def stop(self, table_id: int, user_id: int, *, moderator: bool) -> None:
        await self._lounge.change(table_id, lambda m: referee.stop(m, user_id, moderator=moderator))

    async def abandon(self, table_id: int) -> None:
        """Voids a game that has nowhere left to be shown."""
        with suppress(RefusedError):
            await self._lounge.change(table_id, lambda m: referee.void(m, Ending.NO_CHANNEL))

    async def move(
        self, table_id: int, user_id: int, move_number: int | None, choose: Callable[[Scene], Any]
    ) -> None:
        """`choose` turns what the person sent into a move, from their own view of the table."""

        def moved(match: Match) -> Match:
            seat = referee.seat_on_turn(match, user_id, move_number)
            return referee.move(match, choose(Scene.of(match, seat)))

        await self._lounge.change(table_id, moved)

    async def scene(self, table_id: int) -> Scene:
        return Scene.of(await self._lounge.match(table_id))

    async def own_scene(self, table_id: int, user_id: int) -> Scene:
        match = await self._lounge.match(table_id)
        return Scene.of(match, referee.seat_in_play(match, user_id))

    async def seat_scenes(self, table_id: int) -> list[Scene]:
        """Each seat's own scene, at one instant."""
        match = await self._lounge.match(table_id)
        return [Scene.of(match, seat) for seat in range(len(match.table.seats))]

    async def turn_scene(self, table_id: int, user_id: int, move_number: int | None) -> Scene:
        match = await self._lounge.match(table_id)
        return Scene.of(match, referee.seat_on_turn(match, user_id, move_number))

    async def hint(self, scene: Scene) -> Hint[Any]:
        if not scene.allows_hints:
            raise refused(scene.table, Refusal.NO_HINTS)
        return await self._thinker.hint(scene.game, scene.view, scene.names)

    async def retelling(self, table_id: int) -> Retelling:
        match = await self._lounge.match(table_id)
        if match.table.phase is not Phase.FINISHED:
            raise refused(match.table, Refusal.NOT_OVER)
        return Retelling(match)

    async def forget(self, user_id: int) -> None:
        lounge = self._lounge
        held = [
            sitting.id
            for sitting in lounge.sittings.values()
            if sitting.match and sitting.match.table.seat_of(user_id) is not None
        ]
        seated = await games.open_tables_of(lounge.database, user_id)
        await people.forget(lounge.database, user_id)
        for table_id in {*held, *seated}:
            with suppress(RefusedError):
                await lounge.reread(table_id)

    async def _open(self, match: Match, user_id: int) -> int:
        now = self._lounge.now()
        while self._openings and self._openings[0][0] <= now - MINUTE:
            self._openings.popleft()
        if Counter(opener for _, opener in self._openings)[user_id] >= OPENINGS_PER_MINUTE:
            raise RefusedError(Refusal.TOO_FAST, limit=OPENINGS_PER_MINUTE)
        table_id = await self._lounge.open(match)
        self._openings.append((now, user_id))
        return table_id
