"""How many turns a player takes, against their time bank: `python -m tests.benchmarks.banks`.

The games are simulated, at each size of table that a tournament has. A player's mean time for a
turn is ordinary if it is at most the one in `bot/tables/banks.py`.
"""

import argparse
from random import Random

import numpy as np

from bot.games.base import Level
from bot.games.registry import GAMES
from bot.tables.banks import EXTRA_MOVE, ORDINARY_TURN, bank_for


def turns_and_moves(game, seats, level, rng):
    state, last = game.start(seats, game.deal(seats, rng), game.tournament_rules), None
    counts = np.zeros((seats, 2), dtype=int)
    while (seat := game.turn(state)) is not None:
        counts[seat] += seat != last, 1
        state, last = game.play(state, game.choose(game.view(state, seat), level, rng)), seat
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games
    print("For one player: median and most turns, most moves, and for each pace the bank in")
    print("minutes, with the most of it that an ordinary speed took")
    for game in GAMES.values():
        for seats in range(
            max(game.min_seats, game.tournament_seats - 1), game.tournament_seats + 2
        ):
            for level in (Level.EASY, Level.MEDIUM):
                rng = Random(1)
                played = [turns_and_moves(game, seats, level, rng) for _ in range(games)]
                turns, moves = np.concatenate(played).T
                line = f"{game.key:9}{seats} {level:7}"
                line += f"{np.median(turns):3.0f}{turns.max():3}{moves.max():3}"
                for pace, turn in ORDINARY_TURN.items():
                    bank = bank_for(game, seats, pace)
                    taken = (turns * turn + (moves - turns) * min(turn, EXTRA_MOVE)).max()
                    line += f"  {pace} {bank / 60:.0f} {taken / bank:.0%}"
                print(line, flush=True)


if __name__ == "__main__":
    main()
