"""The released bot is stopped in the middle of its games, and this one takes over."""

import subprocess

import pytest

from tests.loopback.helpers import dms, dms_are_current, is_tidy
from tests.rigs.loopback.process import ROOT
from tests.rigs.loopback.sights import OVER
from tests.rigs.loopback.waiting import until

pytestmark = pytest.mark.slow

RELEASED = "7fe9307"


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    archive = subprocess.run(
        ["git", "archive", RELEASED, "bot", "cogs"], cwd=ROOT, capture_output=True, check=False
    )
    if archive.returncode:
        pytest.skip("needs the repository's history")
    subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
    # No longer a dependency. It spelled letters that no font has, which no name here holds.
    (folder / "anyascii.py").write_text("anyascii = None\n")
    return folder


@pytest.mark.parametrize("stop", ["stop", "kill"])
async def test_old_tables_pickers_and_dms_all_carry_on(stage, released, stop):
    old = await stage.start(source=released)
    lobby = await (await stage.party()).open()
    ended = await stage.game()
    await ended.play_out()
    at_table = [await stage.game(game) for game in ("befour", "quartets")]
    at_picker = [await stage.game(game) for game in ("befour", "quartets")]
    playing = at_table + at_picker
    for party in playing:
        await party.move()
        await dms_are_current(party)
    pickers = [await party.choose_by_taps() for party in at_picker]
    old_dms = {person: dms(person) for party in playing for person in party.people}
    await getattr(old, stop)()
    stage.discord.commands.clear()

    await stage.start()

    for party, picker in zip(at_picker, pickers, strict=True):
        await party.send(picker)
        await party.shown(picker)
        assert stage.moves(party)[1:] == [picker.written]
    for party in at_table:
        choice = await party.move()
        assert stage.moves(party)[1:] == [choice.written]
    for party in playing:
        await is_tidy(party)
        await dms_are_current(party)
    await at_table[1].play_out()
    await until(lambda: not any(dms(person)[0].attachments for person in at_table[1].people))
    assert {person: dms(person) for person in old_dms} == old_dms
    await lobby.join(lobby.people[1])
    await lobby.begin()
    ending = ended.shows(OVER).message
    for person in ended.people:
        assert await (await ended.tap(person, "rematch", ending)).answered()
    await ended.until(lambda: ended.on_turn)
    await ended.move()
