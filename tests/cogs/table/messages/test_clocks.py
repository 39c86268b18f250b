import pytest

from bot.games.befour.game import BEFOUR
from bot.games.quartets.game import QUARTETS
from bot.messages.writer import Writer
from tests.games.positions import bag, deck
from tests.rigs.club import DAY, HOUR


@pytest.mark.parametrize(
    ("pace", "seconds"), [("blitz", 30), (None, 120), ("relaxed", 900), ("slow", 24 * HOUR)]
)
async def test_a_turn_lasts_as_long_as_the_pace_says(club, pace, seconds):
    await club.begin("befour", [club.ann, club.ben], **({"pace": pace} if pace else {}))
    assert f"<t:{club.env.now().timestamp() + seconds:.0f}:R>" in club.table().content
    await club.wait(seconds - 1)
    assert club.on_turn() is club.ann
    await club.wait(2)
    assert "Ann** ran out of time" in club.table().content


async def test_after_one_time_out_the_computer_plays_just_that_whole_turn(club, stack):
    stack(QUARTETS, deck=deck("red red red blue red blue pink pink blue green green green brown"))
    await club.begin("quartets", club.people[:3])
    await club.wait(121)
    await club.until_turn_of(club.ben)
    table, _, moves = await club.stored()
    assert table.covered == tuple(range(len(moves)))
    assert (table.covering, table.given_up) == (False, frozenset())


async def test_two_time_outs_in_a_row_give_up_the_seat_but_two_apart_do_not(club, stack):
    stack(BEFOUR, colors=["green", "red"], bag=bag(""))
    await club.begin("befour", [club.ann, club.ben])

    async def ann_misses_a_turn():
        await club.until_turn_of(club.ann)
        await club.wait(121)
        await club.wait(3)

    await ann_misses_a_turn()
    await club.until_turn_of(club.ann)
    assert "lose your seat" in club.table().content
    await club.move_by_taps()
    await ann_misses_a_turn()
    assert not club.is_over()
    await ann_misses_a_turn()
    assert "**Ben wins**, as the last one at the table" in club.table().content


async def test_neither_a_vote_nor_moving_the_table_buys_time(club):
    await club.begin("befour", [club.ann, club.ben])
    await club.wait(100)
    await club.ann.types("befour stop")
    await club.ann.types("befour board")
    await club.wait(21)
    assert "ran out of time" in club.table().content


async def test_a_table_that_is_slow_to_appear_comes_off_nobodys_time(club, monkeypatch):
    await club.begin("befour", [club.ann, club.ben])
    edit = Writer.show

    async def slowly(*arguments):
        club.env.backend.advance_clock(100)
        return await edit(*arguments)

    monkeypatch.setattr(Writer, "show", slowly)
    await club.move_by_taps()
    await club.wait(119)
    assert club.on_turn() is club.ben


async def test_a_restart_resumes_a_lobby_a_turn_and_a_computers_turn(club):
    await club.ann.types("befour start", computers=1)
    await club.restart(downtime=DAY)
    await club.wait(1)
    await club.ann.taps("Begin")
    panel = await club.open_panel()
    await club.wait(100)
    await club.restart(downtime=600)
    await club.wait(19)
    await club.ann.presses("play", panel)
    await club.restart(downtime=DAY)
    await club.wait(3)
    assert (len(await club.moves()), club.on_turn(), len(club.tables())) == (2, club.ann, 1)
