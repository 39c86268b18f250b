"""Every page of a BeFOUR review is on one narrow phone's screen."""

import pytest
from playwright.async_api import expect

from bot.demo.user import User, wait_for
from bot.games.befour.game import BEFOUR
from tests.browser.conftest import buttons
from tests.browser.phone import PHONE
from tests.browser.test_fit import PATIENCE, open_phone
from tests.games.positions import bag

# The first player, who is green, lets blue make three, leaves it open, and passes up a win.
MOVES = "a1 c4 b1 e4 c1 h1 d4 h3 a8 h6 e8"


@pytest.fixture
def device():
    return PHONE | {"viewport": {"width": 350, "height": 664}}


async def test_every_page_of_a_befour_review_fits(demo, page, monkeypatch):
    deal = {"colors": ["green", "blue"], "bag": bag("gbgbgrbyyrg")}
    monkeypatch.setattr(type(BEFOUR), "deal", lambda *_: deal)
    demo[0].players.automatic = set()
    phone = await open_phone(demo, page, "review", "en-US")
    user = phone.user
    rival = User(user.guild, user.guild.members[1], user.channel_id)
    await user.run("befour start", first=user.member)
    await rival.tap(*await wait_for(lambda: phone.find("join"), 30))
    await user.tap(*await wait_for(lambda: phone.find("begin"), 30))
    await wait_for(lambda: phone.find("open"), 30)
    for number, square in enumerate(MOVES.split()):
        await (user, rival)[number % 2].run("befour place", square=square)
    await rival.run("befour leave")
    ending = await wait_for(lambda: phone.find("review"), 30)
    await user.tap(*ending)
    pages = buttons(phone.panel, "review")
    await expect(pages).to_have_count(4, timeout=PATIENCE)
    await phone.sights.check("opening", phone.panel)
    for place in (1, 2, 3):
        await phone.answer("page", pages.nth(place).dispatch_event("click", {"detail": 1}))
    phone.sights.assert_all_fitted()
