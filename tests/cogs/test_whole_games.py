import pytest

from tests.rigs.club import alt_text, labels

TABLES = [("quartets", 3), ("quartets", 6), ("befour", 2), ("befour", 4)]


@pytest.mark.parametrize("way", ["move_by_taps", "move_by_command"])
@pytest.mark.parametrize(("game", "seats"), TABLES)
async def test_people_play_a_whole_game_and_reach_the_standings(club, game, seats, way):
    await club.begin(game, club.people[:seats])
    ending = await club.play_out(getattr(club, way))

    assert "🏆" in ending.content or "draw" in ending.content
    assert labels(ending) == ["Rematch", "Review", "Replay"]
    assert alt_text(ending)
    assert [m.id for m in club.channel.history() if not m.flags.ephemeral] == [ending.id]
    await club.wait(31)
    assert not any(person.sees_privately() for person in club.people)
    standings = (await club.ann.types("standings", game=game)).response
    assert standings.content.count("played 1,") == seats


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize(("game", "rivals"), [("quartets", 2), ("befour", 1)])
async def test_one_person_plays_computers_to_the_end(club, game, rivals, level):
    await club.begin(game, [club.ann], computers=rivals, level=level)
    ending = await club.play_out()

    assert "move no rating" in ending.content
    assert "unrated games" in (await club.ann.types("standings", game=game)).response.content
