"""How a member hears of a scheduled tournament, on a phone."""

import pytest
from playwright.async_api import expect

from tests.browser.conftest import buttons, enter
from tests.browser.phone import PHONE


@pytest.fixture
def device():
    return PHONE


async def test_a_night_pings_the_role_and_is_an_event_until_it_is_off(page):
    await page.get_by_role("button", name="Just look around").click()
    await enter(page, "/settings")
    for action in ("serversettings", "threads"):
        await page.locator(f"[data-id='ff:{action}']").click()
    await page.get_by_role("combobox", name="A role").select_option(label="Players")
    await page.get_by_role("button", name="Ping no role").wait_for()
    await enter(page, "/tournament create game:befour rounds:1 start:3h name:Cup")
    await expect(page.locator("article.highlighted", has_text="📣")).to_contain_text("@Players")
    event = page.locator(".event", has_text="Cup · BeFOUR You Know")
    for link, title in ((page.get_by_role("link", name="more"), "#more-games"), (event, "#games")):
        await page.locator("#menu").click()
        await link.click()
        await expect(page.locator("#title")).to_have_text(title)
    await page.locator("#menu").click()
    await page.get_by_role("button", name="1 day").click()
    await expect(buttons(page, "enter")).to_have_count(0)
    await expect(event).to_have_count(0)
