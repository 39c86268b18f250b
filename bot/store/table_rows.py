"""A table's public facts, to and from their rows."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import fields
from typing import Any

import orjson

from bot.games.base import Departure, Level
from bot.tables.model import Ending, Pace, Phase, Place, Seat, Table

SEAT_COLUMNS = tuple(field.name for field in fields(Seat))
_PLAIN = (
    *("id", "salt", "game", "language", "rematch_of", "booking", "first_user_id"),
    *("version", "step", "calls", "changed_at"),
)
_FLAGS = (
    *("practice", "friendly", "restored", "too_short", "covering", "reminded", "language_named"),
    *("clock_renewed", "in_league", "new_pace", "new_rules", "new_stakes"),
)
_OTHERS = (
    *("guild_id", "channel_id", "parent_id", "private", "phase", "ending", "pace", "level"),
    *("house_rules", "winners", "covered", "banks"),
)

TABLE_COLUMNS = f"""{", ".join(f"games.{name}" for name in (*_PLAIN, *_FLAGS, *_OTHERS))}, (
    SELECT json_group_array(json_array(seat, {", ".join(SEAT_COLUMNS)}))
    FROM seats WHERE game_id = games.id
) AS seats"""
"""To select from `games`. In one statement, a game and its seats are read at the same instant."""


class UnreadableGameError(Exception):
    """Its text is only the cause's kind, as the cause may quote a secret."""


def compact(value: object) -> str:
    return orjson.dumps(value).decode()


def table_from(row: sqlite3.Row) -> Table:
    plain: dict[str, Any] = {name: row[name] for name in _PLAIN}
    plain |= {name: bool(row[name]) for name in _FLAGS}
    try:
        return Table(
            place=place_from(row),
            seats=tuple(_seat(seat[1:]) for seat in sorted(json.loads(row["seats"]))),
            pace=Pace(row["pace"]),
            level=Level(row["level"]),
            phase=Phase(row["phase"]),
            ending=row["ending"] and Ending(row["ending"]),
            house_rules=frozenset(json.loads(row["house_rules"])),
            winners=tuple(json.loads(row["winners"])),
            covered=tuple(json.loads(row["covered"])),
            banks=tuple(json.loads(row["banks"])),
            **plain,
        )
    except (ValueError, TypeError) as error:
        raise UnreadableGameError(type(error).__name__) from None


def readable_tables(rows: Iterable[sqlite3.Row]) -> Iterator[Table]:
    for row in rows:
        try:
            yield table_from(row)
        except UnreadableGameError:
            continue


def place_from(row: sqlite3.Row) -> Place:
    return Place(row["guild_id"], row["channel_id"], row["parent_id"], bool(row["private"]))


def columns_of(table: Table) -> dict[str, Any]:
    return {name: getattr(table, name) for name in (*_PLAIN, *_FLAGS)} | {
        "guild_id": table.place.guild_id,
        "channel_id": table.place.channel_id,
        "parent_id": table.place.parent_id,
        "private": table.place.private,
        "phase": table.phase,
        "ending": table.ending,
        "pace": table.pace,
        "level": table.level,
        "house_rules": compact(sorted(table.house_rules)),
        "winners": compact(table.winners),
        "covered": compact(table.covered),
        "banks": compact(table.banks),
    }


def _seat(values: list[Any]) -> Seat:
    seat = dict(zip(SEAT_COLUMNS, values, strict=True))
    seat["level"] = seat["level"] and Level(seat["level"])
    seat["departure"] = seat["departure"] and Departure(seat["departure"])
    for flag in ("ready", "host", "may_return", "wants_stop", "moved"):
        seat[flag] = bool(seat[flag])
    return Seat(**seat)
