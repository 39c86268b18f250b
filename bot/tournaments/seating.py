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
from bot.tournaments.repeats import spread
from bot.tournaments.scores import POINT, totals

# A gap of one point between two players costs 1, and a gap of two points costs 4.
REPEAT_COST = 20.0
ODD_TABLE_AGAIN_COST = 1.0
SAME_CLAIM_TO_GO_FIRST_COST = 0.1
SEATS_TRIED = 600
"""A small field is seated many times over, as it has few good seatings."""
SWAPS_TO_PLAN = 3000

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]


def table_sizes(players: int, game: AnyGame) -> list[int]:
    usual = game.tournament_seats
    tables = min(players // game.min_seats, (players + usual // 2) // usual)
    return [players // tables + (table < players % tables) for table in range(tables)]


def seat(
    players: Sequence[int], game: AnyGame, earlier: Sequence[Pairing], rng: Random, later: int = 0
) -> list[tuple[int, ...]]:
    """Each table's players in seat order. The tables with the highest scores come first.

    `later` counts the rounds after this one, for which it leaves a way without repeats if it can.
    """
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
    tables = _with_a_way_on(tables, past.met.astype(np.intp), later, together, rng)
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


def _with_a_way_on(
    tables: list[Indices], met: Indices, later: int, together: Floats, rng: Random
) -> list[Indices]:
    """These tables, unless they force a repeat, now or later, that others would avoid."""
    count, sizes = len(met), [len(table) for table in tables]
    met = np.minimum(met, 1)
    np.fill_diagonal(met, 0)
    strangers = count - 1 - met.sum(axis=1)
    new = sum(size * (size - 1) for size in sizes)
    rounds = min(later + 1, strangers.min() // (min(sizes) - 1), strangers.sum() // new)
    # With fewer tables than one has seats, two of its players must sit together next time.
    if rounds < 1 or max(sizes) > len(sizes):
        return tables
    after = met.copy()
    for table in tables:
        after[np.ix_(table, table)] += 1
    np.fill_diagonal(after, 0)
    has_room = strangers.min() - rounds * (max(sizes) - 1) >= count / 2
    if after.max() == 1 and (rounds == 1 or has_room or _plan(after, sizes, rounds - 1, rng)):
        return tables
    plan = _plan(met, sizes, rounds, rng) or (after.max() > 1 and _plan(met, sizes, 1, rng)) or []
    return min(plan, key=lambda it: sum(together[np.ix_(t, t)].sum() for t in it), default=tables)


def _plan(met: Indices, sizes: Sequence[int], rounds: int, rng: Random) -> list[list[Indices]]:
    """That many rounds with no repeat, or none if they were not found."""
    count, cuts = len(met), np.cumsum(sizes)[:-1]
    orders = (np.array(rng.sample(range(count), count)) for _ in range(rounds))
    tables = [table.tolist() for order in orders for table in np.split(order, cuts)]
    in_round = [number // len(sizes) for number in range(len(tables))]
    tables, repeats = spread(tables, in_round, met, rng, SWAPS_TO_PLAN)
    found = [np.array(table) for table in tables if not repeats]
    return [found[first : first + len(sizes)] for first in range(0, len(found), len(sizes))]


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
