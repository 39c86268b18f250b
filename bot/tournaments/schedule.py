"""A tournament's start, its check-in and its weekly series, as pure functions."""

from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.tables.clocks import DAY, HOUR, MINUTE
from bot.tables.model import Pace
from bot.tournaments import rules
from bot.tournaments.model import Cause, CheckIn, Entrant, Stage, Tournament, Weekly
from bot.tournaments.refusals import Refusal, TournamentRefusedError

CHECK_IN_SECONDS = 15 * MINUTE
LEAST_CHECK_IN_SECONDS, EXTRA_CHECK_IN_SECONDS = 3 * MINUTE, 5 * MINUTE
"""If entrants could not check in and have less than the first left, they get the second."""
LATEST_START_SECONDS = HOUR
"""If the bot was down for longer past the start time, the players are no longer waiting."""
SHORT_DELAY_SECONDS = HOUR
"""Whoever has checked in need not do so again for a start that is still this near."""
NOTICE_DAYS = 6
"""A weekly night is announced this long before it, so at its own hour and not after a podium."""
MOST_UNATTENDED = 3
MOST_RESCHEDULES = 5
"""Each pings the entrants."""
FAIR_NOTICE_SECONDS = 12 * HOUR
READING_SECONDS = 30
"""A start typed as a wait has come a little nearer by the time that it is set."""


def starting(tournament: Tournament, starts_at: float) -> Tournament:
    has_check_in = tournament.pace.is_live and not tournament.is_league
    check_in = CheckIn.AHEAD if has_check_in else None
    return replace(tournament, starts_at=starts_at, check_in=check_in)


def require_sign_up(tournament: Tournament) -> None:
    if tournament.stage is not Stage.SIGNING_UP:
        raise TournamentRefusedError(Refusal.BEGUN if tournament.is_open else Refusal.OVER)


def maybe_away(tournament: Tournament, user_id: int) -> list[Entrant]:
    """The others who were told a time, and whom a sooner start could cost their seats."""
    told = tournament.stage is Stage.SIGNING_UP and tournament.starts_at is not None
    if not told or tournament.pace is Pace.SLOW:
        return []
    return [it for it in tournament.players if not it.checked_in and it.user_id != user_id]


def giving_notice(tournament: Tournament, user_id: int, starts_at: float, now: float) -> Tournament:
    """Short notice is a ruling, or an organizer could play at a moment when rivals are away."""
    sudden = starts_at < min(tournament.starts_at or 0, now + FAIR_NOTICE_SECONDS - READING_SECONDS)
    if not (sudden and maybe_away(tournament, user_id)):
        return tournament
    if any(each.user_id == user_id for each in tournament.players):
        raise TournamentRefusedError(Refusal.SHORT_NOTICE, int(FAIR_NOTICE_SECONDS / HOUR))
    return rules.ruled_by(tournament, user_id)


def would_keep_out(tournament: Tournament, user_id: int, starts_at: float, now: float) -> bool:
    """Choosing this start would cost someone who has not joined the right to."""
    if tournament.entrant_of(user_id):
        return False
    return giving_notice(tournament, user_id, starts_at, now) is not tournament


def rescheduled(tournament: Tournament, user_id: int, starts_at: float, now: float) -> Tournament:
    require_sign_up(tournament)
    if starts_at == tournament.starts_at:
        return tournament
    tournament = giving_notice(tournament, user_id, starts_at, now)
    if tournament.reschedules >= MOST_RESCHEDULES:
        raise TournamentRefusedError(Refusal.MOVED_TOO_OFTEN, MOST_RESCHEDULES)
    tournament = replace(tournament, reschedules=tournament.reschedules + 1)
    if is_checking_in(tournament) and starts_at - now <= SHORT_DELAY_SECONDS:
        return replace(tournament, starts_at=starts_at)
    return starting(_nobody_checked_in(tournament), starts_at)


def is_checking_in(tournament: Tournament) -> bool:
    is_open = tournament.check_in in (CheckIn.OPEN, CheckIn.CALLED)
    return is_open and tournament.stage is Stage.SIGNING_UP


def missing(tournament: Tournament) -> list[Entrant]:
    """Those who have yet to check in, while they can."""
    return [it for it in tournament.players if not it.checked_in] * is_checking_in(tournament)


