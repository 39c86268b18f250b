import aiohttp
import pytest


async def test_the_page_may_load_nothing_from_elsewhere(http):
    response = await http.get("/")
    assert "simulation" in await response.text()
    assert response.headers["Content-Security-Policy"].startswith("default-src 'self'")


@pytest.mark.parametrize("header", [{"Host": "other.test"}, {"Origin": "http://other.test"}])
async def test_another_sites_page_is_refused(http, header):
    assert (await http.get("/", headers=header)).status == 403
    with pytest.raises(aiohttp.WSServerHandshakeError):
        await http.ws_connect("/socket", headers=header)


@pytest.mark.parametrize("path", ["/files/1", "/emoji/1", "/banners/chess"])
async def test_what_is_not_there_is_not_found(http, path):
    assert (await http.get(path)).status == 404
