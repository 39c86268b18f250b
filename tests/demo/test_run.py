import asyncio
import os
import re
import sys

import aiohttp
import pytest
from yarl import URL

from bot.demo.run import CannotListenError, listening


async def test_the_demo_serves_its_page_on_loopback_and_keeps_nothing(tmp_path):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "demo", "--no-browser"),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
        env=os.environ | {"FOURFOLD_DATABASE": str(tmp_path / "real.db"), "TMPDIR": str(tmp_path)},
    )
    try:
        url = re.search(r"http://127\.0\.0\.1:\d+/", (await process.stdout.readline()).decode())[0]
        async with aiohttp.ClientSession() as http:
            assert "Fourfold" in await (await http.get(url)).text()
    finally:
        process.terminate()
        _, errors = await process.communicate()
    assert (process.returncode, errors.decode(), os.listdir(tmp_path)) == (0, "", [])


async def test_a_port_in_use_is_named(demo):
    world, url = demo
    with pytest.raises(CannotListenError, match=str(URL(url).port)):
        async with listening(world, URL(url).port):
            pass
