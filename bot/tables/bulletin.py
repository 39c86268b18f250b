"""How far each table's messages have caught up with it."""

from collections.abc import Callable

from bot.store.model import Phase, Place, Showing
from bot.tables.lounge import Lounge
from bot.tables.scene import Scene
from bot.tables.sitting import LOBBY_SECONDS, TURN_SECONDS


class Bulletin:
    def __init__(self, lounge: Lounge, computer_pause: float) -> None:
        self._lounge = lounge
        self._computer_pause = computer_pause

    def showing(self, table_id: int) -> Showing | None:
        """None once a table has ended and all its messages are out."""
        sitting = self._lounge.sittings.get(table_id)
        return sitting.showing if sitting else None

    def showing_after(self, scene: Scene, shown: Showing) -> Showing:
        """What `shown` becomes if this scene reaches its players now."""
        table = scene.table
        started, length = shown.clock_started, shown.clock_length
        if shown.step != table.step:
            started, length = self._lounge.now(), self._time_allowed(scene)
        return Showing(shown.message_id, table.version, table.step, table.calls, started, length)

    async def note_shown(self, table_id: int, showing: Showing) -> None:
        await self._lounge.note_shown(table_id, showing)

    def note_dms_sent(self, table_id: int, version: int) -> None:
        self._lounge.note_dms_sent(table_id, version)

    def tables(self, where: Callable[[Place], bool]) -> list[int]:
        return [sitting.id for sitting in self._lounge.sittings.values() if where(sitting.place)]

    def is_behind(self, table_id: int) -> bool:
        sitting = self._lounge.sittings.get(table_id)
        return sitting is not None and sitting.showing.version < sitting.version

    def dms_are_behind(self, table_id: int) -> bool:
        sitting = self._lounge.sittings.get(table_id)
        return sitting is not None and sitting.dm_version < sitting.version

    def _time_allowed(self, scene: Scene) -> float:
        if scene.table.phase is Phase.LOBBY:
            return LOBBY_SECONDS[scene.table.pace]
        return self._computer_pause if scene.computer_to_move else TURN_SECONDS[scene.table.pace]
