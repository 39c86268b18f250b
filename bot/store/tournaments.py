"""Saving and loading tournaments, and who has won them."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields
from datetime import datetime

from bot.store.database import Database
from bot.store.table_rows import compact
from bot.tables.model import Pace, Place
from bot.tournaments.model import (
    Cause,
    CheckIn,
    Entrant,
    Out,
    Pairing,
    Stage,
    Tournament,
    Weekly,
    read_booking,
)

_ITS_GAME = "booking = tournament_id || ':' || round || ':' || pairings.number"
_PLAIN = (
    *("id", "number", "game", "rounds", "language", "created_at", "starts_at", "version"),
    *("name", "role_id", "reschedules"),
    *("stale_thread_id", "days", "games", "ends_by"),
    *("break_from", "break_seconds"),
)
_END_OTHER_SERIES = """UPDATE tournaments SET weekly = NULL, version = version + 1
    WHERE weekly IS NOT NULL AND id != :id
        AND channel_id = (SELECT channel_id FROM tournaments WHERE id = :id)"""
_ENTRANT_COLUMNS = [field.name for field in fields(Entrant)]


@dataclass(frozen=True, slots=True)
class Win:
    number: int
    winners: Sequence[Entrant]
    name: str = ""


async def create(database: Database, tournament: Tournament) -> bool:
    """False if its channel has an open one."""
    values = _columns(tournament) | {
        "guild_id": tournament.place.guild_id,
        "channel_id": tournament.place.channel_id,
        "private": tournament.place.private,
    }
    del values["number"]
    async with database.transaction() as connection:
        await connection.execute(
            "INSERT OR IGNORE INTO servers (guild_id) VALUES (:guild_id)", values
        )
        cursor = await connection.execute(
            f"""INSERT OR IGNORE INTO tournaments (number, {", ".join(values)})
                SELECT count(*) + 1, :{", :".join(values)}
                FROM tournaments WHERE guild_id = :guild_id""",
            values,
        )
        if cursor.rowcount and tournament.weekly:
            await connection.execute(_END_OTHER_SERIES, values)
    return bool(cursor.rowcount)


async def save(database: Database, before: Tournament, after: Tournament) -> bool:
    """Writes what differs. False if the stored one is no longer `before`."""
    async with database.transaction() as connection:
        cursor = await connection.execute(
            """UPDATE tournaments SET version = :version, stage = :stage, cause = :cause,
                   created_at = :created_at, starts_at = :starts_at,
                   name = :name, weekly = :weekly, check_in = :check_in, role_id = :role_id,
                   reschedules = :reschedules, ends_by = :ends_by,
                   break_from = :break_from, break_seconds = :break_seconds,
                   stale_thread_id = :stale_thread_id
               WHERE id = :id AND version = :version - 1""",
            _columns(after),
        )
        if not cursor.rowcount:
            return False
        if after.weekly and not before.weekly:
            await connection.execute(_END_OTHER_SERIES, {"id": after.id})
        if after.entrants is not before.entrants:
            await connection.executemany(
                "DELETE FROM entrants WHERE tournament_id = ? AND number = ?",
                [(after.id, each.number) for each in set(before.entrants) - set(after.entrants)],
            )
            await connection.executemany(
                f"""INSERT INTO entrants (tournament_id, {", ".join(_ENTRANT_COLUMNS)})
                    VALUES (?{", ?" * len(_ENTRANT_COLUMNS)})""",
                [(after.id, *astuple(each)) for each in set(after.entrants) - set(before.entrants)],
            )
        if changed := set(after.pairings) - set(before.pairings):
            await connection.executemany(
                "INSERT OR REPLACE INTO pairings VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                [(after.id, *_pairing_row(pairing)) for pairing in changed],
            )
        if after.stage is Stage.FINISHED:
            await connection.execute(
                f"""UPDATE tournaments SET last_game_id = (
                        SELECT games.id FROM pairings JOIN games ON {_ITS_GAME}
                        WHERE tournament_id = :id AND phase = 'finished'
                        ORDER BY changed_at DESC, games.id DESC LIMIT 1
                    ) WHERE id = :id""",
                {"id": after.id},
            )
    return True


async def version(database: Database, tournament_id: int) -> int | None:
    rows = await database.read("SELECT version FROM tournaments WHERE id = ?", (tournament_id,))
    return rows[0][0] if rows else None


async def load(database: Database, tournament_id: int) -> Tournament | None:
    """The version is read first, so a change during the reading makes it outdated, not wrong."""
    key = (tournament_id,)
    if not (rows := await database.read("SELECT * FROM tournaments WHERE id = ?", key)):
        return None
    entrants = await database.read(
        "SELECT * FROM entrants WHERE tournament_id = ? ORDER BY number", key
    )
    pairings = await database.read(
        f"""SELECT *, (SELECT id FROM games WHERE {_ITS_GAME}) AS table_id
            FROM pairings WHERE tournament_id = ? ORDER BY round, number""",
        key,
    )
    row = rows[0]
    return Tournament(
        place=Place(row["guild_id"], row["channel_id"], None, bool(row["private"])),
        pace=Pace(row["pace"]),
        stage=Stage(row["stage"]),
        cause=row["cause"] and Cause(row["cause"]),
        weekly=row["weekly"] and _weekly(*json.loads(row["weekly"])),
        check_in=row["check_in"] and CheckIn(row["check_in"]),
        entrants=tuple(map(_entrant, entrants)),
        pairings=tuple(map(_pairing, pairings)),
        **{name: row[name] for name in _PLAIN},
    )


async def latest_in(database: Database, channel_id: int) -> int | None:
    rows = await database.read(
        "SELECT id FROM tournaments WHERE channel_id = ? ORDER BY number DESC LIMIT 1",
        (channel_id,),
    )
    return rows[0][0] if rows else None


async def weekly_in(database: Database, channel_id: int) -> int | None:
    """The latest night of the channel's one series."""
    sql = "SELECT id FROM tournaments WHERE channel_id = ? AND weekly IS NOT NULL"
    rows = await database.read(sql, (channel_id,))
    return rows[0][0] if rows else None


