"""Why one square was better than another, in facts that anyone can check on the board."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.games.befour.board import COLORS, LINES, THREES, Line, Token
from bot.games.befour.view import BefourView


class Point(StrEnum):
    WINS = "wins"
    FINISHED_ROW = "finished-row"
    SPOILED_THREE = "spoiled-three"
    LEFT_THREE = "left-three"
    TWO_WAYS = "two-ways"
    GAVE_THREE = "gave-three"
    MAKES_THREE = "makes-three"
    SCORES = "scores"
    GAVE_SCORE = "gave-score"
    SPOILED_TWO = "spoiled-two"
    LEFT_TWO = "left-two"
    MAKES_TWO = "makes-two"
    GAVE_TWO = "gave-two"
    NONE = "none"


SLIGHT = frozenset({Point.SPOILED_TWO, Point.LEFT_TWO, Point.MAKES_TWO, Point.GAVE_TWO, Point.NONE})


@dataclass(frozen=True, slots=True)
class Lesson:
    point: Point
    color: Token
    lines: tuple[Line, ...] = ()
    """Those of that color that it is about."""


def lesson(view: BefourView, made: int, better: int, in_use: Sequence[float]) -> Lesson:
    """The weightiest that is true. `in_use` is how likely each color is to be some player's."""
    assert view.color is not None
    others = sorted((it for it in COLORS if it is not view.color), key=lambda it: -in_use[it])
    found = [
        *_own_lessons(view, view.color, made, better),
        *(
            each
            for color in others
            for each in _rival_lessons(view, color, made, better)
            if in_use[color]
        ),
    ]

    def rank(each: Lesson) -> tuple[int, int, bool]:
        # A line through both squares fares the same either way, so another shows more.
        shared = any(made in line and better in line for line in each.lines)
        return list(Point).index(each.point), [view.color, *others].index(each.color), shared

    return min(found, key=rank)


class _Lines:
    """A color's open or full lines, once the drawn token is on a square."""

    def __init__(self, view: BefourView, color: Token, square: int | None) -> None:
        board = [view.token if at == square else token for at, token in enumerate(view.board)]
        left = view.bag_counts[color] + view.bag_counts[Token.WILD]

        def short_by(count: int, lines: Sequence[Line] = LINES) -> list[Line]:
            return [
                line
                for line in lines
                if color in (tokens := [board[at] for at in line])
                and tokens.count(None) == count <= left
                and set(tokens) <= {color, Token.WILD, None}
            ]

        self.rows, self.threes, self.twos = map(short_by, range(3))
        self.gaps = {at: line for line in self.threes for at in line if board[at] is None}
        """The squares that would finish a row, each with one such row."""
        self.scored = short_by(0, THREES) if view.tiebreak else []


def _own_lessons(view: BefourView, color: Token, made: int, better: int) -> Iterator[Lesson]:
    now, got, could = (_Lines(view, color, square) for square in (None, made, better))
    yield from _each_new(Point.WINS, color, could.rows, now.rows)
    if len(could.gaps) > len(got.gaps):
        if made in now.gaps:
            yield Lesson(Point.SPOILED_THREE, color, (now.gaps[made],))
        if len(could.gaps) > max(1, len(now.gaps)):
            yield Lesson(Point.TWO_WAYS, color, tuple(could.gaps.values()))
        yield from _each_new(Point.MAKES_THREE, color, could.threes, now.threes)
    if len(could.scored) > len(got.scored):
        yield from _each_new(Point.SCORES, color, could.scored, now.scored)
    if len(could.twos) > len(got.twos):
        yield from _each_new(Point.SPOILED_TWO, color, now.twos, got.twos + got.threes)
        yield from _each_new(Point.MAKES_TWO, color, could.twos, now.twos)
    yield Lesson(Point.NONE, color)


def _rival_lessons(view: BefourView, color: Token, made: int, better: int) -> Iterator[Lesson]:
    now, got, could = (_Lines(view, color, square) for square in (None, made, better))
    if len(could.rows) > len(now.rows):
        return
    yield from _each_new(Point.FINISHED_ROW, color, got.rows, now.rows)
    if len(got.gaps) > len(could.gaps):
        if better in now.gaps:
            yield Lesson(Point.LEFT_THREE, color, (now.gaps[better],))
        yield from _each_new(Point.GAVE_THREE, color, got.threes, now.threes)
    if len(got.scored) > len(could.scored):
        yield from _each_new(Point.GAVE_SCORE, color, got.scored, now.scored)
    if len(got.twos) > len(could.twos):
        yield from _each_new(Point.LEFT_TWO, color, now.twos, could.twos + could.threes)
        yield from _each_new(Point.GAVE_TWO, color, got.twos, now.twos)


def _each_new(
    point: Point, color: Token, lines: Sequence[Line], known: Sequence[Line]
) -> Iterator[Lesson]:
    return (Lesson(point, color, (line,)) for line in lines if line not in known)
