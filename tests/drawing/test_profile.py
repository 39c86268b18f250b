from dataclasses import replace

import pytest

from bot.drawing.picture import ALT_LIMIT
from bot.drawing.profile import draw_profile
from bot.drawing.profile_facts import Profile, Rivalry
from bot.games.base import Level
from bot.text.language import language
from tests.drawing.boards import REGULAR, UNPLAYED, full_profile

LONG = "W" * 32


def drawn(*games, name="Ann", computers=None):
    return draw_profile(Profile(name, "Season 1", games, computers or {}, []), language())


def test_an_empty_profile_says_so():
    assert drawn(UNPLAYED).alt.endswith("Color Quartets · No rated games this season.")


def test_the_alt_text_has_all_that_the_picture_shows():
    alt = full_profile(language()).alt
    for fact in (
        "Rating 1680, played 128, won 61, shared 4, drawn 17. Winning streak 3, best 12.",
        "The chart goes from 1500 to 1680. Unrated: won 70 of 120.",
        '"Ben": ahead 45, level 17, behind 32.',
        "at Color Quartets, by level: easy: 70 of 120.",
        "1248 games in all seasons.",
    ):
        assert fact in alt


def test_the_fullest_profile_keeps_both_records_in_its_alt_text():
    game = replace(REGULAR, rivals=[Rivalry(LONG, 1234, 1234, 1234)] * 3)
    computers = {title: dict.fromkeys(Level, "1234 of 5678") for title in ("A" * 15, "B" * 15)}
    alt = drawn(game, game, name=LONG, computers=computers).alt
    assert len(alt) <= ALT_LIMIT
    assert (alt.count("played 128"), alt.count("1234 of 5678")) == (2, 6)


@pytest.mark.parametrize("ratings", [[1500], [1500, 1500], [-40, 3000]])
def test_any_run_of_ratings_is_charted(ratings):
    game = replace(REGULAR, ratings=ratings, rivals=[Rivalry("Bo", 0, 0, 0)])
    assert drawn(game).data != drawn(replace(game, ratings=[1200, 1300, 1250])).data
