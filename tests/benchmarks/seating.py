"""Tournament seating against random seating: `python -m tests.benchmarks.seating`.

Results are simulated. Each player has a skill, drawn from a standard normal, and a table is placed
by skill plus normal noise.
"""

import argparse
import time
from collections import Counter
from itertools import combinations, islice
from random import Random
from statistics import mean

from bot.games.registry import GAMES
from bot.tournaments.scores import POINT, scores, totals
from bot.tournaments.seating import table_sizes
from tests.tournaments.playing import entered, seated, with_results

FIELDS = ((8, 3), (24, 4), (200, 8))


def at_random(tournament, rng):
    count = len(tournament.entrants)
    players = iter(rng.sample(range(1, count + 1), count))
    return [tuple(islice(players, size)) for size in table_sizes(count, GAMES[tournament.game])]


def simulate(game, players, rounds, seat, noise, seed):
    tournament, rng = entered(game, players, rounds), Random(seed)
    skills = {number: rng.gauss() for number in range(1, players + 1)}

    def places(table):
        form = [skills[player] + rng.gauss(0, noise) for player in table]
        return [sum(other > own for other in form) for own in form]

    gaps, slowest = [], 0
    for number in range(rounds):
        began = time.process_time()
        tables = seat(tournament, rng)
        slowest = max(slowest, time.process_time() - began)
        points = totals(tournament.pairings)
        if number:
            gaps += [abs(points[a] - points[b]) for at in tables for a, b in combinations(at, 2)]
        tournament = with_results(tournament, tables, places)
    met = Counter(pair for p in tournament.pairings for pair in combinations(sorted(p.players), 2))
    firsts = Counter(pairing.players[0] for pairing in tournament.pairings)
    winners = [score.entrant.number for score in scores(tournament) if score.rank == 1]
    return (
        100 * (1 - len(met) / met.total()),
        mean(gaps) / POINT,
        max(firsts.values()) - min(firsts[player] for player in skills),
        100 * (max(skills, key=skills.get) in winners) / len(winners),
        1000 * slowest,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=400)
    parser.add_argument("--noise", type=float, default=1.0, help="its standard deviation")
    options = parser.parse_args()
    print("game     players rounds seating  repeats %  score gap  first seats  best wins %  CPU ms")
    for game in GAMES:
        for players, rounds in FIELDS:
            for name, seat in (("ours", seated), ("random", at_random)):
                runs = [
                    simulate(game, players, rounds, seat, options.noise, seed)
                    for seed in range(options.runs)
                ]
                figures = "".join(f"{mean(column):11.2f}" for column in zip(*runs, strict=True))
                print(f"{game:9}{players:7}{rounds:7} {name:7}{figures}", flush=True)


if __name__ == "__main__":
    main()
