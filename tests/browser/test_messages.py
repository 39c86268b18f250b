"""How the page draws messages, and leads the eye and the keyboard to them."""

import discord
import pytest
from playwright.async_api import expect

from bot.games.presentations import PRESENTATIONS
from bot.text.language import language
from tests.browser.conftest import at_both_sizes, buttons
from tests.browser.phone import PHONE, hidden, photograph

on_a_phone = pytest.mark.parametrize("device", [PHONE], ids=["phone"])


async def post(world, page, text="", **parts):
    backend = world.guild.backend
    await page.get_by_role("button", name="Just look around").click()
    backend.create_message(world.guild.channels[0].id, backend.bot_user.id, text, **parts)


@at_both_sizes
async def test_a_panel_comes_below_its_table_and_shrinks_nothing(page):
    await page.get_by_role("button", name="BeFOUR You Know").click()
    picture = page.locator(".table .picture")
    alone = await picture.bounding_box()
    await buttons(page, "open").first.click()
    await expect(page.locator(".table ~ .private")).to_contain_text("Only you can see this")
    assert (await picture.bounding_box())["height"] == alone["height"]
    rows = [await row.bounding_box() for row in await page.locator(".private .row").all()]
    assert len({row["y"] for row in rows}) == len(rows) > 1


@on_a_phone
async def test_an_embed_has_its_text_a_small_thumbnail_and_a_wide_image(demo, page):
    guild, banner = demo[0].guild, PRESENTATIONS["befour"].draw_banner(language()).data
    files = [
        demo[0].uploads.store_attachment(number, guild.channels[0].id, name, banner, name)
        for number, name in enumerate(("small.png", "wide.png"))
    ]
    embed = discord.Embed(description="**Your** turn", color=0xFF0000)
    embed.set_thumbnail(url="attachment://small.png").set_image(url="attachment://wide.png")
    await post(demo[0], page, embeds=[embed.to_dict()], attachments=files)
    await expect(page.locator(".embed strong")).to_have_text("Your")
    await photograph(page, "embed")
    pictures = await page.locator(".picture").all()
    assert [(await picture.bounding_box())["width"] for picture in pictures] == [80, 282]


async def test_a_tap_on_a_command_in_a_message_fills_the_typing_box(demo, page):
    await post(demo[0], page, "Try </quartets start:123>.")
    await page.locator("article").get_by_role("link", name="/quartets start").click()
    await expect(page.locator("#line")).to_have_value("/quartets start ")
    await expect(page.locator("#line")).to_be_focused()


async def test_by_keyboard_a_square_is_one_tab_from_its_column(page):
    await page.get_by_role("button", name="BeFOUR You Know").click()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await buttons(page, "open").first.press("Enter")
    await expect(page.locator(".private")).to_be_focused()
    await page.keyboard.press("Tab")
    await expect(buttons(page, "play").first).to_be_focused()


async def test_a_change_of_member_leaves_no_secret_in_the_spoken_text(page):
    await page.get_by_role("button", name="BeFOUR You Know").click()
    await buttons(page, "secret").click()
    await expect(page.locator("#spoken")).to_contain_text("secret color")
    await page.get_by_label("You are").select_option("Ben")
    await expect(page.locator("#spoken")).to_be_empty()


async def test_a_table_that_opens_below_the_screen_has_a_sign_that_leads_to_it(demo, page):
    guild = demo[0].guild
    await post(demo[0], page, "line\n" * 80)
    await page.locator("article").hover()
    await page.mouse.wheel(0, -5000)
    await expect(page.locator("#beginning")).to_be_in_viewport()
    guild.env.app(guild.members[1]).command(guild.channels[0].id, "befour start")
    await page.get_by_role("button", name="New messages below").click()
    await expect(buttons(page, "join")).to_be_in_viewport()
    await expect(page.locator("#below")).to_be_hidden()


@on_a_phone
async def test_the_end_stays_in_sight_while_a_countdown_takes_a_line_more(demo, page):
    await post(demo[0], page, "line\n" * 80 + "end")
    lines = page.locator("article .text p")
    await expect(lines.last).to_be_in_viewport()
    # Just after each frame, so that the page has not yet followed when anyone else looks.
    await lines.nth(-2).evaluate("""function grow(line) {
      line.append("\\n.");
      requestAnimationFrame(() => setTimeout(() => grow(line)));
    }""")
    assert [await hidden(lines.last) for _ in range(20)] == [0] * 20


@on_a_phone
async def test_what_is_scrolled_away_is_measured_as_out_of_sight(demo, page):
    await post(demo[0], page, "line\n" * 80)
    await expect(page.locator("article")).to_be_visible()
    assert await hidden(page.locator("article")) > 1000


@on_a_phone
async def test_the_name_of_a_thread_is_shown_whole(page):
    await page.get_by_role("button", name="A tournament of 24").click()
    await page.locator("#menu").click()
    await page.locator("#channels .thread").first.click()
    await expect(page.locator("#title")).not_to_contain_text("#")
    await page.locator("#menu").click()
    await photograph(page, "threads")
    cut = "(all) => all.some((e) => e.scrollWidth > e.clientWidth || e.scrollHeight > 56)"
    assert not await page.locator("#channels .thread .name, #title").evaluate_all(cut)
