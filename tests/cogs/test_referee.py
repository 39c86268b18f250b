"""`/referee`, as referees and players meet it."""

import discord
import pytest

from bot.store import people, voidings
from bot.store.rulings import Act, Person, Ruling
from bot.tables.commands import Arrange
from bot.tables.refusals import RefusedError
from bot.tournaments.model import Stage
from tests.cogs.test_tournament import Night
from tests.cogs.test_tournament_fairness import resign
from tests.rigs.club import answer, controls, labels, refusal
from tests.rigs.disk import on_disk, spellings
from tests.store.finishing import finish_at, seat


async def ask(referee, command, **options):
    return answer(await referee.types(f"referee {command}", reason="Fixed", **options))


async def rule(referee, command, choice=0, **options):
    return answer(await referee.presses("rule", await ask(referee, command, **options), choice))


async def board(club):
    return answer(await club.fay.types("standings", game="befour")).content


async def log(club):
    return answer(await club.fay.types("referee log"))


def announcements(club, channel=None):
    return [m.content for m in (channel or club.channel).history() if "⚖️" in m.content]


@pytest.mark.parametrize("where", ["hidden channel", "private thread"])
async def test_the_log_leaves_out_rulings_of_places_that_the_asker_cannot_view(club, where):
    if where == "hidden channel":
        club.hide(place := club.guild.create_text_channel("staff"))
    else:
        place = club.thread(private=True)
        club.env.backend.add_thread_member(place.id, club.bot.user.id)
    insider = club.person("Ada", administrator=True)
    await club.ann.types("befour start", place)
    await insider.types("befour stop", place, reason="Hidden")
    await club.ann.types("befour start")
    await club.moderator.types("befour stop", reason="Open")
    await rule(club.moderator, "bar", player=club.eli)
    outside = answer(await club.manager.types("referee log")).content
    assert ("Hidden" in outside, "Open" in outside, "Eli" in outside) == (False, True, True)
    inside = club.channel if where == "hidden channel" else place
    assert "Hidden" in answer(await club.fay.types("referee log", inside)).content


async def test_a_void_asks_first_and_is_then_followed_announced_and_logged(club):
    await club.forfeit("befour", club.ann, club.ben)
    before, asked = await board(club), await ask(club.moderator, "void", number=1)
    assert "The +79 that it gave Ann will be undone" in asked.content
    assert controls(asked, "rule")[0].style is discord.ButtonStyle.danger
    assert (asked.ephemeral, await board(club)) == (True, before)

    await club.moderator.presses("rule", asked)
    assert "Nobody is on this board" in await board(club)
    (announced,) = announcements(club)
    assert "Mo voided game 1" in announced
    assert "Reason: Fixed" in (await log(club)).content
    for command in ("history", "replay"):
        assert "has voided this game" in answer(await club.fay.types(command)).content
    assert "already been voided" in (await ask(club.manager, "void", number=1)).content

    await rule(club.manager, "reinstate", number=1)
    assert await board(club) == before
    assert "voided" not in answer(await club.fay.types("history")).content


async def test_only_a_referee_with_no_stake_may_rule(club):
    await finish_at(club, club.moderator, club.ben)
    assert "Manage Messages" in (await ask(club.ann, "void", number=1)).content
    assert "You played in game 1" in (await ask(club.moderator, "void", number=1)).content
    assert "no finished game 2" in (await ask(club.moderator, "void", number=2)).content
    assert "yourself" in (await ask(club.moderator, "bar", player=club.moderator)).content
    assert labels(await ask(club.moderator, "bar", player=club.ben)) == ["Bar", "Cancel"]


async def test_permission_is_checked_again_at_the_tap(club):
    await finish_at(club, club.ann, club.ben)
    asked = await ask(club.moderator, "void", number=1)
    club.env.backend.get_member(club.guild.id, club.moderator.id).role_ids.clear()
    assert "Manage Messages" in refusal(await club.moderator.presses("rule", asked))
    assert "No ruling" in (await log(club)).content


