"""What is kept about a person, and forgetting it."""

from dataclasses import dataclass

from bot.store import rulings
from bot.store.database import Database
from bot.tables.model import NO_SERVER

_THEIR_SEATS = "SELECT game_id, seat FROM seats WHERE user_id = :user"
_THEIR_GAMES = "SELECT game_id FROM seats WHERE user_id = :user"
_THEIR_SEATS_IN_PLAY = "seats.user_id = :user AND games.id = game_id AND phase = 'playing'"
_THEIR_TOURNAMENTS_CHANGE = """UPDATE tournaments SET version = version + 1
    WHERE stage IN ('signing_up', 'playing')
        AND id IN (SELECT tournament_id FROM entrants WHERE user_id = :user)"""
_THEIR_NAMES = """SELECT * FROM (
    SELECT guild_id, name FROM players WHERE user_id = :user
    UNION SELECT guild_id, name FROM puzzle_solvers WHERE user_id = :user
    UNION SELECT guild_id, seats.name FROM seats, games WHERE user_id = :user AND id = game_id
    UNION SELECT guild_id, entrants.name FROM entrants, tournaments
        WHERE user_id = :user AND id = tournament_id
) ORDER BY length(name) DESC"""

# Every table that can hold a person's id or name has a statement here. They run in order.
FORGETTING = (
    # The new version makes a process that holds the table read it again before it writes.
    f"""UPDATE games SET version = version + 1 WHERE phase IN ('lobby', 'playing')
        AND (id IN ({_THEIR_GAMES}) OR first_user_id = :user)""",
    "UPDATE games SET first_user_id = NULL WHERE first_user_id = :user",
    # A game in the bot's DM is theirs alone, and its channel would lead back to them.
    f"DELETE FROM games WHERE guild_id = {NO_SERVER} AND id IN ({_THEIR_GAMES})",
    # Their running games count for the player that they were, and so are rated fairly.
    f"""INSERT OR IGNORE INTO players (guild_id, user_id, name)
        SELECT guild_id, :user, '' FROM seats, games WHERE {_THEIR_SEATS_IN_PLAY}""",
    f"""INSERT INTO forgotten_seats SELECT game_id, seat, players.id FROM seats, games, players
        WHERE {_THEIR_SEATS_IN_PLAY}
            AND players.user_id = :user AND players.guild_id = games.guild_id""",
    # A referee's reason is free text, which may name whoever the ruling is about.
    f"""UPDATE rulings SET reason = '' WHERE instr(reason, :user) OR game_id IN ({_THEIR_GAMES})
        OR player_id IN (SELECT id FROM players WHERE user_id = :user)""",
    "UPDATE seats SET user_id = NULL, name = '' WHERE user_id = :user",
    """UPDATE players SET user_id = NULL, name = '',
        forgotten_after = (SELECT max(id) FROM players AS newest WHERE guild_id = players.guild_id)
        WHERE user_id = :user""",
    "DELETE FROM puzzle_attempts WHERE user_id = :user",
    "DELETE FROM puzzle_solvers WHERE user_id = :user",
    "DELETE FROM extra_puzzles WHERE user_id = :user",
    "DELETE FROM role_holders WHERE user_id = :user",
    _THEIR_TOURNAMENTS_CHANGE,
    # Only the scores of those who were seated have a bearing on anyone else's.
    """DELETE FROM entrants WHERE user_id = :user AND NOT EXISTS (
        SELECT 1 FROM pairings, json_each(players)
        WHERE pairings.tournament_id = entrants.tournament_id AND value = entrants.number)""",
    """UPDATE entrants SET user_id = NULL, name = '', playing = 0, wants_summary = 0
        WHERE user_id = :user""",
    "DELETE FROM people WHERE user_id = :user",
)


@dataclass(frozen=True, slots=True)
class Preferences:
    wants_dms: bool = True
    language: str | None = None
    """Their own choice."""
    locale: str | None = None
    """What Discord last said that they read, for DMs, which answer no interaction."""
    text_tables: bool = False


