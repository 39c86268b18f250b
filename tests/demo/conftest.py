import aiohttp
import pytest

from bot.config import Settings
from bot.demo.run import serving
from tests.demo.page import Page


@pytest.fixture
async def demo(tmp_path):
    settings = Settings.model_construct(database=tmp_path / "demo.db", computer_pause=0)
    async with serving(settings) as (world, url):
        world.players.quick = True
        yield world, url


@pytest.fixture
async def http(demo):
    async with aiohttp.ClientSession(demo[1]) as session:
        yield session


@pytest.fixture
async def page(http):
    async with http.ws_connect("/socket") as socket:
        page = Page(socket)
        await page.go()
        yield page
