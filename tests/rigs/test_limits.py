"""A check that lets everything through would hide faults, so each is shown to refuse."""

import os

import pytest

from tests.rigs import limits, schema

SEND = ("POST", "/channels/1/messages")
EDIT = ("PATCH", "/webhooks/1/token/messages/@original")
CALLBACK = ("POST", "/interactions/1/token/callback")
COMMANDS = ("PUT", "/applications/1/commands")
V2 = limits.COMPONENTS_V2

needs_description = pytest.mark.skipif(
    not os.environ.get("DISCORD_OPENAPI"), reason="DISCORD_OPENAPI is not set"
)


def button(name, **more):
    return {"type": 2, "style": 1, "label": "Go", "custom_id": str(name), **more}


def select(*values):
    options = [{"label": "x", "value": str(value)} for value in values]
    return {"type": 3, "custom_id": "pick", "options": options}


def row(*components):
    return {"type": 1, "components": list(components)}


def rows(count):
    return [row(*(button(f"{y}:{x}") for x in range(5))) for y in range(count)]


def option(name="color", **more):
    return {"type": 3, "name": name, "description": "Which", **more}


def command(**more):
    return [{"type": 1, "name": "play", "description": "Plays", **more}]


def long_option(number):
    choices = [{"name": "n" * 100, "value": "v" * 100}] * 25
    return option(f"o{number}", choices=choices)


AT_THE_LIMITS = [
    (SEND, {"content": "x" * 2000, "components": rows(5), "nonce": "n" * 25}),
    (SEND, {"attachments": [{"id": 0, "filename": "a.png", "description": "x" * 1024}]}),
    (SEND, {"content": "x", "allowed_mentions": {"parse": [], "users": [7]}}),
    (SEND, {"components": [row(button("a", emoji={"id": 7, "name": "red"}))]}),
    (SEND, {"components": [row({"type": 2, "style": 5, "label": "x", "url": "https://a.test"})]}),
    (SEND, {"flags": V2, "components": rows(6)}),
    (EDIT, {"content": None, "components": []}),
    (CALLBACK, {"type": 6}),
    (CALLBACK, {"type": 5, "data": {"flags": 64}}),
    (COMMANDS, command(options=[option(required=True), option("b")])),
    (COMMANDS, command(name_localizations={"en-GB": "colour"})),
    (("DELETE", "/channels/1/messages/2"), None),
    (("POST", "/users/@me/channels"), {"recipient_id": 7}),
]

OVER_THE_LIMITS = [
    ("over 2000", SEND, {"content": "x" * 2001}),
    ("over 2000", EDIT, {"content": "x" * 2001}),
    ("over 2000", CALLBACK, {"type": 7, "data": {"content": "x" * 2001}}),
    ("is empty", SEND, {"content": " "}),
    ("not an object", SEND, None),
    ("unknown key 'contnet'", SEND, {"content": "x", "contnet": "x"}),
    ("unknown key 'lable'", SEND, {"components": [row(button("a", lable="x"))]}),
    ("unknown key 'titel'", SEND, {"embeds": [{"titel": "x"}]}),
    ("unknown key 'alt'", SEND, {"attachments": [{"id": 0, "alt": "x"}]}),
    ("10 attachments", SEND, {"attachments": [{"id": n} for n in range(11)]}),
    ("alt text", SEND, {"attachments": [{"id": 0, "description": "x" * 1025}]}),
    ("over 6000", SEND, {"embeds": [{"description": "x" * 4000}] * 2}),
    ("parses and lists", EDIT, {"allowed_mentions": {"parse": ["users"], "users": [7]}}),
    ("6 rows", SEND, {"components": rows(6)}),
    ("outside a row", SEND, {"components": [button("a")]}),
    ("a row has 6", SEND, {"components": [row(*map(button, range(6)))]}),
    ("over 40", SEND, {"flags": V2, "components": rows(7)}),
    ("over 4000", SEND, {"flags": V2, "components": [{"type": 10, "content": "x" * 2001}] * 2}),
    ("V2 message has content", SEND, {"flags": V2, "content": "x", "components": rows(1)}),
    ("is repeated", SEND, {"components": [row(button("a")), row(button("a"))]}),
    ("is missing", SEND, {"components": [row({"type": 2, "style": 1, "label": "x"})]}),
    ("shares its row", SEND, {"components": [row(select(1), button("a"))]}),
    ("repeats a value", SEND, {"components": [row(select(1, 1))]}),
    ("has no data", CALLBACK, {"type": 4}),
    ("only be flagged", CALLBACK, {"type": 5, "data": {"flags": 4}}),
    ("25 suggestions", CALLBACK, {"type": 8, "data": {"choices": [{}] * 26}}),
    ("not a valid name", COMMANDS, command(name="Play")),
    ("not a valid name", COMMANDS, command(options=[option("a b")])),
    ("no description", COMMANDS, command(description="")),
    ("unknown locale", COMMANDS, command(name_localizations={"en-AU": "play"})),
    ("required option after", COMMANDS, command(options=[option(), option("b", required=True)])),
    ("both autocomplete", COMMANDS, command(options=[long_option(0) | {"autocomplete": True}])),
    ("over 8000", COMMANDS, command(options=[long_option(0), long_option(1)])),
]

OUTSIDE_THE_DESCRIPTION = [
    (("POST", "/channels/1/massages"), {"content": "x"}),
    (("PUT", "/channels/1/messages"), {"content": "x"}),
    (("PATCH", "/channels/1/messages/None"), {"content": "x"}),
    (("DELETE", "/channels/1/messages/2"), {"content": "x"}),
    (SEND, {"components": [row(button("a", label="x" * 81))]}),
    (SEND, {"components": [row(select(*range(26)))]}),
    (SEND, {"content": "x", "nonce": "n" * 26}),
    (CALLBACK, {"type": 99}),
    (COMMANDS, command(description="x" * 101)),
]


@pytest.mark.parametrize(("route", "body"), AT_THE_LIMITS)
def test_a_request_at_the_limits_passes_both_checks(route, body):
    assert limits.check(*route, body) + schema.check(*route, body) == []


@pytest.mark.parametrize(("complaint", "route", "body"), OVER_THE_LIMITS)
def test_a_request_over_a_limit_is_refused_for_that_reason(complaint, route, body):
    (fault,) = limits.check(*route, body)
    assert complaint in fault


@needs_description
@pytest.mark.parametrize(("route", "body"), OUTSIDE_THE_DESCRIPTION)
def test_a_request_outside_the_description_is_refused(route, body):
    assert schema.check(*route, body)


def test_the_description_is_not_needed_to_run_the_tests(monkeypatch):
    monkeypatch.delenv("DISCORD_OPENAPI", raising=False)
    assert schema.check("POST", "/nowhere", None) == []
