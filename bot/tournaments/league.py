"""A league's size, and its tables, which are all seated at once."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle, islice
from random import Random

import numpy as np

from bot.games.base import AnyGame
from bot.games.registry import GAMES
from bot.tables.clocks import DAY, HOUR, LEAGUE_TURN_SECONDS
from bot.tournaments.model import MOST_PLAYERS, Tournament
from bot.tournaments.refusals import Refusal, TournamentRefusedError
from bot.tournaments.repeats import spread
from bot.tournaments.seating import table_sizes

MOST_GAMES = 20
FEWEST_DAYS, MOST_DAYS = 3, 90
MOST_TABLES = 180
"""For a server's leagues together. They last for weeks, so some tables are left for other games."""
SWAPS = 12_000
PASSES_FOR_FIRST_SEATS = 300


def tables_needed(league: Tournament) -> int:
    """Those that it has open or has yet to open."""
    if not league.round:
        return len(_sizes(len(league.players), league.games, GAMES[league.game]))
    return len(league.unfinished)


def most_players(tournament: Tournament) -> int:
    if not tournament.is_league:
        return MOST_PLAYERS
    seats = MOST_TABLES * GAMES[tournament.game].tournament_seats
    players = min(MOST_PLAYERS, seats // tournament.games + 1)
    return players - (len(_sizes(players, tournament.games, GAMES[tournament.game])) > MOST_TABLES)


def turn_hours(league: Tournament) -> int:
    """The mean time for a turn at which the banks last through a long game."""
    seconds = (league.days or 0) * DAY / GAMES[league.game].long_game_turns
    return int(min(seconds, LEAGUE_TURN_SECONDS) // HOUR)


def days_needed(game: AnyGame, looks_a_day: int) -> int:
    """For the banks to last through a long game, if each turn waits a whole gap between looks."""
    return game.long_game_turns // looks_a_day + 1  # The banks share a little less than the days.


def require_room(league: Tournament, free_tables: int, others: Sequence[Tournament]) -> None:
    """`others` are the server's other open leagues, whose players were there first."""
    unopened = sum(
        tables_needed(it) - sum(bool(p.table_id) for p in it.unfinished) for it in others
    )
    room = min(free_tables - unopened, MOST_TABLES - sum(map(tables_needed, others)))
    if tables_needed(league) > room:
        raise TournamentRefusedError(Refusal.LEAGUE_NO_ROOM, max(0, room))


def seat(players: Sequence[int], game: AnyGame, games: int, rng: Random) -> list[tuple[int, ...]]:
    """In seat order. Everyone has `games` tables, and all the rivals that fit."""
    players, count = rng.sample(players, len(players)), len(players)
    in_turn = cycle(range(count))
    tables = [list(islice(in_turn, size)) for size in _sizes(count, games, game)]
    strangers = np.zeros((count, count), dtype=np.intp)
    tables, _ = spread(tables, [0] * len(tables), strangers, rng, SWAPS)
    return [tuple(players[index] for index in table) for table in _in_seat_order(tables, rng)]


def _sizes(players: int, games: int, game: AnyGame) -> list[int]:
    if players < game.min_seats:
        return []
    if players <= game.tournament_seats:
        return [players] * games
    return table_sizes(players * games, game)


def _in_seat_order(tables: Sequence[list[int]], rng: Random) -> list[list[int]]:
    """Each table gives its first seat to whoever has fewest elsewhere, until they are even."""
    tables = [rng.sample(table, len(table)) for table in tables]
    firsts = Counter({player: 0 for table in tables for player in table})
    firsts.update(table[0] for table in tables)
    for _ in range(PASSES_FOR_FIRST_SEATS):
        if max(firsts.values()) - min(firsts.values()) <= 1:
            break
        for table in rng.sample(tables, len(tables)):
            firsts[table[0]] -= 1
            rng.shuffle(table)
            table.insert(0, table.pop(table.index(min(table, key=firsts.__getitem__))))
            firsts[table[0]] += 1
    return tables
