"""The standings and profiles."""

from dataclasses import replace

import pytest

from bot.drawing.picture import ALT_LIMIT
from bot.drawing.profile import GameProfile, Rivalry, profile
from bot.drawing.standings import StandingsLine, standings
from tests.drawing.positions import opened

LONG = "W" * 32
LINE = StandingsLine(1, "Ann", 1500, True, 5, 3, 1, 0, you=False)
UNPLAYED = GameProfile("Color Quartets", None, True, [], 0, 0, 0, 0, 0, 0, 0, 0, [])
VETERAN = GameProfile(
    *("BeFOUR You Know", 2100, True, range(1500, 2100, 12), 12345, 6789, 1234, 1234),
    *(123, 123, 12345, 1234, [Rivalry(LONG, 1234, 1234, 1234)] * 3),
)


def test_standings_tell_each_line() -> None:
    lines = [LINE, replace(LINE, rank=2, name="Bo", provisional=False, you=True)]
    assert standings("Color Quartets", "Season 1", lines).alt == (
        'Color Quartets. Season 1. 1. "Ann": rating 1500?, played 5, won 3, shared 1, drawn 0. '
        '2. "Bo" (you): rating 1500, played 5, won 3, shared 1, drawn 0.'
    )


def test_games_with_computers_have_no_ratings() -> None:
    assert "rating" not in standings("Color Quartets", "", [replace(LINE, rating=None)]).alt


def test_empty_standings_say_so() -> None:
    assert standings("Color Quartets", "", []).alt.endswith("No games have been finished yet.")


def test_your_own_line_is_set_apart_only_when_it_is_out_of_sequence() -> None:
    def height(rank: int) -> int:
        lines = [LINE, LINE, replace(LINE, rank=rank, you=True)]
        return opened(standings("", "", lines).data).height

    assert height(1) == height(3) < height(4)


def test_the_fullest_standings_keep_your_own_line_in_their_alt_text() -> None:
    big = StandingsLine(100_000, LONG, 1500, True, 99_999, 9999, 9999, 9999, you=False)
    alt = standings("T" * 100, "S" * 100, [big] * 8 + [replace(big, drawn=7, you=True)]).alt
    assert len(alt) <= ALT_LIMIT
    assert alt.endswith("drawn 7.")


def test_an_empty_profile_says_so() -> None:
    assert profile("Ann", "", [UNPLAYED]).alt == 'Profile of "Ann". Color Quartets: no games yet.'


def test_the_fullest_profile_keeps_all_its_rivals_in_its_alt_text() -> None:
    alt = profile(LONG, "S" * 100, [VETERAN, VETERAN]).alt
    assert len(alt) <= ALT_LIMIT
    assert alt.count("1234 behind") == 6


@pytest.mark.parametrize("ratings", [[], [1500], [1500, 1500], [-40, 3000]])
def test_any_run_of_ratings_is_charted(ratings: list[int]) -> None:
    game = replace(VETERAN, ratings=ratings, rivals=[Rivalry("Bo", 0, 0, 0)])
    other = replace(game, ratings=[1200, 1300, 1250])
    assert profile("Ann", "", [game]).data != profile("Ann", "", [other]).data
