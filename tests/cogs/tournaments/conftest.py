import pytest

from tests.cogs.tournaments.calendars import Calendar


@pytest.fixture
async def calendar(club):
    return await Calendar(club).open()