async def test_a_ruling_that_a_kill_cut_short_is_announced_and_followed_at_the_next_start(club):
    await finish_at(club, club.ann, club.ben)
    made = Ruling(5, club.guild.id, Act.VOID, 0, "en-US", Person(9, "Mo"), game_id=1)
    await voidings.carry_out(club.database, made, {club.channel.id})
    await club.restart()
    await club.wait(2)
    assert "Nobody is on this board" in await board(club)
    assert len(announcements(club)) == 1


async def test_a_bar_can_void_the_season_and_gives_rivals_their_points_back(club):
    await finish_at(club, club.ann, club.cleo)
    for rival in (club.ann, club.cleo):
        await finish_at(club, club.ben, rival)
    assert "voided their 2 games" in (await rule(club.moderator, "bar", 1, player=club.ben)).content
    assert "**Ann**: rating 1579?, played 1," in await board(club)
    assert "Ben" not in await board(club)


async def test_someone_barred_is_off_the_boards_until_the_bar_is_lifted(club):
    await finish_at(club, club.ben, club.ann)
    await rule(club.moderator, "bar", player=club.ben)
    assert "Ben" not in await board(club)
    await rule(club.moderator, "unbar", player=club.ben)
    assert "**Ben**: rating 1579?" in await board(club)


async def test_someone_barred_gets_into_no_rated_game(club):
    await club.begin("befour", [club.ann, club.ben])
    ending = await club.play_out(club.move_by_command)
    await rule(club.moderator, "bar", player=club.ben)
    assert "Ben is barred" in refusal(await club.ann.types("befour start", invite=club.ben))
    assert "Ben is barred" in refusal(await club.ann.presses("rematch", ending))
    await club.ann.types("befour start")
    assert "Ben is barred" in refusal(await club.ben.types("befour join"))
    await club.ann.types("befour stop")
    await club.ben.presses("rematch", ending)
    assert (await club.stored(3))[0].friendly
    night = Night(club)
    await night.create(players=0)
    assert "You are barred" in refusal(await club.ben.presses("enter", night.card))


async def test_someone_barred_opens_a_friendly_lobby_that_cannot_be_made_rated(club):
    await rule(club.moderator, "bar", player=club.ben)
    await club.ben.types("befour start")
    await club.ann.types("befour join")
    with pytest.raises(RefusedError, match="barred"):
        await club.bot.services.tables.run(1, Arrange(club.ben.id, friendly=False))
    await club.ben.types("befour begin")
    assert await club.phase() == "playing"


async def test_a_bar_takes_them_out_of_lobbies_and_tournaments(club):
    night = Night(club)
    await night.create(players=3)
    await club.ann.types("befour start")
    await club.ben.types("befour join")
    await rule(club.moderator, "bar", player=club.ben)
    assert [each.name for each in (await club.stored())[0].seats] == ["Ann"]
    assert [each.name for each in (await night.stored()).players] == ["Ann", "Cleo"]


async def test_a_bar_outlives_forget_me_and_keeps_neither_name_nor_id(club):
    zed = club.person("Zedekiah")
    asked = await club.moderator.types("referee bar", player=zed, reason="Zedekiah cheats")
    await club.moderator.presses("rule", answer(asked))
    question = answer(await zed.types("forget-me"))
    assert "the bar stays" in question.content
    await zed.taps("Forget me", question)
    assert not [it for it in (b"Zedekiah", *spellings(zed.id)) if it in on_disk(club.path)]
    assert "Mo barred Former player" in (await log(club)).content
    await club.ann.types("befour start")
    assert "is barred" in refusal(await zed.types("befour join"))
    await club.ann.types("befour stop")
    await finish_at(club, seat(zed), club.ben, friendly=True)
    assert ("Ben" in await board(club), "Zedekiah" in await board(club)) == (True, False)


