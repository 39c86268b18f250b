import re
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import discord
import pytest

from bot.store import afresh, servers
from bot.tables import service as table_service
from bot.tournaments import rules
from bot.tournaments.model import Stage
from bot.tournaments.scores import POINT, scores
from tests.rigs.club import alt_text, answer, controls, labels, refusal

WEEK = 7 * 24 * 3600


class Night:
    def __init__(self, club):
        self.club = club
        self.organizer = club.person("Olga", manage_events=True)

    async def create(self, game="befour", rounds=2, players=4, **options):
        await self.organizer.types("tournament create", game=game, rounds=rounds, **options)
        for person in self.club.people[:players]:
            await person.presses("enter", self.card)
        await self.club.wait(2)

    async def begin(self, *arguments, **options):
        await self.create(*arguments, **options)
        await self.organizer.presses("startrounds", self.card)
        await self.club.wait(2)

    @property
    def cards(self):
        history = self.club.channel.history()
        return [m for m in history if controls(m, "scores") and not m.flags.ephemeral]

    @property
    def card(self):
        (card,) = self.cards
        return card

    def who(self, user_id):
        return next(person for person in self.club.people if person.id == user_id)

    async def stored(self):
        return await self.club.bot.get_cog("Tournaments").tournaments.latest_in(
            self.club.channel.id
        )

    async def tables(self):
        club, tournament = self.club, await self.stored()
        people = {e.number: self.who(e.user_id) for e in tournament.entrants if e.user_id}
        return [
            SimpleNamespace(
                thread=club.channel_by_id(p.thread_id),
                people=[people.get(number) for number in p.players],
            )
            for p in tournament.unfinished
        ]

    async def play_round(self):
        for table in await self.tables():
            await self.club.play_out(self.club.move_by_command, table.thread)
        await self.club.wait(2)

    async def next_round(self):
        await self.club.wait(20)
        await self.club.wait(2)

    async def points(self):
        return {s.entrant.name: s.points / POINT for s in scores(await self.stored())}

    @property
    def threads(self):
        channels = self.club.env.backend.channels.values()
        return [each for each in channels if each.parent_id == self.club.channel.id]


@pytest.fixture
def night(club):
    return Night(club)


async def test_a_tournament_runs_by_itself_from_begin_to_the_podium(club, night):
    await night.begin(rounds=2, players=5)
    first = await night.tables()
    assert sorted(len(table.people) for table in first) == [2, 3]
    for table in first:
        call = club.posts(table.thread)[0]
        assert set(call.pinged) == {person.id for person in table.people}
        assert club.on_turn(table.thread) is table.people[0]
        assert f"<#{table.thread.id}>" in night.card.content
    assert (await club.stored())[0].house_rules == {"tiebreak"}
    assert club.channel.history()[-1].id == night.card.id
    await night.play_round()
    assert "Round 2 begins <t:" in night.card.content
    await night.next_round()
    assert "round 2 of 2" in alt_text(night.card)
    await night.play_round()

    tournament, points = await night.stored(), await night.points()
    assert (tournament.stage, sum(points.values())) == (Stage.FINISHED, 5)
    assert night.card.attachments[0].filename.startswith("podium")
    assert labels(night.card) == ["Scores"]
    assert all(post.silent for post in club.posts() if "🏆" in post.content)
    winner = night.who(scores(tournament)[0].entrant.user_id)
    assert re.search(rf"\*\*.*{winner.name}.* tournament 1!\*\*", night.card.content)
    assert "Tournaments won: 1" in answer(await winner.types("profile")).content
    history = answer(await club.fay.types("history")).content
    assert (history.count("tournament 1!"), winner.name in history.splitlines()[0]) == (1, True)
    assert len(await club.database.read("SELECT 1 FROM results WHERE rated")) == 10


async def test_the_last_card_names_all_who_share_a_medal(club, night):
    await night.begin(rounds=1, players=4)
    await night.play_round()
    assert len(re.findall(r"#[13] ", night.card.content)) == 4


