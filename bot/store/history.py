"""The public facts of finished games."""

import json
from collections.abc import Iterable
from dataclasses import dataclass

from bot.store.database import Database
from bot.store.table_rows import TABLE_COLUMNS, readable_tables
from bot.tables.model import NO_SERVER, Place, Table

_VISIBLE = """guild_id = :guild AND phase = 'finished' AND (
    channel_id = :channel OR NOT private AND coalesce(parent_id, channel_id) IN (
        SELECT value FROM json_each(:public)
    )
)"""
_NEWEST_FIRST = "ORDER BY changed_at DESC, id DESC"


@dataclass(frozen=True, slots=True)
class Audience:
    """Where games are to be shown: a channel sees its own, and those of public channels."""

    here: Place
    public_channels: Iterable[int]

    def parameters(self) -> dict[str, object]:
        return {
            "guild": self.here.guild_id,
            "channel": self.here.channel_id,
            "public": json.dumps(list(self.public_channels)),
        }


async def listed(database: Database, audience: Audience, first: int, count: int) -> list[Table]:
    """Newest first, and without practice games."""
    # All DMs share one server id, which would make theirs a search of everyone's games.
    index = "games_finished_in_channel WHERE channel_id = :channel AND"
    if audience.here.guild_id != NO_SERVER:
        index = "games_of_server WHERE"
    rows = await database.read(
        f"""SELECT {TABLE_COLUMNS} FROM games INDEXED BY {index} {_VISIBLE} AND NOT practice
            {_NEWEST_FIRST} LIMIT :count OFFSET :first""",
        audience.parameters() | {"first": first, "count": count},
    )
    return list(readable_tables(rows))


async def is_visible(database: Database, audience: Audience, table_id: int) -> bool:
    rows = await database.read(
        f"SELECT 1 FROM games WHERE id = :id AND {_VISIBLE}",
        audience.parameters() | {"id": table_id},
    )
    return bool(rows)


async def last_finished(database: Database, channel_id: int) -> int | None:
    rows = await database.read(
        f"SELECT id FROM games WHERE channel_id = ? AND phase = 'finished' {_NEWEST_FIRST} LIMIT 1",
        (channel_id,),
    )
    return rows[0]["id"] if rows else None
