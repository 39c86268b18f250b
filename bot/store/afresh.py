"""Making the bot send every open table and DM again. For use before the bot starts."""

import sqlite3

from bot.tables.model import SALTS

_OPEN = "phase IN ('lobby', 'playing')"


def mark_restored(connection: sqlite3.Connection) -> None:
    """The channels are ahead of a backup, so no control in them may fit and nothing is trusted."""
    connection.execute(
        f"""UPDATE games SET salt = abs(random() % {SALTS}), restored = phase = 'playing'
            WHERE {_OPEN}"""
    )
    connection.execute(
        """UPDATE deliveries SET progress = json_set(
               progress, '$.version', 0, '$.step', 0, '$.dm_version', 0, '$.ping_call', 0,
               '$.sending', json('true'), '$.buried', json('true')
           )"""
    )
    connection.execute("UPDATE thread_lines SET shown_phase = NULL")
    connection.execute(
        f"""INSERT INTO dms (game_id, seat, sending)
            SELECT id, seat, 1 FROM games JOIN seats ON game_id = id
            WHERE {_OPEN} AND user_id IS NOT NULL AND phase = 'playing'
            ON CONFLICT DO UPDATE SET sending = 1"""
    )
    connection.execute(
        """UPDATE tournaments SET card = json_set(card, '$.sending', json('true'), '$.version', 0)
           WHERE stage IN ('signing_up', 'playing')"""
    )


def send_afresh(connection: sqlite3.Connection) -> None:
    """Forgets every message and DM channel, as another application cannot touch them."""
    for table in ("deliveries", "dms", "stale_dms", "panels", "thread_lines"):
        connection.execute(f"DELETE FROM {table}")
    connection.execute(
        """UPDATE tournaments SET card = json_object(
               'version', CASE WHEN stage IN ('signing_up', 'playing') THEN 0 ELSE version END
           )"""
    )
    connection.execute("UPDATE people SET dm_channel_id = NULL")
