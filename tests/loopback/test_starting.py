"""Start-ups that must fail plainly, or wait."""

import pytest

from tests.rigs.loopback.waiting import until


async def last_words(bot):
    """All that a failed start printed, besides its log."""
    assert await bot.exited() == 1
    (message,) = [line for line in bot.output.splitlines() if not line[:4].isdigit()]
    return message


async def test_a_missing_token_gets_one_clear_message(stage):
    assert "DISCORD_TOKEN is not set" in await last_words(stage.launch(token=""))
    assert not stage.discord.rest.statuses


async def test_a_rejected_token_gets_one_clear_message_that_does_not_repeat_it(stage):
    bot = stage.launch(token="a.revoked.token")
    assert "Discord rejected DISCORD_TOKEN" in await last_words(bot)
    assert "a.revoked.token" not in bot.output
    assert stage.discord.rest.statuses == {401: 1}


async def test_an_unwritable_database_gets_one_clear_message_before_any_login(stage):
    # Nobody can make a file inside a file, whereas root may write anywhere else.
    (stage.folder / "file").touch()
    bot = stage.launch(database=stage.folder / "file" / "fourfold.db")
    assert "FOURFOLD_DATABASE" in await last_words(bot)
    assert not stage.discord.rest.statuses


@pytest.mark.slow
async def test_a_crash_loop_waits_for_its_logins_to_be_renewed(stage):
    discord = stage.discord
    discord.logins_left, discord.logins_reset_after = 50, 3
    requests = []
    discord.rest.watchers.append(requests.append)

    await stage.start()

    asked_at = next(request.at for request in requests if request.route == "get_gateway")
    assert discord.gateway.connected[0].opened_at - asked_at >= 3


@pytest.mark.slow
async def test_a_bot_that_is_waiting_to_log_in_says_so_and_can_be_stopped(stage):
    stage.discord.logins_left = 300
    bot = stage.launch()
    await until(lambda: "Only 300 logins are left" in bot.output)

    assert await bot.stop() == 0
    assert stage.discord.gateway.identifies == 0


@pytest.mark.slow
async def test_the_portals_problems_are_logged_and_stop_nothing(stage):
    stage.discord.application.details = {"interactions_endpoint_url": "https://example.org/hook"}
    bot = await stage.start()
    for fix in ("empty Interactions Endpoint URL", "add the scope bot", "Privacy Policy URL"):
        assert fix in bot.output
