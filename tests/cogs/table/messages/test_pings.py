import pytest

from bot.games.quartets.game import QUARTETS
from tests.games.positions import deck
from tests.rigs.club import DEAL, HOUR, answer


def pinged(club):
    return [list(post.pinged) for post in club.posts() if post.pinged]


async def test_a_live_turn_is_pinged_after_ten_seconds_once_and_until_the_move(club, befour):
    await club.wait(9)
    assert club.pings() == []
    await club.wait(2)
    (ping,) = club.pings()
    assert ping.content == f"<@{club.ann.id}> 🔔 It's your turn in BeFOUR You Know."
    assert not club.posts()[-1].silent
    await club.ben.types("befour board")
    await club.ben.types("befour stop")
    await club.restart()
    await club.wait(100)
    assert [each.id for each in club.pings()] == [ping.id]
    await club.move_by_taps()
    assert (club.pings(), pinged(club)) == ([], [[club.ann.id]])


async def test_someone_who_has_tapped_is_pinged_only_when_their_time_is_nearly_up(club, befour):
    await club.wait(5)
    await club.ben.taps("My color")
    await club.ann.taps("My color")
    for seconds in (10, 70):
        await club.wait(seconds)
    assert club.pings() == []
    await club.wait(6)
    assert pinged(club) == [[club.ann.id]]


@pytest.mark.parametrize(("taps", "quiet_for"), [(False, 9), (True, 19)])
async def test_a_blitz_turn_is_not_pinged_at_once(club, taps, quiet_for):
    await club.begin("befour", [club.ann, club.ben], pace="blitz")
    if taps:
        await club.ann.taps("My color")
    for _ in range(quiet_for):
        await club.wait(1)
    assert club.pings() == []
    await club.wait(2)
    assert pinged(club) == [[club.ann.id]]


async def test_another_players_tap_does_not_put_the_ping_off(club, befour):
    await club.ben.taps("My color")
    await club.wait(11)
    assert pinged(club) == [[club.ann.id]]


@pytest.mark.parametrize("pace", ["relaxed", "slow"])
async def test_slower_paces_ping_at_once_and_extra_asks_bring_no_more(club, stack, pace):
    stack(QUARTETS, deck=deck(DEAL))
    await club.begin("quartets", club.people[:3], pace=pace)
    assert pinged(club) == [[club.ann.id]]
    await club.ann.types("quartets ask", player="Ben", color="red")
    await club.wait(60)
    assert club.pings() == []
    await club.ann.types("quartets ask", player="Cleo", color="red")
    assert pinged(club) == [[club.ann.id], [club.ben.id]]


async def test_practice_does_not_ping_someone_who_is_there(club):
    await club.ann.taps("Practice", answer(await club.ann.types("help")))
    for _ in range(20):
        await club.step()
    assert pinged(club) == []


async def test_a_slow_turn_has_one_reminder_also_by_dm_which_does_not_move_its_end(club):
    await club.begin("befour", [club.ann, club.ben], pace="slow")
    first, (dm,) = club.table().content, club.ann.dms()
    assert club.env.backend.arrivals[dm.id].silent
    await club.wait(20 * HOUR)
    (ping,), (dm,) = club.pings(), club.ann.dms()
    assert "still your turn" in ping.content
    assert ("still your turn" in dm.content, club.env.backend.arrivals[dm.id].silent) == (
        True,
        False,
    )
    assert first.split("<t:")[1] == club.table().content.split("<t:")[1]
    await club.restart()
    await club.wait(21 * HOUR)
    assert (len(pinged(club)), [each.id for each in club.ann.dms()]) == (2, [dm.id])
    await club.move_by_taps()
    assert "still your turn" not in club.ann.dms()[0].content


async def test_a_ping_goes_when_the_game_ends_or_the_turn_runs_out(club, befour):
    await club.wait(11)
    await club.wait(110)
    assert club.pings() == []
    await club.wait(3)
    await club.wait(11)
    await club.moderator.types("befour stop")
    assert (club.pings(), len(pinged(club))) == ([], 2)


@pytest.mark.parametrize("game", ["quartets", "befour"])
async def test_a_slow_ping_tells_the_same_round_as_the_table(club, game):
    def quoted(message):
        return [line for line in message.content.splitlines() if line.startswith("> ")]

    await club.begin(game, club.people[:3], pace="slow")
    heard = []
    for _ in range(8):
        await club.move_by_command()
        for ping in club.pings():
            heard.append(quoted(ping))
            assert heard[-1] == quoted(club.table()) != []
    assert len(heard) > 2


async def test_a_slow_ping_forgets_a_name_with_its_owner(club):
    await club.begin("befour", club.people[:3], pace="slow")
    await club.move_by_command()
    assert "Ann put" in club.pings()[0].content
    await club.ann.taps("Forget me", answer(await club.ann.types("forget-me")))
    assert "Former player put" in club.pings()[0].content


async def test_a_deleted_table_is_posted_again_before_its_ping(club, befour):
    club.env.backend.delete_message(club.channel.id, club.table().id)
    await club.wait(11)
    (ping,) = club.pings()
    assert club.table().id < ping.id


async def test_a_table_deleted_after_its_ping_is_back_in_time_to_move(club, befour):
    await club.wait(11)
    club.env.backend.delete_message(club.channel.id, club.table().id)
    await club.wait(41)
    await club.ann.taps("d4", answer(await club.ann.taps("d")))
    assert (await club.moves(), club.pings()) == (("d4",), [])
