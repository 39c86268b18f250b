import pytest

from bot.store import people
from tests.rigs.club import alt_text, answer, controls, labels, refusal
from tests.store.finishing import finish_at


async def board(person, **options):
    return answer(await person.types("standings", game="befour", **options))


async def new_season(club):
    settings = await club.manager.opens_server_settings()
    asked = answer(await club.manager.presses("season", settings))
    await club.manager.presses("newseason", asked)


async def managing(club):
    return answer(await club.manager.taps("Manage the board", await board(club.manager)))


async def take_off(person, name, page):
    (menu,) = controls(page, "takeoff")
    return await person.picks(next(o.value for o in menu.options if name in o.label), page)


async def test_a_new_server_says_how_to_begin(club):
    standings = answer(await club.ann.types("standings")).content
    assert "</quartets start:" in standings
    assert "</befour start:" in standings
    assert [post.silent for post in club.posts()] == [True]


async def test_standings_come_in_pages_with_your_own_row_always_shown(club):
    crowd = [club.person(f"P{number}") for number in range(9)]
    for person in crowd:
        await finish_at(club, person, club.ann)
    first = await board(club.ann)
    assert first.content.count("played") == 9
    assert "10\\. **Ann**:" in first.content
    assert "Ann" in alt_text(first)

    second = answer(await crowd[0].taps("Next", first))
    assert second.ephemeral
    assert "Page 2 of 2" in second.content
    assert second.content.splitlines()[-1].startswith("-# 1\\. **P0** (you): rating 1579?")


async def test_a_page_that_no_longer_exists_gives_the_last_one(club):
    for number in range(8):
        await finish_at(club, club.person(f"P{number}"), club.ann)
    first = await board(club.ben)
    await take_off(club.manager, "P3", await managing(club))
    last = answer(await club.ben.taps("Next", first))
    assert last.content.count("played") == 8
    assert not {"Previous", "Next"} & set(labels(last))


async def test_games_left_before_any_move_rate_nobody(club):
    await club.begin("befour", [club.ann, club.ben])
    await club.ben.types("befour leave")
    assert "Nobody is on this board" in (await board(club.ann)).content
    await club.forfeit("befour", club.ann, club.ben)
    assert "**Ann**: rating 1579?, played 1," in (await board(club.ann)).content


async def test_a_game_with_a_computer_is_counted_apart_and_moves_no_rating(club):
    await finish_at(club, club.ann, club.ben)
    rated = await board(club.ann)
    await club.begin("befour", [club.ann, club.ben], computers=1)
    await club.play_out()
    assert (await board(club.ann)).content == rated.content
    apart = answer(await club.ann.taps("Unrated games", rated)).content
    assert ("rating" in apart, apart.count("played 1")) == (False, 2)


async def test_a_new_season_starts_afresh_and_keeps_the_old_standings(club):
    await finish_at(club, club.ann, club.ben)
    await new_season(club)
    fresh = await board(club.ann)
    assert "Nobody is on this board" in fresh.content
    assert "1579" in answer(await club.ann.taps("Season 1", fresh)).content
    assert "1579" in answer(await club.ann.types("standings", season=1)).content
    assert "in season 2" in refusal(await club.ann.types("standings", season=3))


async def test_someone_forgotten_keeps_their_place_as_a_former_player(club):
    await finish_at(club, club.ben, club.ann)
    await new_season(club)
    await people.forget(club.database, club.ben.id)
    old = await board(club.ann, season=1)
    assert "1\\. **Former player**: rating 1579?" in old.content
    assert "2\\. **Ann**:" in old.content
    profile = answer(await club.ann.taps("Season 1", answer(await club.ann.types("profile"))))
    assert "Former player: ahead 0, level 0, behind 1." in profile.content
    history = refusal(await club.ann.types("history"))
    assert "Former player wins" in history
    assert "Ben" not in f"{old.content}{alt_text(old)}{alt_text(profile)}{history}"


