"""A table together with its secrets. Only this package holds one."""

import json
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from bot.games.base import AnyGame, BadMoveError, Deal, MalformedError
from bot.games.registry import GAMES
from bot.store.table_rows import UnreadableGameError
from bot.tables.model import Phase, Table


@dataclass(frozen=True, slots=True)
class SecretTable:
    table: Table
    deal: Deal = field(default_factory=dict, repr=False)
    moves: tuple[object, ...] = ()
    """As they stand in a record."""
    state: Any = field(default=None, repr=False)
    """None until the deal."""
    movers: frozenset[int] = frozenset()
    """The seats that have had a turn."""

    @classmethod
    def replayed(cls, table: Table, deal: Deal, moves: tuple[object, ...]) -> "SecretTable":
        try:
            game = GAMES[table.game]
            if not deal and table.phase in (Phase.LOBBY, Phase.VOID):
                return cls(table)
            written = json.dumps((deal, moves))
            state, turns = _replay(game, len(table.seats), table.house_rules, written)
        except (KeyError, MalformedError, BadMoveError) as error:
            raise UnreadableGameError(type(error).__name__) from None
        secret = cls(table, deal, moves, state, frozenset(turns))
        if table.phase is Phase.PLAYING:  # It may have begun before `moved` was stored.
            for seat in {seat for move, seat in enumerate(turns) if move not in table.covered}:
                secret = secret.with_seat(seat, moved=not table.seats[seat].is_computer)
        return secret

    @property
    def game(self) -> AnyGame:
        return GAMES[self.table.game]

    @property
    def turn(self) -> int | None:
        return self.game.turn(self.state) if self.table.phase is Phase.PLAYING else None

    @property
    def computer_to_move(self) -> bool:
        turn = self.turn
        return turn is not None and (self.table.covering or not self.table.seats[turn].has_person)

    def but(self, **changes: Any) -> "SecretTable":
        table = replace(self.table, **changes)
        return SecretTable(table, self.deal, self.moves, self.state, self.movers)

    def with_seat(self, index: int, **changes: Any) -> "SecretTable":
        seats = self.table.seats
        return self.but(
            seats=(*seats[:index], replace(seats[index], **changes), *seats[index + 1 :])
        )


# A table that has just ended is read again for each of its panels and DMs.
@lru_cache(maxsize=32)
def _replay(
    game: AnyGame, seats: int, house_rules: frozenset[str], written: str
) -> tuple[Any, tuple[int, ...]]:
    """The state after a deal and its moves, and the seat that made each move."""
    deal, moves = json.loads(written)
    *earlier, state = game.states(seats, deal, house_rules, moves)
    return state, tuple(game.turn(each) or 0 for each in earlier)
