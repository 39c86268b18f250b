"""The demo in Chromium. Run apart from the other tests: `pytest tests/browser`."""

import shutil

import pytest
from playwright.async_api import async_playwright, expect

from tests.browser.phone import PHONE
from tests.demo.conftest import demo  # noqa: F401

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]

# As long as Playwright's actions wait. Its own five seconds are too few on a busy machine.
expect.set_options(timeout=30_000)

at_both_sizes = pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])


@pytest.fixture
def device():
    return DESKTOP


@pytest.fixture
async def page(demo, device):  # noqa: F811
    """Fails a test whose page raises an error or asks another host for anything."""
    chromium = shutil.which("chromium")
    assert chromium, "These tests need chromium on the PATH."
    url, faults = demo[1], []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        page = await browser.new_page(**device)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda asked: asked.url.startswith(url) or faults.append(asked.url))
        await page.goto(url)
        yield page
        await browser.close()
    assert faults == []


def buttons(page, action):
    return page.locator(f'button[data-id^="ff:{action}:"]')


async def enter(page, text):
    await page.get_by_role("combobox", name="Message or command").fill(text)
    await page.keyboard.press("Enter")
