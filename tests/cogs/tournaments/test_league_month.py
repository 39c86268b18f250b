"""A whole league, with time skipped from each visit or deadline to the next."""

import itertools
from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from bot.games.base import Level
from bot.games.registry import GAMES
from bot.tables.commands import Play
from bot.tournaments.scores import POINT, scores
from tests.cogs.tournaments.leagues import League, summaries
from tests.rigs.club import DAY, HOUR

pytestmark = pytest.mark.slow

DAYS, GAMES_EACH, VISIT = 28, 3, 8 * HOUR


class Month:
    """Everyone looks in every eight hours, but for a staller, and one who goes after a day."""

    def __init__(self, club, league):
        self.club, self.league, self.rng = club, league, Random(1)
        self.staller, self.dropout, self.reader = club.people[:3]
        self.began = self.now
        self.summaries = {}

    @property
    def now(self):
        return self.club.env.now().timestamp()

    async def play(self):
        club, visit, restarted = self.club, self.now, False
        while (await self.league.stored()).is_open:
            assert self.now <= self.began + DAYS * DAY
            if self.now >= visit:
                visit += VISIT
                await self._visit()
            if self.now > self.began + 5 * DAY and not restarted:
                await club.restart()
                restarted = True
            self.summaries |= {it.id: it.created_at.timestamp() for it in summaries(self.reader)}
            await club.wait(max(1, min(visit, club.bot.services.clocks.next_due()) - self.now))

    async def _visit(self):
        """By the tables' service, since taps would take several times as long."""
        tables, clocks = self.club.bot.services.tables, self.club.bot.services.clocks
        for table_id in tables.tables_in(self.club.guild.id):
            view = await tables.view(table_id)
            who, left = view.person_on_turn, clocks.left(table_id, view.table.step)
            stalls = who == self.staller.id and (left > VISIT or left >= clocks.bank_left(view) - 1)
            if who is None or stalls or (who == self.dropout.id and self.now > self.began + DAY):
                continue
            while view.person_on_turn == who:
                own = await tables.seat_view(table_id, view.turn)
                move = GAMES[view.table.game].choose(own.game, Level.MEDIUM, self.rng)
                with self.club.env._bot_scope():
                    await tables.run(table_id, Play(who, view.move_number, move))
                view = await tables.view(table_id)
                if who == self.staller.id:
                    break
        await self.club.env.settle()


def merits(game, table, deal, moves):
    """From the game's rules alone. Whoever lost their seat has none."""
    *_, state = GAMES[game].states(len(table.seats), deal, table.house_rules, moves)
    if game == "quartets":
        found = [len(laid) for laid in state.quartets]
    elif state.turn is None:
        found = [-place for place in GAMES[game].outcome(state, frozenset()).places]
    else:
        found = [0] * len(table.seats)
    return [None if seat.departure else it for seat, it in zip(table.seats, found, strict=True)]


def share(own, others):
    if own is None:
        return 0
    halves = sum(2 if it is None else (own > it) + (own >= it) for it in others)
    return Fraction(halves, 2 * len(others))


@pytest.mark.parametrize("game", GAMES)
async def test_a_league_of_twelve_with_a_staller_and_a_dropout_ends_on_time(club, game):
    league = League(club)
    await league.create(game, GAMES_EACH, players=12, days=DAYS)
    club.bot.get_cog("Tournaments").tournaments.rng = Random(1)
    await league.organizer.presses("startrounds", league.card)
    month = Month(club, league)
    await club.wait(2)
    await league.choose_summary(month.reader)
    await month.play()
    await club.wait(2)

    ended = await league.stored()
    assert month.now <= ended.ends_by == month.began + DAYS * DAY
    expected, played, lost, emptied = Counter(), Counter(), Counter(), Counter()
    for pairing in ended.pairings:
        table, deal, moves = await club.stored(pairing.table_id)
        found = merits(game, table, deal, moves)
        for index, seat in enumerate(table.seats):
            expected[seat.user_id] += share(found[index], found[:index] + found[index + 1 :])
            played[seat.user_id] += 1
            lost[seat.user_id] += seat.given_up
            emptied[seat.user_id] += not table.banks[index]
    assert list(played.values()) == [GAMES_EACH] * 12
    assert (set(+lost), set(+emptied)) == ({month.staller.id, month.dropout.id}, {month.staller.id})
    assert {it.entrant.user_id: Fraction(it.points, POINT) for it in scores(ended)} == expected
    winner = league.who(scores(ended)[0].entrant.user_id)
    assert expected[winner.id] == max(expected.values())
    assert winner.name in league.card.content.splitlines()[1]
    assert league.card.attachments[0].filename.startswith("podium")

    sent = sorted(month.summaries.values())
    assert len(sent) > 1
    assert all(later - earlier >= DAY for earlier, later in itertools.pairwise(sent))
    assert summaries(month.reader) == []
