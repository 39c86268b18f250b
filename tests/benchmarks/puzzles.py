"""A year of puzzles: the CPU that each takes to make, and whether the second solvers agree.

Run it with `python -m tests.benchmarks.puzzles [--days 365]`.
"""

from random import Random
from statistics import median, quantiles
from time import process_time

import typer

from bot.games.puzzles import GRADES
from bot.puzzles.puzzle import PUZZLES, compose
from tests.puzzles.agreement import check


def main(days: int = 365, first_seed: int = 1000) -> None:
    for game in PUZZLES:
        seconds, longest = {}, 0
        for seed in range(first_seed, first_seed + days):
            began = process_time()
            written = compose(game, seed % len(GRADES), Random(seed))
            seconds[seed] = process_time() - began
            try:
                longest = max(longest, check(written))
            except AssertionError as error:
                error.add_note(f"fourfold puzzle {game} --seed {seed}")
                raise
        print(f"{game}: {days} agree; the longest alt text has {longest} characters")
        print(f"  all days: {_spread(list(seconds.values()))}")
        for grade in GRADES:
            own = [taken for seed, taken in seconds.items() if seed % len(GRADES) == grade]
            print(f"  grade {grade}: {_spread(own)}", flush=True)


def _spread(seconds: list[float]) -> str:
    p95 = quantiles(seconds, n=20, method="inclusive")[-1]
    return f"median {median(seconds):.3f} s, p95 {p95:.2f} s, worst {max(seconds):.2f} s"


if __name__ == "__main__":
    typer.run(main)
