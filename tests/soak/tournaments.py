"""A tournament through the soak's troubles, and its audit."""

import asyncio
import json
import math
from collections import Counter
from fractions import Fraction

from bot.games.registry import GAMES
from bot.tournaments.scores import POINT
from tests.rigs.loopback.nights import NEXT_LINE, Night, calls_in, next_lines_in
from tests.soak.players import STUCK_SECONDS, Session

RETRY_SECONDS = 1
ABSENT = 99
"""The place of a seat that was given up, or never played."""


class Event:
    """Its games are added to `sessions`, to be audited like any other.

    It is small in a soak of few `tables`.
    """

    def __init__(self, stage, gremlin, people, rng, sessions, tables):
        game = rng.choice(list(GAMES.values()))
        crowd = rng.sample(people, rng.randint(game.min_seats, max(game.min_seats, tables // 2)))
        self.night = Night(stage.discord, rng.choice(stage.discord.guilds), game.key, crowd)
        self._rounds = rng.randint(1, math.ceil(tables / 8))
        self._stage = stage
        self._gremlin = gremlin
        self._rng = rng
        self._sessions = sessions
        self._stuck = None
        """What the channel showed when its players gave up."""
        self._repeats = 0
        """Threads that Discord made before it failed, which makes discord.py ask again."""
        stage.discord.rest.watchers.append(self._watch)

    async def hold(self):
        night, playing, waited = self.night, {}, 0
        self._gremlin.mishaps.channels.append(night.channel)
        while not (night.is_over and len(night.cards) == 1):
            await self._gremlin.bot_is_up.wait()
            await self._prod()
            for thread in night.dealt:
                if thread not in playing:
                    leaves_at = self._rng.randrange(30) if self._rng.random() < 0.2 else math.inf
                    session = Session(night.party_in(thread), self._gremlin, leaves_at=leaves_at)
                    self._sessions.append(session)
                    playing[thread] = asyncio.create_task(session.play())
            idle = all(game.done() for game in playing.values())
            waited = waited + RETRY_SECONDS if idle else 0
            if waited > STUCK_SECONDS:
                self._stuck = f"{night.cards}"
                break
            await asyncio.sleep(RETRY_SECONDS)
        await asyncio.gather(*playing.values())
        self._gremlin.mishaps.channels.remove(night.channel)

    async def _create(self):
        night = self.night
        await night.command(night.organizer, "create", game=night.game, rounds=self._rounds)

    async def _prod(self):
        """Does, perhaps again, whatever the card does not show as done."""
        night, card = self.night, self.night.card
        if card is None:
            await self._create()
        elif card.controls("ff:startrounds:"):
            absent = [each for each in night.people if each.name not in card.content]
            for person in absent:
                await night.tap(person, "enter")
            if not absent:
                await night.begin()
        elif card.controls("ff:enter:"):
            # Now and then this is someone who walked out.
            await night.tap(self._rng.choice(night.people), self._rng.choice(("enter", "mytable")))

    def _watch(self, request):
        ours = request.route == "start_thread" and request.channel is self.night.channel
        self._repeats += ours and request.status == 504

    def audit(self):
        return (f"tournament in {self.night.channel.id}: {fault}" for fault in self._faults())

    def _faults(self):
        night, rows = self.night, self._stage.rows
        found = rows("SELECT id, stage FROM tournaments WHERE channel_id = ?", night.channel.id)
        if self._stuck or [stage for _, stage in found] != ["finished"]:
            yield f"stuck: {found} shows {self._stuck or night.cards}"
            return
        yield from audit_scores(self._stage, found[0][0])
        if len(night.cards) != 1 or not night.card.attachments:
            yield f"its cards are {night.cards}"
        if any(not post.silent for post in night.channel.posts if post.controls()):
            yield "a card was not posted silently"
        if any(len(calls_in(thread)) > 1 for thread in night.threads):
            yield "a table's players were called twice"
        if told := [len(it) for it in map(next_lines_in, night.dealt) if len(it) != 1]:
            yield f"some threads say what comes next {told} times, and not once"
        posts = (post for thread in night.dealt for post in thread.posts)
        if any(post.controls(NEXT_LINE) and not post.silent for post in posts):
            yield "a line on what comes next was not posted silently"
        if (empty := len(night.threads) - len(night.dealt)) > self._repeats:
            yield f"{empty} threads have no table"


def audit_scores(stage, tournament_id):
    """Works every score out again from the games, and holds it against what is stored."""
    users = dict(
        stage.rows("SELECT number, user_id FROM entrants WHERE tournament_id = ?", tournament_id)
    )
    pairings = stage.rows(
        "SELECT round, number, players, points FROM pairings WHERE tournament_id = ?", tournament_id
    )
    # The nights of a weekly series share their channel.
    ((games, booked),) = stage.rows(
        """SELECT (SELECT count(*) FROM games WHERE parent_id = this.channel_id),
               (SELECT count(*) FROM pairings JOIN tournaments AS night ON night.id = tournament_id
                WHERE night.channel_id = this.channel_id)
           FROM tournaments AS this WHERE id = ?""",
        tournament_id,
    )
    if games != booked:
        yield f"{games} games for {booked} pairings"
    totals, seated = Counter(), Counter()
    for round_number, number, players, points in pairings:
        seats = stage.rows(
            """SELECT user_id, CASE WHEN departure IS NULL AND (moved OR NOT timeouts)
                   THEN place ELSE ? END
               FROM seats JOIN games ON id = game_id
               WHERE booking = ? ORDER BY seat""",
            ABSENT,
            f"{tournament_id}:{round_number}:{number}",
        )
        if [user_id for user_id, _ in seats] != [users[each] for each in json.loads(players)]:
            yield f"table {number} of round {round_number} has the wrong players"
        for (user_id, place), stored in zip(seats, json.loads(points), strict=False):
            rivals = [other for each, other in seats if each != user_id]
            halves = sum((other > place) + (other >= place) for other in rivals) * (place != ABSENT)
            if Fraction(halves, 2 * len(rivals)) != Fraction(stored, POINT):
                yield f"table {number} of round {round_number} gave {stored} for place {place}"
            totals[user_id] += stored
            seated[round_number, user_id] += 1
    ((games_each,),) = stage.rows("SELECT games FROM tournaments WHERE id = ?", tournament_id)
    if set(seated.values()) != {games_each}:
        yield f"not everyone who was seated in a round had {games_each} tables in it"
    for user_id, walkovers in stage.rows(
        "SELECT user_id, walkovers FROM entrants WHERE tournament_id = ?", tournament_id
    ):
        totals[user_id] += walkovers * POINT
    winners = stage.rows(
        "SELECT user_id FROM entrants WHERE tournament_id = ? AND won", tournament_id
    )
    if {totals[user_id] for (user_id,) in winners} != {max(totals.values())}:
        yield f"{winners} won, with scores of {totals}"
