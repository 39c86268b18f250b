"""Deals both games with an installed Fourfold, which needs its cogs, fonts and migrations."""

import asyncio
import sys
import tempfile
from pathlib import Path

import bot
from bot.config import Settings
from bot.demo.run import furnish
from bot.demo.simulation import Simulation
from bot.tables.computers import Computers


async def play(database):
    simulation = Simulation(Settings.model_construct(database=database), Computers())
    await simulation.start()
    try:
        channel, (ann, *_) = furnish(simulation.env)
        for game in ("quartets", "befour"):
            await ann.slash(channel, f"{game} start", computers=2)
            assert (await ann.slash(channel, f"{game} begin")).response.attachments
            await ann.slash(channel, f"{game} stop")
        for command in ("standings", "profile", "help"):
            assert (await ann.slash(channel, command)).response.attachments
    finally:
        await simulation.stop()


assert Path(bot.__file__).is_relative_to(sys.prefix)
with tempfile.TemporaryDirectory() as folder:
    asyncio.run(play(Path(folder, "fourfold.db")))
print("The installed bot deals both games")
