"""A database that is slow, locked or full."""

import psutil
import pytest

from tests.loopback.helpers import refusal, say
from tests.rigs.loopback.sights import answers
from tests.rigs.loopback.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="module")

NOT_SAVED = say("error-not-saved")


@pytest.mark.slow
async def test_all_are_acknowledged_in_time_while_the_database_keeps_them_waiting(live):
    parties = [await live.game() for _ in range(3)]
    choices = [await party.choose_by_typing() for party in parties[:2]]
    choices.append(await parties[2].choose_by_taps())
    newcomers = await live.party()
    with live.connect() as holder:
        holder.execute("BEGIN IMMEDIATE")
        sent = [await party.send(choice) for party, choice in zip(parties, choices, strict=True)]
        sent.append(await newcomers.command(newcomers.people[0], "start"))
        assert [await interaction.answered() for interaction in sent] == [True] * 4

    # The wait may have been too long for some, but each is either carried out or refused aloud.
    def refused(interaction):
        return any(NOT_SAVED in reply.content for reply in answers(interaction))

    for party, choice, interaction in zip(parties, choices, sent, strict=False):
        await party.until(lambda p=party, i=interaction: p.table.move_number or refused(i))
        assert live.moves(party) == ([] if refused(interaction) else [choice.written])
    await until(lambda: newcomers.table or refused(sent[-1]))


@pytest.mark.slow
async def test_a_move_is_refused_while_the_database_is_locked_and_works_after(live):
    party = await live.game()
    choice = await party.choose_by_typing()
    with live.connect() as holder:
        holder.execute("BEGIN IMMEDIATE")
        assert NOT_SAVED in await refusal(await party.send(choice))
    assert (live.moves(party), party.table.move_number) == ([], 0)

    await party.send(choice)
    await party.shown(choice)
    assert live.moves(party) == [choice.written]


@pytest.mark.skipif(not psutil.LINUX, reason="needs to set another process's limits")
async def test_a_move_is_refused_while_the_disk_is_full_and_works_after(live):
    party = await live.game("quartets")
    choice = await party.choose_by_taps()
    usual = live.bot.system.rlimit(psutil.RLIMIT_FSIZE)
    # Leaves room for the log, but not for the first page of the database's own.
    live.bot.system.rlimit(psutil.RLIMIT_FSIZE, (4000, usual[1]))
    try:
        assert NOT_SAVED in await refusal(await party.send(choice))
    finally:
        live.bot.system.rlimit(psutil.RLIMIT_FSIZE, usual)
    assert (live.moves(party), party.table.move_number) == ([], 0)

    again = await party.move()
    assert live.moves(party) == [again.written]
    assert live.rows("PRAGMA integrity_check") == [("ok",)]
