"""A manager's settings are each on one phone screen."""

import pytest

from tests.browser.test_fit import LONGEST_LANGUAGES, device, open_phone  # noqa: F401


@pytest.mark.parametrize("locale", ["en-US", *LONGEST_LANGUAGES])
async def test_a_managers_settings_fit(demo, page, locale):
    phone = await open_phone(demo, page, "settings", locale)
    await phone.answer("zone", phone.user.run("settings", timezone="Europe/Berlin"))
    for action in ("settings", "serversettings", "dailypost", "serversettings", "settings"):
        await phone.tap(action, page.locator(f"button[data-id='ff:{action}']"))
    phone.sights.assert_all_fitted()
