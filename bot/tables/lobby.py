"""What can happen at a table before the deal, as pure functions."""

from collections.abc import Container
from dataclasses import replace
from math import inf
from random import Random

from bot.tables.clocks import MINUTE, TURN_SECONDS
from bot.tables.commands import Arrange
from bot.tables.model import ABSENT, CountsAs, Ending, Pace, Phase, Seat, Table
from bot.tables.refusals import Refusal, RefusedError
from bot.tables.secret_table import SecretTable

COMPUTER_NAMES = ("Pip", "Dot", "Bolt", "Gizmo", "Widget")
AWAY_SECONDS = 2 * MINUTE


def check(table: Table, computers: int) -> None:
    if len(table.seats) + computers > (most := SecretTable(table).game.max_seats):
        raise RefusedError(Refusal.TOO_MANY_SEATS, table, limit=most)
    if table.pace is Pace.NONE and not table.friendly:
        raise RefusedError(Refusal.CLOCK_NEEDED, table)


def opened(
    table: Table,
    computers: int,
    rng: Random,
    now: float = 0,
    left_alone: Container[int | None] = (),
) -> SecretTable:
    """A lobby, or a game already dealt where nobody is awaited."""
    check(table, computers)
    seats = tuple(
        replace(seat, touched_at=now, call=int(not seat.ready and seat.user_id not in left_alone))
        for seat in table.seats
    )
    secret = SecretTable(replace(table, seats=seats, calls=int(bool(table.invited))))
    for _ in range(computers):
        secret = _seated(secret, _next_computer(secret.table))
    return (
        _dealt(secret, rng)
        if table.practice or table.booking
        else _begun_if_agreed(secret, rng, now)
    )


def rematch(finished: Table, user_id: int) -> Table:
    """The same seats with the next one first, held until each person agrees."""
    if finished.is_open:
        raise RefusedError(Refusal.NOT_OVER, finished)
    if finished.seat_of(user_id) is None:
        raise RefusedError(Refusal.NOT_IN_THAT_GAME, finished)
    seats = []
    for seat in (*finished.seats[1:], finished.seats[0]):
        asks = seat.user_id == user_id
        if seat.is_computer or asks or (seat.user_id and not seat.given_up):
            seats.append(Seat(seat.user_id, seat.name, seat.level, seat.is_computer or asks, asks))
    return Table(
        place=finished.place,
        game=finished.game,
        seats=tuple(seats),
        pace=finished.pace,
        level=finished.level,
        house_rules=finished.house_rules,
        language=finished.language,
        language_named=finished.language_named,
        practice=finished.practice,
        friendly=finished.friendly,
        rematch_of=finished.id,
    )


def require_terms(table: Table, user_id: int, seen: int | None) -> None:
    """The host may have changed a rated game's terms before their screen showed it."""
    joins = table.phase is Phase.LOBBY and not table.has_joined(user_id)
    if joins and table.counts_as is CountsAs.RATED and seen not in (None, table.terms):
        raise RefusedError(Refusal.STALE, table)


def join(secret: SecretTable, user_id: int, name: str, rng: Random, now: float) -> SecretTable:
    table = _in_lobby(secret, user_id)
    seat = table.seat_of(user_id)
    if seat is None:
        if len(table.seats) >= secret.game.max_seats:
            raise RefusedError(Refusal.TABLE_FULL, table, limit=secret.game.max_seats)
        return _seated(secret, Seat(user_id, name, touched_at=now))
    if table.seats[seat].asked_at is not None:
        return _dealt_if_present(touched(secret, user_id, now), rng, now)
    if table.seats[seat].ready:
        raise RefusedError(Refusal.ALREADY_SEATED, table)
    return _begun_if_agreed(secret.with_seat(seat, name=name, ready=True, touched_at=now), rng, now)


def leave(secret: SecretTable, user_id: int, rng: Random, now: float) -> SecretTable:
    if (seat := _in_lobby(secret, user_id).seat_of(user_id)) is None:
        raise RefusedError(Refusal.NO_SEAT_TO_LEAVE, secret.table)
    leaver, secret = secret.table.seats[seat], unseat(secret, seat)
    if leaver.asked_at is not None:
        return _dealt_if_present(secret, rng, now)
    return secret if leaver.ready else _begun_if_agreed(secret, rng, now)


def touched(secret: SecretTable, user_id: int, now: float) -> SecretTable:
    """They have just shown that they are there."""
    seat = secret.table.seat_of(user_id)
    return secret if seat is None else secret.with_seat(seat, touched_at=now, asked_at=None)