async def test_a_question_lapses_when_its_player_is_forgotten(club):
    asked = await ask(club.moderator, "unbar", player=club.ben)
    assert "not barred" in asked.content
    asked = await ask(club.moderator, "bar", player=club.ben)
    await people.forget(club.database, club.ben.id)
    await club.bot.services.tables.catch_up()
    assert "no longer open" in refusal(await club.moderator.presses("rule", asked))


async def test_a_tournaments_scores_and_winner_follow(club):
    night = Night(club)
    await night.begin(rounds=1, players=2)
    (table,) = await night.tables()
    await club.everyone_moves(table.people, table.thread)
    await table.people[1].types("befour leave", table.thread)
    await club.wait(2)
    before = await night.stored()
    assert sum(each.won for each in before.entrants) == 1

    await rule(club.moderator, "void", number=1)
    await club.wait(2)
    assert not any(each.won for each in (await night.stored()).entrants)
    assert len(announcements(club, table.thread)) == 1
    await rule(club.moderator, "reinstate", number=1)
    await club.wait(2)
    after = await night.stored()
    assert (after.stage, after.cause) == (Stage.FINISHED, None)
    assert (after.entrants, after.pairings) == (before.entrants, before.pairings)
    assert night.cards[-1].attachments[0].filename.startswith("podium")


async def test_a_referee_with_a_place_in_a_tournament_may_not_bar_a_rival(club):
    night = Night(club)
    await night.create(players=2)
    await club.moderator.presses("enter", night.card)
    assert "another referee" in (await ask(club.moderator, "bar", player=club.ann)).content


async def test_the_log_comes_in_pages_and_a_reason_stays_text(club):
    for person in club.people[:5]:
        asked = await club.moderator.types("referee bar", player=person, reason="*@" * 100)
        await club.moderator.presses("rule", answer(asked))
    pages = [await log(club)]
    while "Older" in labels(pages[-1]):
        pages[-1], page = pages[-1].content, pages[-1]
        pages.append(answer(await club.fay.taps("Older", page)))
    whole = "".join((*pages[:-1], pages[-1].content))
    assert (len(pages) > 1, whole.count("Mo barred"), "*@*" in whole) == (True, 5, False)


async def test_someone_barred_while_leading_does_not_win_the_tournament(club):
    night = Night(club)
    await night.begin(rounds=1)
    one, other = await night.tables()
    await resign(one)
    await rule(club.moderator, "bar", player=one.people[1])
    await resign(other)
    await club.wait(2)
    assert [it.name for it in (await night.stored()).entrants if it.won] == [other.people[1].name]


async def test_a_referee_who_rules_in_a_running_tournament_cannot_join_it(club):
    night = Night(club)
    await night.begin(rounds=3)
    table = (await night.tables())[0]
    await resign(table)
    number = (await night.stored()).current[0].table_id
    for referee, command, options in (
        (club.moderator, "void", {"number": number}),
        (club.manager, "bar", {"player": table.people[1]}),
    ):
        asked = await ask(referee, command, **options)
        assert "neither join nor win tournament 1" in asked.content
        await referee.presses("rule", asked)
        assert "made a ruling" in refusal(await referee.types("tournament join"))


async def test_giving_up_a_place_ends_the_stake_in_all_but_ones_own_games(club):
    club.people[0] = mo = club.person("Moe", manage_messages=True)
    night = Night(club)
    await night.begin(rounds=3)
    own, other = sorted(await night.tables(), key=lambda table: mo not in table.people)
    numbers = {it.thread_id: it.table_id for it in (await night.stored()).current}
    mine, theirs = numbers[own.thread.id], numbers[other.thread.id]
    await resign(other)
    assert "another referee" in (await ask(mo, "void", number=theirs)).content
    await mo.types("tournament leave")
    assert "still running" in (await ask(mo, "void", number=theirs)).content
    await resign(own, 1 - own.people.index(mo))
    assert "another referee" in (await ask(mo, "void", number=mine)).content
    assert "Moe voided game" in (await rule(mo, "void", number=theirs)).content
    assert (await night.stored()).entrant_of(mo.id).is_kept_out
