"""The server's pace and season."""

from tests.rigs.club import answer, controls, refusal


async def test_only_a_manager_starts_a_season_and_a_double_tap_starts_one(club):
    assert not controls(answer(await club.ann.types("settings")), "season")
    settings = answer(await club.manager.types("settings"))
    confirm = club.left_behind(answer(await club.manager.presses("season", settings)))
    assert "Manage Server" in refusal(await club.ann.presses("newseason", confirm))
    for _ in range(2):
        assert "season 2" in refusal(await club.manager.presses("newseason", confirm))
    assert sum("eason 2" in post.content for post in club.posts()) == 1


async def test_a_manager_sets_the_default_pace(club):
    settings = answer(await club.manager.types("settings"))
    await club.manager.actor.select(settings, ["slow"], custom_id="ff:pace")
    await club.ann.types("befour start")
    assert (await club.stored())[0].pace == "slow"
