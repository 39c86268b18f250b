"""Ten people who type `/play` within the same second."""

import asyncio
from collections import Counter

import pytest

from bot.games.registry import GAMES
from tests.rigs.loopback.sights import Sight, answers
from tests.rigs.loopback.waiting import until

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

WISHES = {
    "no game": [None] * 10,
    "befour": ["befour"] * 10,
    "quartets": ["quartets"] * 10,
    "mixed": [None, "quartets", "befour"] * 3 + ["befour"],
    # Seated as they came, these would leave one alone beside a full table, or two short of a third.
    "five and five": ["befour", "quartets"] * 5,
    "one who can tip it": [None, "quartets", "quartets"] + ["befour"] * 7,
}
SEATS = """SELECT id, game, channel_id, user_id FROM games JOIN seats ON game_id = id
           WHERE guild_id = ? AND phase = 'lobby'"""


@pytest.mark.parametrize("channels", [1, 4])
@pytest.mark.parametrize("wishes", WISHES.values(), ids=list(WISHES))
async def test_everyone_gets_one_seat_at_a_table_that_can_begin(live, wishes, channels):
    discord, guild = live.discord, live.discord.add_guild()
    places = [discord.add_channel(guild) for _ in range(channels)]
    people = {discord.add_user(): game for game in wishes}
    typed = []
    for number, (person, game) in enumerate(people.items()):
        options = {"game": game} if game else {}
        typed.append(await discord.command(person, places[number % channels], "play", **options))
        await asyncio.sleep(0.08)
    assert [await each.answered() for each in typed] == [True] * 10
    await until(lambda: all(map(answers, typed)))

    seats = live.rows(SEATS, guild.id)
    assert sorted(row[3] for row in seats) == sorted(person.id for person in people)
    for (_, game, _), count in Counter(row[:3] for row in seats).items():
        assert GAMES[game].min_seats <= count <= GAMES[game].max_seats
    for each in typed:
        ((_, game, channel_id, _),) = (row for row in seats if row[3] == each.user.id)
        assert people[each.user] in (None, game)
        assert f"<#{channel_id}>" in answers(each)[-1].content

        def lobbies(channel=discord.channels[channel_id]):
            return [message.content for message in channel.seen_by() if Sight.of(message)]

        await until(lambda name=each.user.name: [name in it for it in lobbies()] == [True])


async def test_someone_who_types_it_twice_at_once_gets_one_seat(live):
    party = await live.party(people=1, guild=1)
    typed = [await live.discord.command(*party.people, party.channel, "play") for _ in range(2)]
    await until(lambda: all(map(answers, typed)))
    assert len(live.rows(SEATS, party.channel.guild.id)) == 1
