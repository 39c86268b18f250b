"""Reading when a tournament is to begin."""

import re
import unicodedata

from bot.tables.clocks import DAY, HOUR, MINUTE
from bot.tournaments.refusals import Refusal, TournamentRefusedError

FURTHEST_DAYS = 30

_NUMBER = r"(\d+(?:[.,]\d{1,2})?)"
_WAIT = re.compile(
    rf"(?:in|\+)?(?:{_NUMBER}d(?:ays?)?,?(?:and)?)?(?:{_NUMBER}h(?:ours?|rs?)?,?(?:and)?)?"
    rf"(?:{_NUMBER}(?:m|mins?|minutes?)?)?"
)
_TIMESTAMP = re.compile(r"<t:(\d+)(?::[a-z])?>")
# "20h30" and "20.30" are how much of the world writes half past eight.
_TIME_OF_DAY = re.compile(r"\d:\d\d|\d[ap]\.?m|^(1\d|2[0-3])h\d\d$|^\d\d?\.[0-5]\d$")


def seconds_until(typed: str, now: float) -> float:
    """From minutes, a wait such as "1h 30m", or one of Discord's timestamps."""
    text = "".join(unicodedata.normalize("NFKC", typed).casefold().split())
    if stamp := _TIMESTAMP.fullmatch(text):
        seconds = float(stamp[1]) - now
    elif _TIME_OF_DAY.search(text):
        raise TournamentRefusedError(Refusal.START_TIME_OF_DAY)  # Nobody's time zone is known.
    elif (wait := _WAIT.fullmatch(text)) and any(wait.groups()):
        parts = zip(wait.groups("0"), (DAY, HOUR, MINUTE), strict=True)
        seconds = sum(float(count.replace(",", ".")) * unit for count, unit in parts)
    else:
        raise TournamentRefusedError(Refusal.START_UNREADABLE)
    if seconds < MINUTE:
        raise TournamentRefusedError(Refusal.START_PAST)
    if seconds > FURTHEST_DAYS * DAY:
        raise TournamentRefusedError(Refusal.START_TOO_FAR, FURTHEST_DAYS)
    return seconds
