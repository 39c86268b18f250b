"""Why something cannot be done. The catalog words each as `tournament-refusal-<value>`."""

from enum import StrEnum, auto


class Refusal(StrEnum):
    NONE_HERE = auto()
    CHANNEL_BUSY = auto()
    OVER = auto()
    BEGUN = auto()
    FULL = auto()
    LAST_ROUND = auto()
    LEAGUE_FULL = auto()
    LEAGUE_NO_ROOM = auto()
    LEAGUE_BEGUN = auto()
    ALREADY_IN = auto()
    NOT_IN = auto()
    BARRED = auto()
    TOO_FEW = auto()
    NO_BREAK_YET = auto()
    NO_NEXT_ROUND = auto()
    ROUND_RUNNING = auto()
    BREAK_LONGER = auto()
    PLAYERS_BREAK = auto()
    PLAYERS_WAIT = auto()
    KEPT_OUT = auto()
    ALREADY_KEPT_OUT = auto()
    HAS_RULED = auto()
    HAS_PLACE = auto()
    OWN_GAME = auto()
    NO_SCORES = auto()
    START_NOT_UNDERSTOOD = auto()
    START_NEEDS_ZONE = auto()
    START_PAST = auto()
    START_TOO_FAR = auto()
    SHORT_NOTICE = auto()
    MOVED_TOO_OFTEN = auto()


class TournamentRefusedError(Exception):
    """An expected no, as opposed to a fault."""

    def __init__(self, why: Refusal, limit: int = 0) -> None:
        super().__init__(why.value)
        self.why = why
        self.limit = limit
