from bot.demo.screen import SHOWN_PUBLIC


async def test_a_private_message_is_its_owners_alone_until_dismissed(page):
    await page.do("deal", game="quartets")
    await page.tap("open")
    panel, move = await page.control("play")
    assert panel["private"]
    await page.go("Ben")
    assert page.find_control("play") is None
    assert "problem" in await page.do("tap", message=panel["id"], id=move)
    await page.go("Ann")
    await page.do("remove", message=(await page.control("play"))[0]["id"])
    assert page.find_control("play") is None


async def test_a_tap_on_a_control_that_has_just_gone_reaches_the_bot(page):
    await page.do("deal", game="befour")
    table, opener = await page.control("open")
    await page.enter("/befour place d4")
    await page.text("d4")
    assert await page.do("tap", message=table["id"], id=opener) == {}


async def test_a_dm_is_marked_until_read_and_play_goes_on_once_it_is_deleted(page):
    await page.do("deal", game="quartets")
    await page.until(lambda: page.channel("Fourfold")["pings"] == 1)
    await page.go(channel="dm")
    assert not page.channel("Fourfold")["unread"]
    await page.do("remove", message=page.screen["messages"][0]["id"])
    assert page.screen["messages"] == []
    await page.go()
    await page.tap("open")
    await page.tap("play")
    await page.text("Ann asked")


async def test_only_a_new_message_pings_and_a_silent_one_does_not_notify(demo, page):
    guild = demo[0].guild
    backend, ann, elsewhere = guild.backend, guild.members[0], guild.channels[1].id

    async def marks():
        await page.go()
        channel = page.channel("more-games")
        return channel["unread"], channel["pings"], bool(channel["notification"])

    message = backend.create_message(elsewhere, backend.bot_user.id, "Hello")
    backend.edit_message(elsewhere, message.id, {"content": ann.mention})
    assert await marks() == (True, 0, False)
    backend.create_message(elsewhere, backend.bot_user.id, ann.mention, flags=4096)
    assert await marks() == (True, 1, False)
    backend.create_message(elsewhere, backend.bot_user.id, ann.mention)
    assert await marks() == (True, 2, True)


async def test_an_answer_is_headed_by_its_command_or_the_tapped_message(page):
    await page.enter("/quartets start computers:2 first:Ann")
    assert (await page.control("begin"))[0]["header"] == {
        "author": "Ann",
        "command": "quartets start",
    }
    await page.tap("begin")
    await page.tap("open")
    panel, _ = await page.control("play")
    table = next(message for message in page.screen["messages"] if message["table"])
    assert panel["header"]["reply"] == table["id"]


async def test_each_member_has_a_language_of_their_own(demo, page):
    await page.do("language", locale="de")
    await page.go("Ben")
    assert page.screen["locale"] == "en-US"
    assert demo[0].guild.backend.locales == {demo[0].guild.members[0].id: "de"}


async def test_chat_buries_the_table_and_the_next_move_brings_it_back(page):
    await page.do("deal", game="befour")
    buried, _ = await page.control("open")
    await page.do("chatter")
    await page.enter("/befour place d4")
    await page.until(lambda: (found := page.find_control("open")) and found[0]["id"] > buried["id"])


async def test_an_unknown_action_is_refused_and_the_page_goes_on(page):
    assert "problem" in await page.do("fly")
    assert "problem" in await page.do("remove", message="x")
    await page.enter("Hello")
    assert (await page.text("Hello"))["author"] == "Ann"


async def test_many_private_answers_do_not_push_the_table_out(page):
    await page.do("deal", game="befour")
    for _ in range(SHOWN_PUBLIC):
        await page.enter("/befour place nowhere")
    assert page.find_control("open")
