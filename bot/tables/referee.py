"""What a command makes of a table: moves, time-outs, leaving and stopping, as pure functions."""

from dataclasses import replace
from random import Random
from typing import assert_never

from bot.games.base import Departure
from bot.tables import commands, lobby
from bot.tables.model import CountsAs, Ending, Pace, Phase, Table
from bot.tables.refusals import Refusal, RefusedError
from bot.tables.secret_table import SecretTable

TURNS_TO_RETURN = 5
"""Or a player could let the computer play their rated game, and come back only if it leads."""


def decide(
    secret: SecretTable, command: commands.Command, rng: Random, now: float = 0
) -> SecretTable:
    """The table after the command, or the very same one if there is nothing to do."""
    table = secret.table
    match command:
        case commands.Play(user_id, move_number, move):
            seat_on_turn(secret, user_id, move_number)
            return _move(secret, move)
        case commands.ComputerPlay(step, move):
            return _move(secret, move) if _is_at(table, step) else secret
        case commands.TimeOut(step):
            return _time_out(secret) if _is_at(table, step) else secret
        case commands.Remind(step):
            due = _is_at(table, step)
            return secret.but(reminded=True, calls=table.calls + 1) if due else secret
        case commands.RenewClock(step):
            in_a_turn = table.phase is Phase.PLAYING
            return secret.but(clock_renewed=in_a_turn) if _is_at(table, step) else secret
        case commands.Join(user_id, name, terms_seen):
            if table.phase is Phase.PLAYING and table.seat_of(user_id) is not None:
                return _take_back(secret, user_id)
            lobby.require_terms(table, user_id, terms_seen)
            joined = lobby.join(secret, user_id, name, rng, now)
            return lobby.calling_those_who_wait(secret, joined, user_id, now)
        case commands.Leave(user_id, lobby_only):
            if lobby_only or table.phase is Phase.LOBBY:
                return lobby.leave(secret, user_id, rng, now)
            return _vacate(secret, seat_in_play(table, user_id), Departure.LEFT)
        case commands.AddComputer(user_id, seen):
            added = lobby.touched(lobby.add_computer(secret, user_id, seen), user_id, now)
            return lobby.calling_those_who_wait(secret, added, user_id, now)
        case commands.DropComputer(user_id, seen):
            return lobby.touched(lobby.drop_computer(secret, user_id, seen), user_id, now)
        case commands.Arrange(user_id):
            arranged = lobby.arrange(secret, command)
            return secret if arranged is secret else lobby.touched(arranged, user_id, now)
        case commands.Begin(user_id, language):
            return lobby.begin(secret, user_id, language, rng, now)
        case commands.Stop(user_id, moderator):
            return _stop(secret, user_id, moderator=moderator)
        case commands.Remove(user_id, removed_id):
            return _remove(secret, user_id, removed_id)
        case commands.Rename(user_id, name):
            seat = table.seat_of(user_id)
            if seat is None or table.seats[seat].name == name or not table.is_open:
                return secret
            return secret.with_seat(seat, name=name)
        case commands.Void(ending):
            return _void(secret, ending)
    assert_never(command)


def seat_in_play(table: Table, user_id: int) -> int:
    if table.phase is not Phase.PLAYING:
        raise RefusedError(Refusal.NOT_BEGUN if table.is_open else Refusal.OVER, table)
    seat = table.seat_of(user_id)
    if seat is None:
        raise RefusedError(Refusal.WATCHING, table)
    if table.seats[seat].given_up:
        returns = table.seats[seat].can_be_taken_back
        raise RefusedError(Refusal.CAN_RETURN if returns else Refusal.GAVE_UP, table)
    return seat


def seat_on_turn(secret: SecretTable, user_id: int, move_number: int | None) -> int:
    table, game = secret.table, secret.game
    seat = seat_in_play(table, user_id)
    if seat != secret.turn:
        if game.is_out(game.view(secret.state, seat)):
            raise RefusedError(Refusal.NO_MORE_TURNS, table)
        raise RefusedError(Refusal.NOT_YOUR_TURN, table, seat=secret.turn)
    if table.covering:
        raise RefusedError(Refusal.COVERED, table)
    if move_number not in (None, len(secret.moves)):
        raise RefusedError(Refusal.STALE, table)
    return seat


def without_the_forgotten(secret: SecretTable) -> SecretTable:
    """Frees the seats of people who have been erased from the database."""
    for index, seat in reversed(list(enumerate(secret.table.seats))):
        if secret.table.is_open and seat.has_person and seat.is_forgotten:
            secret = _vacate(secret, index, Departure.LEFT)
    return secret


def _move(secret: SecretTable, move: object) -> SecretTable:
    """The one place where a game moves on, whoever chose the move."""
    table, game, seat = secret.table, secret.game, secret.turn
    assert seat is not None
    state = game.play(secret.state, move)
    mover = table.seats[seat]
    if not secret.computer_to_move and (mover.missed or mover.wants_stop or not mover.moved):
        table = secret.with_seat(seat, missed=0, wants_stop=False, moved=True).table
    covered = secret.computer_to_move and not mover.is_computer
    same_turn = game.turn(state) == seat
    if mover.can_be_taken_back and not same_turn and table.counts_as is CountsAs.RATED:
        missed = mover.missed + 1
        table = secret.with_seat(seat, missed=missed, may_return=missed < TURNS_TO_RETURN).table
    table = replace(
        table,
        step=table.step + 1,
        calls=table.calls + (not same_turn),
        covering=table.covering and same_turn,
        covered=(*table.covered, len(secret.moves)) if covered else table.covered,
        reminded=False,
        clock_renewed=table.clock_renewed and same_turn,
        first_user_id=None,
    )
    moves = (*secret.moves, game.write_move(move))
    return _judged(SecretTable(table, secret.deal, moves, state, secret.movers | {seat}))


