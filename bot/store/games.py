"""Saving and loading tables."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple, replace
from typing import Any

import aiosqlite

from bot.store import results
from bot.store.database import Database
from bot.store.model import Ending, Pace, Phase, Place, Script, Seat, Showing, Table, Unsettled

# One statement, so that a game and its seats are read at the same instant.
_GAMES = """
    SELECT games.*, (
        SELECT json_group_array(json_array(
            seat, user_id, name, level, ready, given_up, missed, wants_stop, place
        )) FROM seats WHERE game_id = games.id
    ) AS seats FROM games
"""
_UPDATE = """
    UPDATE games SET
        phase = :phase, ending = :ending, level = :level, first_user_id = :first_user_id,
        version = :version, step = :step, calls = :calls, covering = :covering,
        reminded = :reminded, changed_at = :changed_at, winners = :winners,
        deal = :deal, moves = :moves, covered = :covered
    WHERE id = :id AND version = :version - 1
"""


class ChangedElsewhereError(Exception):
    """The stored table is no longer the one that this change was made to."""


class UnreadableGameError(Exception):
    pass


async def create(database: Database, table: Table, script: Script) -> Table:
    columns = _columns(table, script) | {"id": None}
    async with database.transaction() as connection:
        await connection.execute(
            "INSERT OR IGNORE INTO servers (guild_id) VALUES (?)", (table.place.guild_id,)
        )
        cursor = await connection.execute(
            f"INSERT INTO games ({', '.join(columns)}) VALUES (:{', :'.join(columns)})", columns
        )
        table = replace(table, id=cursor.lastrowid or 0)
        await _write_seats(connection, table)
    return table


async def save(database: Database, before: Table, table: Table, script: Script) -> None:
    """A change, and any result that it brings, in one transaction."""
    columns = _columns(table, script)
    if table.seats == before.seats and table.phase is before.phase:
        if not await database.write_row(_UPDATE, columns):
            raise ChangedElsewhereError
        return
    async with database.transaction() as connection:
        if not (await connection.execute(_UPDATE, columns)).rowcount:
            raise ChangedElsewhereError
        await _write_seats(connection, table)
        if table.phase is Phase.FINISHED:
            await results.record(connection, table)


async def load(database: Database, table_id: int) -> tuple[Table, Script] | None:
    rows = await database.read(f"{_GAMES} WHERE id = ?", (table_id,))
    return from_row(rows[0]) if rows else None


async def set_aside(database: Database, table_id: int) -> None:
    """Frees the channel of a game that cannot be read, and keeps its data."""
    await database.write(
        """UPDATE games SET shown_version = version, dm_version = version,
               phase = CASE WHEN phase IN ('lobby', 'playing') THEN 'unreadable' ELSE phase END
           WHERE id = ?""",
        (table_id,),
    )


async def unsettled(database: Database) -> list[Unsettled]:
    rows = await database.read(
        """SELECT id, guild_id, channel_id, parent_id, phase IN ('lobby', 'playing'), version, step,
               dm_version, message_id, shown_version, shown_step, shown_calls, clock_started,
               clock_length
           FROM games INDEXED BY games_unsettled
           WHERE phase IN ('lobby', 'playing') OR shown_version < version OR dm_version < version"""
    )
    return [
        Unsettled(row[0], Place(*row[1:4]), bool(row[4]), row[5], row[6], Showing(*row[8:]), row[7])
        for row in rows
    ]


async def note_shown(database: Database, table_id: int, showing: Showing) -> None:
    await database.note(
        """UPDATE games SET message_id = ?, shown_version = ?, shown_step = ?, shown_calls = ?,
               clock_started = ?, clock_length = ? WHERE id = ?""",
        (*astuple(showing), table_id),
    )


async def open_tables_of(database: Database, user_id: int) -> list[int]:
    rows = await database.read(
        """SELECT id FROM seats JOIN games ON id = game_id
           WHERE user_id = ? AND phase IN ('lobby', 'playing')""",
        (user_id,),
    )
    return [row["id"] for row in rows]


async def finished(
    database: Database,
    here: Place,
    public_channels: Iterable[int],
    limit: int,
    offset: int = 0,
    only: int | None = None,
) -> list[Table]:
    """The server's games that may be shown in this channel, newest first."""
    which = "" if only is None else "id = :only AND"
    rows = await database.read(
        f"""{_GAMES} WHERE {which} guild_id = :guild AND phase = 'finished' AND (
                channel_id = :channel OR NOT private AND coalesce(parent_id, channel_id) IN (
                    SELECT value FROM json_each(:public)
                )
            ) ORDER BY changed_at DESC, id DESC LIMIT :limit OFFSET :offset""",
        {
            "guild": here.guild_id,
            "channel": here.channel_id,
            "public": json.dumps(list(public_channels)),
            "limit": limit,
            "offset": offset,
            "only": only,
        },
    )
    return list(_readable(rows))


