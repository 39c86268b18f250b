"""Recording results, and summing them into standings."""

from dataclasses import astuple
from itertools import permutations

import aiosqlite

from bot.store.database import Database
from bot.store.ratings import Standing, Verdict, rate
from bot.tables.model import Table

STANDING_COLUMNS = "played, won, shared, drawn, streak, best_streak, mu, sigma"


async def record(connection: aiosqlite.Connection, table: Table) -> None:
    guild_id = table.place.guild_id
    for index, seat in enumerate(table.seats):
        if seat.is_computer:
            continue
        cursor = await connection.execute(
            """INSERT INTO players (guild_id, user_id, name) VALUES (?, ?, ?)
               ON CONFLICT (user_id, guild_id) DO UPDATE SET name = excluded.name""",
            (guild_id, seat.user_id, seat.name),
        )
        # Someone forgotten mid-game has no id to be found by, and has just got a new row.
        await connection.execute(
            """INSERT INTO results (game_id, seat, player_id, season, game, rated, place, verdict)
               SELECT :id, :seat, coalesce(
                   (SELECT id FROM players WHERE user_id = :user AND guild_id = :guild), :new_row
               ), season, :game, :rated, :place, :verdict FROM servers WHERE guild_id = :guild""",
            {
                "id": table.id,
                "seat": index,
                "user": seat.user_id,
                "guild": guild_id,
                "new_row": cursor.lastrowid,
                "game": table.game,
                "rated": not table.computers,
                "place": seat.place,
                "verdict": _verdict(table, index),
            },
        )
    await _add_up(connection, table.id)


async def rebuild(database: Database) -> int:
    """Works out every standing, rating and rivalry again. Gives the number of games."""
    async with database.transaction() as connection:
        await connection.execute("DELETE FROM standings")
        await connection.execute("DELETE FROM rivalries")
        games = list(
            await connection.execute_fetchall(
                "SELECT game_id FROM results GROUP BY game_id ORDER BY min(id)"
            )
        )
        for game in games:
            await _add_up(connection, game["game_id"])
    return len(games)


def _verdict(table: Table, seat: int) -> Verdict:
    if seat in table.winners:
        return Verdict.WON if len(table.winners) == 1 else Verdict.SHARED
    return Verdict.LOST if table.winners or table.seats[seat].given_up else Verdict.DRAWN


def _compare(mine: aiosqlite.Row, theirs: aiosqlite.Row) -> tuple[bool, bool, bool]:
    lead = theirs["place"] - mine["place"]
    return lead > 0, lead < 0, lead == 0


async def _add_up(connection: aiosqlite.Connection, game_id: int) -> None:
    rows = list(
        await connection.execute_fetchall(
            f"""SELECT {STANDING_COLUMNS}, id, player_id, season, game, rated, place, verdict, (
                    SELECT departure IS NOT NULL FROM seats
                    WHERE game_id = results.game_id AND seat = results.seat
                ) AS given_up
                FROM results LEFT JOIN standings USING (player_id, season, game, rated)
                WHERE game_id = ? ORDER BY seat""",
            (game_id,),
        )
    )
    before = [Standing(*row[:8]) if row["played"] else Standing() for row in rows]
    after = [old.counting(Verdict(row["verdict"])) for old, row in zip(before, rows, strict=True)]
    if rows[0]["rated"]:
        after = rate(after, [row["place"] for row in rows], [row["given_up"] for row in rows])
        await connection.executemany(
            "UPDATE results SET rating_before = ?, rating_after = ?, provisional = ? WHERE id = ?",
            [
                (old.rating, new.rating, new.provisional, row["id"])
                for old, new, row in zip(before, after, rows, strict=True)
            ],
        )
        await connection.executemany(
            """INSERT INTO rivalries VALUES (?, ?, ?, ?, ?, ?, ?)
               ON CONFLICT (player_id, season, game, rival_id) DO UPDATE SET
                   ahead = ahead + excluded.ahead,
                   behind = behind + excluded.behind,
                   level = level + excluded.level""",
            [
                (a["player_id"], a["season"], a["game"], b["player_id"], *_compare(a, b))
                for a, b in permutations(rows, 2)
            ],
        )
    await connection.executemany(
        "REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (row["player_id"], row["season"], row["game"], row["rated"], *astuple(new))
            for new, row in zip(after, rows, strict=True)
        ],
    )
