"""Buttons and menus. Their ids hold all that a click needs, so they outlive a restart."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import discord
from discord import ButtonStyle

_ID = re.compile(r"ff:([a-z]+)((?::\d{1,18})*)")


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    action: str
    numbers: Sequence[int] = ()
    emoji: str | None = None
    style: ButtonStyle = ButtonStyle.secondary


@dataclass(frozen=True, slots=True)
class Link:
    label: str
    url: str


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    value: str
    description: str | None = None
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Menu:
    placeholder: str
    action: str
    numbers: Sequence[int]
    options: Sequence[Option]


Control = Button | Link | Menu
Rows = Sequence[Sequence[Control]]


def rows_of(buttons: Sequence[Button], width: int) -> list[Sequence[Control]]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


def read_id(custom_id: str) -> tuple[str, list[int]] | None:
    found = _ID.fullmatch(custom_id)
    return (found[1], [int(number) for number in found[2].split(":")[1:]]) if found else None


def as_view(rows: Rows) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for row, controls in enumerate(filter(None, rows)):
        for control in controls:
            view.add_item(_item(control, row))
    # Clicks are routed by id. discord.py keeps every view that it is sent, unless stopped.
    view.stop()
    return view


def _item(control: Control, row: int) -> discord.ui.Item[discord.ui.View]:
    if isinstance(control, Link):
        return discord.ui.Button(label=control.label, url=control.url, row=row)
    custom_id = ":".join(("ff", control.action, *(str(int(n)) for n in control.numbers)))
    if isinstance(control, Button):
        return discord.ui.Button(
            label=control.label,
            custom_id=custom_id,
            emoji=control.emoji,
            style=control.style,
            row=row,
        )
    options = [
        discord.SelectOption(
            label=o.label, value=o.value, description=o.description, default=o.chosen
        )
        for o in control.options
    ]
    return discord.ui.Select(
        custom_id=custom_id, placeholder=control.placeholder, options=options, row=row
    )
