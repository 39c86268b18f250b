import pytest

from bot.puzzles import extras
from bot.store import extra_puzzles, puzzles
from bot.store.database import StoreError
from bot.store.puzzles import Attempt, Entry
from cogs.daily import pacing
from tests.cogs.solving import (
    BEFOUR,
    QUARTETS,
    finish,
    lose,
    move_wrongly,
    open_puzzle,
    solve,
    stock,
    tap_ids,
    wrong_button,
)
from tests.rigs.club import alt_text, answer, labels
from tests.rigs.disk import on_disk


@pytest.fixture(autouse=True)
async def _stocked(club):
    await stock(club)


async def choices(person):
    await person.taps("Another", answer(await person.types("daily")))
    return person.panel()


async def another(person, title=QUARTETS):
    await person.taps(title, await choices(person))
    return person.panel()


async def another_at(person, level):
    await person.actor.select(await choices(person), [str(level - 1)], custom_id="ff:anotherat:0")
    return person.panel()


async def test_another_is_made_on_demand_and_can_be_solved(club):
    assert "Difficulty 1 of 7" in (await another(club.ann, BEFOUR)).content
    assert "Next up: difficulty 2" in (await finish(club.ann)).content


async def test_the_difficulty_is_chosen_and_then_follows_how_each_person_does(club, made):
    async def next_level():
        await ann.taps("Another", ann.panel())
        return ann.panel().content.splitlines()[-1].split()[2]

    ann = club.ann
    await another_at(ann, 6)
    levels = []
    for play in (finish, finish, lose):
        await play(ann)
        levels.append(await next_level())
    await move_wrongly(ann)
    await finish(ann)
    assert [*levels, await next_level()] == ["7", "7", "6", "6"]
    assert set(made) == {5, 6}
    await club.restart()
    assert (
        f"{QUARTETS}** · Difficulty 6 of 7\n**{BEFOUR}** · Difficulty 1"
        in (await choices(ann)).content
    )
    assert "Difficulty 6" not in (await choices(club.ben)).content


async def test_the_first_difficulty_is_that_of_a_daily_puzzle_solved_with_one_try(club, made):
    wednesday = 6
    for day, misses in ((wednesday, []), (wednesday + 2, [["a1"]])):
        attempt = Attempt(1, misses, solved=True)
        await puzzles.advance(club.database, Entry(club.ann.id, "quartets", day), attempt, 0, "")
    assert "Difficulty 3 of 7" in (await another(club.ann)).content


async def test_another_touches_no_streak_no_try_at_todays_and_no_post(club, made):
    await solve(club.ann)
    before = answer(await club.ann.types("daily")).content
    for play, title in ((lose, QUARTETS), (finish, BEFOUR)):
        await another(club.ann, title)
        assert "Share" not in labels(await play(club.ann))
    assert answer(await club.ann.types("daily")).content == before
    assert len(await club.database.read("SELECT 1 FROM puzzle_solvers")) == 1
    assert not await club.database.read("SELECT 1 FROM puzzle_stock JOIN puzzles USING (record)")


async def test_nobody_meets_a_puzzle_twice_and_what_is_stored_stays_small(club, made, monkeypatch):
    monkeypatch.setattr(extras, "KEPT", 8)
    screen, seen = await choices(club.ann), set()
    for _ in range(12):
        await tap_ids(club.ann, screen, "ff:another:0")
        seen.add(alt_text(club.ann.panel()))
    assert len(seen) == 12
    for table, rows in (("puzzle_stock", 8), ("extra_puzzles", 1)):
        assert len(await club.database.read(f"SELECT 1 FROM {table}")) == rows


async def test_stocking_up_goes_on_after_a_write_that_failed(club, made, monkeypatch):
    add = extra_puzzles.add_to_stock

    async def fail_the_second(*arguments):
        if len(made) == 2:
            raise StoreError
        await add(*arguments)

    monkeypatch.setattr(extra_puzzles, "add_to_stock", fail_the_second)
    await another(club.ann)
    await club.wait(60)
    assert len(await club.database.read("SELECT 1 FROM puzzle_stock")) == 1 + extras.MOST_AHEAD


async def crowd_taps_another(club):
    screens = [await choices(person) for person in club.people]
    for person, screen in zip(club.people, screens, strict=True):
        club.env.app(person.actor).click(screen.id, "ff:another:0")
    await club.env.settle()
    return [person.panel() for person in club.people]


async def test_a_crowd_needs_no_more_puzzles_made_than_one_person(club, made):
    assert all(screen.attachments for screen in await crowd_taps_another(club))
    assert len(made) == 1 + extras.MOST_AHEAD


async def test_a_crowd_past_the_limit_is_told_to_try_again(club, made, monkeypatch):
    await another(club.manager)
    monkeypatch.setattr(pacing, "MOST_WAITING", 2)
    told = {
        (bool(it.attachments), "Try again" in it.content) for it in await crowd_taps_another(club)
    }
    assert told == {(True, False), (False, True)}


async def test_an_unfinished_one_is_kept_and_its_buttons_fit_no_later_one(club, made):
    ann = club.ann
    shown = alt_text(await another(ann))
    await move_wrongly(ann)
    await club.restart()
    await ann.taps(f"Finish {QUARTETS}", await choices(ann))
    assert (alt_text(ann.panel()), "2 tries left" in ann.panel().content) == (shown, True)
    old = await wrong_button(ann)
    screen = await another(ann)
    await tap_ids(ann, screen, old)
    assert "made way for a newer one" in ann.panel().content
    assert await club.database.read("SELECT 1 FROM extra_puzzles WHERE step = 0")
    assert "3 tries left" in (await open_puzzle(ann, QUARTETS)).content


async def test_a_double_tap_costs_one_try(club, made):
    screen = await another(club.ann)
    button = await wrong_button(club.ann)
    await tap_ids(club.ann, screen, button, button)
    assert "2 tries left" in club.ann.panel().content


async def test_forget_me_erases_someone_who_only_tapped_another(club, made):
    await another(club.ann)
    assert club.ann.id.to_bytes(8, "big") in on_disk(club.path)
    await club.ann.taps("Forget me", answer(await club.ann.types("forget-me")))
    assert club.ann.id.to_bytes(8, "big") not in on_disk(club.path)
