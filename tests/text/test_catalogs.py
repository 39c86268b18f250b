"""Every catalog is whole, and agrees with the English one and with the code."""

import ast as python
import re
from collections import Counter
from pathlib import Path

import pytest
from babel import Locale
from fluent.syntax import ast

from bot.games.base import Departure
from bot.tables.model import CountsAs, Ending
from bot.tables.refusals import Refusal
from bot.text.language import DEFAULT_TAG, language, tags
from tests.text.catalogs import entries, messages, nodes

ROOT = Path(__file__).parents[2]
ENGLISH = messages(DEFAULT_TAG)
CODE = [
    node
    for package in ("bot", "cogs")
    for path in (ROOT / package).rglob("*.py")
    for node in python.walk(python.parse(path.read_text("utf-8")))
]
COMMAND = re.compile(
    r"(?<![\w/])/(?:[a-z-]+|\x00)(?: (?:start|stop|join|create|begin)(?![a-z]))?", re.A
)

every_catalog = pytest.mark.parametrize("tag", tags())
# A change in English alone passes the quick tests, since what a catalog lacks is said in English.
in_step_with_english = pytest.mark.slow


def variables(message):
    return {reference.id.name for reference in nodes(message, ast.VariableReference)}


def wordings(pattern):
    """Every way that it can come out, with a NUL before each variable's name."""
    texts = [""]
    for element in pattern.elements:
        inside = getattr(element, "expression", None)
        if isinstance(inside, ast.SelectExpression):
            options = [text for variant in inside.variants for text in wordings(variant.value)]
        elif isinstance(inside, ast.VariableReference):
            options = [f"\x00{inside.id.name}\x01"]
        else:
            options = [(inside or element).value]
        texts = [text + option for text in texts for option in options]
    return texts


def placed(message):
    return set(re.findall("\x00(.*?)\x01", " ".join(wordings(message.value))))


@every_catalog
def test_a_catalog_parses_and_has_no_message_twice(tag):
    assert [entry.content for entry in entries(tag) if isinstance(entry, ast.Junk | ast.Term)] == []
    keys = Counter(entry.id.name for entry in entries(tag) if isinstance(entry, ast.Message))
    assert [key for key, count in keys.items() if count > 1] == []


@in_step_with_english
@every_catalog
def test_a_catalog_has_every_message_and_no_other(tag):
    assert messages(tag).keys() == ENGLISH.keys()


@in_step_with_english
@every_catalog
def test_a_message_keeps_its_placeholders_commands_and_markup(tag):
    def commands(message):
        return {found for text in wordings(message.value) for found in COMMAND.findall(text)}

    wrong = [
        key
        for key, message in messages(tag).items()
        if not placed(ENGLISH[key])
        <= placed(message)
        <= variables(message)
        <= variables(ENGLISH[key])
        or commands(message) != commands(ENGLISH[key])
        or any(text.count("**") % 2 or text.count("`") % 2 for text in wordings(message.value))
        or nodes(message, ast.MessageReference)
    ]
    assert wrong == []


@every_catalog
def test_a_plural_has_every_form_of_its_language(tag):
    form_of = Locale.parse(tag, sep="-").plural_form
    needed = {form_of(number) for number in range(201)}
    lacking = []
    for key, message in messages(tag).items():
        for choice in nodes(message, ast.SelectExpression):
            forms = {
                variant.key.name for variant in choice.variants if hasattr(variant.key, "name")
            }
            # The default stands for one form, whatever it is called.
            default = next(variant.key for variant in choice.variants if variant.default)
            named = forms - {getattr(default, "name", None)}
            if named & needed and len(needed - named) > 1:
                lacking.append(key)
    assert lacking == []


@every_catalog
def test_every_message_can_be_said(tag):
    say = language(tag)
    for key, message in ENGLISH.items():
        for number in (0, 1, 2, 5):
            assert say(key, **dict.fromkeys(variables(message), number)), key


def test_the_code_says_only_what_the_catalog_has_with_all_its_details():
    wrong = []
    for call in (node for node in CODE if isinstance(node, python.Call)):
        says = re.search(r"(\bsay|_say|\bdescribed)$", python.unparse(call.func))
        if says and call.args and isinstance(call.args[0], python.Constant):
            key, given = call.args[0].value, {keyword.arg for keyword in call.keywords}
            if key not in ENGLISH or not (None in given or variables(ENGLISH[key]) <= given):
                wrong.append(key)
    assert wrong == []


def test_the_catalog_has_nothing_that_the_code_cannot_say():
    literals = {node.value for node in CODE if isinstance(node, python.Constant)}
    patterns = [
        "".join(
            re.escape(part.value) if hasattr(part, "kind") else r"[\w-]+" for part in node.values
        )
        for node in CODE
        if isinstance(node, python.JoinedStr)
        and any(re.fullmatch(r"[a-z-]{4,}", str(part.value)) for part in node.values)
    ]
    built = re.compile("|".join(patterns))
    assert [key for key in ENGLISH if key not in literals and not built.fullmatch(key)] == []


def test_every_stored_word_has_its_sentence():
    voids = set(Ending) - {Ending.PLAYED_OUT, Ending.FORFEIT}
    keys = [f"refusal-{why}" for why in Refusal if why is not Refusal.NO_MORE_TURNS]
    keys += [f"void-{ending}" for ending in voids]
    keys += [f"{where}departure-{why}" for why in Departure for where in ("", "dm-")]
    keys += [f"unrated-{why}" for why in set(CountsAs) - {CountsAs.RATED}]
    assert [key for key in keys if key not in ENGLISH] == []
