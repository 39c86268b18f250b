"""What can happen to a tournament, as pure functions."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.registry import GAMES
from bot.tables.model import Phase, Seat, Table
from bot.tournaments.model import MOST_PLAYERS, Cause, Entrant, Pairing, Stage, Tournament
from bot.tournaments.refusals import Refusal, TournamentRefusedError
from bot.tournaments.scores import points_for, scores, void_points


def fewest_players(tournament: Tournament) -> int:
    return GAMES[tournament.game].min_seats


def has_enough(tournament: Tournament) -> bool:
    return len(tournament.players) >= fewest_players(tournament)


def join(tournament: Tournament, user_id: int, name: str) -> Tournament:
    _require_open(tournament)
    entrant = tournament.entrant_of(user_id)
    if entrant and entrant.playing:
        raise TournamentRefusedError(Refusal.ALREADY_IN)
    if tournament.round == tournament.rounds:
        raise TournamentRefusedError(Refusal.LAST_ROUND)
    if entrant:
        return tournament.with_entrant(entrant.number, playing=True, name=name)
    if len(tournament.entrants) >= MOST_PLAYERS:
        raise TournamentRefusedError(Refusal.FULL, MOST_PLAYERS)
    number = max((each.number for each in tournament.entrants), default=0) + 1
    return replace(tournament, entrants=(*tournament.entrants, Entrant(number, user_id, name)))


def leave(tournament: Tournament, user_id: int) -> Tournament:
    """Whoever has been seated keeps their score, and any game that they are in."""
    _require_open(tournament)
    entrant = tournament.entrant_of(user_id)
    if entrant is None or not entrant.playing:
        raise TournamentRefusedError(Refusal.NOT_IN)
    if any(entrant.number in pairing.players for pairing in tournament.pairings):
        return tournament.with_entrant(entrant.number, playing=False)
    return replace(tournament, entrants=tuple(e for e in tournament.entrants if e is not entrant))


def begin(tournament: Tournament) -> Tournament:
    _require_open(tournament)
    if tournament.stage is Stage.PLAYING:
        raise TournamentRefusedError(Refusal.BEGUN)
    if not has_enough(tournament):
        raise TournamentRefusedError(Refusal.TOO_FEW, fewest_players(tournament))
    return replace(tournament, stage=Stage.PLAYING)


def call_off(tournament: Tournament, cause: Cause) -> Tournament:
    _require_open(tournament)
    return replace(tournament, stage=Stage.CALLED_OFF, cause=cause)


def with_round(tournament: Tournament, tables: Sequence[tuple[int, ...]]) -> Tournament:
    seated = (Pairing(tournament.round + 1, n, players) for n, players in enumerate(tables, 1))
    return replace(tournament, stage=Stage.PLAYING, pairings=(*tournament.pairings, *seated))


def without_the_forgotten(tournament: Tournament, pairing: Pairing) -> Tournament:
    """For a table that is about to be opened. It is void if too few are left."""
    known = {each.number for each in tournament.entrants if each.user_id}
    players = tuple(player for player in pairing.players if player in known)
    if len(players) < fewest_players(tournament):
        return void(tournament, pairing)
    return tournament.with_pairing(pairing, players=players)


def table_for(tournament: Tournament, pairing: Pairing) -> Table:
    assert pairing.thread_id is not None
    entrants = {each.number: each for each in tournament.entrants}
    return Table(
        place=tournament.place.thread(pairing.thread_id),
        game=tournament.game,
        seats=tuple(Seat(entrants[n].user_id, entrants[n].name) for n in pairing.players),
        pace=tournament.pace,
        house_rules=GAMES[tournament.game].tournament_rules,
        language=tournament.language,
        booking=tournament.booking(pairing),
    )


def follow(tournament: Tournament, pairing: Pairing, table: Table) -> Tournament:
    """Takes in how a table now stands. Hearing the same again changes nothing."""
    if pairing.is_over:
        return tournament
    gone = frozenset(pairing.players[seat] for seat in table.given_up)
    for player in gone ^ pairing.gone:
        tournament = tournament.with_entrant(player, playing=player not in gone)
    points = None
    if table.phase is Phase.FINISHED:
        points = points_for([seat.place or 0 for seat in table.seats])
    elif table.phase is Phase.VOID:
        points = void_points(replace(pairing, gone=gone))
    voided = table.phase is Phase.VOID
    return _judged(
        tournament.with_pairing(pairing, table_id=table.id, gone=gone, points=points, void=voided)
    )


def void(tournament: Tournament, pairing: Pairing) -> Tournament:
    """For a table that was never opened, or cannot be read."""
    return _judged(tournament.with_pairing(pairing, points=void_points(pairing), void=True))


def finish(tournament: Tournament, cause: Cause | None) -> Tournament:
    """The scores so far decide it, unless no game has been finished."""
    if all(pairing.void for pairing in tournament.pairings):
        return call_off(tournament, cause or Cause.NO_GAMES)
    for score in scores(tournament):
        if score.rank == 1:
            tournament = tournament.with_entrant(score.entrant.number, won=True)
    return replace(tournament, stage=Stage.FINISHED, cause=cause)


def _judged(tournament: Tournament) -> Tournament:
    if tournament.unfinished or not tournament.is_open:
        return tournament
    if tournament.round == tournament.rounds:
        return finish(tournament, None)
    if all(pairing.table_id is None for pairing in tournament.current):
        return finish(tournament, Cause.NO_GAMES)
    return tournament


def _require_open(tournament: Tournament) -> None:
    if not tournament.is_open:
        raise TournamentRefusedError(Refusal.OVER)
