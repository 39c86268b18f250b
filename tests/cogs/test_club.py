"""Standings, profiles, history, replays and settings."""

import json

import pytest
from typer.testing import CliRunner

from bot.__main__ import app
from bot.games import records
from bot.store import results
from tests.rigs.club import alt_text, answer, labels, refusal


async def test_a_new_server_reads_well(club):
    standings = answer(await club.ann.types("standings"))
    assert "`/quartets start` opens one" in standings.content
    assert "`/befour start` opens one" in standings.content
    assert answer(await club.ann.types("profile")).content.count("no games yet") == 2
    assert "No games have finished" in refusal(await club.ann.types("history"))
    assert "No game has finished in this channel" in refusal(await club.ann.types("replay"))


async def test_standings_come_in_pages_with_your_own_row_always_shown(club):
    crowd = [club.person(f"P{number}") for number in range(9)]
    for person in crowd:
        await club.forfeit("befour", person, club.ann)
    first = answer(await club.ann.types("standings", game="befour"))
    assert first.content.count("played") == 9
    assert "10\\. **Ann** (you)" in first.content
    assert "Ann" in alt_text(first)

    second = answer(await crowd[0].taps("Next", first))
    assert second.ephemeral
    assert "page 2 of 2" in second.content
    assert second.content.splitlines()[-1].startswith("-# 1\\. **P0** (you): rating 1579?")


async def test_a_profile_has_the_record_streaks_and_head_to_head(club):
    for winner, loser in [(club.ann, club.ben)] * 3 + [(club.ben, club.ann), (club.ann, club.cleo)]:
        await club.forfeit("befour", winner, loser)
    profile = answer(await club.dev.types("profile", player=club.ann))
    assert "Played 5, won 4, shared 0, drawn 0. Winning streak 1, best 3." in profile.content
    assert "Against Ben: ahead 3, behind 1, level 0." in profile.content
    assert "provisional" not in profile.content
    assert "provisional" in answer(await club.ben.types("profile")).content
    assert profile.attachments


async def test_a_game_with_a_computer_is_counted_apart_and_moves_no_rating(club):
    await club.forfeit("befour", club.ann, club.ben)
    rated = answer(await club.ann.types("standings", game="befour"))
    await club.begin("befour", [club.ann, club.ben], computers=1)
    await club.play_out()
    assert answer(await club.ann.types("standings", game="befour")).content == rated.content
    apart = answer(await club.ann.taps("With computers", rated)).content
    assert ("rating" in apart, apart.count("played 1")) == (False, 2)


async def test_a_new_season_starts_afresh_and_keeps_the_old_standings(club):
    await club.forfeit("befour", club.ann, club.ben)
    assert labels(answer(await club.ann.types("settings"))) == ["Turn DMs off"]
    settings = answer(await club.manager.types("settings"))
    asked = answer(await club.manager.taps("Start a new season", settings))
    confirm = club.left_behind(asked)
    assert "Manage Server" in refusal(await club.ann.taps("Start season 2", confirm))
    for _ in range(2):
        assert "season 2" in refusal(await club.manager.taps("Start season 2", confirm))

    assert "No games here yet" in answer(await club.ann.types("standings", game="befour")).content
    assert "1579" in answer(await club.ann.types("standings", season=1)).content
    assert "in season 2" in refusal(await club.ann.types("standings", season=3))


async def test_a_manager_sets_the_default_pace(club):
    await club.manager.picks("slow", answer(await club.manager.types("settings")))
    assert "a day a turn" in answer(await club.ann.types("befour start")).content


async def test_ratings_rebuilt_from_results_are_the_same_numbers(club):
    async def everything():
        return [
            list(map(tuple, await club.database.read(f"SELECT * FROM {name}")))
            for name in ("standings", "rivalries", "results")
        ]

    for seats in (4, 3):
        await club.begin("quartets", club.people[:seats])
        await club.ben.types("quartets leave")
        await club.play_out()
    await club.forfeit("befour", club.cleo, club.ben, club.ann)
    await club.bot.services.host.forget(club.ben.id)
    await club.database.write("UPDATE servers SET season = 2")
    await club.forfeit("befour", club.ann, club.cleo)
    before = await everything()

    await club.database.write("UPDATE standings SET mu = 0")
    await club.database.write("UPDATE results SET rating_after = 0")
    assert await results.rebuild(club.database) == 4
    assert await everything() == before


