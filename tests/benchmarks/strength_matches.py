"""Plays one challenger against a table of rivals, and sums up how it did."""

from dataclasses import dataclass, field
from random import Random
from statistics import fmean, quantiles, stdev
from time import process_time
from typing import Any

from bot.games.base import AnyGame
from bot.games.befour.computer.review import review
from bot.games.befour.view import BefourView
from tests.benchmarks.strength_players import Player

HEADINGS = (
    "Games",
    "Share of decided games",
    "Share of all games",
    "Drawn",
    "Color guessed",
    "CPU a move, mean / p95 (ms)",
    "Rivals' mean (ms)",
)


@dataclass(frozen=True)
class Match:
    game: AnyGame
    seats: int
    challenger: str
    rivals: str
    games: int = 600
    house_rules: frozenset[str] = frozenset()

    @property
    def name(self) -> str:
        table = "-".join((self.game.key, str(self.seats), *self.house_rules))
        return f"{table} {self.challenger} v {self.rivals}"


@dataclass
class Tally:
    games: int = 0
    shares: list[float] = field(default_factory=list)
    """The challenger's share of the win, in each game that was not drawn."""
    guessed: list[float] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    rival_seconds: list[float] = field(default_factory=list)

    def cells(self) -> tuple[str, ...]:
        return (
            str(self.games),
            _with_error(self.shares),
            _with_error(self.shares + [0] * (self.games - len(self.shares))),
            f"{1 - len(self.shares) / self.games:.1%}",
            f"{fmean(self.guessed):.0%}" if self.guessed else "",
            f"{fmean(self.seconds) * 1000:.2f} / {quantiles(self.seconds, n=20)[-1] * 1000:.2f}",
            f"{fmean(self.rival_seconds) * 1000:.2f}",
        )


def play_one(match: Match, challenger: Player, rival: Player, seed: str, tally: Tally) -> None:
    """Plays the tally's next game. The challenger moves one seat on each time."""
    game, seat = match.game, tally.games % match.seats
    rng = Random(f"{seed} {game.key} {match.seats} {tally.games}")
    state = game.start(match.seats, game.deal(match.seats, rng), match.house_rules)
    while (turn := game.turn(state)) is not None:
        view, started = game.view(state, turn), process_time()
        move = (challenger if turn == seat else rival)(view, rng)
        (tally.seconds if turn == seat else tally.rival_seconds).append(process_time() - started)
        state = game.play(state, move)
    tally.games += 1
    if winners := game.outcome(state, frozenset()).winners:
        tally.shares.append((seat in winners) / len(winners))
    ending: Any = game.reveal(state)
    if isinstance(ending, BefourView):
        tally.guessed.append(fmean(review(ending).curves[seat]))


def _with_error(shares: list[float]) -> str:
    if len(shares) < 2:
        return "too few"
    return f"{fmean(shares):.1%} ± {100 * stdev(shares) / len(shares) ** 0.5:.1f}"