async def test_only_organizers_create_begin_and_cancel_and_any_of_them_may(club, night):
    creating = await club.ann.types("tournament create", game="befour", rounds=1)
    assert "Manage Events" in refusal(creating)
    await night.create()
    for action in ("startrounds", "calloff"):
        assert "Manage Events" in refusal(await club.ann.presses(action, night.card))
    await club.manager.types("tournament begin")
    assert "already begun" in refusal(await club.manager.types("tournament begin"))
    again = await club.manager.types("tournament create", game="quartets", rounds=1)
    assert "already has a tournament" in refusal(again)


async def test_create_names_what_it_lacks(club, night):
    def create(channel=None, **options):
        return club.manager.types("tournament create", channel, game="befour", rounds=1, **options)

    assert "ordinary text channel" in refusal(await create(club.thread()))
    assert "time zone" in refusal(await create(start="8pm"))
    club.deny_bot(create_public_threads=True, send_messages_in_threads=True)
    said = refusal(await create())
    assert "Create Public Threads" in said
    assert "Send Messages in Threads" in said
    assert "no tournament" in refusal(await club.ann.types("tournament join"))


async def test_joining_and_leaving_show_on_the_one_card_within_the_limit(club, night, monkeypatch):
    monkeypatch.setattr(rules, "MOST_PLAYERS", 3)
    await night.create("quartets", players=3)
    assert "full" in refusal(await club.dev.types("tournament join"))
    assert "already in" in refusal(await club.ann.types("tournament join"))
    await club.ben.types("tournament leave")
    assert "not playing" in refusal(await club.ben.presses("withdraw", night.card))
    assert "at least 3" in refusal(await night.organizer.types("tournament begin"))
    await club.wait(2)
    assert "Ann, Cleo" in night.card.content
    assert len(club.posts()) == 1


async def test_one_tap_gives_your_own_table_and_score(club, night):
    await night.begin()
    table = (await night.tables())[1]
    page = answer(await table.people[1].presses("mytable", night.card))
    assert page.ephemeral
    assert f"Your table: <#{table.thread.id}>" in page.content
    assert page.message.components[0].children[0].url.endswith(str(table.thread.id))
    in_thread = await table.people[0].types("tournament scores", table.thread)
    assert f"{table.people[0].name} (you)" in refusal(in_thread)


async def test_a_start_time_outlives_a_restart(club, night):
    await night.create(start="1h 30m", pace="relaxed")
    await club.restart(downtime=3600)
    await club.wait(1700)
    assert night.threads == []
    await club.wait(100)
    assert len(night.threads) == 2


async def test_a_start_time_that_was_missed_by_hours_waits_for_an_organizer(club, night):
    await night.create(start="10")
    await club.restart(downtime=5 * 3600)
    await club.wait(2)
    assert night.threads == []
    assert "when an organizer taps Begin" in night.card.content


@pytest.mark.parametrize(
    ("options", "wait", "said"), [({"start": "5"}, 300, "too few"), ({}, WEEK, "nobody began")]
)
async def test_one_that_cannot_begin_frees_its_channel(club, night, options, wait, said):
    await night.create(players=1, **options)
    await club.wait(wait)
    await club.wait(2)
    assert said in night.card.content
    again = await club.manager.types("tournament create", game="quartets", rounds=1)
    assert "is open" in refusal(again)


async def test_latecomers_play_next_and_lost_seats_stay_out_until_they_rejoin(club, night):
    await night.begin(rounds=3)
    await club.eli.types("tournament join")
    one, other = await night.tables()
    for table in (one, other):
        await table.people[0].types("befour leave", table.thread)
    assert "moves no rating" in club.table(one.thread).content
    assert "places count in the tournament" in club.table(one.thread).content
    assert "left out" in refusal(await other.people[0].types("tournament scores"))
    await one.people[0].types("tournament join")
    await night.next_round()
    seated = {person.name for table in await night.tables() for person in table.people}
    assert seated == {"Ann", "Ben", "Cleo", "Dev", "Eli"} - {other.people[0].name}
    assert (await night.points())[one.people[1].name] == 1


