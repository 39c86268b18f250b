"""Reading standings, profiles and rating changes."""

from dataclasses import asdict, dataclass

from bot.store.database import Database
from bot.store.ratings import Standing
from bot.store.results import STANDING_COLUMNS

CHART_GAMES = 50
RIVALS = 3

_ON_BOARD = """
    FROM players JOIN standings ON player_id = id
    WHERE guild_id = :guild_id AND season = :season AND game = :game AND rated = :rated
        AND user_id IS NOT NULL
"""


@dataclass(frozen=True, slots=True)
class Board:
    guild_id: int
    season: int
    game: str
    rated: bool


@dataclass(frozen=True, slots=True)
class Entry:
    rank: int
    user_id: int
    name: str
    standing: Standing


@dataclass(frozen=True, slots=True)
class Page:
    entries: list[Entry]
    """The page, and then the viewer's own entry if it is on another."""
    players: int


@dataclass(frozen=True, slots=True)
class Rival:
    name: str
    ahead: int
    behind: int
    level: int


@dataclass(frozen=True, slots=True)
class Career:
    rated: Standing
    with_computers: Standing
    ratings: list[int]
    rivals: list[Rival]


@dataclass(frozen=True, slots=True)
class RatingChange:
    before: int
    after: int
    provisional: bool


async def has_players(database: Database, board: Board) -> bool:
    return bool(await database.read(f"SELECT 1 {_ON_BOARD} LIMIT 1", asdict(board)))


async def page(database: Database, board: Board, viewer_id: int, first: int, size: int) -> Page:
    merit = "mu DESC" if board.rated else "won + shared DESC, won DESC, played"
    rows = await database.read(
        f"""SELECT * FROM (
                SELECT {STANDING_COLUMNS}, user_id, name,
                    rank() OVER (ORDER BY {merit}) AS rank,
                    row_number() OVER (ORDER BY {merit}, id) - 1 AS position,
                    count(*) OVER () AS players
                {_ON_BOARD}
            ) WHERE position BETWEEN :first AND :last OR user_id = :viewer
            ORDER BY position NOT BETWEEN :first AND :last, position""",
        asdict(board) | {"viewer": viewer_id, "first": first, "last": first + size - 1},
    )
    entries = [Entry(row["rank"], row["user_id"], row["name"], Standing(*row[:8])) for row in rows]
    return Page(entries, rows[0]["players"] if rows else 0)


async def career(database: Database, guild_id: int, user_id: int, season: int, game: str) -> Career:
    mine = """player_id = (SELECT id FROM players WHERE user_id = ? AND guild_id = ?)
              AND season = ? AND game = ?"""
    key = (user_id, guild_id, season, game)
    sums = await database.read(f"SELECT {STANDING_COLUMNS}, rated FROM standings WHERE {mine}", key)
    recent = await database.read(
        f"""SELECT rating_before, rating_after FROM results WHERE {mine} AND rated = 1
            ORDER BY id DESC LIMIT {CHART_GAMES - 1}""",
        key,
    )
    rivals = await database.read(
        f"""SELECT name, ahead, behind, level FROM rivalries JOIN players ON id = rival_id
            WHERE {mine} AND user_id IS NOT NULL
            ORDER BY ahead + behind + level DESC, id LIMIT {RIVALS}""",
        key,
    )
    by_rated = {row["rated"]: Standing(*row[:8]) for row in sums}
    ratings = [row["rating_before"] for row in recent[-1:]]
    ratings += [row["rating_after"] for row in reversed(recent)]
    return Career(
        by_rated.get(True, Standing()),
        by_rated.get(False, Standing()),
        ratings,
        [Rival(*row) for row in rivals],
    )


async def rating_changes(database: Database, table_id: int) -> dict[int, RatingChange]:
    """By seat; empty for a game that moved no rating."""
    rows = await database.read(
        """SELECT seat, rating_before, rating_after, provisional FROM results
           WHERE game_id = ? AND rated""",
        (table_id,),
    )
    return {row[0]: RatingChange(row[1], row[2], bool(row[3])) for row in rows}
