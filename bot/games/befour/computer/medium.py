"""Rates squares one move deep, by what a token there does to the lines through it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from bot.games.befour.board import COLORS, LINES, SQUARES, Line, Token
from bot.games.befour.view import BefourView

FINISHED = 100_000


@dataclass(frozen=True, slots=True)
class OneMovePlayer:
    own: int = 5
    other: int = -2
    growth: int = 6

    def choose(self, view: BefourView, rng: Random, lines: Iterable[Line] = LINES) -> int:
        changes = self.changes(view, lines)
        free = view.legal_moves
        best = max(changes[square] for square in free)
        return rng.choice([square for square in free if changes[square] == best])

    def changes(self, view: BefourView, lines: Iterable[Line] = LINES) -> list[int]:
        """By how much the drawn token would change the worth of `lines`, on each free square."""
        assert view.token is not None
        changes = [0] * len(SQUARES)
        known: dict[tuple[Token, ...], int] = {}
        for line in lines:
            tokens = tuple([token for square in line if (token := view.board[square]) is not None])
            if tokens not in known:
                after = self._worth((*tokens, view.token), view.color)
                known[tokens] = after - self._worth(tokens, view.color)
            if change := known[tokens]:
                for square in line:
                    changes[square] += change
        return changes

    def _worth(self, tokens: Sequence[Token], own: Token | None) -> int:
        colors = set(tokens) - {Token.WILD}
        finished = len(tokens) >= len(LINES[0])
        if len(colors) > 1 or (finished and not colors):
            return 0
        weight = sum(self.own if color is own else self.other for color in colors or COLORS)
        return weight * (FINISHED if finished else int(self.growth ** len(tokens)))