async def test_a_seat_that_is_taken_back_puts_its_player_back_in(club, night):
    await night.begin("quartets", players=3)
    (table,) = await night.tables()
    absent = table.people[0]
    while len((await night.stored()).players) == 3:
        if club.on_turn(table.thread) is absent:
            await club.wait(121)
        else:
            await club.step(channel=table.thread)
    await absent.types("quartets join", table.thread)
    assert len((await night.stored()).players) == 3


async def test_a_stopped_table_and_a_deleted_thread_are_draws(club, night):
    await night.begin()
    stopped, deleted = await night.tables()
    asked = answer(await club.moderator.types("befour stop", stopped.thread))
    await club.moderator.taps("Stop the game", asked)
    assert "half a point" in club.table(stopped.thread).content
    club.env.backend.delete_channel(deleted.thread.id)
    await club.env.settle()
    await night.next_round()
    assert set((await night.points()).values()) == {0.5}
    assert (await night.stored()).round == 2


async def test_a_locked_thread_does_not_hold_up_the_round(club, night):
    await night.begin(players=2)
    (table,) = await night.tables()
    club.env.backend.set_thread(table.thread.id, locked=True)
    await club.env.settle()
    for seconds in (15, 600, 20):
        await club.wait(seconds)
    assert (await night.stored()).round == 2


async def test_too_few_players_end_it_on_the_scores_so_far(club, night):
    await night.begin(rounds=3, players=2)
    (table,) = await night.tables()
    await table.people[0].types("befour leave", table.thread)
    await night.next_round()
    assert f"{table.people[1].name} won tournament 1" in night.card.content
    assert "ended early" in night.card.content


async def test_a_forgotten_player_vanishes_and_the_rest_play_on(club, night):
    await night.begin()
    await club.ann.presses("forget", answer(await club.ann.types("forget-me")))
    await club.wait(15)
    assert "Ann" not in night.card.content + alt_text(night.card)
    assert (
        await club.database.read("SELECT 1 FROM entrants WHERE user_id = ?", (club.ann.id,)) == []
    )
    await night.play_round()
    await night.next_round()
    assert [len(table.people) for table in await night.tables()] == [3]


async def test_cancelling_asks_first_and_then_stops_every_game(club, night):
    await night.begin()
    tables = await night.tables()
    await night.organizer.taps("Keep it", answer(await night.organizer.types("tournament cancel")))
    assert (await night.stored()).is_open
    asked = answer(await night.organizer.presses("calloff", night.card))
    await night.organizer.taps("Cancel the tournament", asked)
    await club.wait(2)
    assert all("called this game off" in club.table(table.thread).content for table in tables)
    assert "canceled" in night.card.content
    assert "is over" in refusal(await club.fay.types("tournament join"))


async def test_an_organizer_cannot_cancel_their_way_out_of_a_game_that_counts(club, night):
    organizer = night.organizer
    club.people[0] = organizer
    await night.create()
    asked = answer(await organizer.types("tournament cancel"))
    await organizer.types("tournament begin")
    await club.wait(2)
    own = next(table for table in await night.tables() if organizer in table.people)
    await club.everyone_moves(own.people, own.thread)
    assert "You have a place" in refusal(await organizer.presses("calledoff", asked))
    await organizer.types("tournament leave")
    assert "game that you played in" in refusal(await organizer.types("tournament cancel"))
    assert (await night.stored()).is_open

    await organizer.types("befour leave", own.thread)
    await organizer.presses("calledoff", answer(await organizer.types("tournament cancel")))
    assert (await night.stored()).stage is Stage.CALLED_OFF
    assert "wins" in club.table(own.thread).content