def join(tournament: Tournament, user_id: int, name: str) -> Tournament:
    """During check-in, this is also how one checks in."""
    if not is_checking_in(tournament):
        return rules.join(tournament, user_id, name)
    if all(each.user_id != user_id for each in tournament.players):
        tournament = rules.join(tournament, user_id, name)
    entrant = tournament.entrant_of(user_id)
    assert entrant is not None
    return tournament.with_entrant(entrant.number, checked_in=True)


def caught_up(tournament: Tournament, now: float) -> Tournament:
    """For when check-in is due, and after any time in which nobody could reach the bot."""
    if tournament.stage is not Stage.SIGNING_UP or tournament.starts_at is None:
        return tournament
    if (left := tournament.starts_at - now) < -LATEST_START_SECONDS:
        return missed(tournament, now)
    if tournament.check_in is CheckIn.AHEAD and left <= CHECK_IN_SECONDS:
        tournament = replace(tournament, check_in=CheckIn.OPEN)
    if missing(tournament) and left < LEAST_CHECK_IN_SECONDS:
        return replace(tournament, starts_at=now + EXTRA_CHECK_IN_SECONDS)
    return tournament


def missed(tournament: Tournament, now: float) -> Tournament:
    """It waits for an organizer, but a weekly night makes way for the next."""
    require_sign_up(tournament)
    if tournament.weekly:
        return rules.call_off(tournament, Cause.MISSED)
    return replace(_nobody_checked_in(tournament), starts_at=None, check_in=None, created_at=now)


def called(tournament: Tournament, now: float) -> Tournament:
    """The call to check in has reached everyone, perhaps late."""
    if is_checking_in(tournament) and tournament.check_in is CheckIn.OPEN:
        return caught_up(replace(tournament, check_in=CheckIn.CALLED), now)
    return tournament


def left_out(tournament: Tournament) -> list[Entrant]:
    """If it began now. Nobody loses their place to a call that was never made."""
    return missing(tournament) if tournament.check_in is CheckIn.CALLED else []


def without_the_absent(tournament: Tournament) -> Tournament:
    """They are as if they had never joined, and so can join for any later round."""
    absent = left_out(tournament)
    return replace(tournament, entrants=tuple(e for e in tournament.entrants if e not in absent))


def close_check_in(tournament: Tournament) -> Tournament:
    present = without_the_absent(tournament)
    if rules.has_enough(tournament) and not rules.has_enough(present):
        return rules.call_off(present, Cause.NO_SHOWS)
    return present


def weekly_from(tournament: Tournament, zone: ZoneInfo) -> Tournament:
    assert tournament.starts_at is not None
    local = datetime.fromtimestamp(tournament.starts_at // MINUTE * MINUTE, zone)
    return replace(tournament, weekly=Weekly(local.replace(tzinfo=None, fold=0), zone.key))


def usual_start(weekly: Weekly) -> float:
    return weekly.local.replace(tzinfo=ZoneInfo(weekly.zone)).timestamp()


def has_lapsed(tournament: Tournament) -> bool:
    """It was the last of too many nights in a row that nobody came to."""
    return not tournament.is_open and _unattended(tournament) >= MOST_UNATTENDED


def goes_on(tournament: Tournament) -> bool:
    """Another night will follow it."""
    ended = has_lapsed(tournament) or tournament.cause is Cause.NO_CHANNEL
    return tournament.weekly is not None and not ended


def next_night(tournament: Tournament, now: float) -> Weekly:
    """After one that is over. A week is added on the local clock, whatever that has done."""
    assert tournament.weekly is not None
    weekly = replace(tournament.weekly, unattended=_unattended(tournament))
    while True:
        weekly = replace(weekly, local=weekly.local + timedelta(weeks=1))
        if usual_start(weekly) >= now + HOUR:
            return weekly


def announced_at(weekly: Weekly) -> float:
    return usual_start(weekly) - NOTICE_DAYS * DAY


def _unattended(tournament: Tournament) -> int:
    if tournament.weekly is None or _somebody_came(tournament):
        return 0
    return tournament.weekly.unattended + (tournament.cause not in (Cause.CANCELLED, Cause.MISSED))


def _somebody_came(tournament: Tournament) -> bool:
    if any(each.checked_in for each in tournament.entrants):
        return True
    if tournament.round:
        return any(any(pairing.points or ()) for pairing in tournament.pairings)
    return tournament.cause is Cause.TOO_FEW and bool(tournament.players)


def _nobody_checked_in(tournament: Tournament) -> Tournament:
    entrants = tuple(replace(each, checked_in=False) for each in tournament.entrants)
    return replace(tournament, entrants=entrants)
