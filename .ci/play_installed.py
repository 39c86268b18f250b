"""Plays with an installed Fourfold, which needs its cogs, fonts, catalogs and other data files."""

import asyncio
import sys
import tempfile
from pathlib import Path

import aiohttp

import bot
from bot.config import Settings
from bot.demo.run import serving
from bot.demo.shortcuts import deal
from bot.demo.user import User, wait_for
from bot.games.registry import GAMES
from bot.text.language import language, tags


async def play(database):
    async with (
        serving(Settings.model_construct(database=database)) as (world, url),
        aiohttp.ClientSession(url, raise_for_status=True) as http,
    ):
        for path in ("/", "/page/main.js", "/page/base.css", "/font"):
            await http.get(path)
        ann = world.guild.members[0]
        for game, channel in zip(GAMES, world.guild.channels, strict=False):
            user = User(world.guild, ann, channel.id)
            await deal(user, game)
            assert user.messages()[-1].attachments
        for command in ("standings", "profile", "help"):
            await shows_a_picture(user, command)


async def shows_a_picture(user, command):
    before = user.guild.backend.snowflake()
    await user.run(command)
    await wait_for(lambda: any(m.attachments for m in user.messages() if m.id > before), 30)


def data_files(package):
    files = (path for path in package.rglob("*.*") if "__pycache__" not in path.parts)
    return {path.relative_to(package) for path in files if path.suffix != ".py"}


assert Path(bot.__file__).is_relative_to(sys.prefix)
source = Path(__file__).parents[1] / "bot"
assert data_files(Path(bot.__file__).parent) == data_files(source)
spoken = {language(tag)("language-name") for tag in tags()}
assert len(spoken) == len(list(source.rglob("*.ftl")))
with tempfile.TemporaryDirectory() as folder:
    asyncio.run(play(Path(folder, "fourfold.db")))
print(f"The installed bot deals both games, and has {len(spoken)} catalogs")
