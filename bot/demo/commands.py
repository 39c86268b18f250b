"""The slash commands that a member is offered, and the reading of a typed one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from discord import AppCommandOptionType as Kind

from bot.demo.guild import Json
from bot.text.names import fold

_GROUPS = (Kind.subcommand.value, Kind.subcommand_group.value)
_WORD = re.compile(r'"([^"]*)"|(\S+)')


def localized(part: Json, field: str, locale: str) -> str:
    return str((part.get(f"{field}_localizations") or {}).get(locale) or part[field])


def is_called(part: Json, word: str, locale: str) -> bool:
    """As in Discord, the English name works in every language."""
    return fold(word) in (fold(part["name"]), fold(localized(part, "name", locale)))


@dataclass(frozen=True, slots=True)
class Command:
    path: Sequence[Json]
    """From the registered command down to its subcommand."""
    locale: str

    @property
    def name(self) -> str:
        return " ".join(localized(part, "name", self.locale) for part in self.path)

    @property
    def english_name(self) -> str:
        return " ".join(part["name"] for part in self.path)

    @property
    def options(self) -> list[Json]:
        return self.path[-1].get("options") or []

    def label(self, option: Json) -> str:
        return localized(option, "name", self.locale)


def commands_in(parts: Sequence[Json], locale: str, *above: Json) -> Iterator[Command]:
    for part in parts:
        if below := [option for option in part.get("options") or [] if option["type"] in _GROUPS]:
            yield from commands_in(below, locale, *above, part)
        else:
            yield Command((*above, part), locale)


@dataclass(frozen=True, slots=True)
class Argument:
    option: Json
    text: str
    start: int
    """Where it begins in the line, with its name if it has one."""
    named: bool


@dataclass(frozen=True, slots=True)
class Line:
    command: Command
    arguments: Sequence[Argument]

    @property
    def unused(self) -> list[Json]:
        used = [argument.option for argument in self.arguments if argument.text]
        return [option for option in self.command.options if option not in used]

    @property
    def missing(self) -> list[Json]:
        return [option for option in self.unused if option.get("required")]


def read_line(text: str, commands: Sequence[Command]) -> Line | None:
    """Values go by name (`color:red`), or bare and in order before any that are named."""
    words = list(re.finditer(r"\S+", text.replace("/", " ", 1)))
    for command in commands:
        pairs = list(zip(command.path, words, strict=False))
        matched = [word for part, word in pairs if is_called(part, word[0], command.locale)]
        if len(matched) == len(command.path):
            return Line(command, _arguments(command, text, matched[-1].end()))
    return None


def _arguments(command: Command, text: str, start: int) -> list[Argument]:
    names = [
        (found, option)
        for found in re.compile(r"(?<=\s)([^\s:]+):").finditer(text, start)
        for option in command.options
        if is_called(option, found[1], command.locale)
    ]
    edges = [*(found.start() for found, _ in names), len(text)]
    named = [
        Argument(option, text[found.end() : end].strip(), found.start(), named=True)
        for (found, option), end in zip(names, edges[1:], strict=True)
    ]
    free = [option for option in command.options if all(option != a.option for a in named)]
    words = list(_WORD.finditer(text, start, edges[0]))
    bare = []
    for index, (option, word) in enumerate(zip(free, words, strict=False)):
        # The last option takes whatever is left, as in `/befour place d 4`.
        taken = words[index:] if option is free[-1] else [word]
        value = " ".join(w[2] or w[1] for w in taken)
        bare.append(Argument(option, value, word.start(), named=False))
    return [*bare, *named]