def _time_out(secret: SecretTable) -> SecretTable:
    table, seat = secret.table, secret.turn
    # In practice nothing is at stake, and others may want the channel.
    if seat is None or table.practice or table.pace is Pace.NONE:
        return _void(secret, Ending.IDLE)
    late = table.seats[seat]
    secret = secret.with_seat(seat, timeouts=late.timeouts + 1)
    if table.has_empty_bank(seat):
        return _vacate(secret.with_seat(seat, may_return=False), seat, Departure.TIMED_OUT)
    if late.next_timeout_loses:
        return _vacate(secret.with_seat(seat, missed=0), seat, Departure.TIMED_OUT)
    return secret.with_seat(seat, missed=1).but(covering=True, step=table.step + 1)


def _take_back(secret: SecretTable, user_id: int) -> SecretTable:
    table, seat = secret.table, secret.table.seat_of(user_id) or 0
    if not table.seats[seat].can_be_taken_back:
        gone = table.seats[seat].given_up
        raise RefusedError(Refusal.GAVE_UP if gone else Refusal.ALREADY_PLAYING, table)
    if seat == secret.turn:
        secret = secret.but(step=table.step + 1, calls=table.calls + 1)
    return secret.with_seat(seat, departure=None, may_return=False, missed=0)


def _remove(secret: SecretTable, moderator_id: int, user_id: int) -> SecretTable:
    table = secret.table
    if not table.is_open:
        raise RefusedError(Refusal.OVER, table)
    if _own_seat(table, moderator_id) is not None:
        raise RefusedError(Refusal.PLAYERS_CANNOT_REMOVE, table)
    seat = table.seat_of(user_id)
    if seat is None or not (table.seats[seat].has_person or table.seats[seat].can_be_taken_back):
        raise RefusedError(Refusal.NOT_SEATED, table)
    return _vacate(secret, seat, Departure.REMOVED)


def _stop(secret: SecretTable, user_id: int, *, moderator: bool) -> SecretTable:
    table = secret.table
    if moderator and table.is_open:
        if (own := _own_seat(table, user_id)) is None:
            return _void(secret, Ending.STOPPED)
        if table.seats[own].given_up:
            raise RefusedError(Refusal.CANNOT_VOID_OWN_GAME, table)
    if table.phase is Phase.LOBBY:
        return lobby.close(secret, user_id)
    seat = seat_in_play(table, user_id)
    if table.practice:
        return _void(secret, Ending.PRACTICE_ENDED)
    if table.seats[seat].wants_stop:
        raise RefusedError(Refusal.ALREADY_VOTED, table)
    return _votes_counted(secret.with_seat(seat, wants_stop=True))


def _vacate(secret: SecretTable, seat: int, why: Departure) -> SecretTable:
    table = secret.table
    if table.phase is Phase.LOBBY:
        return lobby.unseat(secret, seat)
    if table.practice and why is Departure.LEFT:
        return _void(secret, Ending.PRACTICE_ENDED)
    if seat == secret.turn:
        secret = secret.but(covering=False, reminded=False, step=table.step + 1)
    secret = secret.with_seat(seat, departure=why, wants_stop=False)
    if not secret.table.people:
        return _void(secret, Ending.DESERTED)
    return _votes_counted(_judged(secret))


def _void(secret: SecretTable, ending: Ending) -> SecretTable:
    return lobby.voided(secret, ending) if secret.table.is_open else secret


def _votes_counted(secret: SecretTable) -> SecretTable:
    agreed = all(person.wants_stop for person in secret.table.people)
    return _void(secret, Ending.VOTED) if agreed else secret


def _judged(secret: SecretTable) -> SecretTable:
    table = secret.table
    game, seats = secret.game, len(table.seats)
    out_of_moves = len(secret.moves) >= game.most_moves
    outcome = game.result(secret.state, seats, table.given_up, out_of_moves=out_of_moves)
    if outcome is None:
        return secret
    forfeit = secret.turn is not None and len(table.given_up) == seats - 1
    return secret.but(
        phase=Phase.FINISHED,
        ending=Ending.FORFEIT if forfeit else Ending.PLAYED_OUT,
        winners=outcome.winners,
        too_short=len(secret.movers) < len(table.seats),
        seats=tuple(
            replace(seat, place=place)
            for seat, place in zip(table.seats, outcome.places, strict=True)
        ),
    )


def _own_seat(table: Table, moderator_id: int) -> int | None:
    """A moderator has a stake in a game that dealt them in, but none in a lobby."""
    return table.seat_of(moderator_id) if table.phase is Phase.PLAYING else None


def _is_at(table: Table, step: int) -> bool:
    return table.is_open and table.step == step
