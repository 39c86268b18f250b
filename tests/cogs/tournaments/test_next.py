"""A player always knows what happens next, in the thread where they are."""

import pytest

from cogs.table.screens import compose
from cogs.tournaments.outlook import Outlook
from tests.cogs.test_referee import rule
from tests.cogs.test_tournament import Night
from tests.cogs.test_tournament_fairness import confirms
from tests.rigs.club import DAY, HOUR, answer, controls, labels, refusal


@pytest.fixture
def night(club):
    return Night(club)


def lines(table):
    return [message for message in table.thread.history() if controls(message, "myscore")]


async def line(club, table):
    for _ in range(2):
        await club.wait(10 if not lines(table) else 1)
    (only,) = lines(table)
    return only


async def concede(table, *, stays=True):
    loser, winner = table.people
    await loser.types("befour leave", table.thread)
    if stays:
        await loser.types("tournament join")
    return winner, loser


@pytest.mark.slow
async def test_a_thread_follows_its_players_from_a_result_to_their_next_tables(club, night):
    await night.begin()
    one, other = await night.tables()
    winner, loser = await concede(one)
    said = await line(club, one)
    assert f"- {winner.name}: 1 (+1 here)\n" in said.content
    assert "Round 2 begins once every table has finished" in said.content
    assert said.id > club.table(one.thread).id
    assert "Rematch" not in labels(club.table(one.thread))
    page = refusal(await winner.taps("What's next", club.table(one.thread)))
    assert all(part in page for part in ("Your score is 1", "Round 2", f"<#{other.thread.id}>"))

    await concede(other)
    await club.restart()
    said = await line(club, one)
    assert f"{loser.name}: 0, in place 3 of 4" in said.content
    assert "Round 2 begins <t:" in said.content

    await night.next_round()
    await club.wait(10)
    last_round = await night.tables()
    table = next(table for table in last_round if winner in table.people)
    assert f"{winner.name} plays in <#{table.thread.id}>" in (await line(club, one)).content
    assert [post.silent for post in club.posts(one.thread) if "scores so far" in post.content] == [
        True
    ]

    await table.people[0].types("befour leave", table.thread)
    assert "That was your last game" in (await line(club, table)).content
    assert "Rematch" in labels(club.table(table.thread))
    await concede(next(each for each in last_round if each is not table), stays=False)
    await club.restart()
    said = await line(club, table)
    assert "tournament 1!" in said.content
    assert f"{table.people[1].name}: 2 (+1 here), in place 1 of 4" in said.content
    await club.wait(2)
    assert await club.database.read("SELECT 1 FROM messages WHERE kind IN ('next', 'call')") == []


@pytest.mark.slow
async def test_a_leagues_end_is_told_in_every_thread_however_long_ago_it_finished(club, night):
    await night.organizer.types("tournament league", game="befour", games=3, days=28)
    for person in club.people[:4]:
        await person.types("tournament join")
    await night.organizer.types("tournament begin")
    await club.wait(10)
    tables = await night.tables()
    for table in tables:
        await concede(table, stays=False)
        said = await line(club, table)
        if table is tables[0]:
            assert "Played 1 of 3." in said.content
            assert "The league ends by" in said.content
            assert "left out" not in said.content
            assert "Rematch" not in labels(club.table(table.thread))
        await club.wait(2 * HOUR)
    for table in tables:
        assert "in place" in (await line(club, table)).content
        assert club.env.backend.get_channel(table.thread.id).thread_metadata.archived
    assert await club.database.read("SELECT 1 FROM messages WHERE kind = 'next'") == []


async def test_a_ruling_after_the_end_corrects_the_last_line(club, night):
    await night.begin(rounds=1, players=2)
    (table,) = await night.tables()
    await club.everyone_moves(table.people, table.thread)
    winner, _ = await concede(table, stays=False)
    assert f"{winner.name} won" in (await line(club, table)).content
    await club.wait(2 * HOUR)
    await rule(club.moderator, "void", number=1)
    assert f"{winner.name} won" not in (await line(club, table)).content
    await rule(club.moderator, "reinstate", number=1)
    assert f"{winner.name} won" in (await line(club, table)).content


async def test_a_late_line_still_leads_to_the_table_where_the_end_is_told(club, night):
    await night.begin(rounds=2, players=2)
    (first,) = await night.tables()
    await concede(first)
    await night.next_round()
    (second,) = await night.tables()
    await concede(second, stays=False)
    ended = await night.stored()
    told = [Outlook(ended, 0).news(pairing).post.text for pairing in ended.pairings]
    assert f"plays in <#{second.thread.id}>" in told[0]
    assert "in place" in told[1]