@pytest.mark.parametrize(("game", "rule"), [("quartets", "open_log"), ("befour", "tiebreak")])
async def test_a_replay_is_an_animation_whose_record_plays_back(club, game, rule, monkeypatch):
    await club.begin(game, club.people[:3], **{rule: True})
    assert "no finished game 1" in refusal(await club.dev.types("replay", number=1))
    await club.play_out()
    replay = answer(await club.dev.types("replay"))
    assert club.file_of(replay).startswith(b"GIF")
    assert len(club.file_of(replay)) < 2_000_000
    assert "Ann " in refusal(await club.dev.taps("Read the moves", replay))

    written = club.file_of(answer(await club.dev.taps("Get the record", replay))).decode()
    record = records.parse(written)
    assert record.house_rules == [rule]
    assert record.outcome(record.states()[-1]).winners == (await club.stored())[0].winners
    await club.begin(game, club.people[:3])
    monkeypatch.setenv("FOURFOLD_DATABASE", str(club.path))
    assert CliRunner().invoke(app, ["export"]).stdout == written


async def test_export_leaves_out_an_unreadable_game_and_says_so(club, monkeypatch):
    for _ in range(2):
        await club.forfeit("befour", club.ann, club.ben)
    await club.database.write("UPDATE games SET moves = 'x' WHERE id = 1")
    monkeypatch.setenv("FOURFOLD_DATABASE", str(club.path))
    result = CliRunner().invoke(app, ["export"])
    assert (result.exit_code, json.loads(result.stdout)["left"]) == (1, [1])
    assert result.stderr.endswith("left out: 1\n")


async def test_history_comes_in_pages_and_leads_to_replays(club):
    for number in range(9):
        await club.forfeit("befour", club.people[number % 2], club.cleo)
    history = answer(await club.dev.types("history"))
    assert history.content.splitlines()[1].startswith("`9` **BeFOUR You Know**")
    older = answer(await club.dev.taps("Older", history))
    assert older.content.count("Ann won") == 1
    assert "game 1" in refusal(await club.dev.picks("1", older))


@pytest.mark.parametrize("how", ["private channel", "private thread", "hidden since"])
async def test_a_private_channels_game_is_shown_only_there(club, how):
    den = club.thread(private=True) if "thread" in how else club.guild.create_text_channel("den")
    if how == "private channel":
        club.hide(den)
    await club.forfeit("befour", club.ann, club.ben, channel=den)
    if how == "hidden since":
        club.hide(den)
    assert "No games have finished" in refusal(await club.ann.types("history"))
    assert "no finished game 1" in refusal(await club.ann.types("replay", number=1))
    assert "Ann won" in refusal(await club.ann.types("history", den))
    assert answer(await club.ann.types("replay", den)).attachments


async def test_another_servers_games_are_not_shown(club):
    await club.forfeit("befour", club.ann, club.ben)
    guild = club.env.create_guild("Elsewhere")
    there, stranger = guild.create_text_channel("general"), club.person("Zed", guild)
    assert "no finished game 1" in refusal(await stranger.types("replay", there, number=1))
    assert "No games have finished" in refusal(await stranger.types("history", there))
    assert "Ann" not in answer(await stranger.types("standings", there)).content


async def test_deleting_a_channel_that_was_made_private_does_not_publish_its_games(club):
    den = club.guild.create_text_channel("den")
    await club.forfeit("befour", club.ann, club.ben, channel=den)
    assert "Ann won" in refusal(await club.ann.types("history"))
    club.hide(den)
    club.env.backend.delete_channel(den.id)
    assert "listed only there" in refusal(await club.ann.types("history"))


async def test_namesakes_are_told_apart_in_the_standings(club):
    sams = [club.person("Sam"), club.person("Sam")]
    await club.forfeit("befour", *sams)
    standings = answer(await club.ann.types("standings")).content
    assert all(f"Sam \\#{sam.id % 10_000:04}" in standings for sam in sams)
