import pytest

from tests.soak.run import soak

pytestmark = pytest.mark.slow


async def test_a_short_soak_loses_nothing(tmp_path):
    report = await soak(tmp_path, seed=0, games=6, kills=2, tables=6, mean_life=100)
    assert report.faults == []
    assert report.figures["kills"] >= 2
    assert report.figures["games in tournaments"] >= 1
    assert report.figures["weekly nights"] >= 1
    assert report.figures["moves"] > 100