@pytest.mark.slow
async def test_a_weekly_night_ends_by_saying_when_the_next_one_is(club, night):
    await club.manager.types("settings", timezone="UTC")
    await night.create(rounds=1, players=2, start="Friday 20:00 UTC", repeat=True)
    starts_at = (await night.stored()).starts_at
    await club.wait(starts_at - club.simulation.now() - 600)
    assert "yet to check in" in refusal(await club.ann.types("games"))
    for person in club.people[:2]:
        await person.types("tournament join")
    assert "yet to check in" not in refusal(await club.ann.types("games"))
    await club.wait(600)
    (table,) = await night.tables()
    await concede(table, stays=False)
    assert f"next night is <t:{starts_at + 7 * DAY:.0f}:F>" in (await line(club, table)).content


async def test_the_rematch_button_of_an_earlier_release_waits_too(club, night, monkeypatch):
    async def never(*_):
        return False

    monkeypatch.setattr(compose, "has_games_after", never)
    await night.begin()
    table = (await night.tables())[0]
    winner, _ = await concede(table)
    assert "can wait" in refusal(await winner.taps("Rematch", club.table(table.thread)))


async def test_whoever_waits_is_told_when_it_runs_short_of_players(club, night):
    await night.begin(players=2)
    (table,) = await night.tables()
    winner, _ = await concede(table, stays=False)
    assert "Too few players are in" in (await line(club, table)).content
    await night.next_round()
    said = (await line(club, table)).content
    assert "too few players were left" in said
    assert f"{winner.name}: 2 (+1 here), in place 1 of 2" in said


@pytest.mark.slow
async def test_a_cancelling_is_told_in_every_thread_even_one_that_was_archived(club, night):
    await night.begin(pace="slow")
    waiting, playing = await night.tables()
    winner, _ = await concede(waiting)
    await line(club, waiting)
    await club.wait(2 * HOUR)
    state = club.env.backend.get_channel(waiting.thread.id)
    assert state.thread_metadata.archived
    await confirms(night.organizer, "tournament cancel")
    assert "canceled" in (await line(club, playing)).content
    assert f"{winner.name}: 1 (+1 here), in place 1 of 4" in (await line(club, waiting)).content
    await club.wait(2 * HOUR)
    assert state.thread_metadata.archived


async def test_a_lost_seat_is_told_at_once_with_a_button_to_stay_in(club, night):
    await night.begin("quartets", players=3)
    (table,) = await night.tables()
    leaver = table.people[0]
    await leaver.types("quartets leave", table.thread)
    said = await line(club, table)
    assert f"{leaver.name} is left out" in said.content
    assert "lost their seat" in refusal(await club.fay.taps("Stay in", said))
    assert "You are in" in refusal(await leaver.taps("Stay in", said))
    await club.wait(1)
    assert (lines(table), len((await night.stored()).players)) == ([], 3)


async def test_an_organizer_can_end_a_slow_game_that_both_players_have_left(club, night):
    await night.begin(pace="slow")
    idle, other = await night.tables()
    await concede(other)
    for person in idle.people:
        await person.types("tournament leave")
    await confirms(night.organizer, "befour stop", idle.thread)
    await night.next_round()
    assert (await night.stored()).round == 2
    assert club.simulation.now() - (await night.stored()).created_at < DAY


@pytest.mark.parametrize("step", ["note_thread", "open_table"])
async def test_cancelling_just_after_begin_leaves_no_call(club, night, monkeypatch, step):
    service = club.bot.get_cog("Tournaments").tournaments
    real = getattr(service, step)

    async def cancelled_first(tournament_id, *details):
        await service.cancel(tournament_id, night.organizer.id)
        await real(tournament_id, *details)

    monkeypatch.setattr(service, step, cancelled_first)
    await night.begin(players=2)
    (thread,) = (club.channel_by_id(each.id) for each in night.threads)
    assert thread.history() == []
    assert step == "open_table" or club.posts(thread) == []


async def test_rivals_are_explained_wherever_they_are_shown(club, night):
    await night.begin(rounds=1, players=2)
    await concede((await night.tables())[0], stays=False)
    await club.wait(2)
    for shown in (night.card, answer(await club.ann.types("tournament scores"))):
        assert "(rivals: " in shown.content
        assert "Ties go by “rivals”" in shown.content
