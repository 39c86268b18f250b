import sqlite3
from contextlib import closing

import pytest

from bot.store import afresh
from bot.tables import service as table_service
from bot.tournaments import league as league_rules
from tests.cogs.tournaments.leagues import League, linked_channels, mentioned_channels, summaries
from tests.rigs.club import DAY, HOUR, answer, labels, refusal


@pytest.fixture
def league(club):
    return League(club)


async def busiest(club, league):
    turns = [(await league.turns_of(person), person) for person in club.people]
    return max(turns, key=lambda it: len(it[0]))


async def test_all_games_open_with_one_ping_each_and_a_move_leads_to_the_next_table(club, league):
    await league.begin()
    assert len({frozenset(p.id for p in it.people) for it in await league.tables()}) == 6
    assert [len(league.pings_of(person)) for person in club.people[:4]] == [1] * 4
    assert "The league ends by" in league.card.content
    assert "too late to join" in refusal(await club.fay.types("tournament join"))
    threads, person = await busiest(club, league)
    own = await league.own_tables(person)
    assert set(mentioned_channels(own)[:2]) == {thread.id for thread in threads}
    assert (own.content.count("Your turn"), own.content.count("Not your turn")) == (2, 1)

    await club.move_by_taps(threads[0])
    assert linked_channels(person.panel(threads[0])) == [threads[1].id]
    assert len(league.pings_of(club.on_turn(threads[0]))) == 2
    await club.move_by_command(threads[1])
    assert linked_channels(person.panel(threads[1])) == []
    assert "No other league game" in person.panel(threads[1]).content


async def test_a_summary_comes_once_a_day_at_most_in_place_of_pings(club, league):
    await league.begin(games=2, players=2)
    ann, ben = club.ann, club.ben
    (anns,), (bens,) = await league.turns_of(ann), await league.turns_of(ben)
    await league.choose_summary(ann)
    (first,) = summaries(ann)
    assert club.env.backend.arrivals[first.id].silent
    assert linked_channels(first) == [anns.id]
    await club.move_by_command(bens)
    await club.restart()
    await club.wait(DAY - 60)
    assert [it.id for it in summaries(ann)] == [first.id]
    await club.wait(60)
    (second,) = summaries(ann)
    assert set(mentioned_channels(second)) == {club.channel.id, anns.id, bens.id}
    for _ in range(2):
        await league.choose_summary(ann)
    await club.wait(21 * HOUR)
    assert (summaries(ann), len(league.pings_of(ann))) == ([], 1)

    for seconds in (3 * HOUR, 5):
        await club.wait(seconds)
    await club.move_by_command(bens)
    assert "lose your seat" in club.table(bens).content
    assert len(league.pings_of(ann)) == 2
    await ann.taps(labels(asked := answer(await ann.types("forget-me")))[0], asked)
    assert summaries(ann) == []


async def test_whoever_reads_only_the_summary_is_warned_and_then_pinged_in_time(club, league):
    await league.begin(games=1, players=2, days=10)
    (table,) = await league.tables()
    rival, reader = table.people
    assert "lasts only 4 turns" in (await league.choose_summary(reader)).content
    await club.move_by_command(table.thread)
    await club.wait(DAY)
    assert len(league.pings_of(reader)) == 1
    await club.move_by_command(table.thread)
    assert club.on_turn(table.thread) is rival
    await club.move_by_command(table.thread)
    assert len(league.pings_of(reader)) == 2


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_deleted_table_is_back_before_it_has_cost_much_of_a_bank(club, league, restarts):
    await league.begin(games=1, players=2)
    (table,) = await league.tables()
    if restarts:
        await club.restart()
    await club.wait(5 * HOUR)
    club.env.backend.delete_message(table.thread.id, club.table(table.thread).id)
    assert not club.tables(table.thread)
    await club.wait(5 * HOUR)
    assert club.tables(table.thread)