async def test_a_lost_permission_is_named_and_the_round_opens_once_it_is_back(club, night):
    await night.create()
    club.deny_bot(create_public_threads=True)
    await night.organizer.types("tournament begin")
    await club.wait(15)
    assert "Create Public Threads" in night.card.content
    await club.ann.presses("forget", answer(await club.ann.types("forget-me")))
    club.deny_bot()
    await club.wait(15)
    await club.wait(15)
    assert "Create Public Threads" not in night.card.content
    assert len(await night.tables()) == 1
    assert await club.database.read("SELECT 1 FROM seats WHERE user_id IS NULL") == []


@pytest.mark.parametrize("limit", ["tables", "threads"])
async def test_a_table_with_no_room_waits_for_some(club, night, monkeypatch, limit):
    if limit == "tables":
        monkeypatch.setattr(table_service, "TABLES_PER_SERVER", 1)
    else:
        club.env.backend.max_active_threads = 1
    await night.begin()
    await club.wait(15)
    assert "cannot be opened yet" in night.card.content
    assert sum(pairing.is_waiting for pairing in (await night.stored()).current) == 1
    monkeypatch.undo()
    club.env.backend.max_active_threads = 10
    await club.wait(15)
    assert [len(club.tables(table.thread)) for table in await night.tables()] == [1, 1]
    assert [len(club.posts(table.thread)[0].pinged) for table in await night.tables()] == [2, 2]
    assert len(night.threads) == 2


async def test_a_round_that_can_never_open_ends_the_tournament(club, night):
    await night.create()
    club.deny_bot(create_public_threads=True)
    await night.organizer.types("tournament begin")
    await club.wait(600)
    await club.wait(2)
    assert "none of its games was finished" in night.card.content


async def test_a_deleted_channel_calls_it_off(club, night):
    await night.begin()
    club.env.backend.delete_channel(club.channel.id)
    await club.env.settle()
    await club.wait(15)
    assert (await night.stored()).stage is Stage.CALLED_OFF


async def test_a_deleted_or_hour_old_card_is_posted_again(club, night):
    await night.create(players=1)
    club.env.backend.delete_message(club.channel.id, night.card.id)
    await club.ben.types("tournament join")
    await club.wait(2)
    old = night.card
    await club.wait(3600)
    await club.cleo.types("tournament join")
    assert night.card.id != old.id
    assert "Cleo" in night.card.content


async def test_a_new_name_reaches_the_card(club, night):
    await night.create()
    await club.bot.services.tables.rename(club.guild.id, club.ann.id, "*Annie*")
    await club.wait(15)
    assert discord.utils.escape_markdown("*Annie*") in night.card.content


async def test_a_restored_backup_goes_on_in_new_threads_with_one_card(club, night):
    await night.begin()
    old = await night.tables()
    await club.simulation.bot.put_away()
    with closing(sqlite3.connect(club.path)) as connection, connection:
        afresh.mark_restored(connection)
    await club.restart()
    await club.wait(2)
    assert all("deals it again" in club.table(table.thread).content for table in old)
    for table in await night.tables():
        await table.people[0].types("befour leave", table.thread)
    await night.next_round()
    assert (len(night.threads), "round 2 of 2" in night.card.content) == (5, True)


async def test_a_tournament_is_erased_with_its_server(club, night):
    await night.begin()
    await servers.erase(club.database, club.guild.id)
    await club.wait(15)
    for name in ("tournaments", "entrants", "pairings"):
        assert await club.database.read(f"SELECT 1 FROM {name}") == []


async def test_a_game_that_cannot_be_read_does_not_hold_up_the_round(club, night):
    await night.begin(players=2)
    await club.database.write("UPDATE games SET moves = 'spoilt'")
    await club.restart()
    for seconds in (121, 60, 20):
        await club.wait(seconds)
    assert (await night.stored()).round == 2
