"""Reads alt text back into facts, as a player who cannot see the pictures would."""

import re
from dataclasses import dataclass

_SEAT = r'Seat (\d) "([^"]*)"'


@dataclass(frozen=True)
class Table:
    turn: int | None
    bank: int
    names: list[str]
    cards: list[int]
    quartets: list[list[str]]


@dataclass(frozen=True)
class Board:
    turn: int | None
    drawn: str | None
    last_square: str | None
    tokens: dict[str, str]
    bag: dict[str, int]


def _first(pattern: str, alt: str) -> str | None:
    # Names may imitate sentences, but they hold no quotes and so are easily left out.
    found = re.search(pattern, re.sub(r'"[^"]*"', '""', alt))
    return found[1] if found else None


def _turn(alt: str) -> int | None:
    number = _first(r"Turn: seat (\d)\.", alt)
    return int(number) - 1 if number else None


def read_table(alt: str) -> Table:
    seats = re.findall(_SEAT + r": (\d+) cards?; quartets: ([a-z, ]+)\.", alt)
    return Table(
        turn=_turn(alt),
        bank=int(_first(r"Bank: (\d+)", alt) or -1),
        names=[name for _, name, _, _ in seats],
        cards=[int(cards) for _, _, cards, _ in seats],
        quartets=[[] if laid == "none" else laid.split(", ") for *_, laid in seats],
    )


def _counts(text: str) -> dict[str, int]:
    return {word: int(count) for count, word in re.findall(r"(\d+) ([a-z]+)", text)}


def read_hand(alt: str) -> dict[str, int]:
    return _counts(alt)


def read_board(alt: str) -> Board:
    return Board(
        turn=_turn(alt),
        drawn=_first(r"Drawn token: (\w+)\.", alt),
        last_square=_first(r"Last move: seat \d put \w+ on (\w\d)\.", alt),
        tokens={
            square: word
            for word in ("red", "yellow", "green", "blue", "wild")
            for square in (_first(rf"Squares with {word}: ((?:[a-h]\d ?)+)\.", alt) or "").split()
        },
        bag=_counts(_first(r"Bag: ([^.]+)\.", alt) or ""),
    )