async def test_someone_whose_dms_are_closed_is_pinged_after_all(club, league):
    await league.begin(games=2, players=2)
    dm_path = f"/channels/{club.ann.actor.user.dm_channel.id}/*"
    club.env.inject_error("POST", dm_path, status=403, code=50007, times=None)
    await league.choose_summary(club.ann)
    await club.move_by_command((await league.turns_of(club.ben))[0])
    assert len(league.pings_of(club.ann)) == 2
    assert "Daily summary, no pings" in labels(await league.own_tables(club.ann))


async def test_leaving_asks_first_and_then_gives_every_rival_the_game(club, league):
    await league.begin(games=2, players=3)
    asked = answer(await club.ann.types("tournament leave"))
    assert "your 2 unfinished games" in asked.content
    await club.ann.taps("Stay in", asked)
    assert len(await league.tables()) == 3
    await club.ann.taps("Give up my games", answer(await club.ann.presses("withdraw", league.card)))
    assert await league.points() == {"Ann": 0, "Ben": 1, "Cleo": 1}
    assert "Played 1 of 2" in answer(await club.ben.types("tournament scores")).content


async def test_one_lost_seat_leaves_the_others_and_a_removal_takes_them_all(club, league):
    await league.begin(games=3, players=2)
    await club.ann.types("befour leave", (await league.tables())[0].thread)
    stored = await league.stored()
    assert (len(stored.players), len(stored.unfinished)) == (2, 2)
    asked = answer(await league.organizer.types("tournament remove", player=club.ann))
    await league.organizer.presses("calledoff", asked)
    await club.wait(2)
    assert await league.points() == {"Ann": 0, "Ben": 3}
    assert "Ben won" in league.card.content
    for thread in league.threads:
        assert "What's next" in labels(club.table(club.channel_by_id(thread.id)))
    scores = answer(await club.ben.types("tournament scores"))
    sheet = club.file_of(answer(await club.ben.presses("scorefile", scores))).decode()
    assert "game_1,game_2,game_3" in sheet
    assert sheet.splitlines()[1].endswith("Ben,3,0,1,1,1")


async def test_forgetting_a_player_gives_every_rival_the_game(club, league):
    await league.begin(games=2, players=3)
    await club.ann.taps("Forget me", answer(await club.ann.types("forget-me")))
    await club.wait(20)
    (last,) = await league.tables()
    await last.people[0].types("befour leave", last.thread)
    await club.wait(3)
    assert sorted((await league.points()).values()) == [0, 1, 2]
    assert "Ann" not in league.card.content


async def test_a_restore_deals_again_with_whole_banks_one_ping_and_a_later_end(club, league):
    await league.begin(games=2, players=3)
    promised = (await league.stored()).ends_by
    await club.wait(DAY)
    await club.simulation.bot.put_away()
    with closing(sqlite3.connect(club.path)) as connection, connection:
        afresh.mark_restored(connection)
    await club.restart()
    for seconds in (2, 60, 3):
        await club.wait(seconds)
    assert (len(await league.tables()), len(league.threads)) == (3, 6)
    assert [len(league.pings_of(person)) for person in club.people[:3]] == [2] * 3
    assert (await league.stored()).ends_by == pytest.approx(promised + DAY, abs=100)


async def test_sign_up_refuses_more_players_than_the_tables_hold(club, league, monkeypatch):
    monkeypatch.setattr(league_rules, "MOST_TABLES", 6)
    created = await league.create(games=3, players=3, days=7)
    assert "65 days" in created.content
    assert "3 of 4" in league.card.content
    monkeypatch.setattr(table_service, "TABLES_PER_SERVER", 6)
    await club.fay.types("befour start")
    assert "free for this league: 5" in refusal(await club.dev.presses("enter", league.card))
    await club.fay.types("befour stop")
    await club.dev.presses("enter", league.card)
    assert "only 4 players" in refusal(await club.eli.presses("enter", league.card))


async def test_league_games_do_not_stop_anyone_opening_a_table(club, league, monkeypatch):
    monkeypatch.setattr(table_service, "TABLES_PER_PERSON", 2)
    await league.begin(games=2, players=2)
    await club.ann.types("befour start")
    assert "Join" in labels(club.table())
