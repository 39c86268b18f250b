"""`fourfold` in a terminal, with no token."""

import stat

import pytest

from bot.messages.places import invite_link
from tests.rigs.loopback.waiting import until

pytestmark = pytest.mark.slow


async def paste(bot, text):
    await bot.terminal.type(f"{text}\r", after="Token: ")


async def test_a_token_is_asked_for_until_it_works_and_is_saved_and_never_shown(stage):
    discord, env = stage.discord, stage.folder / ".env"
    env.write_text("FOURFOLD_CONTACT=ann@example.org")
    bot = stage.launch(token="", terminal=True)

    await paste(bot, discord.application.id)
    await until(lambda: "not a bot's token" in bot.output)
    assert not discord.rest.statuses
    await paste(bot, "a.revoked.token")
    await until(lambda: "Discord rejected that token" in bot.output)
    assert "revoked" not in env.read_text() + bot.output
    await paste(bot, f' "Bot {discord.token}" ')
    await bot.connected()

    told = bot.output.partition("The bot is starting")[0]
    for part in (invite_link(discord.application.id), "add the scope bot", "Privacy Policy URL"):
        assert part in told
    assert env.read_text() == f"FOURFOLD_CONTACT=ann@example.org\nDISCORD_TOKEN={discord.token}\n"
    assert stat.S_IMODE(env.stat().st_mode) == 0o600
    assert bot.terminal.echoes
    assert await bot.stop() == 0
    assert "Token: " not in (await stage.start(token="", terminal=True)).output

    await stage.bot.stop()
    env.unlink()
    bot = stage.launch(token="", terminal=True)
    await paste(bot, discord.add_application().token)
    await until(lambda: "the database belongs to" in bot.output)
    await bot.terminal.type("\x03", after="Token: ")
    assert await bot.exited() == 1
    assert (env.exists(), bot.terminal.echoes) == (False, True)


async def test_the_bot_runs_with_a_token_that_cannot_be_saved_and_says_so(stage):
    (stage.folder / ".env").mkdir()
    bot = stage.launch(token="", terminal=True)
    await paste(bot, stage.discord.token)
    await bot.connected()
    assert "you will be asked again" in bot.output
