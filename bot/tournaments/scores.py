"""What a game is worth, and who leads."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.tournaments.model import Entrant, Pairing, Tournament

POINT = 7200
"""Scores count in parts this small, which keeps every share and every mean of them exact."""


@dataclass(frozen=True, slots=True)
class Score:
    rank: int
    entrant: Entrant
    points: int
    rivals: int
    """For each game, the mean score of the others at the table, summed."""


def points_for(places: Sequence[int]) -> tuple[int, ...]:
    """The share of the table that each seat finished ahead of, ties counting half."""
    half = POINT // (2 * (len(places) - 1))
    return tuple(
        half * (2 * sum(other > place for other in places) + places.count(place) - 1)
        for place in places
    )


def void_points(pairing: Pairing) -> tuple[int, ...]:
    """A draw for those who kept their seats."""
    return tuple(0 if player in pairing.gone else POINT // 2 for player in pairing.players)


def totals(pairings: Iterable[Pairing]) -> Counter[int]:
    points: Counter[int] = Counter()
    for pairing in pairings:
        for player, gained in zip(pairing.players, pairing.points or (), strict=False):
            points[player] += gained
    return points


def scores(tournament: Tournament) -> list[Score]:
    """Best first. Those who are equal in both points and rivals share a rank."""
    points, rivals = totals(tournament.pairings), Counter[int]()
    for pairing in tournament.pairings:
        if pairing.is_over:
            table = sum(points[player] for player in pairing.players)
            for player in pairing.players:
                rivals[player] += (table - points[player]) // (len(pairing.players) - 1)
    merits = {
        each.number: (points[each.number], rivals[each.number]) for each in tournament.entrants
    }
    ranks: dict[tuple[int, int], int] = {}
    ordered = sorted(tournament.entrants, key=lambda each: merits[each.number], reverse=True)
    return [
        Score(ranks.setdefault(merits[each.number], rank), each, *merits[each.number])
        for rank, each in enumerate(ordered, 1)
    ]
