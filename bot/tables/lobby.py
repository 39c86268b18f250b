"""What can happen at a table before the deal, as pure functions."""

from dataclasses import replace
from random import Random

from bot.games.base import Level
from bot.store.model import Ending, Phase, Script, Seat, Table
from bot.tables.match import Match
from bot.tables.names import COMPUTER_NAMES
from bot.tables.refusals import Refusal, refused


def opened(table: Table, computers: int) -> Match:
    match = Match(table)
    for _ in range(computers):
        match = _seated(match, _next_computer(match.table))
    return match


def rematch(finished: Table, user_id: int) -> Match:
    """The same seats with the next one first, held until each person agrees."""
    if finished.seat_of(user_id) is None:
        raise refused(finished, Refusal.NOT_IN_THAT_GAME)
    seats = tuple(
        Seat(seat.user_id, seat.name, seat.level, seat.is_computer or seat.user_id == user_id)
        for seat in (*finished.seats[1:], finished.seats[0])
        if seat.is_computer or seat.user_id == user_id or (seat.user_id and not seat.given_up)
    )
    return Match(
        Table(
            finished.place,
            finished.game,
            seats,
            finished.pace,
            finished.level,
            finished.house_rules,
            finished.practice,
            rematch=True,
        )
    )


def join(match: Match, user_id: int, name: str, rng: Random) -> Match:
    table = _in_lobby(match)
    seat = table.seat_of(user_id)
    if seat is None:
        return _seated(match, Seat(user_id, name))
    if table.seats[seat].ready:
        raise refused(table, Refusal.ALREADY_SEATED)
    return begun_if_agreed(match.with_seat(seat, name=name, ready=True), rng)


def begun_if_agreed(match: Match, rng: Random) -> Match:
    seats = match.table.seats
    agreed = all(seat.ready for seat in seats) and len(seats) >= match.game.min_seats
    return _dealt(match, rng) if agreed else match


def leave(match: Match, user_id: int) -> Match:
    if (seat := _in_lobby(match).seat_of(user_id)) is None:
        raise refused(match.table, Refusal.JOIN_FIRST)
    return unseat(match, seat)


def unseat(match: Match, seat: int) -> Match:
    seats = match.table.seats
    match = match.but(seats=(*seats[:seat], *seats[seat + 1 :]))
    return match if match.table.people else match.but(phase=Phase.VOID, ending=Ending.DESERTED)


def add_computer(match: Match, user_id: int, computers_seen: int) -> Match:
    table = _arranged_by(match, user_id)
    if table.computers != computers_seen:
        raise refused(table, Refusal.STALE)
    return _seated(match, _next_computer(table))


def drop_computer(match: Match, user_id: int, computers_seen: int) -> Match:
    table = _arranged_by(match, user_id)
    if not table.computers:
        raise refused(table, Refusal.NO_COMPUTER)
    if table.computers != computers_seen:
        raise refused(table, Refusal.STALE)
    return unseat(match, max(index for index, seat in enumerate(table.seats) if seat.is_computer))


def set_level(match: Match, user_id: int, level: Level) -> Match:
    table = _arranged_by(match, user_id)
    seats = tuple(replace(seat, level=level) if seat.is_computer else seat for seat in table.seats)
    return match.but(level=level, seats=seats)


def begin(match: Match, user_id: int, rng: Random) -> Match:
    """Any seated person may begin, so that a vanished host blocks nobody."""
    table = _arranged_by(match, user_id)
    seats = tuple(seat for seat in table.seats if seat.ready)
    if len(seats) < match.game.min_seats:
        raise refused(table, Refusal.TOO_FEW, limit=match.game.min_seats)
    return _dealt(match.but(seats=seats), rng)


def close(match: Match, user_id: int) -> Match:
    host = match.table.seats.index(match.table.people[0])
    if match.table.rematch:
        _arranged_by(match, user_id)  # Everyone who has agreed to a rematch hosts it.
    elif match.table.seats[host].user_id != user_id:
        raise refused(match.table, Refusal.HOST_ONLY, name=match.name(host))
    return match.but(phase=Phase.VOID, ending=Ending.STOPPED)


def _dealt(match: Match, rng: Random) -> Match:
    table, game = match.table, match.game
    first = 0 if table.rematch else _first_seat(match)
    seats = (*table.seats[first:], *table.seats[:first])
    deal = game.deal(len(seats), rng)
    return Match(
        replace(table, seats=seats, phase=Phase.PLAYING, first_user_id=None, calls=table.calls + 1),
        Script(deal),
        game.start(len(seats), deal, table.house_rules),
    )


def _first_seat(match: Match) -> int:
    # Discord's ids rise with time, so the youngest account has the largest.
    seats = {seat.user_id: i for i, seat in enumerate(match.table.seats) if seat.user_id}
    if match.table.first_user_id in seats:
        return seats[match.table.first_user_id]
    return seats[max(seats) if match.game.youngest_first else min(seats)]


def _in_lobby(match: Match) -> Table:
    if match.table.phase is not Phase.LOBBY:
        raise refused(match.table, Refusal.BEGUN if match.table.is_open else Refusal.OVER)
    return match.table


def _arranged_by(match: Match, user_id: int) -> Table:
    table = _in_lobby(match)
    if all(seat.user_id != user_id for seat in table.people):
        raise refused(table, Refusal.JOIN_FIRST)
    return table


def _seated(match: Match, seat: Seat) -> Match:
    if len(match.table.seats) >= match.game.max_seats:
        raise refused(match.table, Refusal.TABLE_FULL, limit=match.game.max_seats)
    return match.but(seats=(*match.table.seats, seat))


def _next_computer(table: Table) -> Seat:
    taken = {seat.name for seat in table.seats}
    name = next((name for name in COMPUTER_NAMES if name not in taken), COMPUTER_NAMES[0])
    return Seat(None, name, table.level)
