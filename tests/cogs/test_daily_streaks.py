import pytest

from bot.puzzles import days
from tests.cogs.solving import (
    DAY,
    QUARTETS,
    finish,
    lose,
    open_puzzle,
    solve,
    stock,
    tap_ids,
    today,
    until_midnight,
)
from tests.rigs.club import HOUR, alt_text, answer, labels

YESTERDAYS = f"Yesterday's {QUARTETS}"


@pytest.fixture
async def ann(club, made):
    await stock(club)
    return club.ann


async def solve_the_first_on_offer(person):
    await person.presses("puzzle", answer(await person.types("daily")))
    return (await finish(person)).content


async def open_older(person, day):
    await person.taps("Older days", answer(await person.types("daily")))
    await person.picks(str(day), person.panel())
    await person.taps(QUARTETS, person.panel())
    return person.panel()


async def profile_of(person):
    return alt_text(answer(await person.types("profile")))


async def test_losing_todays_puzzle_ends_the_streak_at_once(club, ann):
    for _ in range(2):
        await solve(ann)
        await club.wait(DAY)
    await open_puzzle(ann, QUARTETS)
    await ann.taps("Share", await lose(ann))
    assert club.posts()[0].content.splitlines()[1] == "❌❌❌ Not solved."
    assert "Streak" not in answer(await ann.types("daily")).content
    assert "streak: 0 (best 2)" in await profile_of(ann)


async def test_three_evenings_in_new_york_are_a_streak_of_three(club, ann):
    await until_midnight(club, plus=23 * HOUR)  # 19:00 in its summer.
    for wait in (0, DAY, DAY + 2 * HOUR):
        await club.wait(wait)
        told = await solve_the_first_on_offer(ann)
    assert "Streak: 3 days" in told


async def test_a_streak_survives_a_day_on_which_the_bot_was_down(club, made):
    await solve(club.ann)
    await until_midnight(club, plus=-60)
    await club.restart(downtime=DAY + 120)
    menu = answer(await club.ann.types("daily"))
    assert labels(menu)[0] == YESTERDAYS
    assert f"Time runs out <t:{days.start_of(today(club) + 1)}:R>" in menu.content
    assert YESTERDAYS not in labels(answer(await club.ben.types("daily")))
    assert "Streak: 2 days. Now try today's." in await solve_the_first_on_offer(club.ann)
    assert "Streak: 3 days" in await solve_the_first_on_offer(club.ann)


async def test_whoever_solves_todays_first_is_told_of_yesterdays_and_may_solve_it(club, ann):
    await solve(ann)
    await club.wait(2 * DAY)
    assert "Your streak needs yesterday's too." in (await solve(ann)).content
    assert (await solve(ann, YESTERDAYS)).content.endswith("Streak: 3 days.")


async def test_a_puzzle_that_is_finished_after_the_next_day_does_not_count(club, ann):
    await solve(ann)
    await club.wait(2 * DAY)
    await until_midnight(club, plus=-60)
    await open_puzzle(ann, YESTERDAYS)
    await club.wait(120)
    assert "does not change your streak" in (await finish(ann)).content
    assert "streak: 0 (best 1)" in await profile_of(ann)


async def test_an_older_day_is_the_same_for_all_and_touches_no_streak(club, ann):
    day = today(club)
    shown = alt_text(await open_puzzle(club.ben, QUARTETS))
    await club.wait(2 * DAY)
    await solve(ann)
    await open_older(ann, day + 1)
    await finish(ann)
    assert alt_text(await open_older(ann, day)) == shown
    assert "Share" not in labels(await finish(ann))
    await open_older(ann, day - 1)
    await lose(ann)
    assert "streak: 2 (best 2)" in await profile_of(ann)
    assert not await club.database.read("SELECT 1 FROM puzzle_days WHERE day = ?", (day,))


async def test_no_coming_day_and_none_that_was_erased_can_be_opened(club, ann):
    day = today(club)
    await club.database.write("INSERT INTO erased_puzzle_days VALUES (?)", (day - 2,))
    menu = answer(await ann.types("daily"))
    for other in (day + 1, day - 2, day - days.OLDER_DAYS - 1):
        await tap_ids(ann, menu, f"ff:puzzle:{other}:0", f"ff:try:{other}:0:0:0")
    assert ["are over" in it.content for it in ann.sees_privately()[1:]] == [True] * 6
    assert not await club.database.read("SELECT 1 FROM puzzle_attempts")
