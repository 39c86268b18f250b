"""Marking the games of schema 1 that ended before every seat had had a turn."""

import sqlite3
from collections.abc import Callable

from bot.store import backlog, results
from bot.store.backlog import Batch
from bot.store.database import Database, open_reader


async def mark(database: Database, is_too_short: Callable[[sqlite3.Row], bool]) -> None:
    """Takes away their results, and then starts the standings over."""

    async def batch_after(game_id: int) -> Batch:
        # Not only forfeits: Quartets can be played to its end without going round the table.
        finished = await reader.execute_fetchall(
            """SELECT id, game, house_rules, deal, moves,
                   (SELECT count(*) FROM seats WHERE game_id = id) AS seats
               FROM games WHERE id > ? AND phase = 'finished' ORDER BY id LIMIT ?""",
            (game_id, backlog.BATCH_ROWS),
        )
        if not (rows := list(finished)):
            return Batch(None, results.START_OVER)
        short = [(row["id"],) for row in rows if is_too_short(row)]
        writes = [
            ("UPDATE games SET too_short = 1 WHERE id = ?", short),
            ("DELETE FROM results WHERE game_id = ?", short),
        ]
        return Batch(rows[-1]["id"], writes)

    reader = await open_reader(database.path)
    try:
        await backlog.work_off(database, "too_short", batch_after)
    finally:
        await reader.close()
