from bot.games.quartets.game import QUARTETS
from tests.games.positions import deck
from tests.rigs.club import alt_text, answer, refusal

DEAL = "red red blue pink  red green green brown  yellow yellow purple orange  brown purple"


async def test_each_player_has_one_dm_that_is_edited_only_when_their_hand_changes(club, stack):
    stack(QUARTETS, deck=deck(DEAL))
    await club.begin("quartets", club.people[:3])
    await club.restart()
    await club.ann.types("quartets ask", player="Ben", color="red")

    (dm,) = club.ann.dms()
    assert f"**Game Night**, {club.channel.mention}" in dm.content
    assert "3 🍎 red, 1 🐳 blue, 1 🐷 pink" in dm.content
    assert "3 red" in alt_text(dm)
    (link,) = dm.components[0].children
    assert link.url.endswith(f"/{club.guild.id}/{club.channel.id}")
    assert "red" not in club.ben.dms()[0].content
    assert club.cleo.dms()[0].edited_at is None


async def test_a_dm_says_when_its_game_is_over_or_left(club):
    await club.begin("quartets", club.people[:3])
    await club.ben.types("quartets leave")
    assert "no longer playing" in club.ben.dms()[0].content
    await club.moderator.types("quartets stop")
    assert "is over" in club.ann.dms()[0].content
    assert club.ann.dms()[0].attachments == []
    assert club.bot.lounge.sittings == {}


async def test_a_dm_that_fails_for_a_while_is_sent_later_with_the_newest_hand(club, stack):
    stack(QUARTETS, deck=deck(DEAL))
    await club.begin("quartets", club.people[:3])
    club.env.inject_error("PATCH", "/channels/*", status=503, times=4)
    await club.ann.types("quartets ask", player="Ben", color="red")
    await club.ann.types("quartets ask", player="Ben", color="red")
    assert "2 🍎 red" in club.ann.dms()[0].content
    await club.wait(5)
    assert "3 🍎 red, 1 🐳 blue, 1 🐷 pink, 1 🐻 brown" in club.ann.dms()[0].content


async def test_a_dm_too_old_to_edit_is_replaced(club):
    await club.begin("quartets", club.people[:3], pace="slow")
    (old,) = club.ann.dms()
    club.env.inject_error("PATCH", f"*/{old.id}", status=429, code=30046)
    await club.move_by_taps()
    (new,) = club.ann.dms()
    assert new.content != old.content


async def test_someone_who_turns_dms_off_gets_none(club):
    settings = answer(await club.ann.types("settings"))
    assert "DMs are off" in refusal(await club.ann.taps("Turn DMs off", settings))
    await club.begin("befour", [club.ann, club.ben])
    assert (len(club.ann.dms()), len(club.ben.dms())) == (0, 1)
    assert "secret color" in refusal(await club.ann.taps("My color"))


async def test_dms_can_be_turned_on_and_off_in_mid_game(club):
    await club.ann.taps("Turn DMs off", answer(await club.ann.types("settings")))
    await club.begin("befour", [club.ann, club.ben])
    await club.ann.taps("Turn DMs on", answer(await club.ann.types("settings")))
    await club.ben.taps("Turn DMs off", answer(await club.ben.types("settings")))
    await club.move_by_taps()
    assert "secret color" in club.ann.dms()[0].content
    await club.ann.types("befour leave")
    assert "is over" in club.ben.dms()[0].content


async def test_closed_dms_are_explained_once_and_not_in_every_game(club):
    closed = f"/channels/{club.ann.actor.user.dm_channel.id}/*"
    club.env.inject_error("*", closed, status=403, code=50007, times=None)
    for _ in range(2):
        await club.forfeit("befour", club.ann, club.ben)
    assert sum("can't send you a DM" in m.content for m in club.channel.history()) == 1
