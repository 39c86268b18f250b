from playwright.async_api import expect

from bot.demo.user import wait_for
from tests.browser.conftest import at_both_sizes, buttons, enter
from tests.browser.phone import photograph

RENDER = """async (text) => {
  const { markdown } = await import("/page/markdown.js");
  const holder = document.createElement("div");
  holder.append(...markdown(text));
  return holder.innerHTML;
}"""
MARKDOWN = {
    r"**Ann\*\_** *a* __b__ ~~c~~ `*d*`": (
        "<p><strong>Ann*_</strong> <em>a</em> <u>b</u> <s>c</s> <code>*d*</code></p>"
    ),
    "> a\n> b\nc\n-# d": '<blockquote><p>a</p><p>b</p></blockquote><p>c</p><p class="small">d</p>',
    "3. a\n4. b\n- c": '<ol start="3"><li>a</li><li>b</li></ol><ul><li>c</li></ul>',
    r"\> \<@1\> \[a\]\(b\) snake_case_name": "<p>&gt; &lt;@1&gt; [a](b) snake_case_name</p>",
    "<b>a</b> [b](javascript:c)": "<p>&lt;b&gt;a&lt;/b&gt; [b](javascript:c)</p>",
}


async def test_markdown_is_drawn_as_in_discord_and_chat_stays_text(page):
    await page.get_by_role("button", name="Just look around").click()
    assert {text: await page.evaluate(RENDER, text) for text in MARKDOWN} == MARKDOWN
    await enter(page, "<img src=x> hello")
    await expect(page.locator("article .text")).to_have_text("<img src=x> hello")


async def test_a_move_is_picked_by_keyboard_alone(page):
    await page.get_by_role("button", name="Color Quartets").press("Enter")
    await buttons(page, "open").first.wait_for()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    # At once, so that the one suggestion cannot be left over from a shorter line.
    await page.keyboard.press("/")
    await page.keyboard.insert_text("quartets as")
    await expect(page.locator("#suggestions li")).to_have_count(1)
    for title in ("Commands", "player", "color"):
        await expect(page.locator("#suggestions-title")).to_contain_text(title)
        await page.keyboard.press("Enter")
    await page.keyboard.press("Enter")
    await expect(page.locator(".table")).to_contain_text("Ann asked")
    await expect(page.locator("#spoken")).not_to_be_empty()


async def test_the_clock_counts_down_and_a_reload_keeps_who_and_where_you_are(page):
    await page.get_by_role("button", name="Just look around").click()
    await page.get_by_role("link", name="more-games").click()
    await expect(page.locator("#title")).to_have_text("#more-games")
    await page.get_by_label("You are").select_option("Cleo")
    await page.get_by_placeholder("chat as Cleo").wait_for()
    await enter(page, "/befour start computers:1 first:Cleo")
    await buttons(page, "begin").click()
    await page.reload()
    await expect(page.get_by_label("You are")).to_have_value("Cleo")
    await expect(page.locator("#title")).to_have_text("#more-games")
    clock = page.locator(".table .text time")
    await expect(clock).to_contain_text("seconds")
    await expect(clock).not_to_have_text(await clock.inner_text())


@at_both_sizes
async def test_a_dm_leads_back_to_its_table_and_can_be_deleted(page, device):
    await page.get_by_role("button", name="Color Quartets").click()
    if device.get("has_touch"):
        await page.locator("#menu").click()
    await page.get_by_role("link", name="Fourfold, unread, mentions: 1").click()
    await page.locator("article a.button").click()
    await expect(page.locator("#title")).to_have_text("#games")
    await page.go_back()
    await expect(page.locator("#title")).to_have_text("@Fourfold")
    for answer in ("Cancel", "Delete"):
        await page.locator("article").get_by_role("button", name="Delete").click()
        await page.get_by_role("dialog").get_by_role("button", name=answer).click()
    await expect(page.locator("article")).to_have_count(0)


async def test_a_ping_elsewhere_is_a_notification_that_leads_to_it(demo, page):
    guild = demo[0].guild
    await page.get_by_role("button", name="Just look around").click()
    await expect(page.locator("#title")).to_have_text("#games")
    guild.env.app(guild.members[1]).chat(guild.channels[1].id, f"{guild.members[0].mention} hi")
    await page.get_by_role("link", name="#more-games @Ann hi").click()
    await expect(page.locator("article.highlighted .text")).to_have_text("@Ann hi")


async def test_menus_of_members_roles_and_channels_send_what_was_picked(demo, page):
    guild, picked = demo[0].guild, []
    kinds = {"users": (5, "Cleo"), "roles": (6, "Players"), "channels": (8, "game-night")}
    rows = [
        {"type": 1, "components": [{"type": kind, "custom_id": name, "placeholder": name}]}
        for name, (kind, _) in kinds.items()
    ]
    guild.backend.create_message(guild.channels[0].id, guild.backend.bot_user.id, components=rows)
    guild.backend.subscribers.append(lambda _, payload: picked.append(payload.get("data")))
    await page.get_by_role("button", name="Just look around").click()
    for name, (_, label) in kinds.items():
        await page.get_by_role("combobox", name=name).select_option(label=label)
        data = await wait_for(
            lambda n=name: next((d for d in picked if d and n in d["resolved"]), 0), 30
        )
        assert label in data["resolved"][name][data["values"][0]].values()


@at_both_sizes
async def test_the_pages_times_follow_a_skip(page, device):
    await page.get_by_role("button", name="Just look around").click()
    await enter(page, "/tournament create game:befour rounds:1 start:4d")
    countdown, sent = page.locator('time[data-style="R"]'), page.locator('time[data-style="sent"]')
    await expect(countdown.first).to_have_text("in 4 days")
    if device.get("has_touch"):
        await page.locator("#menu").click()
    await photograph(page, f"skip-controls-{device['viewport']['width']}")
    await page.get_by_role("button", name="1 day").click()
    await expect(countdown.first).to_have_text("in 3 days", timeout=30_000)
    await expect(page.get_by_role("button", name="Stop skipping")).to_be_hidden(timeout=30_000)
    await expect(sent.first).to_contain_text("/")
