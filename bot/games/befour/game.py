"""BeFOUR You Know behind the interface that tables use."""

from random import Random
from typing import Any

from bot.games.base import Deal, Game, Hint, Level, MalformedError, Outcome
from bot.games.befour import rules
from bot.games.befour.board import BAG, COLORS, SIDE, Token, read_square, square_name
from bot.games.befour.computer import hints
from bot.games.befour.computer import levels as computer
from bot.games.befour.rules import State
from bot.games.befour.view import BefourView, revealed, view_of
from bot.games.reading import read_words

TIEBREAK = "tiebreak"


class Befour(Game[State, BefourView, int]):
    key = "befour"
    min_seats = rules.MIN_SEATS
    max_seats = rules.MAX_SEATS
    youngest_first = False
    house_rules = tournament_rules = frozenset({TIEBREAK})
    tournament_seats = 2
    long_game_turns = long_game_moves = SIDE * SIDE

    def deal(self, seats: int, rng: Random) -> Deal:
        return {
            "colors": [color.word for color in rng.sample(COLORS, seats)],
            "bag": [token.word for token in rng.sample(BAG, len(BAG))],
        }

    def start(self, seats: int, deal: Deal, house_rules: frozenset[str]) -> State:
        colors = read_words(Token, deal, "colors")
        if len(colors) != seats:
            raise MalformedError('"colors" must have one color for each player')
        return rules.start(colors, read_words(Token, deal, "bag"), tiebreak=TIEBREAK in house_rules)

    def play(self, state: State, move: int) -> State:
        return rules.play(state, move)

    def turn(self, state: State) -> int | None:
        return state.turn

    def view(self, state: State, seat: int | None) -> BefourView:
        return view_of(state, seat)

    def reveal(self, state: State) -> BefourView:
        return revealed(state)

    def outcome(self, state: State, given_up: frozenset[int]) -> Outcome:
        return rules.outcome(state, given_up)

    def position(self, state: State, *, over: bool) -> dict[str, Any]:
        marks = "".join("." if token is None else token.word[0] for token in state.board)
        return {
            "token": None if over or state.token is None else state.token.word,
            "board": [marks[start : start + SIDE] for start in range(0, len(marks), SIDE)],
        }

    def read_move(self, written: object) -> int:
        if not isinstance(written, str):
            raise MalformedError('a move looks like "d4"')
        return read_square(written)

    def write_move(self, move: int) -> object:
        return square_name(move)

    def choose(self, view: BefourView, level: Level, rng: Random, effort: float = 1.0) -> int:
        return computer.choose(view, level, rng, effort)

    def hint(self, view: BefourView, rng: Random, effort: float = 1.0) -> Hint[int]:
        return hints.hint(view, rng, effort)


BEFOUR = Befour()