async def test_a_new_name_shows_on_every_screen(club):
    await club.forfeit("befour", club.ann, club.ben)
    await (await club.bot.get_guild(club.guild.id).fetch_member(club.ann.id)).edit(nick="Juniper")
    assert "**Juniper**:" in (await board(club.ann)).content
    replay = answer(await club.ben.types("replay"))
    for screen in (
        replay,
        answer(await club.ben.taps("Read the moves", replay)),
        answer(await club.ben.types("profile")),
        answer(await club.ben.types("history")),
    ):
        assert ("Juniper" in screen.content, "Ann" in screen.content) == (True, False)


async def test_a_manager_takes_someone_who_left_off_the_board_until_they_play_again(club):
    await finish_at(club, club.ann, club.ben)
    club.guild.remove_member(club.ann.actor)
    done = answer(await take_off(club.manager, "Ann", await managing(club)))
    assert "Ann is off the boards of season 1" in done.content
    await club.restart()
    without = (await board(club.ben)).content
    assert ("Ann" in without, "1\\. **Ben**" in without) == (False, True)
    await finish_at(club, club.ann, club.ben)
    assert "1\\. **Ann**: rating 1640?, played 2" in (await board(club.ben)).content


async def test_taking_someone_off_can_be_undone(club):
    await finish_at(club, club.ann, club.ben)
    done = answer(await take_off(club.manager, "Ann", await managing(club)))
    assert "1\\. **Ann**" in answer(await club.manager.taps("Undo", done)).content


async def test_only_a_manager_is_offered_the_menu_or_can_use_it(club):
    await finish_at(club, club.ann, club.ben)
    assert "Manage the board" not in labels(await board(club.ben))
    own = answer(await club.ben.taps("Manage the board", await board(club.manager)))
    assert not controls(own, "takeoff")
    page = club.left_behind(await managing(club))
    assert "Manage Server" in refusal(await take_off(club.ben, "Ann", page))
    assert "Ann" in (await board(club.ben)).content


async def test_namesakes_are_told_apart(club):
    sams = [club.person("Sam"), club.person("Sam")]
    await finish_at(club, *sams)
    standings = answer(await club.ann.types("standings")).content
    assert all(f"Sam \\#{sam.id % 10_000:04}" in standings for sam in sams)


async def test_a_right_to_left_name_does_not_turn_the_line_around_it(club):
    name = "שרה"
    await finish_at(club, club.person(name), club.ben)
    for command in ("standings", "profile", "history"):
        screen = answer(await club.ben.types(command))
        for text in (screen.content, alt_text(screen)):
            assert text.count(name) == text.count(f"\u2068{name}\u2069")
        assert name in screen.content


@pytest.mark.parametrize("letter", "@😀W")
async def test_full_screens_of_the_longest_names_fit_a_message(club, letter):
    crowd = [club.person(f"{number}{letter * 31}") for number in range(10)]
    for first in range(5):
        await finish_at(club, *crowd[first : first + 6], game="quartets")
        await finish_at(club, *crowd[first + 2 : first + 6])
    for command, options in [
        ("standings", {}),
        ("standings", {"game": "quartets"}),
        ("profile", {}),
    ]:
        assert answer(await crowd[-1].types(command, **options)).attachments
    await managing(club)
    assert club.broken_limits() == []


@pytest.mark.parametrize("name", ["standings", "tournament"])
async def test_what_is_for_servers_is_not_offered_in_the_dm_and_is_refused_there(club, name):
    tree = club.bot.tree
    assert tree.get_command(name).to_dict(tree)["contexts"] == [0]
    scores = [{"name": "scores", "type": 1, "options": []}] * (name == "tournament")
    data = {"id": "1", "name": name, "type": 1, "options": scores}
    result = club.env.app(club.ben.actor)._send(2, club.ben.actor.user.dm_channel.id, data)
    await club.env.settle()
    assert "only in a server" in refusal(result)
