"""How far each table's messages have got, and the private panels that are still up."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from bot.store.database import Database
from bot.store.table_rows import compact, place_from
from bot.tables.model import Place

# Saves that wait together can be written out of order, and the older must not win.
_IF_NEWER = """ON CONFLICT DO UPDATE SET progress = excluded.progress, saves = excluded.saves
    WHERE excluded.saves > saves"""


@dataclass
class Progress:
    message_id: int | None = None
    version: int = 0
    step: int = 0
    seconds: float = 0
    """The time that the step allows."""
    deadline: float = 0
    """As the table shows it."""
    buried: bool = False
    ping_id: int | None = None
    ping_call: int = 0
    ping_step: int = 0
    own_ids: list[int] = field(default_factory=list)
    """The bot's latest lines under the table, which do not count as burying it."""
    to_delete: list[int] = field(default_factory=list)
    posts: int = 0
    """Makes each new post's nonce differ from the last."""
    sending: bool = False
    """A message may have gone out whose id is not here."""
    dm_version: int = 0
    dm_keys: list[str] = field(default_factory=list)
    """By seat, a digest of what its DM says."""
    reminded_call: int = 0
    saves: int = 0
    no_dm_seats: list[int] = field(default_factory=list)
    """Those whom the table must tell how to see their secret without a DM."""


@dataclass(frozen=True, slots=True)
class StoredDelivery:
    table_id: int
    place: Place
    is_open: bool
    version: int
    calls: int
    progress: Progress


@dataclass(frozen=True, slots=True)
class StoredPanel:
    table_id: int
    seat: int
    token: str = field(repr=False)
    message_id: int
    original: bool
    expires: float


async def unfinished(database: Database) -> list[StoredDelivery]:
    """Every open table, and each ended one whose messages lag behind it."""
    rows = await database.read(
        """SELECT id, guild_id, channel_id, parent_id, private, phase, version, calls, progress
           FROM games LEFT JOIN deliveries ON game_id = id WHERE id IN (
               SELECT game_id FROM deliveries UNION
               SELECT id FROM games INDEXED BY games_open WHERE phase IN ('lobby', 'playing')
           )"""
    )
    return [
        StoredDelivery(
            row["id"],
            place_from(row),
            row["phase"] in ("lobby", "playing"),
            row["version"],
            row["calls"],
            Progress(**json.loads(row["progress"] or "{}")),
        )
        for row in rows
    ]


async def save(database: Database, table_id: int, progress: Progress) -> None:
    await database.note(
        f"INSERT INTO deliveries SELECT id, ?, ? FROM games WHERE id = ? {_IF_NEWER}",
        _row(table_id, progress),
    )


async def save_all(database: Database, tables: Mapping[int, Progress]) -> None:
    await database.note_all(
        "saves, progress, id",
        [_row(*each) for each in tables.items()],
        f"""INSERT INTO deliveries SELECT id, saves, progress
            FROM given CROSS JOIN games USING (id) WHERE true {_IF_NEWER}""",
    )


async def finish(database: Database, table_ids: Iterable[int]) -> None:
    rows = [(table_id,) for table_id in table_ids]
    await database.note_all("id", rows, "DELETE FROM deliveries WHERE game_id IN given")


async def panels(database: Database) -> list[tuple[Place, int, StoredPanel]]:
    """Each with its table's place, and its owner's id."""
    rows = await database.read(
        """SELECT game_id, seat, token, message_id, original, expires,
               user_id, guild_id, channel_id, parent_id, private
           FROM panels JOIN seats USING (game_id, seat) JOIN games ON id = game_id"""
    )
    return [(place_from(row), row["user_id"] or 0, StoredPanel(*row[:6])) for row in rows]


async def save_panels(database: Database, changed: Iterable[StoredPanel]) -> None:
    await database.note_all(
        "id, seat, token, message_id, original, expires",
        [(p.table_id, p.seat, p.token, p.message_id, p.original, p.expires) for p in changed],
        "REPLACE INTO panels SELECT given.* FROM given CROSS JOIN games USING (id)",
    )


async def drop_panels(database: Database, seats: Iterable[tuple[int, int]]) -> None:
    await database.note_all("id, seat", seats, "DELETE FROM panels WHERE (game_id, seat) IN given")


def _row(table_id: int, progress: Progress) -> tuple[int, str, int]:
    progress.saves += 1
    return progress.saves, compact(vars(progress)), table_id
