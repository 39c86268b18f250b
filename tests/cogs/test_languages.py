import re

import pytest

from bot.drawing import lettering
from bot.tables.lobby import COMPUTER_NAMES
from bot.text import language
from tests.rigs.tour import texts_sent, tour
from tests.text.catalogs import made_up, source

MADE_UP = "el"
NOT_WORDS = re.compile(
    r"<[@#t:][^>]*>|https?://[^\s>]+|\b[a-h]\d?\b|\b(quartets|befour|table|board|hand|color|start)\b"
    rf"|\b({'|'.join(COMPUTER_NAMES)}|TestBot|Game Night|UTC)\b|English \(US\)"
)
"""Mentions, links, squares, parts of commands, and names."""


@pytest.fixture
def made_up_language(tmp_path, monkeypatch):
    folder = tmp_path / "catalogs"
    folder.mkdir()
    (folder / "en-US.ftl").write_text(source("en-US"), "utf-8")
    (folder / f"{MADE_UP}.ftl").write_text(made_up(), "utf-8")
    monkeypatch.setattr(language, "CATALOGS", folder)
    language.tags.cache_clear()
    yield
    language.tags.cache_clear()


@pytest.mark.slow
async def test_no_english_is_left_in_a_made_up_language(made_up_language, club, monkeypatch):
    drawn, deflated = set(), lettering._deflated
    monkeypatch.setattr(lettering, "_deflated", lambda *a: drawn.add(a[0]) or deflated(*a))
    await tour(club, MADE_UP)

    texts = {text for message in texts_sent(club) for text in message} | drawn
    assert len(texts) > 300
    assert len(drawn) > 60
    english = {text for text in texts if re.search("[A-Za-z]{2}", NOT_WORDS.sub("", text))}
    assert english == set()


@pytest.mark.slow
@pytest.mark.parametrize("tag", language.tags())
async def test_both_games_are_played_to_the_end_within_discords_limits(club, tag):
    """The fixture fails the test on any request that is too long."""
    await tour(club, tag)
    say = language.language(tag)
    assert [(await club.stored(table_id))[0].phase for table_id in (1, 2)] == ["finished"] * 2
    assert any(say("ending-rematch-button") in message for message in texts_sent(club))
