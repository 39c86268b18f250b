"""A table together with its secrets. Nothing outside this package holds one."""

from dataclasses import dataclass, field, replace
from typing import Any

from bot.games.base import AnyGame, IllegalMoveError, MalformedError
from bot.games.catalog import GAMES
from bot.games.records import FORMAT, Record
from bot.store.games import UnreadableGameError
from bot.store.model import Phase, Script, Table
from bot.tables.names import escape, labels


@dataclass(frozen=True, slots=True)
class Match:
    table: Table
    script: Script = field(default_factory=Script)
    state: Any = field(default=None, repr=False)
    """None until the deal."""

    @classmethod
    def rebuilt(cls, table: Table, script: Script) -> "Match":
        try:
            game = GAMES[table.game]
            if table.phase is Phase.LOBBY or (table.phase is Phase.VOID and not script.deal):
                return cls(table, script)
            state = game.start(len(table.seats), script.deal, table.house_rules)
            for written in script.moves:
                state = game.play(state, game.read_move(written))
        except (KeyError, MalformedError, IllegalMoveError) as error:
            raise UnreadableGameError(type(error).__name__) from None
        return cls(table, script, state)

    @property
    def game(self) -> AnyGame:
        return GAMES[self.table.game]

    @property
    def turn(self) -> int | None:
        return self.game.turn(self.state) if self.state and self.table.is_open else None

    @property
    def computer_to_move(self) -> bool:
        turn = self.turn
        return turn is not None and (self.table.covering or not self.table.seats[turn].has_person)

    def but(self, **changes: Any) -> "Match":
        return Match(replace(self.table, **changes), self.script, self.state)

    def with_seat(self, index: int, **changes: Any) -> "Match":
        seats = self.table.seats
        return self.but(
            seats=(*seats[:index], replace(seats[index], **changes), *seats[index + 1 :])
        )

    def name(self, seat: int) -> str:
        return escape(labels(self.table)[seat])


def record_of(table: Table, script: Script) -> Record:
    computers = [seat.level for seat in table.seats]
    return Record.model_validate(
        {
            "format": FORMAT,
            "game": table.game,
            "players": [seat.name for seat in table.seats],
            **script.deal,
            "moves": list(script.moves),
            "house_rules": sorted(table.house_rules),
            "left": sorted(table.given_up),
            "computers": computers if any(computers) else [],
            "finished_at": int(table.changed_at),
        }
    )
