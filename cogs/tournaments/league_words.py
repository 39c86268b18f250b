"""What the card, the calls and the pages say of a league, and of a round's end."""

from discord import ButtonStyle
from discord.utils import snowflake_time

from bot.games.registry import GAMES
from bot.messages.controls import Button
from bot.messages.posts import small
from bot.tables.clocks import DAY, HOUR
from bot.text.language import Language
from bot.tournaments import league, round_time
from bot.tournaments.model import Entrant, Pairing, Tournament


def terms(tournament: Tournament, say: Language) -> list[str]:
    return [
        say("league-format", count=tournament.games),
        say("league-days", count=tournament.days or 0),
        small(say("league-turn-hours", count=league.turn_hours(tournament))),
    ]


def warning_if_short(game: str, days: int, say: Language) -> list[str]:
    once, twice = (league.days_needed(GAMES[game], looks) for looks in (1, 2))
    return [say("league-days-needed", once=once, twice=twice)] if days < once else []


def warning_if_daily(tournament: Tournament, say: Language) -> list[str]:
    """For someone who hears of their turns only once a day."""
    game = GAMES[tournament.game]
    if (tournament.days or 0) >= league.days_needed(game, 1):
        return []
    turns = round_time.bank(tournament, game.tournament_seats) // DAY
    return [f"⏳ {say('league-look-more-often', count=turns)}"]


def latest_end(tournament: Tournament, say: Language) -> str:
    at, key = (
        f"{tournament.ends_by:.0f}",
        "league-ends" if tournament.is_league else "tournament-round-ends",
    )
    style = "t" if tournament.pace.is_live else "f"
    return say(key, time=f"<t:{at}:{style}>", wait=f"<t:{at}:R>")


def games_over(tournament: Tournament, entrant: Entrant) -> dict[str, int]:
    own = tournament.pairings_of(entrant)
    return {"over": sum(pairing.is_over for pairing in own), "count": len(own)}


def own_games(tournament: Tournament, entrant: Entrant, say: Language) -> str:
    if not tournament.round:
        return say("league-joined")
    return say("league-own-games", **games_over(tournament, entrant))


def own_tables_button(tournament: Tournament, say: Language) -> list[Button]:
    """None unless it is a league that is being played."""
    if not (tournament.is_league and tournament.is_open and tournament.round):
        return []
    label = say("league-tables-button")
    return [Button(label, "mytable", (tournament.id,), "🪑", ButtonStyle.primary)]


def not_just_called(tournament: Tournament, pairing: Pairing) -> list[int]:
    """Whom a table's call pings: tables that open together buzz a phone only once."""
    since = snowflake_time(pairing.thread_id or 0).timestamp() - HOUR
    called = {
        player
        for other in tournament.current[: pairing.number - 1]
        if other.is_waiting or snowflake_time(other.thread_id or 0).timestamp() > since
        for player in other.players
    }
    new = set(pairing.players) - called
    return [each.user_id for each in tournament.entrants if each.user_id and each.number in new]
