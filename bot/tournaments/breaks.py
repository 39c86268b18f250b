"""The break between rounds, as pure functions.

Whoever picks a round's moment can pick one at which their rivals are away. So a long break, or an
early end to one, is a ruling, which nobody with a stake may make.
"""

from dataclasses import replace

from bot.tables.clocks import MINUTE
from bot.tournaments import rules
from bot.tournaments.model import Stage, Tournament
from bot.tournaments.refusals import Refusal, TournamentRefusedError

BREAK_SECONDS = 20
"""For the last players to see how their game ended."""
SHORT_MINUTES = 15
"""Any organizer may add this much to a break, in all."""
MOST_MINUTES = 7 * 24 * 60


def is_on(tournament: Tournament) -> bool:
    return tournament.is_open and tournament.round > 0 and not tournament.unfinished


def length(tournament: Tournament) -> float:
    """Of the present break, or the coming one."""
    return BREAK_SECONDS if tournament.break_seconds is None else tournament.break_seconds


def ends_at(tournament: Tournament) -> float | None:
    return None if tournament.break_from is None else tournament.break_from + length(tournament)


def followed(before: Tournament, after: Tournament, now: float) -> Tournament:
    """Begins a break as a round ends, and forgets it once the next is seated."""
    if after.round > before.round:
        return replace(after, break_from=None, break_seconds=None)
    return replace(after, break_from=now) if before.unfinished and is_on(after) else after


def lengthen(tournament: Tournament, user_id: int, minutes: int, now: float) -> Tournament:
    """The present break ends that long from now, or the coming one lasts that long."""
    _require_next_round(tournament)
    seconds = _length_for(tournament, minutes, now)
    if seconds <= length(tournament):
        raise TournamentRefusedError(Refusal.BREAK_LONGER)
    if needs_ruling(tournament, minutes, now):
        tournament = _ruled_by(tournament, user_id, Refusal.PLAYERS_BREAK)
    return replace(tournament, break_seconds=seconds)


def needs_ruling(tournament: Tournament, minutes: int, now: float) -> bool:
    return _length_for(tournament, minutes, now) > SHORT_MINUTES * MINUTE + BREAK_SECONDS


def cut_short(tournament: Tournament, user_id: int) -> Tournament:
    _require_next_round(tournament)
    if not is_on(tournament):
        raise TournamentRefusedError(Refusal.ROUND_RUNNING)
    tournament = _ruled_by(tournament, user_id, Refusal.PLAYERS_WAIT)
    if not rules.has_enough(tournament):
        raise TournamentRefusedError(Refusal.TOO_FEW, rules.fewest_players(tournament))
    return replace(tournament, break_seconds=0)


def _length_for(tournament: Tournament, minutes: int, now: float) -> float:
    return minutes * MINUTE + max(0, now - (tournament.break_from or now))


def _require_next_round(tournament: Tournament) -> None:
    if not tournament.is_open:
        raise TournamentRefusedError(Refusal.OVER)
    if tournament.round == tournament.rounds or tournament.is_league:
        raise TournamentRefusedError(Refusal.NO_NEXT_ROUND)
    if tournament.stage is Stage.SIGNING_UP or not tournament.round:
        raise TournamentRefusedError(Refusal.NO_BREAK_YET)


def _ruled_by(tournament: Tournament, user_id: int, or_else: Refusal) -> Tournament:
    if (entrant := tournament.entrant_of(user_id)) and entrant.out is None:
        raise TournamentRefusedError(or_else, SHORT_MINUTES)
    return rules.ruled_by(tournament, user_id)