async def pinged_since(database: Database, channel_id: int, since: float) -> bool:
    """Whether one that was created there since then has pinged a role."""
    sql = "SELECT 1 FROM tournaments WHERE channel_id = ? AND created_at > ? AND role_id"
    return bool(await database.read(sql, (channel_id, since)))


async def unsettled(database: Database) -> list[tuple[int, int]]:
    """The id and server of each that is open, or has a table, a message or more to see to.

    A message about something else with the same id would only cost that tournament a look.
    """
    rows = await database.read(
        """SELECT id, guild_id FROM tournaments
           WHERE stage IN ('signing_up', 'playing') OR id IN (SELECT subject FROM messages)
               OR weekly IS NOT NULL OR id IN (SELECT tournament_id FROM listings)
               OR id IN (SELECT tournament_id FROM pairings WHERE points IS NULL)"""
    )
    return [(row[0], row[1]) for row in rows]


async def wants_summary(database: Database, tournament_id: int, user_id: int) -> bool:
    sql = "SELECT 1 FROM entrants WHERE tournament_id = ? AND user_id = ? AND wants_summary"
    return bool(await database.read(sql, (tournament_id, user_id)))


async def open_for(database: Database, guild_id: int, user_id: int) -> list[Tournament]:
    """A server's open ones. With no server, those that the person has entered anywhere."""
    entered = "id IN (SELECT tournament_id FROM entrants WHERE user_id = ?)"
    rows = await database.read(
        f"""SELECT id FROM tournaments WHERE {"guild_id = ?" if guild_id else entered}
                AND stage IN ('signing_up', 'playing') ORDER BY id""",
        (guild_id or user_id,),
    )
    return [it for (key,) in rows if (it := await load(database, key)) and it.is_open]


async def has_games_after(database: Database, booking: str) -> bool:
    """Whether those who played that game may have another in its tournament.

    Always so in a league, or the ending of its last game would race with the league's own end.
    """
    tournament_id, round_number, _ = read_booking(booking)
    sql = """SELECT 1 FROM tournaments
             WHERE id = ? AND (stage = 'playing' AND rounds > ? OR days IS NOT NULL)"""
    return bool(await database.read(sql, (tournament_id, round_number)))


