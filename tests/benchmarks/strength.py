"""How strong the computer players are: `python -m tests.benchmarks.strength`."""

import argparse
from math import ceil
from statistics import fmean

from tqdm import tqdm

from bot.games.befour.game import BEFOUR, TIEBREAK
from bot.games.quartets.game import QUARTETS
from tests.benchmarks.strength_matches import HEADINGS, Match, Tally, play_one
from tests.benchmarks.strength_players import Player, player

_TIEBREAK = frozenset({TIEBREAK})
_ISMCTS_TIME = {"ismcts": 1.1, "ismcts-5x": 5.0}
"""Its time for a move over `hard`'s. The extra tenth covers the error in measuring both."""

MATCHES = (
    Match(QUARTETS, 3, "hard", "medium", 2000),
    Match(QUARTETS, 4, "hard", "medium"),
    Match(QUARTETS, 6, "hard", "medium"),
    Match(BEFOUR, 2, "hard", "medium", 2000),
    # Most of these are drawn, so it takes more of them.
    *(Match(BEFOUR, seats, it, "medium", 3000) for seats in (3, 4) for it in ("hard", "medium")),
    Match(BEFOUR, 2, "medium", "medium"),
    *(Match(QUARTETS, 3, "hard", rivals) for rivals in ("easy", "random", "greedy")),
    *(Match(BEFOUR, 2, "hard", rivals) for rivals in ("easy", "random", "reweighted", "reader")),
    *(Match(BEFOUR, 3, "hard", rivals) for rivals in ("easy", "reweighted")),
    *(Match(QUARTETS, 3, "easy", rivals) for rivals in ("medium", "random")),
    *(Match(BEFOUR, 2, "easy", rivals) for rivals in ("medium", "random")),
    *(Match(BEFOUR, 4, it, "medium", 300, _TIEBREAK) for it in ("hard", "medium")),
    Match(BEFOUR, 2, "hard", "medium", 300, _TIEBREAK),
    Match(QUARTETS, 3, "hard", "ismcts"),
    Match(QUARTETS, 3, "hard", "ismcts-5x", 100),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="play only the matches with this in their name")
    parser.add_argument("--scale", type=float, default=1, help="a factor for the games played")
    parser.add_argument("--seed", default="held-out", help="tune with another than the default")
    options = parser.parse_args()
    matches = [it for it in MATCHES if any(part in it.name for part in options.only or [""])]
    if not matches:
        parser.error("choose among: " + ", ".join(match.name for match in MATCHES))
    counts = [max(2, round(match.games * options.scale)) for match in matches]
    with tqdm(total=sum(counts), unit="game") as progress:
        progress.write(_row("Match", *HEADINGS))
        progress.write(_row(*["---"] * (1 + len(HEADINGS))))
        for match, count in zip(matches, counts, strict=True):
            progress.set_description(match.name)
            challenger, rival = _warmed_up_players(match)
            tally = Tally()
            for _ in range(count):
                play_one(match, challenger, rival, options.seed, tally)
                progress.update()
            progress.write(_row(match.name, *tally.cells()))


def _warmed_up_players(match: Match) -> tuple[Player, Player]:
    """Plays a game first, so that no figure includes compiling."""
    challenger = player(match.game, match.challenger)
    play_one(match, challenger, challenger, "warm-up", Tally())
    if match.rivals in _ISMCTS_TIME:
        return challenger, _ismcts_given_time(match, challenger)
    return challenger, player(match.game, match.rivals)


def _ismcts_given_time(match: Match, challenger: Player) -> Player:
    from tests.benchmarks.strength_ismcts import Ismcts  # Only this needs OpenSpiel.

    simulations = 30
    for _ in range(2):
        tally = Tally()
        for _ in range(6):
            play_one(match, challenger, Ismcts(match.seats, simulations), "warm-up", tally)
        allowed = _ISMCTS_TIME[match.rivals] * fmean(tally.seconds)
        simulations = ceil(simulations * allowed / fmean(tally.rival_seconds))
    tqdm.write(f"({match.rivals} runs {simulations} simulations a move)")
    return Ismcts(match.seats, simulations)


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    main()
