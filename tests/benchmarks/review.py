"""How well BeFOUR's review finds blunders: `python -m tests.benchmarks.review`.

A blunder is found if it is among the three moves shown. One `hard` seat of each game is reviewed
too, and every move of its that gets a verdict counts as faulted, shown or not.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from random import Random
from statistics import fmean, quantiles
from time import process_time

from tqdm import tqdm

from bot.games.befour.computer.lessons import Point
from bot.games.befour.computer.moments import Moment, judge
from bot.games.befour.view import view_of
from bot.games.reviews import costliest
from tests.benchmarks.review_blunders import KINDS, Planted, planted_game

SEATS = (2, 3, 4)


@dataclass(frozen=True)
class Result:
    kind: str
    seats: int
    tiebreak: bool
    faulted: bool
    found: bool
    shown: list[Moment]
    hard_faults: list[bool]
    seconds: list[float]
    """For each move of the blunderer's review."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", default="held-out", help="tune with another than the default")
    options = parser.parse_args()
    if options.games < len(SEATS):
        parser.error(f"it takes at least {len(SEATS)} games")
    with ProcessPoolExecutor(len(SEATS)) as pool:
        by_size = pool.map(partial(_results, options.seed, options.games), SEATS)
        _report([result for results in by_size for result in results])


def _results(seed: str, games: int, seats: int) -> list[Result]:
    """This table size's share of the games. Every third has the tiebreak."""
    _result(planted_game(list(KINDS), seats, tiebreak=False, rng=Random(0)))  # Compiles.
    results: list[Result] = []
    place = SEATS.index(seats)
    for number in tqdm(range(place, games, len(SEATS)), f"{seats} players", position=place):
        tiebreak = len(results) % 3 == 2
        planted = Counter(it.kind for it in results if it.tiebreak == tiebreak)
        kinds, rng = sorted(KINDS, key=planted.__getitem__), Random(f"{seed} {number}")
        results.append(_result(planted_game(kinds, seats, tiebreak=tiebreak, rng=rng)))
    return results


def _result(game: Planted) -> Result:
    start = game.states[0]
    seats = len(start.colors)
    verdicts, seconds = _review(game, game.seat)
    hard, shown = _review(game, (game.seat + 1) % seats)[0], costliest(verdicts)
    return Result(
        kind=game.kind,
        seats=seats,
        tiebreak=start.tiebreak,
        faulted=any(it and it.number == game.number for it in verdicts),
        found=any(it.number == game.number for it in shown),
        shown=shown,
        hard_faults=[it is not None for it in hard],
        seconds=seconds,
    )


def _review(game: Planted, seat: int) -> tuple[list[Moment | None], list[float]]:
    verdicts, seconds = [], []
    for before, after in pairwise(game.states):
        if before.turn == seat:
            started = process_time()
            verdicts.append(judge(view_of(before, seat), after.events[-1].square))
            seconds.append(process_time() - started)
    return verdicts, seconds


def _report(results: Sequence[Result]) -> None:
    groups = {
        **{f"{seats} players": [it for it in results if it.seats == seats] for seats in SEATS},
        "No house rule": [it for it in results if not it.tiebreak],
        "Tiebreak": [it for it in results if it.tiebreak],
        "All": results,
    }
    _row("", *groups)
    _row(*["---"] * (1 + len(groups)))
    columns = groups.values()
    for kind in KINDS:
        found = ([it.found for it in some if it.kind == kind] for some in columns)
        _row(f"Found: {kind}", *map(_share, found))
    _row("Found, of all kinds", *(_share([it.found for it in some]) for some in columns))
    _row("Faulted, shown or not", *(_share([it.faulted for it in some]) for some in columns))
    hard = ([fault for it in some for fault in it.hard_faults] for some in columns)
    _row("`hard`'s moves faulted", *map(_share, hard))
    points = ([moment.lesson.point for it in some for moment in it.shown] for some in columns)
    _row("Shown with a reason", *(_share([it is not Point.NONE for it in some]) for some in points))
    whole = ([sum(it.seconds) for it in some] for some in columns)
    _row("CPU a review, mean / p95 / most (ms)", *map(_times, whole))
    steps = ([step for it in some for step in it.seconds] for some in columns)
    _row("CPU a move judged, the same", *map(_times, steps))


def _share(facts: Sequence[bool]) -> str:
    return f"{fmean(facts):.1%} ({sum(facts)}/{len(facts)})" if facts else ""


def _times(seconds: Sequence[float]) -> str:
    if len(seconds) < 2:
        return ""
    p95 = quantiles(seconds, n=20, method="inclusive")[-1]
    return " / ".join(f"{1000 * it:.0f}" for it in (fmean(seconds), p95, max(seconds)))


def _row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
