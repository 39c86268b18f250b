"""The box that a member types in: what it suggests, and what Enter does."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from discord import AppCommandOptionType as Kind

from bot.demo.commands import Argument, Command, Line, localized, read_line
from bot.demo.guild import Json
from bot.demo.user import NotDoneError, User
from bot.text.names import fold

MESSAGE_LIMIT = 2000
_TRUTHS = {"yes": True, "on": True, "no": False, "off": False}


@dataclass(frozen=True, slots=True)
class Suggestion:
    label: str
    detail: str
    text: str
    """The whole line, once this is picked."""


@dataclass(frozen=True, slots=True)
class Suggestions:
    title: str
    items: list[Suggestion]
    ready: bool = False
    """Whether Enter sends the line as it is. If not, Enter picks the first suggestion."""


class TypingBox:
    def __init__(self) -> None:
        self._suggested: dict[tuple[str, str], Any] = {}
        """The box shows a suggestion's name, and the bot gets its value."""

    async def enter(self, user: User, text: str) -> str | None:
        """Returns the line to go on with, if it needs more."""
        if len(text) > MESSAGE_LIMIT:
            raise NotDoneError(f"A message can have {MESSAGE_LIMIT} characters at most.")
        if not text.startswith("/"):
            user.chat(text)
            return None
        line = read_line(text, user.commands())
        if line is None:
            if found := self._commands(user, text):
                return found[0].text
            raise NotDoneError("No such command here. Type / to see them all.")
        if line.missing:
            started = any(argument.option == line.missing[0] for argument in line.arguments)
            return text if started else _prompting(text, line)
        values = {a.option["name"]: self._value(user, a) for a in line.arguments if a.text}
        await user.run(line.command.english_name, **values)
        return None

    async def suggest(self, user: User, text: str) -> Suggestions:
        line = read_line(text, user.commands())
        if line is None:
            return Suggestions("Commands", self._commands(user, text))
        command, last = line.command, line.arguments[-1] if line.arguments else None
        if last is None or (last.text and text[-1].isspace()):
            if not line.missing:
                title = localized(command.path[-1], "description", user.locale)
                return Suggestions(title, _options(command, line.unused, text), ready=True)
            last = Argument(line.missing[0], "", len(text), named=False)
        elif not line.missing and (named := self._option_names(line, last, text)):
            return Suggestions("Options", named, ready=True)
        head = f"{text[: last.start].rstrip()} {command.label(last.option)}:"
        items = []
        for label in await self._offers(user, line, last):
            picked = f"{head}{label} "
            items.append(Suggestion(label, "", _prompting(picked, read_line(picked, [command]))))
        about = localized(last.option, "description", user.locale)
        ready = not line.missing and bool(last.text)
        return Suggestions(f"{command.label(last.option)}: {about}", items, ready)

    def _commands(self, user: User, text: str) -> list[Suggestion]:
        words = fold(text[1:]).split()
        found = [
            command
            for command in user.commands()
            if all(word in fold(f"{command.name} {command.english_name}") for word in words)
        ]
        found.sort(key=lambda command: not fold(command.name).startswith(" ".join(words)))
        return [
            Suggestion(
                f"/{command.name}",
                localized(command.path[-1], "description", user.locale),
                _prompting(f"/{command.name} ", Line(command, ())),
            )
            for command in found
        ]

    def _option_names(self, line: Line, last: Argument, text: str) -> list[Suggestion]:
        """For a last word that may be the start of an option's name."""
        head, _, word = text.rpartition(" ")
        if last.option.get("required") and last.text == word:
            return []
        unused = line.unused if last.named else [last.option, *line.unused]
        fitting = [o for o in unused if word and line.command.label(o).startswith(fold(word))]
        return _options(line.command, fitting, head)

    async def _offers(self, user: User, line: Line, typed: Argument) -> list[str]:
        option = typed.option
        if not option.get("autocomplete"):
            wanted = fold(typed.text).lstrip("@#")
            return [label for label in _fixed_choices(user, option) if wanted in fold(label)]
        values = {}
        for argument in line.arguments:
            if argument.text and argument.option != option:
                with suppress(NotDoneError):
                    values[argument.option["name"]] = self._value(user, argument)
        choices = await user.autocomplete(
            line.command.english_name, option["name"], typed.text, **values
        )
        self._suggested |= {(option["name"], c["name"]): c["value"] for c in choices}
        return [choice["name"] for choice in choices]

    def _value(self, user: User, argument: Argument) -> Any:
        option, text = argument.option, argument.text
        if (option["name"], text) in self._suggested:
            return self._suggested[option["name"], text]
        name, wanted = localized(option, "name", user.locale), fold(text).lstrip("@#")
        if option["type"] == Kind.boolean.value and wanted in _TRUTHS:
            return _TRUTHS[wanted]
        if choices := _fixed_choices(user, option):
            exact = [v for label, v in choices.items() if wanted in (fold(label), str(v))]
            begun = [v for label, v in choices.items() if fold(label).startswith(wanted)]
            if len(fitting := exact or begun) != 1:
                raise NotDoneError(f"For {name}, pick one of: {', '.join(choices)}.")
            return fitting[0]
        if option["type"] != Kind.integer.value:
            return text
        try:
            return int(text)
        except ValueError:
            raise NotDoneError(f"For {name}, type a whole number.") from None


def _fixed_choices(user: User, option: Json) -> dict[str, Any]:
    if option["type"] == Kind.boolean.value:
        return {"True": True, "False": False}
    if choices := option.get("choices"):
        return {localized(choice, "name", user.locale): choice["value"] for choice in choices}
    return {str(entity.name): entity for entity in user.guild.choices(Kind(option["type"]).name)}


def _options(command: Command, options: list[Json], head: str) -> list[Suggestion]:
    return [
        Suggestion(
            command.label(option),
            localized(option, "description", command.locale),
            f"{head.rstrip()} {command.label(option)}:",
        )
        for option in options
    ]


def _prompting(text: str, line: Line | None) -> str:
    """Goes on to the next option that must be given."""
    if line and line.missing:
        return f"{text.rstrip()} {line.command.label(line.missing[0])}:"
    return text
