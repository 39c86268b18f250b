import re
import sqlite3
from contextlib import closing

import pytest

from bot.games.base import Departure
from tests.cogs.test_tournament import Night
from tests.rigs.club import DAY, HOUR, controls, refusal

LIVE_BANK = 20 * 60


@pytest.fixture
def night(club):
    return Night(club)


@pytest.fixture
async def table(night):
    await night.begin(rounds=1, players=2)
    return (await night.tables())[0]


async def banks(club):
    return (await club.stored())[0].banks


async def leave_in_banks(club, written):
    with closing(sqlite3.connect(club.path)) as connection, connection:
        connection.execute("UPDATE games SET banks = ?, version = version + 1", (written,))
    await club.restart()


def promised_end(night):
    return int(re.search(r"ends by <t:(\d+)", night.card.content)[1])


async def test_a_move_costs_only_its_player_the_time_that_it_took(club, table):
    await club.wait(48)
    await table.people[1].types("befour stop", table.thread)
    await club.wait(10)
    await club.move_by_command(table.thread)
    await club.wait(7)
    await club.move_by_command(table.thread)
    assert await banks(club) == (LIVE_BANK - 60, LIVE_BANK - 7)
    assert "bank" not in club.table(table.thread).content


async def test_an_ordinary_table_has_no_bank(club, befour):
    await club.wait(30)
    await club.move_by_command()
    assert await banks(club) == ()


async def test_downtime_costs_no_bank_gives_none_back_and_moves_the_rounds_end(club, night, table):
    promised = promised_end(night)
    await club.wait(98)
    await club.restart(downtime=HOUR)
    await club.wait(30)
    await club.move_by_command(table.thread)
    assert await banks(club) == (LIVE_BANK - 130, LIVE_BANK)
    for seconds in (60, 3):
        await club.wait(seconds)
    assert promised_end(night) == pytest.approx(promised + HOUR, abs=5)


async def test_waiting_for_the_bot_costs_no_bank(club, table):
    await club.wait(58)
    club.bot.services.clocks.give_back(1, 45)
    await club.move_by_command(table.thread)
    assert await banks(club) == (LIVE_BANK - 15, LIVE_BANK)


async def test_a_low_bank_is_shown_and_an_empty_one_loses_the_seat_for_good(club, night):
    await night.begin("quartets", rounds=1, players=3)
    (table,) = await night.tables()
    await leave_in_banks(club, "[150, 900, 900]")
    now, slow = club.env.now().timestamp(), table.people[0]
    assert f"runs out <t:{now + 148:.0f}:R>" in club.table(table.thread).content
    await club.wait(121)
    while club.on_turn(table.thread) is not slow:
        await club.step(club.move_by_command, table.thread)
    assert "time bank runs out with this turn" in club.table(table.thread).content
    assert "Move, or lose your seat" in (await club.open_panel(table.thread)).content
    await club.wait(27)
    assert club.on_turn(table.thread) is slow
    await club.wait(2)
    assert (await club.stored())[0].seats[0].departure is Departure.TIMED_OUT
    assert "used up your time bank" in slow.panel(table.thread).content
    assert not controls(club.table(table.thread), "return")
    assert refusal(await slow.types("quartets join", table.thread))
    assert (await club.stored())[0].given_up == {0}


async def test_a_nearly_empty_bank_lasts_long_enough_to_come_back_after_a_pause(club, night):
    await night.begin(rounds=1, players=2, pace="slow")
    (table,) = await night.tables()
    await leave_in_banks(club, f"[{HOUR}, {DAY}]")
    await club.wait(HOUR - 10)
    await club.restart(downtime=HOUR)
    await club.wait(110)
    assert club.on_turn(table.thread) is table.people[0]
    await club.wait(20)
    assert (await club.stored())[0].winners == (1,)


async def test_two_stallers_end_their_round_by_the_time_on_the_card(club, night, table):
    promised = promised_end(night)
    await leave_in_banks(club, "[300, 300]")
    while (await night.stored()).is_open:
        await club.wait(110)
        if club.on_turn(table.thread):
            await club.move_by_command(table.thread)
    assert (len(await club.moves()), (await club.stored())[0].winners) == (4, (1,))
    assert club.env.now().timestamp() <= promised - 2 * (LIVE_BANK - 300)


async def test_a_game_from_before_there_were_banks_goes_on_without(club, night, table):
    await leave_in_banks(club, "[]")
    for _ in range(4):
        await club.wait(119)
        await club.move_by_command(table.thread)
    stored = (await club.stored())[0]
    assert (stored.banks, stored.given_up, stored.covered) == ((), frozenset(), ())