def calling_those_who_wait(
    before: SecretTable, after: SecretTable, user_id: int, now: float
) -> SecretTable:
    """Once this person has given a lobby enough players, the others are told.

    Each is told twice at most, and not in quick succession, however others come and go.
    """
    table, call = after.table, after.table.calls + 1
    was_short = not _has_enough(before)
    waited = was_short or before.table.invited
    begins_itself = table.rematch_of is not None or table.asked
    if table.phase is not Phase.LOBBY or begins_itself or not (waited and _has_enough(after)):
        return after
    # The call would take the place of an invitation, so then it is only for those who went away.
    latest = now - AWAY_SECONDS if table.invited else inf
    due = [
        seat
        for seat in table.people
        if seat.user_id != user_id
        and seat.touched_at <= latest
        and (not seat.ready_call or (was_short and (seat.ready_again_at or inf) <= now))
    ]
    seats = tuple(
        _told_it_can_begin(seat, call, now) if seat in due else seat for seat in table.seats
    )
    return after.but(seats=seats, calls=call) if due else after


def unseat(secret: SecretTable, seat: int) -> SecretTable:
    seats = secret.table.seats
    secret = secret.but(seats=(*seats[:seat], *seats[seat + 1 :]))
    return secret if secret.table.people else voided(secret, Ending.DESERTED)


def add_computer(secret: SecretTable, user_id: int, computers_seen: int) -> SecretTable:
    table = _hosted_by(secret, user_id)
    if table.computers != computers_seen:
        raise RefusedError(Refusal.STALE, table)
    if len(table.seats) >= secret.game.max_seats:
        why = Refusal.SEATS_HELD if table.invited else Refusal.NO_ROOM_FOR_COMPUTER
        raise RefusedError(why, table, limit=secret.game.max_seats)
    return _seated(secret, _next_computer(table))


def drop_computer(secret: SecretTable, user_id: int, computers_seen: int) -> SecretTable:
    table = _hosted_by(secret, user_id)
    if not table.computers:
        raise RefusedError(Refusal.NO_COMPUTER, table)
    if table.computers != computers_seen:
        raise RefusedError(Refusal.STALE, table)
    last = max(index for index, seat in enumerate(table.seats) if seat.is_computer)
    secret = unseat(secret, last)
    # Those who joined agreed to a game that was not rated.
    rated = secret.table.counts_as is CountsAs.RATED
    return _invited_again(secret, user_id, stakes=True) if rated else secret


def arrange(secret: SecretTable, wish: Arrange) -> SecretTable:
    table = _hosted_by(secret, wish.user_id)
    if wish.level:
        seats = tuple(replace(s, level=wish.level) if s.is_computer else s for s in table.seats)
        secret = secret.but(level=wish.level, seats=seats)
    if wish.friendly is not None:
        loses_pace = table.pace is Pace.NONE and not wish.friendly
        secret = secret.but(friendly=wish.friendly, pace=Pace.SLOW if loses_pace else table.pace)
    if wish.pace:
        if wish.pace is Pace.NONE and not secret.table.friendly:
            raise RefusedError(Refusal.CLOCK_NEEDED, table)
        secret = secret.but(pace=wish.pace)
    if wish.house_rule:
        rule, wanted = wish.house_rule
        rules = table.house_rules | {rule} if wanted else table.house_rules - {rule}
        secret = secret.but(house_rules=rules & secret.game.house_rules)
    if wish.unseat_user_id:
        if (seat := table.seat_of(wish.unseat_user_id)) is None:
            raise RefusedError(Refusal.NOT_SEATED, table)
        secret = unseat(secret, seat)
    after = secret.table
    changes = {
        "pace": after.pace is not table.pace,
        "rules": after.house_rules != table.house_rules,
        "stakes": table.friendly and not after.friendly,
    }
    if any(changes.values()):
        # Or a host could choose terms that suit them once the others have looked away.
        secret = _invited_again(secret, wish.user_id, **changes)
    return secret


def begin(
    secret: SecretTable, user_id: int, language: str | None, rng: Random, now: float
) -> SecretTable:
    """Any seated person may begin, so that a vanished host blocks nobody."""
    table = _joined_by(secret, user_id)
    seats = tuple(seat for seat in table.seats if seat.ready)
    if len(seats) < secret.game.min_seats:
        hosts = table.seats[table.host].user_id == user_id
        why = Refusal.TOO_FEW_FOR_HOST if hosts else Refusal.TOO_FEW
        raise RefusedError(why, table, limit=secret.game.min_seats)
    if language and not table.language_named and sum(not it.is_computer for it in seats) == 1:
        secret = secret.but(language=language)
    return _dealt_if_present(touched(secret, user_id, now), rng, now)


def close(secret: SecretTable, user_id: int) -> SecretTable:
    table = secret.table
    if table.rematch_of is not None:
        _joined_by(secret, user_id)  # Anyone who has agreed to a rematch may call it off.
    elif table.seats[table.host].user_id != user_id:
        raise RefusedError(Refusal.HOST_CLOSES, table, seat=table.host)
    return voided(secret, Ending.STOPPED)


def voided(secret: SecretTable, ending: Ending) -> SecretTable:
    """Keeps nothing of anyone who was invited or named, and did not join."""
    seats = tuple(seat for seat in secret.table.seats if seat.ready)
    return secret.but(phase=Phase.VOID, ending=ending, seats=seats, first_user_id=None)


