import pytest

import tests.rigs.simcord_secrecy  # noqa: F401
from bot.puzzles import maker
from tests.rigs import schema, secrecy


@pytest.fixture(autouse=True)
def _no_public_secret():
    """Whichever rig refused it, and whatever the bot did about that."""
    yield
    leaks, secrecy.leaks[:] = [*secrecy.leaks], []
    assert leaks == []


@pytest.fixture(autouse=True)
def _puzzles_are_not_starved_by_other_tests(monkeypatch):
    monkeypatch.setattr(maker, "NICENESS", 0)


def pytest_terminal_summary(terminalreporter):
    terminalreporter.write_line(schema.summary())
