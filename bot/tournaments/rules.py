"""What can happen to a tournament, as pure functions."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.registry import GAMES
from bot.tables.model import Ending, Phase, Seat, Table
from bot.tournaments import round_time
from bot.tournaments.league import most_players
from bot.tournaments.model import MOST_PLAYERS, Cause, Entrant, Out, Pairing, Stage, Tournament
from bot.tournaments.refusals import Refusal, TournamentRefusedError
from bot.tournaments.scores import POINT, points_for, scores, void_points


def fewest_players(tournament: Tournament) -> int:
    return GAMES[tournament.game].min_seats


def has_enough(tournament: Tournament) -> bool:
    return len(tournament.players) >= fewest_players(tournament)


def join(tournament: Tournament, user_id: int, name: str) -> Tournament:
    _require_open(tournament)
    entrant = tournament.entrant_of(user_id)
    if entrant and entrant.playing:
        raise TournamentRefusedError(Refusal.ALREADY_IN)
    if entrant and entrant.is_kept_out:
        ruled = entrant.out is Out.RULED
        raise TournamentRefusedError(Refusal.HAS_RULED if ruled else Refusal.KEPT_OUT)
    if tournament.round == tournament.rounds:
        late = Refusal.LEAGUE_BEGUN if tournament.is_league else Refusal.LAST_ROUND
        raise TournamentRefusedError(late)
    if entrant:
        return tournament.with_entrant(entrant.number, playing=True, out=None, name=name)
    if len(tournament.field) >= MOST_PLAYERS:
        raise TournamentRefusedError(Refusal.FULL, MOST_PLAYERS)
    if len(tournament.field) >= (most := most_players(tournament)):
        raise TournamentRefusedError(Refusal.LEAGUE_FULL, most)
    return _entered(tournament, Entrant(0, user_id, name))


def leave(tournament: Tournament, user_id: int) -> Tournament:
    """Whoever has been seated keeps their score and, except in a league, any game they are in."""
    _require_open(tournament)
    entrant = tournament.entrant_of(user_id)
    if entrant is None or entrant.out:
        raise TournamentRefusedError(Refusal.NOT_IN)
    if any(entrant.number in pairing.players for pairing in tournament.pairings):
        return tournament.with_entrant(entrant.number, playing=False, out=Out.LEFT)
    return replace(tournament, entrants=tuple(e for e in tournament.entrants if e is not entrant))


def choose_summary(tournament: Tournament, user_id: int, *, wanted: bool) -> Tournament:
    _require_open(tournament)
    entrant = tournament.entrant_of(user_id)
    if entrant is None or entrant.out:
        raise TournamentRefusedError(Refusal.NOT_IN)
    return tournament.with_entrant(entrant.number, wants_summary=wanted)


def remove(tournament: Tournament, user_id: int) -> Tournament:
    """For good. It also serves for someone who has not joined, or keeps joining and leaving."""
    _require_open(tournament)
    if (entrant := tournament.entrant_of(user_id)) and entrant.is_kept_out:
        raise TournamentRefusedError(Refusal.ALREADY_KEPT_OUT)
    return _kept_out(tournament, user_id, Out.REMOVED)


def bar(tournament: Tournament, user_id: int) -> Tournament:
    """Merely leaving would let them win it, or be dealt in at a table that has yet to open."""
    entrant = tournament.entrant_of(user_id)
    if entrant and entrant.out is None:
        tournament = leave(tournament, user_id)
    entrant = tournament.entrant_of(user_id)
    return remove(tournament, user_id) if entrant and not entrant.is_kept_out else tournament


def ruled_by(tournament: Tournament, user_id: int) -> Tournament:
    """Refuses anyone with a stake. Others get none later, or they could leave, rule and join."""
    _require_open(tournament)
    entrant = tournament.entrant_of(user_id)
    if entrant and entrant.out is None:
        raise TournamentRefusedError(Refusal.HAS_PLACE)
    if entrant and (pairing := tournament.pairing_of(entrant)) and not pairing.is_over:
        raise TournamentRefusedError(Refusal.OWN_GAME)
    if entrant and entrant.is_kept_out:
        return tournament
    return _kept_out(tournament, user_id, Out.RULED)


def cancel(tournament: Tournament, user_id: int) -> Tournament:
    """Until a round is seated it treats all alike, so an organizer who has joined may do it."""
    if tournament.round:
        tournament = ruled_by(tournament, user_id)
    return call_off(tournament, Cause.CANCELLED)


def finish_early(tournament: Tournament, user_id: int) -> Tournament:
    finished = finish(ruled_by(tournament, user_id), Cause.ORGANIZER)
    if finished.stage is not Stage.FINISHED:
        raise TournamentRefusedError(Refusal.NO_SCORES)
    return finished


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
    """Or the removed, for a table that is about to be opened. It is void if too few are left."""
    known = {each.number for each in tournament.entrants if each.user_id and not each.is_kept_out}
    players = tuple(player for player in pairing.players if player in known)
    if len(players) < fewest_players(tournament):
        gone = frozenset(pairing.players) - known
        points = void_points(replace(pairing, gone=gone))
        return _judged(tournament.with_pairing(pairing, gone=gone, points=points, void=True))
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
        in_league=tournament.is_league,
        banks=(round_time.bank(tournament, len(pairing.players)),) * len(pairing.players),
    )


def follow(tournament: Tournament, pairing: Pairing, table: Table) -> Tournament:
    """Takes in how a table now stands. Hearing the same again changes nothing."""
    if pairing.is_over:
        return tournament
    if not tournament.is_open:
        return tournament if table.is_open else void(tournament, pairing)
    gone = frozenset(pairing.players[seat] for seat in _absent(table))
    for each in tournament.entrants:
        if each.number in gone ^ pairing.gone and each.out is None and not tournament.is_league:
            tournament = tournament.with_entrant(each.number, playing=each.number not in gone)
    points, voided = None if table.is_open else points_at(table), table.phase is Phase.VOID
    return _judged(
        tournament.with_pairing(pairing, table_id=table.id, gone=gone, points=points, void=voided)
    )


def points_at(table: Table) -> tuple[int, ...]:
    """By seat, for a table that has ended."""
    absent = _absent(table)
    if table.phase is Phase.FINISHED:
        return points_for([seat.place or 0 for seat in table.seats], absent)
    agreed = table.ending is Ending.VOTED  # A draw cannot be agreed in place of playing.
    return tuple(
        0 if index in absent or (agreed and not seat.moved) else POINT // 2
        for index, seat in enumerate(table.seats)
    )


def void(tournament: Tournament, pairing: Pairing) -> Tournament:
    """For a table that was never opened, cannot be read, or has outlasted its tournament."""
    points = void_points(pairing) if tournament.is_open else ()
    return _judged(tournament.with_pairing(pairing, points=points, void=True))


def finish(tournament: Tournament, cause: Cause | None) -> Tournament:
    """The scores so far decide it, unless no game has been finished or nobody has scored."""
    if not any(pairing.points and not pairing.void for pairing in tournament.pairings):
        return call_off(tournament, cause or Cause.NO_GAMES)
    if cause is Cause.TOO_FEW:
        tournament = _with_walkovers(tournament)
    best = [it for it in scores(tournament) if it.rank == 1 and it.points]
    if not (winners := [it.entrant for it in best if not it.entrant.is_kept_out]):
        return call_off(tournament, cause or Cause.NO_POINTS)
    for winner in winners:
        tournament = tournament.with_entrant(winner.number, won=True)
    return replace(tournament, stage=Stage.FINISHED, cause=cause)


def _absent(table: Table) -> frozenset[int]:
    """The seats that were given up and, once it is over, those that were never played.

    One whose turn never came is neither, or resigning at once would rob a rival of the game.
    """
    return table.given_up | {
        index
        for index, seat in enumerate(table.seats)
        if seat.timeouts and not (seat.moved or table.is_open)
    }


def _with_walkovers(tournament: Tournament) -> Tournament:
    """Or whoever leads a small field could end it, and win, by walking out."""
    for each in tournament.players:
        if tournament.pairing_of(each):
            left = tournament.rounds - tournament.round
            tournament = tournament.with_entrant(each.number, walkovers=left)
    return tournament


def _kept_out(tournament: Tournament, user_id: int, why: Out) -> Tournament:
    if entrant := tournament.entrant_of(user_id):
        return tournament.with_entrant(entrant.number, playing=False, out=why)
    return _entered(tournament, Entrant(0, user_id, "", playing=False, out=why))


def _entered(tournament: Tournament, entrant: Entrant) -> Tournament:
    number = max((each.number for each in tournament.entrants), default=0) + 1
    return replace(tournament, entrants=(*tournament.entrants, replace(entrant, number=number)))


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
