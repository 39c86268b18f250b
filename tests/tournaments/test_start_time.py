import pytest

from bot.tournaments.refusals import Refusal, TournamentRefusedError
from bot.tournaments.start_time import seconds_until

NOW = 1_800_000_000


@pytest.mark.parametrize(
    ("minutes", "ways"),
    [
        (45, ["45", " 45 min", "in 45 Minutes", "+45m", "\uff14\uff15", "0.75h"]),
        (90, ["1h30", "1h 30m", "1,5 hours", "1 hour and 30 minutes", f"<t:{NOW + 5400}:R>"]),
        (2880, ["2d", "2 days", "48h", "1 day, 24 hrs"]),
    ],
)
def test_a_wait_is_read_as_people_type_it(minutes, ways):
    assert {seconds_until(typed, NOW) for typed in ways} == {minutes * 60}


@pytest.mark.parametrize(
    ("why", "ways"),
    [
        (Refusal.START_TIME_OF_DAY, ["20:00", "8pm", "8 P.M.", "20h30", "20.30", "Friday 7:30"]),
        (Refusal.START_UNREADABLE, ["soon", "in", "-5", "1e9", "h", " "]),
        (Refusal.START_PAST, ["0", f"<t:{NOW - 60}>"]),
        (Refusal.START_TOO_FAR, ["31d", "9" * 60]),
    ],
)
def test_a_refusal_names_its_cause(why, ways):
    for typed in ways:
        with pytest.raises(TournamentRefusedError, match=why):
            seconds_until(typed, NOW)
