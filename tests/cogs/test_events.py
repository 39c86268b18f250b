"""Events reach every subscriber, in order, whatever happens to the process."""

import asyncio
import sqlite3
from functools import partial

from bot.tables.outbox import Outbox


def listen(monkeypatch, heard):
    """Adds a subscriber to each bot that starts from now on."""
    subscribe = Outbox.subscribe

    async def note(table, events):
        heard.extend((table.id, event.what, event.seat) for event in events)

    def with_listener(outbox, subscriber, **options):
        if not outbox._subscribers:
            subscribe(outbox, note)
        subscribe(outbox, subscriber, **options)

    monkeypatch.setattr(Outbox, "subscribe", with_listener)


async def test_a_game_is_told_as_events(club, monkeypatch):
    listen(monkeypatch, heard := [])
    await club.restart()
    await club.begin("befour", [club.ann, club.ben])
    await club.move_by_taps()
    await club.wait(121)
    await club.ann.types("befour leave")
    assert [event[1:] for event in heard] == [
        *(("opened", None), ("updated", None), ("began", None), ("moved", 0)),
        *(("turn_missed", 1), ("seat_given_up", 0), ("ended", None)),
    ]
    await club.restart()
    assert len(heard) == 7


async def test_events_that_a_subscriber_had_not_handled_come_again_after_a_restart(
    club, befour, monkeypatch
):
    async def never_done(table, events):
        raise asyncio.CancelledError

    await club.wait(1)
    club.bot.outbox.subscribe(never_done)
    await club.move_by_taps()
    await club.ben.types("befour leave")
    listen(monkeypatch, heard := [])
    await club.restart()
    assert heard == [(1, "moved", 0), (1, "seat_given_up", 1), (1, "ended", None)]
    assert len(club.posts()) == 1


async def test_a_subscriber_that_follows_no_moves_hears_the_rest(club, befour):
    heard = []

    async def onlooker(table, events):
        heard.extend(event.what for event in events)

    club.bot.outbox.subscribe(onlooker, moves=False)
    await club.move_by_taps()
    await club.ben.types("befour leave")
    assert heard == ["seat_given_up", "ended"]


async def test_what_such_a_subscriber_has_yet_to_hear_stays_stored_among_moves(club, monkeypatch):
    async def never_done(table, events):
        raise asyncio.CancelledError

    club.bot.outbox.subscribe(never_done, moves=False)
    await club.begin("befour", [club.ann, club.ben])
    club.bot.outbox.subscribe(partial(never_done))
    for _ in range(5):
        await club.move_by_taps()
    listen(monkeypatch, heard := [])
    await club.restart()
    assert [what for _, what, _ in heard] == ["opened", "updated", "began", *["moved"] * 5]


async def test_a_subscriber_that_fails_is_tried_again_and_holds_up_no_table(club, befour):
    tries = []

    async def failing_once(table, events):
        tries.append([event.what for event in events])
        if len(tries) == 1:
            raise sqlite3.OperationalError("database is locked")

    club.bot.outbox.subscribe(failing_once)
    await club.move_by_taps()
    assert club.on_turn() is club.ben
    await club.wait(3)
    assert tries == [["moved"], ["moved"]]


async def test_a_subscriber_that_keeps_failing_keeps_no_other_from_hearing(club, monkeypatch):
    async def broken(table, events):
        raise sqlite3.OperationalError("database is locked")

    heard = []

    async def last(table, events):
        heard.extend(event.what for event in events)

    for subscriber in (broken, last):
        club.bot.outbox.subscribe(subscriber)
    await club.forfeit("befour", club.ann, club.ben)
    await club.wait(60)
    assert (heard.count("moved"), heard[-1]) == (2, "ended")
    assert await club.database.read("SELECT 1 FROM games WHERE events != '[]'")


async def test_the_gateway_is_no_longer_followed_once_the_database_is_closed(club):
    await club.bot.put_away()
    with club.env._bot_scope():
        club.bot.dispatch("shard_ready", 0)
    await club.env.settle()
    assert club.env.errors == []
    await club.restart()