async def has_thread(database: Database, place: Place) -> bool:
    """Whether that thread was made for a tournament's table."""
    sql = """SELECT 1 FROM tournaments CROSS JOIN pairings ON tournament_id = id
             WHERE channel_id = ? AND thread_id = ?"""
    return bool(await database.read(sql, (place.parent_id, place.channel_id)))


async def wins_of(database: Database, guild_id: int, user_id: int) -> int:
    rows = await database.read(
        """SELECT count(*) FROM entrants CROSS JOIN tournaments ON id = tournament_id
           WHERE user_id = ? AND won AND guild_id = ?""",
        (user_id, guild_id),
    )
    return int(rows[0][0])


async def entered_by(database: Database, user_id: int, guild_id: int) -> dict[int, bool]:
    """The tournaments in whose scores a person has a place, and whether each is open."""
    rows = await database.read(
        """SELECT id, stage IN ('signing_up', 'playing')
           FROM entrants CROSS JOIN tournaments ON id = tournament_id
           WHERE user_id = ? AND guild_id = ? AND out IS NOT 'ruled' AND (playing OR EXISTS (
               SELECT 1 FROM pairings, json_each(players)
               WHERE pairings.tournament_id = tournaments.id AND value = entrants.number
           ))""",
        (user_id, guild_id),
    )
    return {row[0]: bool(row[1]) for row in rows}


async def stakes_of(database: Database, user_id: int, guild_id: int) -> set[int]:
    """Whoever left one that is over could still win it, as no ruling keeps them out any more."""
    rows = await database.read(
        """SELECT id FROM entrants CROSS JOIN tournaments ON id = tournament_id
           WHERE user_id = ? AND guild_id = ?
               AND (out IS NULL OR (out = 'left' AND stage NOT IN ('signing_up', 'playing')))""",
        (user_id, guild_id),
    )
    return {row[0] for row in rows}


async def wins_after(database: Database, table_ids: Sequence[int]) -> dict[int, Win]:
    """For each of these games that was a tournament's last, who won the tournament."""
    rows = await database.read(
        """SELECT last_game_id, tournaments.number AS tournament,
               tournaments.name AS title, entrants.*
           FROM tournaments JOIN entrants ON tournament_id = id
           WHERE last_game_id IN (SELECT value FROM json_each(?)) AND won""",
        (compact(table_ids),),
    )
    return {
        game_id: Win(number, [_entrant(row) for row in rows if row[0] == game_id], name)
        for game_id, number, name, *_ in rows
    }


def _columns(tournament: Tournament) -> dict[str, object]:
    names, it = (*_PLAIN, "pace", "stage", "cause", "check_in"), tournament.weekly
    weekly = it and json.dumps([it.local.isoformat(), it.zone, it.unattended])
    return {name: getattr(tournament, name) for name in names} | {"weekly": weekly}


def _weekly(local: str, zone: str, unattended: int) -> Weekly:
    return Weekly(datetime.fromisoformat(local), zone, unattended)


def _entrant(row: sqlite3.Row) -> Entrant:
    values = {name: row[name] for name in _ENTRANT_COLUMNS}
    values |= {it.name: bool(row[it.name]) for it in fields(Entrant) if it.type is bool}
    values["out"] = row["out"] and Out(row["out"])
    return Entrant(**values)


def _pairing_row(pairing: Pairing) -> tuple[object, ...]:
    lists = compact(pairing.players), compact(sorted(pairing.gone))
    points = compact(pairing.points) if pairing.is_over else None
    return pairing.round, pairing.number, pairing.thread_id, pairing.void, *lists, points


def _pairing(row: sqlite3.Row) -> Pairing:
    return Pairing(
        round=row["round"],
        number=row["number"],
        players=tuple(json.loads(row["players"])),
        thread_id=row["thread_id"],
        table_id=row["table_id"],
        gone=frozenset(json.loads(row["gone"])),
        points=row["points"] and tuple(json.loads(row["points"])),
        void=bool(row["void"]),
    )
