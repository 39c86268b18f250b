"""The time banks of a tournament's games, and when they will have ended a round."""

from dataclasses import replace

from bot.games.registry import GAMES
from bot.tables import banks
from bot.tables.clocks import DAY, HOUR, MINUTE
from bot.tables.model import Pace
from bot.tournaments.model import Tournament


def bank(tournament: Tournament, seats: int) -> int:
    """For each player at a table of that size. In a league they share its days equally."""
    if tournament.days is None:
        return banks.bank_for(GAMES[tournament.game], seats, tournament.pace)
    return (tournament.days * DAY - _spare(tournament)) // seats


def started(tournament: Tournament, now: float) -> Tournament:
    """For one whose round has just been seated."""
    sizes = {len(pairing.players) for pairing in tournament.current}
    longest = max(seats * bank(tournament, seats) for seats in sizes)
    return replace(tournament, ends_by=now + longest + _spare(tournament))


def put_off(tournament: Tournament, banks_last_until: float) -> Tournament:
    """Moves the end once pauses have taken half of the time to spare."""
    spare = _spare(tournament)
    if tournament.ends_by is None or banks_last_until + spare / 2 <= tournament.ends_by:
        return tournament
    return replace(tournament, ends_by=banks_last_until + spare)


def _spare(tournament: Tournament) -> int:
    """For what no bank pays for: opening the tables, showing each move, and computers' turns."""
    return HOUR if tournament.pace is Pace.SLOW else 6 * MINUTE
