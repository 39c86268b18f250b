import pytest
from playwright.async_api import expect

from tests.browser.conftest import buttons

NEXT_TAP = """(played) => {
  const ids = [...document.querySelectorAll("button[data-id]")].map((button) => button.dataset.id);
  if (ids.some((id) => id.startsWith("ff:rematch:"))) return "end";
  if (document.querySelector(".table .text .mention")?.textContent !== "@Ann") return null;
  const opener = document.querySelector(".table [data-id^='ff:open:']")?.dataset.id;
  if (!opener || opener.split(":")[3] === played) return null;
  const here = `ff:play:${opener.split(":").slice(2, 4).join(":")}:`;
  return ids.find((id) => id.startsWith(here)) ?? opener;
}"""


@pytest.mark.parametrize("game", ["Color Quartets", "BeFOUR You Know"])
async def test_a_game_against_computers_is_played_out_in_a_wide_window(page, game):
    await page.get_by_role("button", name=game).click()
    taps, played = ["game"], None
    while (
        custom_id := await (await page.wait_for_function(NEXT_TAP, arg=played)).json_value()
    ) != "end":
        await page.locator(f'[data-id="{custom_id}"]').last.click()
        _, action, _, move, *_ = custom_id.split(":")
        taps.append(action)
        if action == "play":
            played = move
        else:
            moves = custom_id.replace("open", "play").split(":")[:4]
            await page.locator(f'[data-id^="{":".join(moves)}:"]').first.wait_for()
            await expect(page.locator("[aria-busy]")).to_have_count(0)
    assert taps[:3] == ["game", "open", "play"]
    await expect(buttons(page, "rematch")).to_be_in_viewport()
