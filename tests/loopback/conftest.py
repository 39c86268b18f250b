import pytest
import pytest_asyncio

from tests.rigs.loopback.stage import Stage


@pytest.fixture
async def stage(tmp_path):
    """No bot is running yet."""
    async with Stage.set_up(tmp_path, skippable=True) as stage:
        yield stage
        assert stage.complaints() == []


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def _running(tmp_path_factory):
    async with Stage.set_up(tmp_path_factory.mktemp("bot"), skippable=True) as stage:
        await stage.start()
        yield stage


@pytest_asyncio.fixture(loop_scope="module")
async def live(_running):
    """One bot for a whole module, whose tests must run in the module's loop."""
    yield _running
    _running.discord.mend()
    assert _running.complaints() == []
