"""Runs the bot in the simulated server, and serves its page."""

import asyncio
import tempfile
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from aiohttp import web

from bot.config import Settings
from bot.demo.simulation import Simulation
from bot.demo.website import HOST, Website
from bot.demo.world import World
from bot.runtime.tasks import stop_signal
from bot.tables.computers import Computers


class CannotListenError(Exception):
    pass


def run_demo(port: int, *, browser: bool) -> None:
    with tempfile.TemporaryDirectory(prefix="fourfold-demo-") as folder:
        # Built without the environment, so that a host's own settings cannot reach the demo.
        settings = Settings.model_construct(database=Path(folder, "demo.db"))
        asyncio.run(_run(settings, port, browser=browser))


async def _run(settings: Settings, port: int, *, browser: bool) -> None:
    stopping = stop_signal()
    async with serving(settings, port) as (_, url):
        print(f"Play at {url}\nPress Ctrl-C to stop. Nothing is kept.", flush=True)
        if browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        await stopping.wait()


@asynccontextmanager
async def serving(settings: Settings, port: int = 0) -> AsyncIterator[tuple[World, str]]:
    async with AsyncExitStack() as stack:
        computers = Computers()
        stack.callback(computers.close)
        simulation = Simulation(settings, computers, live=True)
        await simulation.start()
        stack.push_async_callback(simulation.stop)
        world = World(simulation)
        world.tasks.spawn(world.keep_current())
        stack.push_async_callback(world.players.tasks.finish, 0)
        stack.push_async_callback(world.tasks.finish, 0)
        stack.push_async_callback(world.skipping.tasks.finish, 0)
        yield world, await stack.enter_async_context(listening(world, port))


@asynccontextmanager
async def listening(world: World, port: int) -> AsyncIterator[str]:
    runner = web.AppRunner(Website(world).app, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, HOST, port).start()
        except OSError as error:
            raise CannotListenError(f"Cannot use port {port} ({error}). Try another.") from None
        yield f"http://{HOST}:{runner.addresses[0][1]}/"
    finally:
        await runner.cleanup()
