import sqlite3

import pytest

from bot.puzzles.puzzle import PUZZLES
from bot.store import puzzles
from tests.cogs.solving import (
    BEFOUR,
    DAY,
    QUARTETS,
    move_rightly,
    move_wrongly,
    open_puzzle,
    right_taps,
    solve,
    solve_in_dm,
    stock,
    tap_ids,
    today,
    until_midnight,
    wrong_button,
)
from tests.rigs.club import alt_text, answer, controls, labels


@pytest.fixture
async def ann(club):
    await stock(club)
    return club.ann


@pytest.mark.parametrize("title", [QUARTETS, BEFOUR])
async def test_a_puzzle_is_solved_from_its_alt_text_in_one_private_message(club, ann, title):
    screen = await solve(ann, title)
    assert "✅ Solved on try 1. 🔥 Streak: 1 day." in screen.content
    assert len(ann.sees_privately()) == 1
    assert club.posts() == []


async def test_three_wrong_asks_are_each_shown_to_fail_and_then_the_answer_is_told(ann):
    (seat, color), *_ = right_taps(await open_puzzle(ann, QUARTETS))
    for left in ("2 tries left", "1 try left"):
        screen = await move_wrongly(ann)
        assert "might have no" in screen.content
        assert left in screen.content
        assert "must hold" not in screen.content
    screen = await move_wrongly(ann)
    assert "❌❌❌ Not solved." in screen.content
    assert "might have no" in screen.content
    await ann.taps("Solution", screen)
    assert "Here is the solution" in ann.panel().content
    while "Next" in labels(screen := ann.panel()):
        await ann.taps("Next", screen)
    assert seat.lower() in screen.content.splitlines()[-2]
    assert color in screen.content.splitlines()[-2]
    await ann.taps("Share", screen)
    assert (ann.panel().content, labels(ann.panel())[2:]) == (screen.content, ["Today's puzzles"])
    assert labels(await open_puzzle(ann, QUARTETS)) == ["Solution", "Another"]


async def test_a_slip_midway_is_refuted_and_the_next_try_starts_over(ann):
    start = alt_text(await open_puzzle(ann, BEFOUR))
    assert "Right so far!" in (await move_rightly(ann)).content
    assert "your rival puts" in (await move_wrongly(ann)).content
    await ann.taps("Try again", ann.panel())
    assert alt_text(ann.panel()) == start
    assert "❌✅ Solved on try 2." in (await solve(ann, BEFOUR)).content


async def test_a_move_that_failed_is_not_offered_again(ann):
    await open_puzzle(ann, QUARTETS)
    await wrong_button(ann)
    offered = labels(ann.panel(), "try")
    await ann.presses("try", ann.panel())
    await wrong_button(ann)
    assert labels(ann.panel(), "try") == offered[1:]


async def test_a_double_tap_or_an_old_button_costs_no_try_and_gives_none_back(club, ann):
    screen = await open_puzzle(ann, QUARTETS)
    opener = controls(screen, "narrow")[0].custom_id
    await wrong_button(ann)
    first, second = (control.custom_id for control in controls(ann.panel(), "try")[:2])
    await tap_ids(ann, screen, first, first, second)
    for old in (first, second, opener):
        assert "2 tries left" in ann.panel().content
        await tap_ids(ann, screen, old)
    await club.restart()
    assert "2 tries left" in (await open_puzzle(ann, QUARTETS)).content
    assert "3 tries left" in (await open_puzzle(club.ben, QUARTETS)).content


async def test_a_try_that_cannot_be_stored_is_not_answered(ann, monkeypatch):
    async def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    screen = await open_puzzle(ann, QUARTETS)
    monkeypatch.setattr(puzzles, "advance", full)
    assert "could not save" in (await move_wrongly(ann)).content
    assert "might have no" not in ann.sees_privately()[0].content
    assert ann.sees_privately()[0].id == screen.id


