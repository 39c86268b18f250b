"""A league on a phone, from its card to leaving it."""

import pytest
from playwright.async_api import expect

from tests.browser.conftest import buttons, enter
from tests.browser.phone import PHONE, Sights


@pytest.fixture
def device():
    return PHONE


async def test_a_leagues_screens_fit_a_phone(demo, page):
    sights, last = Sights(page, "league"), page.locator("article").last
    demo[0].players.quick = False

    async def check(step, text):
        found = page.locator("article", has_text=text).last
        await found.wait_for()
        await found.scroll_into_view_if_needed()
        await sights.check(step, found)

    await page.get_by_role("button", name="Just look around").click()
    await enter(page, "/tournament league befour 6 28")
    await check("advice", "Twice a day")
    await page.get_by_role("button", name="Fill with simulated members").click()
    await buttons(page, "enter").click()
    await check("joined", "You are in")
    await buttons(page, "summary").click()
    await check("summary", "Look in more than once")
    card = page.locator("article", has=buttons(page, "enter"))
    await expect(card).to_contain_text("Players: 24 of")
    await card.locator(".text").evaluate("(text) => text.scrollIntoView()")
    await sights.check("card", card.locator(".text, button[data-id]"))
    await buttons(page, "startrounds").click()
    await expect(page.locator("#timeline")).to_contain_text("Table 72 ·", timeout=60_000)
    await expect(last).to_contain_text("The league ends by", timeout=60_000)
    await last.scroll_into_view_if_needed()
    await sights.check("playing", last)
    await buttons(page, "mytable").last.click()
    await check("tables", "Games finished")
    await page.locator("article").get_by_text("Next table").last.click()
    await page.locator(".table", has_text="Your time bank").wait_for()
    await sights.check("table", last.locator(".text, .picture, button[data-id]"))
    await enter(page, "/tournament leave")
    await check("leave", "Leave the league?")
    await buttons(page, "leaveleague").first.click()
    await check("line", "scores so far")
    sights.assert_all_fitted()
