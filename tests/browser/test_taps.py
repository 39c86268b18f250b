import asyncio

from playwright.async_api import expect

from bot.demo.user import User, wait_for
from tests.browser.conftest import at_both_sizes, buttons

NOTE_PRESSES = """() => {
  window.pressed = [];
  addEventListener("pointerdown", ({ target }) => {
    const id = target.closest("button[data-id]")?.dataset.id;
    if (id) pressed.push(id);
  });
}"""
AIM = """() => {
  const opener = document.querySelector(".table [data-id^='ff:open:']");
  // The refusals pile up below the table.
  opener?.scrollIntoView({ block: "center" });
  const box = opener?.getBoundingClientRect();
  return [pressed, box && [box.x + box.width / 2, box.y + box.height / 2]];
}"""


def taps_received(world):
    """Fills with the ids of Ann's taps, as the bot is told of them."""
    taps = []

    def note(event, payload):
        if event == "INTERACTION_CREATE" and payload["member"]["user"]["username"] == "Ann":
            taps.append(payload["data"].get("custom_id"))

    world.guild.backend.subscribers.append(note)
    return taps


async def test_200_quick_taps_on_a_table_that_keeps_changing_lose_none(demo, page):
    await page.get_by_role("button", name="Just look around").click()
    await page.evaluate(NOTE_PRESSES)
    taps = taps_received(demo[0])
    async with asyncio.timeout(300):
        while True:
            pressed, aim = await page.evaluate(AIM)
            if len(pressed) >= 200 and len(set(pressed)) > 20:
                break
            if aim:
                for _ in range(5):
                    await page.mouse.click(*aim, delay=20)
            else:
                await watch_a_game(demo[0], page)
    await wait_for(lambda: len(taps) >= len(pressed), 30)
    assert taps == pressed


@at_both_sizes
async def test_a_button_that_goes_while_it_is_held_is_still_tapped(demo, page):
    guild = demo[0].guild
    await page.get_by_role("button", name="BeFOUR You Know").click()
    await buttons(page, "open").first.hover()
    held = await buttons(page, "open").first.get_attribute("data-id")
    await page.mouse.down()
    guild.env.app(guild.members[0]).command(guild.channels[0].id, "befour place", square="d4")
    await wait_for(lambda: held not in str(guild.backend.messages[guild.channels[0].id]), 30)
    await asyncio.sleep(0.3)
    taps = taps_received(demo[0])
    await page.mouse.up()
    assert await wait_for(lambda: taps, 30) == [held]
    await expect(page.locator(f'[data-id="{held}"]')).to_have_count(0)


async def watch_a_game(world, page):
    guild = world.guild
    ben, *others = (User(guild, member, guild.channels[0].id) for member in guild.members[1:7])
    await ben.run("quartets start")
    for user in others:
        await user.run("quartets join")
    await ben.run("quartets begin")
    await buttons(page, "open").first.wait_for()
