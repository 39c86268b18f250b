"""A newcomer's way from the first screen to a game, on a phone."""

import pytest
from playwright.async_api import expect

from tests.browser.conftest import buttons, enter
from tests.browser.phone import PHONE, Sights, photograph


@pytest.fixture
def device():
    return PHONE


async def test_play_leads_from_the_first_screen_to_a_game(page):
    sights = Sights(page, "play")
    await photograph(page, "play-000-welcome")
    await page.get_by_role("button", name="/play finds you a table").click()
    await buttons(page, "meanwhile").wait_for()
    await sights.check("waiting", page.locator("article").last)
    await expect(page.locator("article").last).to_contain_text("enough players", timeout=30_000)
    await sights.check("ping", page.locator("article").last)
    await enter(page, "/play")
    await buttons(page, "unplay").wait_for()
    await sights.check("seated", page.locator("article").last)
    await enter(page, "/help")
    await buttons(page, "findtable").wait_for()
    lead = page.get_by_text("New here?", exact=True)
    await sights.check("help", lead.or_(page.locator("[data-id='ff:privacy']")))
    await buttons(page, "begin").click()
    await buttons(page, "secret").wait_for()
    sights.assert_all_fitted()
