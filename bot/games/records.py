"""The game record: one JSON object that holds a deal and its moves."""

import io
import json
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from pydantic import BaseModel, ConfigDict, JsonValue, StrictInt, ValidationError

from bot.games.base import AnyGame, BadMoveError, Level, MalformedError, Outcome
from bot.games.registry import GAMES

FORMAT = 1
MAX_CHARACTERS = 65_536


class BadRecordError(ValueError):
    pass


class _Header(BaseModel):
    format: StrictInt


class Record(_Header):
    model_config = ConfigDict(extra="allow")  # The deal's keys differ from game to game.

    game: str
    players: list[str]
    moves: list[JsonValue]
    house_rules: list[str] = []
    left: list[StrictInt] = []
    computers: list[Level | None] = []
    finished_at: datetime | None = None

    @property
    def rules(self) -> AnyGame:
        if (game := GAMES.get(self.game.strip().lower())) is None:
            raise BadRecordError(f'"game" must be one of {", ".join(GAMES)}')
        return game

    def to_json(self) -> str:
        return json.dumps(self.model_dump(mode="json", exclude_defaults=True))

    def states(self) -> list[Any]:
        """The state at the deal, and after each move."""
        game, seats = self.rules, len(self.players)
        if unknown := set(self.house_rules) - game.house_rules:
            raise BadRecordError(f"{game.key} has no house rule {min(unknown)!r:.40}")
        if self.left and not set(self.left) < set(range(seats)):
            raise BadRecordError('"left" must list seats of this game, and not all of them')
        deal, house_rules = self.model_extra or {}, frozenset(self.house_rules)
        try:
            return list(game.states(seats, deal, house_rules, self.moves))
        except MalformedError as error:
            raise BadRecordError(f"the deal: {error}") from None
        except BadMoveError as error:
            written = json.dumps(self.moves[error.number - 1])
            raise BadRecordError(f"move {error.number} ({written:.60}): {error.cause}") from None

    def outcome(self, state: Any) -> Outcome | None:
        return self.rules.result(state, len(self.players), frozenset(self.left))


def parse(line: str) -> Record:
    if len(line.rstrip("\n")) > MAX_CHARACTERS:
        raise BadRecordError(f"a record may have at most {MAX_CHARACTERS:,} characters")
    try:
        encoded = line.lstrip("\ufeff").encode()  # Joined files have a mark on later lines too.
        if (written := _Header.model_validate_json(encoded).format) != FORMAT:
            age = "newer" if written > FORMAT else "unknown"
            raise BadRecordError(f"format {written} is {age}; this release reads format {FORMAT}")
        return Record.model_validate_json(encoded)
    except UnicodeEncodeError:
        raise BadRecordError("this is not UTF-8 text; save the file as UTF-8") from None
    except ValidationError as error:
        first = error.errors()[0]
        if first["type"] == "json_invalid":
            raise BadRecordError(
                f"not JSON ({first.get('ctx', {}).get('error')}); a record must be one whole line"
            ) from None
        where = f'"{first["loc"][0]}"' if first["loc"] else "the record"
        raise BadRecordError(f"{where}: {first['msg'].lower()}") from None


def numbered_lines(source: io.BufferedReader) -> Iterator[tuple[int, str]]:
    """Reads no further than it must, so that a caller can answer each line as it comes."""
    encoding = json.detect_encoding(source.peek(4))
    text = io.TextIOWrapper(source, encoding, errors="surrogateescape")
    for number, line in enumerate(iter(lambda: text.readline(MAX_CHARACTERS + 1), ""), 1):
        if line.strip() or len(line) > MAX_CHARACTERS:
            yield number, line