def _has_enough(secret: SecretTable) -> bool:
    return sum(seat.ready for seat in secret.table.seats) >= secret.game.min_seats


def _told_it_can_begin(seat: Seat, call: int, now: float) -> Seat:
    again_at = None if seat.ready_call else now + AWAY_SECONDS
    return replace(seat, ready_call=call, ready_again_at=again_at)


def _invited_again(
    secret: SecretTable, host_id: int, *, pace: bool = False, rules: bool = False, stakes: bool
) -> SecretTable:
    """Pings only those whom this lobby has never pinged."""
    table, call = secret.table, secret.table.calls + 1
    seats = tuple(
        replace(seat, ready=False, asked_at=None, call=seat.call or call)
        if seat.ready and seat.user_id not in (None, host_id)
        else seat
        for seat in table.seats
    )
    if table.invited:  # They have yet to agree to the change before.
        pace, rules = pace or table.new_pace, rules or table.new_rules
        stakes = stakes or table.new_stakes
    return _calling(secret.but(new_pace=pace, new_rules=rules, new_stakes=stakes), seats)


def _calling(secret: SecretTable, seats: tuple[Seat, ...]) -> SecretTable:
    return secret.but(seats=seats, calls=max(secret.table.calls, *(seat.call for seat in seats)))


def _begun_if_agreed(secret: SecretTable, rng: Random, now: float) -> SecretTable:
    agreed = secret.table.rematch_of is not None and not secret.table.invited
    return _dealt_if_present(secret, rng, now) if agreed else secret


def _dealt_if_present(secret: SecretTable, rng: Random, now: float) -> SecretTable:
    """Nobody is dealt into a rated game unasked. Those asked have a turn's time to answer."""
    table, fewest = secret.table, secret.game.min_seats
    seats, turn = tuple(seat for seat in table.seats if seat.ready), TURN_SECONDS[table.pace]
    if not table.is_open or len(seats) < fewest:
        return secret
    if table.counts_as is CountsAs.RATED and table.pace not in (Pace.SLOW, Pace.NONE):
        if away := [it for it in seats if it.asked_at is None and now - it.touched_at >= turn]:
            asked = (
                replace(seat, asked_at=now, call=table.calls + 1) if seat in away else seat
                for seat in table.seats
            )
            return _calling(secret, tuple(asked))
        seats = tuple(seat for seat in seats if seat.asked_at is None)
        if len(seats) < fewest or any(now - (seat.asked_at or 0) < turn for seat in table.asked):
            return secret
    return _dealt(secret.but(seats=tuple(replace(seat, asked_at=None) for seat in seats)), rng)


def _dealt(secret: SecretTable, rng: Random) -> SecretTable:
    table, game = secret.table, secret.game
    named = table.seat_of(table.first_user_id or 0)
    first = _usual_first_seat(secret) if named is None else named
    seats = (*table.seats[first:], *table.seats[:first])
    deal = game.deal(len(seats), rng)
    table = replace(
        table,
        seats=seats,
        phase=Phase.PLAYING,
        first_user_id=ABSENT if table.first_user_id and named is None else None,
        calls=table.calls + 1,
    )
    return SecretTable(table, deal, (), game.start(len(seats), deal, table.house_rules))


def _usual_first_seat(secret: SecretTable) -> int:
    table = secret.table
    if table.rematch_of is not None or table.booking:
        return 0
    # Discord's ids rise with time, so the youngest account has the largest.
    seats = {seat.user_id: index for index, seat in enumerate(table.seats) if seat.user_id}
    return seats[max(seats) if secret.game.youngest_first else min(seats)]


def _in_lobby(secret: SecretTable, user_id: int) -> Table:
    table = secret.table
    if not table.is_open:
        raise RefusedError(Refusal.OVER, table)
    if table.phase is not Phase.LOBBY:
        plays = any(person.user_id == user_id for person in table.people)
        raise RefusedError(Refusal.ALREADY_PLAYING if plays else Refusal.BEGUN, table)
    return table


def _joined_by(secret: SecretTable, user_id: int) -> Table:
    table = _in_lobby(secret, user_id)
    if (seat := table.seat_of(user_id)) is None:
        raise RefusedError(Refusal.JOIN_FIRST, table)
    if not table.seats[seat].ready:
        raise RefusedError(Refusal.ACCEPT_FIRST, table)
    return table


def _hosted_by(secret: SecretTable, user_id: int) -> Table:
    table = _in_lobby(secret, user_id)
    if table.seats[table.host].user_id != user_id:
        raise RefusedError(Refusal.HOST_ARRANGES, table, seat=table.host)
    return table


def _seated(secret: SecretTable, seat: Seat) -> SecretTable:
    return secret.but(seats=(*secret.table.seats, seat))


def _next_computer(table: Table) -> Seat:
    taken = {seat.name for seat in table.seats}
    name = next((name for name in COMPUTER_NAMES if name not in taken), COMPUTER_NAMES[0])
    return Seat(None, name, table.level)
