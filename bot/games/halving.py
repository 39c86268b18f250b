"""Spends a budget of playouts where it matters, by dropping the worse half of the moves in turn."""

from collections.abc import Callable, Sequence
from typing import TypeVar

MoveT = TypeVar("MoveT")

Trial = Callable[[Sequence[MoveT], slice], Sequence[float]]
"""Each move's mean worth over a slice of the sampled worlds."""


def best_by_halving(moves: Sequence[MoveT], worlds: int, trial: Trial[MoveT]) -> MoveT:
    """Each round doubles the worlds seen. Of equal moves, the earlier one wins."""
    totals = dict.fromkeys(moves, 0.0)
    seen = 0
    while len(totals) > 1:
        rounds_after = (len(totals) - 1).bit_length() - 1
        until = max(1, worlds >> rounds_after)
        if until > seen:
            for move, worth in zip(totals, trial(list(totals), slice(seen, until)), strict=True):
                totals[move] += worth * (until - seen)
            seen = until
        kept = sorted(totals, key=lambda move: -totals[move])[: (len(totals) + 1) // 2]
        totals = {move: totals[move] for move in kept}
    return next(iter(totals))