async def last_finished(database: Database, channel_id: int) -> int | None:
    rows = await database.read(
        """SELECT id FROM games WHERE channel_id = ? AND phase = 'finished'
           ORDER BY changed_at DESC, id DESC LIMIT 1""",
        (channel_id,),
    )
    return rows[0]["id"] if rows else None


def every_finished_row(connection: sqlite3.Connection) -> Iterator[sqlite3.Row]:
    return connection.execute(f"{_GAMES} WHERE phase = 'finished' ORDER BY id")


def from_row(row: sqlite3.Row) -> tuple[Table, Script]:
    try:
        table = Table(
            place=Place(row["guild_id"], row["channel_id"], row["parent_id"], bool(row["private"])),
            seats=tuple(_seat(*seat[1:]) for seat in sorted(json.loads(row["seats"]))),
            pace=Pace(row["pace"]),
            phase=Phase(row["phase"]),
            ending=row["ending"] and Ending(row["ending"]),
            house_rules=frozenset(json.loads(row["house_rules"])),
            winners=tuple(json.loads(row["winners"])),
            **{name: row[name] for name in _PLAIN},
        )
        moves, covered = json.loads(row["moves"]), json.loads(row["covered"])
        return table, Script(dict(json.loads(row["deal"])), tuple(moves), tuple(covered))
    except (ValueError, TypeError) as error:
        # The cause may quote a secret, so only its kind is kept.
        raise UnreadableGameError(type(error).__name__) from None


_PLAIN = (
    *("id", "game", "level", "practice", "rematch", "first_user_id"),
    *("version", "step", "calls", "covering", "reminded", "changed_at"),
)


def _readable(rows: Sequence[sqlite3.Row]) -> Iterator[Table]:
    for row in rows:
        try:
            yield from_row(row)[0]
        except UnreadableGameError:
            continue


def _seat(
    user_id: int | None,
    name: str,
    level: str | None,
    ready: int,
    given_up: int,
    missed: int,
    wants_stop: int,
    place: int | None,
) -> Seat:
    return Seat(user_id, name, level, bool(ready), bool(given_up), missed, bool(wants_stop), place)


def _columns(table: Table, script: Script) -> dict[str, Any]:
    return {name: getattr(table, name) for name in _PLAIN} | {
        "guild_id": table.place.guild_id,
        "channel_id": table.place.channel_id,
        "parent_id": table.place.parent_id,
        "private": table.place.private,
        "phase": table.phase,
        "ending": table.ending,
        "pace": table.pace,
        "house_rules": _compact(sorted(table.house_rules)),
        "winners": _compact(table.winners),
        "deal": _compact(script.deal),
        "moves": _compact(script.moves),
        "covered": _compact(script.covered),
    }


_compact = json.JSONEncoder(separators=(",", ":")).encode


async def _write_seats(connection: aiosqlite.Connection, table: Table) -> None:
    await connection.execute("DELETE FROM seats WHERE game_id = ?", (table.id,))
    await connection.executemany(
        "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(table.id, index, *astuple(seat)) for index, seat in enumerate(table.seats)],
    )
