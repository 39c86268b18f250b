"""What one result does to a player's standing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from openskill.models import PlackettLuce

PROVISIONAL_GAMES = 5
FIRST_RATING = 1500
POINTS_PER_MU = 30

_MODEL = PlackettLuce()


class Verdict(StrEnum):
    WON = "won"
    SHARED = "shared"
    DRAWN = "drawn"
    LOST = "lost"


@dataclass(frozen=True, slots=True)
class Standing:
    played: int = 0
    won: int = 0
    shared: int = 0
    drawn: int = 0
    streak: int = 0
    best_streak: int = 0
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        return round(FIRST_RATING + POINTS_PER_MU * (self.mu - _MODEL.mu))

    @property
    def provisional(self) -> bool:
        return self.played < PROVISIONAL_GAMES

    def counting(self, verdict: Verdict) -> "Standing":
        streak = self.streak + 1 if verdict in (Verdict.WON, Verdict.SHARED) else 0
        return replace(
            self,
            played=self.played + 1,
            won=self.won + (verdict is Verdict.WON),
            shared=self.shared + (verdict is Verdict.SHARED),
            drawn=self.drawn + (verdict is Verdict.DRAWN),
            streak=streak,
            best_streak=max(streak, self.best_streak),
        )


def rate(
    standings: Sequence[Standing], places: Sequence[int], left: Sequence[bool]
) -> list[Standing]:
    """A leaver never gains, as they could by tying for last with a stronger leaver."""
    teams = [[_MODEL.rating(standing.mu, standing.sigma)] for standing in standings]
    rated = _MODEL.rate(teams, ranks=list(places))
    return [
        replace(
            standing,
            mu=min(team[0].mu, standing.mu) if gave_up else team[0].mu,
            sigma=team[0].sigma,
        )
        for standing, team, gave_up in zip(standings, rated, left, strict=True)
    ]
