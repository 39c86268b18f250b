from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.registry import GAMES
from bot.tournaments.scores import POINT, totals
from bot.tournaments.seating import table_sizes
from tests.tournaments.playing import entered, seated, with_results

games = st.sampled_from(sorted(GAMES))


def played(game, players, rounds, seed):
    tournament, rng = entered(game, players, rounds), Random(seed)
    for _ in range(rounds):
        tables = seated(tournament, rng)
        tournament = with_results(tournament, tables, lambda at: [rng.randrange(4) for _ in at])
    return tournament


def meetings(tournament):
    return Counter(pair for p in tournament.pairings for pair in combinations(sorted(p.players), 2))


def test_every_field_has_tables_of_about_four_or_pairs_and_at_most_one_three():
    for players in range(3, 201):
        fours, pairs = (table_sizes(players, GAMES[game]) for game in ("quartets", "befour"))
        assert sum(fours) == sum(pairs) == players
        assert set(fours) <= {3, 4, 5}
        assert len(fours) - fours.count(4) <= 2
        assert sorted(pairs) == [2] * (players // 2 - players % 2) + [3] * (players % 2)


@settings(max_examples=40, deadline=None)
@given(games, st.integers(3, 200), st.integers(1, 4), st.integers())
def test_each_round_seats_whoever_is_playing_once_as_people_come_and_go(game, field, rounds, seed):
    tournament, rng = entered(game, field, rounds), Random(seed)
    for _ in range(rounds):
        here = set(rng.sample(range(1, field + 1), rng.randint(max(3, field // 2), field)))
        for number in range(1, field + 1):
            tournament = tournament.with_entrant(number, playing=number in here)
        tables = seated(tournament, rng)
        assert sorted(player for table in tables for player in table) == sorted(here)
        assert sorted(map(len, tables)) == sorted(table_sizes(len(here), GAMES[game]))
        tournament = with_results(tournament, tables, lambda at: [rng.randrange(4) for _ in at])


@settings(max_examples=25, deadline=None, derandomize=True)
@given(games, st.integers(3, 200), st.integers())
def test_first_seats_are_spread_and_nobody_meets_twice_where_there_is_room(game, field, seed):
    tournament = played(game, field, 4, seed)
    firsts = Counter(pairing.players[0] for pairing in tournament.pairings)
    fair = 4 / GAMES[game].tournament_seats
    assert all(abs(firsts[player] - fair) <= 1 for player in range(1, field + 1))
    if field >= {"befour": 10, "quartets": 32}[game]:
        assert max(meetings(tournament).values()) == 1


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(5, 100), st.integers())
def test_pairs_have_close_scores_and_the_best_sit_at_the_first_table(pairs, seed):
    tournament = played("befour", 2 * pairs, 2, seed)
    points = totals(tournament.pairings)
    tables = [[points[each] for each in table] for table in seated(tournament, Random(seed))]
    assert all(abs(one - other) <= POINT for one, other in tables)
    assert list(map(sum, tables)) == sorted(map(sum, tables), reverse=True)


@pytest.mark.parametrize("seed", range(5))
def test_four_players_meet_each_other_once_in_three_rounds(seed):
    assert list(meetings(played("befour", 4, 3, seed)).values()) == [1] * 6


@pytest.mark.parametrize(
    ("game", "players", "rounds", "runs"),
    [("befour", 6, 5, 20), ("befour", 8, 7, 3), ("befour", 10, 9, 2), ("quartets", 16, 5, 1)],
)
def test_nobody_meets_twice_where_all_can_meet_just_once(game, players, rounds, runs):
    for seed in range(runs):
        assert max(meetings(played(game, players, rounds, seed)).values()) == 1


@pytest.mark.parametrize("seed", range(5))
def test_the_table_of_three_goes_round(seed):
    threes = [p.players for p in played("befour", 25, 4, seed).pairings if len(p.players) == 3]
    assert len({player for table in threes for player in table}) == 12
