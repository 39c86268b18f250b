"""Serves the demo's page, and keeps it current."""

import asyncio
import tempfile
import threading
import time
import webbrowser
from contextlib import AsyncExitStack
from pathlib import Path

import discord
import simcord
from simcord.preview import Preview

from bot.config import Settings
from bot.demo.simulation import Simulation
from bot.tables.thinker import Thinker
from bot.tasks import stop_signal

PEOPLE = ("Ann", "Ben", "Cleo", "Dev", "Eli", "Fay")
FRAME_SECONDS = 0.1
WELCOME = (
    "Welcome to the Fourfold demo! Type one of these below, pick it, and press the arrow:\n"
    "`/help` teaches a game, and has a **Practice** button.\n"
    "`/quartets start` or `/befour start` opens a table. Add computers, or switch "
    "**Viewing as** at the top to join as someone else."
)


class CannotListenError(Exception):
    pass


def run_demo(port: int, *, browser: bool) -> None:
    with tempfile.TemporaryDirectory(prefix="fourfold-demo-") as folder:
        asyncio.run(_serve(Path(folder, "demo.db"), port, browser=browser))


async def _serve(database: Path, port: int, *, browser: bool) -> None:
    stopping = stop_signal()
    async with AsyncExitStack() as stack:
        thinker = Thinker()
        stack.callback(thinker.close)
        # Built without the environment, so that a host's own settings cannot reach the demo.
        simulation = Simulation(Settings.model_construct(database=database), thinker)
        simulation.env.backend.advance_clock(time.time() - simulation.env.now().timestamp())
        await simulation.start()
        stack.push_async_callback(simulation.stop)
        channel, people = furnish(simulation.env)
        await simulation.env.settle()
        page = simulation.page(channel, people, port)
        try:
            await stack.enter_async_context(page)
        except (OSError, simcord.SetupError) as error:
            raise CannotListenError(f"Cannot use port {port} ({error}). Try another.") from None
        print(f"Play at {page.url}\nPress Ctrl-C to stop. Nothing is kept.", flush=True)
        if browser:
            threading.Thread(target=webbrowser.open, args=(page.url,), daemon=True).start()
        ended = asyncio.create_task(page.wait_closed())
        ended.add_done_callback(lambda _: stopping.set())
        await keep_current(simulation, page, stopping)


def furnish(env: simcord.Env) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    env.backend.edit_bot_profile("Fourfold")
    guild = env.create_guild("Game Night")
    channel = guild.create_text_channel("games")
    manager = guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
    moderator = guild.create_role("Mod", permissions=discord.Permissions(manage_messages=True))
    roles = {PEOPLE[0]: [manager, moderator]}
    people = [guild.add_member(env.create_user(n), roles=roles.get(n, [])) for n in PEOPLE]
    env.backend.create_message(channel.id, env.backend.bot_user.id, WELCOME)
    return channel, people


async def keep_current(simulation: Simulation, page: Preview, stopping: asyncio.Event) -> None:
    published = None
    while not stopping.is_set():
        simulation.pass_time(FRAME_SECONDS)
        simulation.mirror_dms(page.channel.id)
        # Only on a change, since publishing makes the page refuse a click already on its way.
        look = simulation.look(page.channel.id)
        if look != published and simulation.republish(page):
            published = look
        await asyncio.sleep(FRAME_SECONDS)
