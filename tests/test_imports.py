"""Imports run one way: cogs, then tables, then the store and the games."""

import ast
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
KNOW_DISCORD = ("cogs", "bot.client", "bot.serve", "bot.demo")
ABOVE_TABLES = ("discord", "cogs", "bot.client", "bot.serve", "bot.demo", "bot.config")
FORBIDDEN = {
    "bot.games": (*ABOVE_TABLES, "bot.tables", "bot.store"),
    "bot.drawing": (*ABOVE_TABLES, "bot.tables", "bot.store"),
    "bot.store": (*ABOVE_TABLES, "bot.tables", "bot.games", "bot.drawing"),
    "bot.tables": ABOVE_TABLES,
    "bot.puzzles": (*ABOVE_TABLES, "bot.text", "bot.drawing"),
    "cogs": (
        *("bot.client", "aiosqlite", "sqlite3", "simcord"),
        *("bot.tables.lounge", "bot.tables.match", "bot.store.games.load"),
        *("bot.games.quartets.rules.State", "bot.games.befour.rules.State"),
    ),
}


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


IMPORTS = [
    (".".join(path.relative_to(ROOT).with_suffix("").parts), imported)
    for package in ("bot", "cogs")
    for path in (ROOT / package).rglob("*.py")
    for imported in imports_of(path)
]


def within(name, *packages):
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


@pytest.mark.parametrize("layer", FORBIDDEN)
def test_no_layer_reaches_for_what_it_must_not_know(layer):
    own = [(module, imported) for module, imported in IMPORTS if within(module, layer)]
    assert own
    assert [pair for pair in own if within(pair[1], *FORBIDDEN[layer])] == []


@pytest.mark.parametrize(
    ("library", "users"), [("discord", KNOW_DISCORD), ("simcord", ("bot.demo",))]
)
def test_a_library_stays_in_its_place(library, users):
    assert [
        m for m, imported in IMPORTS if within(imported, library) and not within(m, *users)
    ] == []


def test_rules_use_the_standard_library_alone():
    pure = ("bot.games.base", "bot.games.befour.board", "bot.games.befour.rules")
    pure += ("bot.games.quartets.rules",)
    used = {imported for module, imported in IMPORTS if module in pure}
    assert [name for name in used if not within(name, *pure, *sys.stdlib_module_names)] == []


def test_pictures_and_computers_never_import_a_state():
    users = {module for module, imported in IMPORTS if imported.endswith("rules.State")}
    assert {module.rsplit(".", 1)[1] for module in users} == {"game", "view"}
