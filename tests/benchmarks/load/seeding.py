"""Games put into a database by the bot's own referee and store, without going through Discord."""

import time
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.tables.match import Match
from bot.tables.sitting import TURN_SECONDS

from bot.games.base import Level
from bot.store import files, games
from bot.store.database import Database
from bot.tables import lobby, referee
from bot.tables.model import Pace, Place, Seat, Showing, Table


@asynccontextmanager
async def opened(path):
    files.prepare(path)
    database = await Database.open(path)
    try:
        yield database
    finally:
        await database.close()


def played(game, people, moves, rng):
    """A game after that many moves, or at its end if that comes first."""
    table = Table(Place(0, 0), game, _seats(people), Pace.RELAXED)
    match = lobby.begin(Match(table), people[0].id, rng)
    while match.turn is not None and len(match.script.moves) < moves:
        view = match.game.view(match.state, match.turn)
        match = referee.move(match, match.game.choose(view, Level.EASY, rng))
    return match


async def store(database, match, channel, people, message_id):
    """Stores a game for these people in this channel, as fully shown. Gives its id."""
    seats = tuple(
        replace(seat, place=old.place)
        for seat, old in zip(_seats(people), match.table.seats, strict=True)
    )
    place = Place(channel.guild.id, channel.id)
    table = replace(match.table, place=place, seats=seats, changed_at=time.time())
    table = await games.create(database, table, match.script)
    if not table.is_open:
        before, table = replace(table, seats=()), replace(table, version=table.version + 1)
        await games.save(database, before, table, match.script)
    clock = time.time(), TURN_SECONDS[table.pace]
    showing = Showing(message_id, table.version, table.step, table.calls, *clock)
    await games.note_shown(database, table.id, showing)
    await database.note("UPDATE games SET dm_version = version WHERE id = ?", (table.id,))
    return table.id


def _seats(people):
    return tuple(Seat(person.id, person.name) for person in people)
