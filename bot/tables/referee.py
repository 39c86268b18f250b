"""Moves, time-outs, leaving and stopping, as pure functions."""

from dataclasses import replace
from typing import Any

from bot.store.model import Ending, Phase, Script, Table
from bot.tables import lobby
from bot.tables.match import Match
from bot.tables.refusals import Refusal, refused

MISSES_TO_LOSE_SEAT = 2


def seat_in_play(match: Match, user_id: int) -> int:
    table = match.table
    if table.phase is not Phase.PLAYING:
        raise refused(table, Refusal.NOT_BEGUN if table.is_open else Refusal.OVER)
    seat = table.seat_of(user_id)
    if seat is None:
        raise refused(table, Refusal.WATCHING)
    if table.seats[seat].given_up:
        raise refused(table, Refusal.GAVE_UP)
    return seat


def seat_on_turn(match: Match, user_id: int, move_number: int | None) -> int:
    """`move_number` is how many moves had been made when the person chose, if known."""
    seat = seat_in_play(match, user_id)
    if match.turn is not None and seat != match.turn:
        raise refused(match.table, Refusal.NOT_YOUR_TURN, name=match.name(match.turn))
    if match.table.covering:
        raise refused(match.table, Refusal.COVERED)
    if move_number not in (None, len(match.script.moves)):
        raise refused(match.table, Refusal.STALE)
    return seat


def move(match: Match, chosen: Any) -> Match:
    """The one place where a game moves on, whoever chose the move."""
    table, script, seat = match.table, match.script, match.turn
    assert seat is not None
    covered = match.computer_to_move and not table.seats[seat].is_computer
    if not match.computer_to_move and (table.seats[seat].missed or table.seats[seat].wants_stop):
        table = match.with_seat(seat, missed=0, wants_stop=False).table
    state = match.game.play(match.state, chosen)
    same_turn = match.game.turn(state) == seat
    table = replace(
        table,
        step=table.step + 1,
        calls=table.calls + (not same_turn),
        covering=table.covering and same_turn,
        reminded=False,
    )
    script = Script(
        script.deal,
        (*script.moves, match.game.write_move(chosen)),
        (*script.covered, len(script.moves)) if covered else script.covered,
    )
    return _judged(Match(table, script, state))


def time_out(match: Match) -> Match:
    seat = match.turn
    if seat is None:
        return void(match, Ending.IDLE)
    if match.table.practice:
        return vacate(match, seat)  # Nothing is at stake, and others may want the channel.
    missed = match.table.seats[seat].missed + 1
    if missed >= MISSES_TO_LOSE_SEAT:
        return vacate(match, seat)
    return match.with_seat(seat, missed=missed).but(covering=True, step=match.table.step + 1)


def remind(match: Match) -> Match:
    return match.but(reminded=True, calls=match.table.calls + 1)


def leave(match: Match, user_id: int) -> Match:
    if match.table.phase is Phase.LOBBY:
        return lobby.leave(match, user_id)
    return vacate(match, seat_in_play(match, user_id))


def remove(match: Match, user_id: int, moderator_id: int) -> Match:
    table = match.table
    if not table.is_open:
        raise refused(table, Refusal.OVER)
    if (seat := table.seat_of(user_id)) is None or table.seats[seat].given_up:
        raise refused(table, Refusal.NOT_SEATED)
    match = vacate(match, seat)
    if not match.table.is_open and user_id != moderator_id and _has_stake(table, moderator_id):
        raise refused(table, Refusal.OWN_GAME)
    return match


def vacate(match: Match, seat: int) -> Match:
    if match.table.phase is Phase.LOBBY:
        return lobby.unseat(match, seat)
    if seat == match.turn:
        match = match.but(covering=False, step=match.table.step + 1)
    match = match.with_seat(seat, given_up=True, wants_stop=False)
    if not match.table.people:
        return void(match, Ending.DESERTED)
    return _votes_counted(_judged(match))


def vacate_forgotten(match: Match) -> Match:
    """Frees the seats of people whom another process has forgotten."""
    for index, seat in reversed(list(enumerate(match.table.seats))):
        if match.table.is_open and seat.has_person and seat.user_id is None:
            match = vacate(match, index)
    return match


def stop(match: Match, user_id: int, *, moderator: bool) -> Match:
    table = match.table
    # A moderator with a stake in the result is just another player.
    if moderator and table.is_open and not _has_stake(table, user_id):
        return void(match, Ending.STOPPED)
    if table.phase is Phase.LOBBY:
        return lobby.close(match, user_id)
    seat = seat_in_play(match, user_id)
    if table.seats[seat].wants_stop:
        raise refused(table, Refusal.ALREADY_VOTED, limit=votes_to_stop(table))
    return _votes_counted(match.with_seat(seat, wants_stop=True))


def votes_to_stop(table: Table) -> int:
    return len(table.people) // 2 + 1


def void(match: Match, ending: Ending) -> Match:
    return match.but(phase=Phase.VOID, ending=ending) if match.table.is_open else match


def _has_stake(table: Table, user_id: int) -> bool:
    return table.phase is Phase.PLAYING and table.seat_of(user_id) is not None


def _votes_counted(match: Match) -> Match:
    votes = sum(person.wants_stop for person in match.table.people)
    return void(match, Ending.VOTED) if votes >= votes_to_stop(match.table) else match


def _judged(match: Match) -> Match:
    table = match.table
    outcome = match.game.result(match.state, len(table.seats), table.given_up)
    if outcome is None:
        return match
    return match.but(
        phase=Phase.FINISHED,
        ending=Ending.PLAYED_OUT if match.turn is None else Ending.FORFEIT,
        winners=outcome.winners,
        seats=tuple(
            replace(seat, place=place)
            for seat, place in zip(table.seats, outcome.places, strict=True)
        ),
    )
