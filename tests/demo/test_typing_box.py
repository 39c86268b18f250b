import pytest


async def test_a_command_typed_in_one_go_makes_its_move(page):
    await page.enter("/befour start computers:1 first:@ann")
    await page.control("begin")
    await page.enter("/befour begin")
    await page.control("open")
    assert await page.enter("/befour place d4") == {"draft": None}
    assert (await page.text("d4"))["app"]


async def test_a_command_is_picked_from_suggestions_with_nothing_typed(page):
    await page.do("deal", game="quartets")
    line = (await page.suggest("/ask"))["/quartets ask"]
    assert line == (await page.enter("/quartets ask"))["draft"] == "/quartets ask player:"
    players = await page.suggest(line)
    assert len(players) == 2
    line = list(players.values())[-1]
    assert line.endswith(" color:")
    line = next(iter((await page.suggest(line)).values()))
    assert (await page.do("suggest", text=line))["ready"]
    await page.enter(line)
    await page.text("Ann asked Dot")


async def test_options_and_their_choices_are_suggested(page):
    assert {"computers", "level", "first"} <= set(await page.suggest("/quartets start "))
    assert await page.suggest("/quartets start comp") == {"computers": "/quartets start computers:"}
    assert list(await page.suggest("/quartets start computers:2 fi")) == ["first"]
    assert await page.suggest("/befour start first:cl") == {"Cleo": "/befour start first:Cleo "}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("/chess", "No such command"),
        ("/quartets start computers:many", "whole number"),
        ("/quartets start computers:9", "≤ 5"),
        ("/quartets start first:Nobody", "pick one of: Ann, Ben"),
        ("x" * 2001, "2000 characters"),
    ],
    ids=range(5),
)
async def test_a_line_that_cannot_be_sent_names_the_cause_and_posts_nothing(page, text, cause):
    assert cause in (await page.enter(text))["problem"]
    assert page.screen["messages"] == []
