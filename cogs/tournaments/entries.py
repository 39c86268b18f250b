"""An open tournament in one line, for the list of `/games`."""

from bot.text.language import Language
from bot.text.names import escape
from bot.tournaments import rules, schedule
from bot.tournaments.model import Entrant, Tournament
from bot.tournaments.refusals import TournamentRefusedError
from cogs.tournaments import wording
from cogs.tournaments.between_rounds import next_round
from cogs.tournaments.league_words import own_games
from cogs.tournaments.sign_up import start_details


def can_join(tournament: Tournament, user_id: int) -> bool:
    try:
        rules.join(tournament, user_id, "")
    except TournamentRefusedError:
        return False
    return True


def offer(tournament: Tournament, say: Language) -> str:
    return f"{_title(tournament, say)} · {_when(tournament, say)}"


def own(tournament: Tournament, entrant: Entrant, say: Language) -> str:
    title, pairing = _title(tournament, say), tournament.pairing_of(entrant)
    if entrant in schedule.missing(tournament):
        return f"{offer(tournament, say)} {say('games-check-in')}"
    if tournament.is_league and tournament.round:
        return f"{title} · {own_games(tournament, entrant, say)}"
    if pairing and pairing.is_waiting:
        return f"{title} · {say('tournament-own-opening')}"
    if pairing and not pairing.is_over and entrant.playing:
        return title  # Its table is in the list.
    if tournament.round == tournament.rounds:
        return f"{title} · {say('tournament-own-done')}"
    return offer(tournament, say) if entrant.playing else f"{title} · {say('tournament-own-out')}"


def _title(tournament: Tournament, say: Language) -> str:
    return " · ".join(filter(None, (escape(tournament.name), wording.progress(tournament, say))))


def _when(tournament: Tournament, say: Language) -> str:
    if tournament.round:
        return next_round(tournament, say)
    if tournament.starts_at:
        return say("tournament-starts-at", **start_details(tournament))
    return say("tournament-starts-by-hand")