async def test_a_puzzle_is_made_once_for_all_and_the_next_days_ahead_of_time(club, made):
    shown = alt_text(await open_puzzle(club.ann, BEFOUR))
    await club.restart()
    assert alt_text(await open_puzzle(club.ben, BEFOUR)) == shown
    for game in PUZZLES:
        stored = {await puzzles.record(club.database, today(club) + day, game) for day in (0, 1)}
        assert len(stored - {None}) == 2
    assert len(made) == 4


async def test_a_puzzle_that_is_open_at_midnight_counts_for_its_own_day(club, ann):
    await until_midnight(club, plus=-60)
    await open_puzzle(ann, QUARTETS)
    await club.wait(120)
    assert "Solved!" in (await move_rightly(ann)).content
    assert "Streak: 2 days" in (await solve(ann)).content


@pytest.mark.parametrize(
    ("title", "goal", "rule"),
    [(QUARTETS, "Who must have one of", "✓ +1"), (BEFOUR, "in a row in 3 turns", "diagonal")],
)
async def test_the_question_the_rules_and_the_way_back_stay_in_reach(ann, title, goal, rule):
    first = await open_puzzle(ann, title)
    shown, text = alt_text(first), first.content
    assert goal in text
    await ann.taps("Rules", first)
    assert rule in ann.panel().content
    await ann.taps("Back to the puzzle", ann.panel())
    assert (alt_text(ann.panel()), ann.panel().content) == (shown, text)
    assert labels(ann.panel())[-2:] == ["Rules", "Today's puzzles"]
    await wrong_button(ann)
    assert labels(ann.panel())[-2:] == ["Rules", "Today's puzzles"]
    await ann.presses("try", ann.panel())
    assert goal in ann.panel().content
    assert labels(ann.panel())[-2:] == ["Rules", "Today's puzzles"]


async def test_a_result_is_shared_once_in_silence_and_names_no_move(club, ann):
    await open_puzzle(ann, QUARTETS)
    await move_wrongly(ann)
    screen = await solve(ann)
    (share,) = controls(screen, "share")
    await tap_ids(ann, screen, share.custom_id, share.custom_id)
    await club.wait(600)
    await tap_ids(ann, screen, share.custom_id)
    (post,) = club.posts()
    assert post.silent
    assert post.content.startswith("**Ann** played the Color Quartets puzzle of ")
    assert post.content.splitlines()[1:] == ["❌✅ Solved on try 2. 🔥 Streak: 1 day."]
    assert not post.message.attachments
    assert "Share" not in labels(ann.panel())


async def test_a_share_that_discord_refuses_can_be_made_later(club, ann):
    screen = await solve(ann)
    club.deny_bot(send_messages=True)
    assert "Send Messages" in answer(await ann.taps("Share", screen)).content
    club.deny_bot()
    await ann.taps("Share", screen)
    assert len(club.posts()) == 1


async def test_the_bots_dm_has_the_same_puzzle_tries_and_streak(ann):
    await open_puzzle(ann, QUARTETS)
    await move_wrongly(ann)
    screen = await solve_in_dm(ann)
    assert "Solved on try 2" in screen.content
    assert "Share" not in labels(screen)


async def test_the_profile_shows_each_games_streak_and_two_days_away_end_it(club, ann):
    for _ in range(2):
        await solve(ann)
        await club.wait(DAY)
    profile = answer(await ann.types("profile"))
    assert "Color Quartets puzzle streak: 2 (best 2)" in profile.content
    assert "BeFOUR You Know puzzle" not in profile.content
    await club.wait(2 * DAY)
    assert "streak: 0 (best 2)" in alt_text(answer(await ann.types("profile")))


async def test_forget_me_leaves_no_trace_of_a_solver(club, ann):
    zed = club.person("Zedekiah")
    await solve(zed)
    await zed.types("forget-me")
    await zed.taps("Forget me", zed.panel())
    stored = b"".join(
        file.read_bytes() for file in club.path.parent.glob("*.db*") if file.is_file()
    )
    assert b"Zedekiah" not in stored
    assert zed.id.to_bytes(8, "big") not in stored
