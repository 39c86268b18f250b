"""What the card and the private pages both say."""

from collections.abc import Sequence
from functools import lru_cache

from babel.numbers import format_decimal

from bot.drawing.tournament import ScoreLine
from bot.store.standings import Player
from bot.store.tournaments import Win
from bot.text.language import Language
from bot.text.names import escape
from bot.tournaments.model import Entrant, Stage, Tournament
from bot.tournaments.scores import POINT, Score
from cogs.common.player_names import player_names

MOST_WINNERS_NAMED = 3


@lru_cache(maxsize=2000)
def number(points: int, say: Language) -> str:
    return format_decimal(points / POINT, "0.##", say.locale)


def names(entrants: Sequence[Entrant], say: Language) -> list[str]:
    """Not yet escaped."""
    return player_names([Player(each.number, each.user_id, each.name) for each in entrants], say)


def names_by_number(tournament: Tournament, say: Language) -> dict[int, str]:
    entrants = tournament.entrants
    return dict(zip((each.number for each in entrants), names(entrants, say), strict=True))


def score_lines(tournament: Tournament, scores: Sequence[Score], say: Language) -> list[ScoreLine]:
    busy = {player for pairing in tournament.unfinished for player in pairing.players}
    named = names_by_number(tournament, say)
    return [
        ScoreLine(
            score.rank,
            named[score.entrant.number],
            number(score.points, say),
            number(score.rivals, say),
            score.entrant.number in busy,
        )
        for score in scores
    ]


def heading(tournament: Tournament, say: Language) -> str:
    game = say(f"{tournament.game}-title")
    if tournament.name:
        return f"🏆 **{escape(tournament.name)}**\n{game} · {progress(tournament, say)}"
    return f"🏆 **{game}** · {progress(tournament, say)}"


def title(tournament: Tournament, say: Language) -> str:
    """For a sentence."""
    return escape(tournament.name) or say("tournament-name", number=tournament.number)


def progress(tournament: Tournament, say: Language) -> str:
    if tournament.stage is Stage.PLAYING and tournament.round and not tournament.is_league:
        at = {"round": tournament.round, "rounds": tournament.rounds}
        return say("tournament-name-and-round", number=tournament.number, **at)
    return say("tournament-name", number=tournament.number)


def ending(tournament: Tournament, say: Language) -> list[str]:
    """Why it ended early, if it did."""
    lines = [say(f"tournament-{tournament.stage}-{tournament.cause}")] if tournament.cause else []
    if any(each.walkovers for each in tournament.entrants):
        lines.append(say("tournament-walkovers"))
    return lines


def win(won: Win, say: Language) -> str:
    key = "schedule-named-won" if won.name else "tournament-won"
    which: dict[str, str | int] = {"number": won.number, "tournament": escape(won.name)}
    if (count := len(won.winners)) > MOST_WINNERS_NAMED:
        return say(f"{key}-by-many", count=count, **which)
    named = say.all_of(map(escape, names(won.winners, say)))
    if count == 1:
        return say(key, name=named, **which)
    return say(f"{key}-shared", names=named, **which)
