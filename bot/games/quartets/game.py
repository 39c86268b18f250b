"""Color Quartets behind the interface that tables use."""

from random import Random
from typing import Any

from bot.games.base import Deal, Game, Hint, Level, MalformedError, Outcome
from bot.games.quartets import rules
from bot.games.quartets.computer import hints
from bot.games.quartets.computer import levels as computer
from bot.games.quartets.rules import COLORS, DECK, Ask, Color, State
from bot.games.quartets.view import QuartetsView, revealed, view_of
from bot.games.reading import read_word, read_words

OPEN_LOG = "open_log"


class Quartets(Game[State, QuartetsView, Ask]):
    key = "quartets"
    min_seats = rules.MIN_SEATS
    max_seats = rules.MAX_SEATS
    youngest_first = True
    house_rules = frozenset({OPEN_LOG})
    tournament_seats = 4
    long_game_turns = 36
    long_game_moves = 80
    most_moves = 300

    def deal(self, seats: int, rng: Random) -> Deal:
        return {"deck": [card.word for card in rng.sample(DECK, len(DECK))]}

    def start(self, seats: int, deal: Deal, house_rules: frozenset[str]) -> State:
        return rules.start(seats, read_words(Color, deal, "deck"))

    def play(self, state: State, move: Ask) -> State:
        return rules.play(state, move)

    def turn(self, state: State) -> int | None:
        return state.turn

    def view(self, state: State, seat: int | None) -> QuartetsView:
        return view_of(state, seat)

    def is_out(self, view: QuartetsView) -> bool:
        return view.turn is not None and not view.held and not view.bank_size

    def reveal(self, state: State) -> QuartetsView:
        return revealed(state)

    def outcome(self, state: State, given_up: frozenset[int]) -> Outcome:
        return Outcome.ranked([len(laid) for laid in state.quartets], given_up)

    def position(self, state: State, *, over: bool) -> dict[str, Any]:
        return {
            "bank": len(state.bank),
            "hands": [
                {color.word: hand[color] for color in COLORS if hand[color]} for hand in state.hands
            ],
            "quartets": [[color.word for color in laid] for laid in state.quartets],
        }

    def read_move(self, written: object) -> Ask:
        if not isinstance(written, dict) or type(written.get("ask")) is not int:
            raise MalformedError('a move looks like {"ask": 2, "color": "red"}')
        return Ask(written["ask"], read_word(Color, written.get("color")))

    def write_move(self, move: Ask) -> object:
        return {"ask": move.target, "color": move.color.word}

    def choose(self, view: QuartetsView, level: Level, rng: Random, effort: float = 1.0) -> Ask:
        return computer.choose(view, level, rng, effort)

    def hint(self, view: QuartetsView, rng: Random, effort: float = 1.0) -> Hint[Ask]:
        return hints.hint(view, rng, effort)


QUARTETS = Quartets()
