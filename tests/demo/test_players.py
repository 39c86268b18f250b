import pytest

from bot.demo import players, shortcuts
from bot.games.registry import GAMES


@pytest.mark.parametrize("game", GAMES)
async def test_simulated_members_fill_a_table_play_it_out_and_accept_a_rematch(
    page, monkeypatch, game
):
    monkeypatch.setattr(players, "QUICK_PAUSE_SECONDS", 0)
    await page.enter(f"/{game} start")
    lobby, _ = await page.control("join")
    await page.do("fill", message=lobby["id"])
    await page.do("automatic", on=True)
    await page.tap("begin")
    ending, _ = await page.control("rematch")
    assert ("Fay" if game == "quartets" else "Dev") in ending["text"]
    await page.do("automatic", on=False)
    await page.tap("rematch")
    assert (await page.control("secret"))[0]["id"] > ending["id"]


async def test_a_member_whom_you_become_stops_playing_by_themselves(page):
    await page.go("Ben")
    assert not page.screen["automatic"]


@pytest.mark.slow
async def test_a_tournament_of_24_is_played_out_in_threads(page, monkeypatch):
    monkeypatch.setattr(players, "QUICK_PAUSE_SECONDS", 0)
    monkeypatch.setattr(shortcuts, "TOURNAMENT_ROUNDS", 1)
    await page.do("automatic", on=True)
    await page.do("tournament")
    await page.until(lambda: sum(c["kind"] == "thread" for c in page.screen["channels"]) == 6)
    await page.until(lambda: "podium" in str([m["files"] for m in page.screen["messages"]]))