async def preferences(database: Database, user_id: int) -> Preferences:
    rows = await database.read(
        "SELECT wants_dms, language, locale, text_tables FROM people WHERE user_id = ?", (user_id,)
    )
    if not rows:
        return Preferences()
    wants_dms, language, locale, text_tables = rows[0]
    return Preferences(bool(wants_dms), language, locale, bool(text_tables))


async def set_wants_dms(database: Database, user_id: int, wanted: bool) -> None:
    await database.write(
        """INSERT INTO people (user_id, wants_dms) VALUES (?, ?)
           ON CONFLICT (user_id) DO UPDATE SET wants_dms = excluded.wants_dms""",
        (user_id, wanted),
    )


async def set_text_tables(database: Database, user_id: int, wanted: bool) -> None:
    await database.write(
        """INSERT INTO people (user_id, text_tables) VALUES (?, ?)
           ON CONFLICT (user_id) DO UPDATE SET text_tables = excluded.text_tables""",
        (user_id, wanted),
    )


async def set_language(database: Database, user_id: int, tag: str | None) -> None:
    await database.write(
        """INSERT INTO people (user_id, language) VALUES (?, ?)
           ON CONFLICT (user_id) DO UPDATE SET language = excluded.language""",
        (user_id, tag),
    )


async def note_locale(database: Database, user_id: int, locale: str) -> None:
    """Stores nothing of an onlooker, or of someone who is only invited or was forgotten."""
    known = """SELECT :user, :locale
        WHERE (EXISTS (SELECT 1 FROM seats WHERE user_id = :user AND ready)
            OR EXISTS (SELECT 1 FROM people WHERE user_id = :user))
        AND NOT EXISTS (SELECT 1 FROM people WHERE user_id = :user AND locale = :locale)"""
    values = {"user": user_id, "locale": locale}
    if await database.read(known, values):
        await database.note(
            f"""INSERT INTO people (user_id, locale) {known}
                ON CONFLICT (user_id) DO UPDATE SET locale = excluded.locale""",
            values,
        )


async def rename(database: Database, guild_id: int, user_id: int, name: str) -> None:
    """In one server's standings, tables, tournaments and daily post, if it differs."""
    outdated = {
        "players": "user_id = :user AND guild_id = :guild AND name != :name",
        "puzzle_solvers": "user_id = :user AND guild_id = :guild AND name != :name",
        "entrants": """user_id = :user AND name != :name
                       AND (SELECT guild_id FROM tournaments WHERE id = tournament_id) = :guild""",
        "seats": """user_id = :user AND name != :name
                    AND (SELECT guild_id FROM games WHERE id = game_id) = :guild""",
    }
    values = {"guild": guild_id, "user": user_id, "name": name}
    any_row = " UNION ALL ".join(f"SELECT 1 FROM {t} WHERE {rows}" for t, rows in outdated.items())
    if await database.read(f"{any_row} LIMIT 1", values):
        async with database.transaction() as connection:
            await connection.execute(_THEIR_TOURNAMENTS_CHANGE, values)
            for table, rows in outdated.items():
                await connection.execute(f"UPDATE {table} SET name = :name WHERE {rows}", values)


async def forget(database: Database, user_id: int, number: int = 0) -> int:
    """Gives this forgetting's number. One that is done again after a restore keeps its own."""
    async with database.transaction() as connection:
        ((done,),) = await connection.execute_fetchall("SELECT forgettings FROM installation")
        number = number or int(done) + 1
        if number > done:  # Or another process has just done it again.
            named = await connection.execute_fetchall(_THEIR_NAMES, {"user": user_id})
            for guild_id, name in named:
                await rulings.erase_name(connection, guild_id, name)
            for statement in FORGETTING:
                await connection.execute(statement, {"user": user_id})
            # Even if nothing was found, since rows deleted long ago can have left bytes behind.
            await connection.execute("UPDATE installation SET forgettings = ?", (number,))
    return number


async def forgettings(database: Database) -> int:
    """Grows when any process forgets someone, so that the others can drop what they hold."""
    return int((await database.read("SELECT forgettings FROM installation"))[0][0])
