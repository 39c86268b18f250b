from dataclasses import replace

import pytest

from bot.games.base import Departure
from bot.tables.model import Phase
from bot.tournaments import rules
from bot.tournaments.refusals import Refusal, TournamentRefusedError
from bot.tournaments.scores import POINT, totals
from tests.tournaments.playing import entered


def under_way(rounds=2):
    tournament = rules.with_round(entered("quartets", 3, rounds), [(1, 2, 3)])
    tournament = tournament.with_pairing(tournament.pairings[0], thread_id=5)
    table = rules.table_for(tournament, tournament.pairings[0])
    return tournament, replace(table, id=9, phase=Phase.PLAYING)


def heard(tournament, table):
    return rules.follow(tournament, tournament.pairings[0], table)


def test_a_result_that_is_heard_again_counts_once():
    tournament, table = under_way()
    seats = tuple(replace(seat, place=place) for place, seat in enumerate(table.seats))
    table = replace(table, phase=Phase.FINISHED, seats=seats)
    once = heard(tournament, table)
    assert heard(once, table) == once
    assert totals(once.pairings) == {1: POINT, 2: POINT / 2, 3: 0}


def test_a_lost_seat_that_is_heard_of_again_does_not_undo_joining_again():
    tournament, table = under_way()
    table = replace(
        table, seats=(replace(table.seats[0], departure=Departure.LEFT), *table.seats[1:])
    )
    tournament = heard(tournament, table)
    assert len(tournament.players) == 2
    assert len(heard(rules.join(tournament, 1001, "Back"), table).players) == 3


@pytest.mark.parametrize(
    ("tournament", "why"),
    [(under_way(1)[0], Refusal.LAST_ROUND), (entered("befour", 200), Refusal.FULL)],
)
def test_nobody_joins_with_no_round_or_no_room_left(tournament, why):
    with pytest.raises(TournamentRefusedError, match=why):
        rules.join(tournament, 7, "Late")
