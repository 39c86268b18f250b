import pytest
from playwright.async_api import expect

from tests.browser.conftest import at_both_sizes, buttons

NEXT_TAP = """(played) => {
  const ids = [...document.querySelectorAll("button[data-id]")].map((button) => button.dataset.id);
  if (ids.some((id) => id.startsWith("ff:rematch:"))) return "end";
  if (document.querySelector(".table .text .mention")?.textContent !== "@Ann") return null;
  const opener = document.querySelector(".table [data-id^='ff:open:']")?.dataset.id;
  if (!opener || opener.split(":")[3] === played) return null;
  const here = `ff:play:${opener.split(":").slice(2, 4).join(":")}:`;
  return ids.find((id) => id.startsWith(here)) ?? opener;
}"""
IN_SIGHT = ".table :is(.picture, .text .mention, .button), [data-id^='ff:play:']"
OUT_OF_SIGHT = """(parts) => [...document.querySelectorAll(parts)]
  .filter((part) => {
    const [box, room] = [part, part.closest(".timeline")].map((e) => e.getBoundingClientRect());
    return box.top < room.top - 1 || box.bottom > room.bottom + 1 || box.right > innerWidth;
  })
  .map((part) => part.innerText)"""


@at_both_sizes
@pytest.mark.parametrize("game", ["Color Quartets", "BeFOUR You Know"])
async def test_a_game_is_played_out_with_the_table_and_panel_always_in_sight(page, device, game):
    async def tap(control):
        await (control.tap() if device.get("has_touch") else control.click())

    await tap(page.get_by_role("button", name=game))
    taps, played = ["game"], None
    while (
        custom_id := await (await page.wait_for_function(NEXT_TAP, arg=played)).json_value()
    ) != "end":
        # A long round of moves may run off the top. All else must show.
        assert await page.evaluate(OUT_OF_SIGHT, IN_SIGHT if played else ".table, .panel") == []
        await tap(page.locator(f'[data-id="{custom_id}"]'))
        _, action, _, move, *_ = custom_id.split(":")
        taps.append(action)
        if action == "play":
            played = move
        else:
            await expect(page.locator("[aria-busy]")).to_have_count(0)
    assert taps[:3] == ["game", "open", "play"]
    await expect(buttons(page, "rematch")).to_be_in_viewport()
