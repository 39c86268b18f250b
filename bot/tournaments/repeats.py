"""Seating many tables at once, so that people meet again as seldom as they can.

This is the social golfer problem, which has no quick exact answer. So it is a local search: someone
who meets a rival too often takes their best swap, now and then even if it does harm.
"""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

Counts = NDArray[np.intp]
UPHILL = 0.1
"""The chance of taking a swap that adds a repeat, which is how the search leaves a dead end."""


def spread(
    tables: Sequence[Sequence[int]], rounds: Sequence[int], before: Counts, rng: Random, swaps: int
) -> tuple[list[list[int]], int]:
    """The best tables found, and how far they are from sharing the meetings out evenly.

    Players are indices of `before`, which counts their earlier meetings. They swap only between
    tables that have the same number in `rounds`.
    """
    search = _Search(tables, rounds, before)
    best, least = search.tables(), search.excess
    for _ in range(swaps):
        if not least:
            break
        search.swap(rng)
        if search.excess < least:
            best, least = search.tables(), search.excess
    return best, least


class _Search:
    """Its cost is the sum, over every two players, of the square of their meetings."""

    def __init__(
        self, tables: Sequence[Sequence[int]], rounds: Sequence[int], before: Counts
    ) -> None:
        count = len(before)
        self._sizes = np.array([len(table) for table in tables])
        self._player = np.concatenate(tables)
        self._table = np.repeat(np.arange(len(tables)), self._sizes)
        self._round = np.repeat(rounds, self._sizes)
        self._starts = self._sizes.cumsum() - self._sizes
        places, seats = np.arange(self._sizes.max()), np.arange(len(self._table))[:, None]
        is_there = places < self._sizes[self._table, None]
        self._mates = np.where(is_there, self._starts[self._table, None] + places, seats)
        """For each seat, those of its table. The seat itself fills out a short row."""
        self._sits = np.zeros((count, len(tables)), dtype=np.intp)
        self._sits[self._player, self._table] = 1
        self._met = before + self._sits @ self._sits.T
        np.fill_diagonal(self._met, 0)
        pairs = count * (count - 1) // 2
        often, more = divmod(int(self._met.sum()) // 2, pairs)
        self._often = often
        if_even = pairs * often**2 + more * (2 * often + 1)
        self.excess = (int((self._met**2).sum()) // 2 - if_even) // 2

    def tables(self) -> list[list[int]]:
        return [table.tolist() for table in np.split(self._player, self._starts[1:])]

    def swap(self, rng: Random) -> None:
        player, table, sits, met = self._player, self._table, self._sits, self._met
        seat = self._crowded_seat(rng)
        one, here = player[seat], table[seat]
        others = player[table == here]
        with_here = met[:, others].sum(axis=1)
        with_one = np.add.reduceat(met[one, player], self._starts)
        with_own = met[player[:, None], player[self._mates]].sum(axis=1)
        shared = sits[others].sum(axis=0)
        change = with_one[table] - with_own + with_here[player] - with_here[one]
        change += self._sizes[table] + len(others) - 2 * (1 + shared[table] + met[one, player])
        possible = (sits[one, table] + sits[player, here] == 0) & (self._round == self._round[seat])
        if not (allowed := np.flatnonzero(possible)).size:
            return
        allowed = allowed[change[allowed] == change[allowed].min()]
        other = allowed[rng.randrange(len(allowed))]
        if rng.random() > UPHILL ** max(0, change[other]):
            return
        two, there = player[other], table[other]
        self.excess += int(change[other])
        for leaves, comes, at in ((one, two, here), (two, one, there)):
            sits[leaves, at] = 0
            for who, sign in ((leaves, -1), (comes, 1)):
                met[who] += sign * sits[:, at]
                met[:, who] = met[who]
            sits[comes, at] = 1
        player[seat], player[other] = two, one

    def _crowded_seat(self, rng: Random) -> int:
        most = self._met[self._player[:, None], self._player[self._mates]].max(axis=1)
        crowded = np.flatnonzero(most >= min(self._often + 2, most.max()))
        return int(crowded[rng.randrange(len(crowded))])
