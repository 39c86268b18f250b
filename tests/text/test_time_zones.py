"""Time zones as people name them."""

import pytest

from bot.text import time_zones
from bot.text.language import language, tags

NOW = 1_799_000_000  # In January 2027.


def found(typed, tag="en-US"):
    zones, whole = time_zones.find(typed, language(tag).locale, NOW)
    return [zone.key for zone in zones], whole


@pytest.mark.parametrize(
    ("typed", "tag", "key"),
    [
        ("  new  YORK ", "en-US", "America/New_York"),
        ("europe/berlin", "en-US", "Europe/Berlin"),
        ("Germany", "en-US", "Europe/Berlin"),
        ("San Francisco", "en-US", "America/Los_Angeles"),
        ("Japan Standard Time", "en-US", "Asia/Tokyo"),
        ("sao paulo", "en-US", "America/Sao_Paulo"),
        ("utc", "en-US", "UTC"),
        ("Etc/GMT-2", "en-US", "Etc/GMT-2"),
        ("Munchen", "de", "Europe/Berlin"),
        ("Wien", "de", "Europe/Vienna"),
        ("東京", "ja", "Asia/Tokyo"),
        ("Київ", "uk", "Europe/Kyiv"),
    ],
)
def test_a_city_a_country_or_a_name_finds_its_zone(typed, tag, key):
    assert found(typed, tag) == ([key], True)


@pytest.mark.parametrize(
    ("typed", "some"),
    [
        ("IST", {"Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"}),
        ("CST", {"America/Chicago", "Asia/Shanghai"}),
        ("USA", {"America/New_York", "America/Los_Angeles"}),
        ("UTC+1", {"Europe/Berlin", "Etc/GMT-1"}),
    ],
)
def test_a_name_with_several_meanings_gives_them_all(typed, some):
    assert some <= set(found(typed)[0])


def test_part_of_a_name_is_never_taken_for_the_whole():
    assert found("berl") == (["Europe/Berlin"], False)
    assert found("Paris, Texas") == (["Europe/Paris"], False)
    assert found("../../etc/passwd")[0] == found("UTC+99")[0] == []


@pytest.mark.parametrize("tag", tags())
def test_every_language_can_name_the_common_zones_and_tell_their_time(tag):
    locale = language(tag).locale
    zones = [time_zones.ZoneInfo(key) for key in time_zones.COMMON]
    assert len({time_zones.name_of(zone, locale) for zone in zones}) == 25
    assert "13" in time_zones.clock_at(NOW, zones[0], locale)
