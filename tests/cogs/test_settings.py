"""The server's pace and season."""

from tests.cogs.test_tournament import Night
from tests.rigs.club import answer, controls, refusal


async def test_only_a_manager_starts_a_season_and_a_double_tap_starts_one(club):
    assert not controls(answer(await club.ann.types("settings")), "serversettings")
    own = club.left_behind(answer(await club.manager.types("settings")))
    assert "Manage Server" in refusal(await club.ann.presses("serversettings", own))
    settings = await club.manager.opens_server_settings()
    confirm = club.left_behind(answer(await club.manager.presses("season", settings)))
    assert "Manage Server" in refusal(await club.ann.presses("newseason", confirm))
    for _ in range(2):
        assert "season 2" in refusal(await club.manager.presses("newseason", confirm))
    assert sum("eason 2" in post.content for post in club.posts()) == 1


async def test_a_manager_sets_the_default_pace(club):
    settings = await club.manager.opens_server_settings()
    await club.manager.actor.select(settings, ["slow"], custom_id="ff:pace")
    await club.ann.types("befour start")
    assert (await club.stored())[0].pace == "slow"


async def test_default_house_rules_hold_unless_the_host_says_otherwise(club):
    settings = await club.manager.opens_server_settings()
    screen = club.left_behind(answer(await club.manager.presses("defaultrules", settings)))
    assert "Manage Server" in refusal(await club.ann.taps("Use the tiebreak", screen))
    await club.manager.taps("Use the tiebreak", screen)
    await club.restart()
    await club.ann.types("befour start")
    assert "House rule: tiebreak" in club.table().content
    await club.ben.types("befour start", club.thread(), tiebreak=False)
    await club.cleo.types("quartets start", club.thread())
    assert [(await club.stored(n))[0].house_rules for n in (1, 2, 3)] == [
        {"tiebreak"},
        set(),
        set(),
    ]
    assert "the tiebreak is **on**" in answer(await club.dev.types("settings")).content


async def test_a_tournaments_tables_have_the_default_house_rules(club):
    settings = await club.manager.opens_server_settings()
    screen = answer(await club.manager.presses("defaultrules", settings))
    await club.manager.taps("Use the open log", screen)
    await Night(club).begin("quartets", players=3)
    assert (await club.stored())[0].house_rules == {"open_log"}
