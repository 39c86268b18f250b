"""Setting the server's time zone."""

from bot.store import servers
from tests.rigs.club import answer, controls, refusal


async def stored(club):
    zone = (await servers.settings(club.database, club.guild.id)).time_zone
    return zone and zone.key


async def test_a_manager_sets_the_time_zone_by_taps_and_sees_the_time_there(club):
    assert not controls(answer(await club.ann.types("settings")), "timezone")
    settings = answer(await club.manager.types("settings"))
    screen = answer(await club.manager.presses("timezone", settings))
    assert "no time zone yet" in screen.content
    assert "Manage Server" in refusal(await club.ann.picks("Asia/Tokyo", club.left_behind(screen)))
    assert "**Tokyo**, where it is now" in refusal(await club.manager.picks("Asia/Tokyo", screen))
    assert "**Tokyo**" in refusal(await club.ann.types("settings"))


async def test_a_typed_zone_is_set_only_if_it_has_one_meaning(club):
    assert "Manage Server" in refusal(await club.ann.types("settings", timezone="Berlin"))
    assert "no time zone for" in refusal(await club.manager.types("settings", timezone="Narnia"))
    question = answer(await club.manager.types("settings", timezone="ist"))
    assert await stored(club) is None
    await club.manager.picks("Europe/Dublin", question)
    assert await stored(club) == "Europe/Dublin"
    offered = await club.manager.is_offered("settings", "timezone", "buenos")
    await club.manager.types("settings", timezone=offered[0]["value"])
    assert await stored(club) == "America/Argentina/Buenos_Aires"
