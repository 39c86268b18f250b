"""Who sits with whom in a round, and in what order.

Matching libraries make only pairs, and these tables seat two to five. So each two players have a
cost of sharing a table, and seats are swapped for as long as that lowers the total.
"""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from bot.games.base import AnyGame
from bot.tournaments.model import Pairing
from bot.tournaments.scores import POINT, totals

# A gap of one point between two players costs 1, and a gap of two points costs 4.
REPEAT_COST = 20.0
ODD_TABLE_AGAIN_COST = 1.0
SAME_CLAIM_TO_GO_FIRST_COST = 0.1
SEATS_TRIED = 600
"""A small field is seated many times over, as it has few good seatings."""

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]


def table_sizes(players: int, game: AnyGame) -> list[int]:
    usual = game.tournament_seats
    tables = min(players // game.min_seats, (players + usual // 2) // usual)
    return [players // tables + (table < players % tables) for table in range(tables)]


def seat(
    players: Sequence[int], game: AnyGame, earlier: Sequence[Pairing], rng: Random
) -> list[tuple[int, ...]]:
    """Each table's players in seat order. The tables with the highest scores come first."""
    players = rng.sample(players, len(players))
    past, sizes = _Past(players, earlier, game), table_sizes(len(players), game)
    rng.shuffle(sizes)
    together = (past.points[:, None] - past.points) ** 2 + REPEAT_COST * past.met**2
    together += SAME_CLAIM_TO_GO_FIRST_COST * np.outer(past.firsts, past.firsts).clip(0)
    np.fill_diagonal(together, 0)
    odd = np.array(sizes) != game.tournament_seats
    alone = ODD_TABLE_AGAIN_COST * np.outer(past.odd_tables, odd)

    chairs = np.repeat(np.arange(len(sizes)), sizes)
    starts = [chairs[np.argsort(np.argsort(past.points, kind="stable"))]]
    for _ in range(SEATS_TRIED // len(players)):
        starts.append(np.array(rng.sample(list(chairs), len(chairs))))
    _, best = min((_improved(at, together, alone) for at in starts), key=lambda found: found[0])

    tables = [np.flatnonzero(best == table) for table in range(len(sizes))]
    tables.sort(key=lambda table: -past.points[table].mean())
    return [tuple(players[index] for index in past.in_seat_order(table)) for table in tables]


class _Past:
    """What earlier rounds have given each player, by their index."""

    def __init__(self, players: Sequence[int], earlier: Sequence[Pairing], game: AnyGame) -> None:
        index, points = {player: i for i, player in enumerate(players)}, totals(earlier)
        self.points = np.array([points[player] / POINT for player in players])
        self.met = np.zeros((len(players), len(players)))
        self.odd_tables = np.zeros(len(players))
        self.firsts = np.zeros(len(players))
        """First seats beyond their fair share."""
        self.earliness = np.zeros(len(players))
        for pairing in earlier:
            size = len(pairing.players)
            here = {seat: index[p] for seat, p in enumerate(pairing.players) if p in index}
            for seat, player in here.items():
                self.met[player, list(here.values())] += 1
                self.odd_tables[player] += size != game.tournament_seats
                self.firsts[player] += (seat == 0) - 1 / size
                self.earliness[player] += 1 / 2 - seat / (size - 1)

    def in_seat_order(self, table: Indices) -> list[int]:
        firsts = self.firsts.round(6)
        first = min(table, key=lambda i: (firsts[i], self.earliness[i]))
        return [first, *sorted(table[table != first], key=lambda i: self.earliness[i])]


def _improved(at: Indices, together: Floats, alone: Floats) -> tuple[float, Indices]:
    """Makes the best swap until none helps. `at` is each player's table."""
    everyone = np.arange(len(at))
    cost = alone.copy()  # Of each player at each table, as it is now filled.
    np.add.at(cost.T, at, together)
    while True:
        moving = cost[:, at] - cost[everyone, at][:, None] - together
        change = np.where(at[:, None] == at, 0, moving + moving.T)
        one, other = divmod(int(change.argmin()), len(at))
        if change[one, other] > -1e-9:
            return float((cost + alone)[everyone, at].sum() / 2), at
        cost[:, at[one]] += together[other] - together[one]
        cost[:, at[other]] += together[one] - together[other]
        at[one], at[other] = at[other], at[one]
