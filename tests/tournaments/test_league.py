from collections import Counter
from dataclasses import replace
from itertools import combinations
from math import comb
from random import Random

import pytest

from bot.games.registry import GAMES
from bot.tournaments import league
from bot.tournaments.refusals import TournamentRefusedError
from tests.tournaments.playing import entered


def meetings(tables):
    return Counter(pair for table in tables for pair in combinations(sorted(table), 2))


def signed_up(game, players, games):
    return replace(entered(game, players, rounds=1), games=games, days=28)


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_everyone_has_the_same_number_of_games_and_a_fair_share_of_first_seats(game, monkeypatch):
    monkeypatch.setattr(league, "SWAPS", 20)
    for players in range(game.min_seats, 15):
        for games in (1, 2, 3, 6, 11):
            tables = league.seat(range(players), game, games, Random(games))
            firsts = [sum(table[0] == player for table in tables) for player in range(players)]
            seats = Counter(player for table in tables for player in set(table))
            assert seats == dict.fromkeys(range(players), games)
            assert all(game.min_seats <= len(table) <= game.max_seats for table in tables)
            assert max(firsts) - min(firsts) <= 1
            assert league.tables_needed(signed_up(game.key, players, games)) == len(tables)


@pytest.mark.parametrize(
    ("game", "players", "games", "most"),
    [
        *[("befour", players, players - 1, 1) for players in (2, 5, 7, 12, 19)],
        ("befour", 4, 6, 2),
        ("quartets", 12, 4, 2),
        ("quartets", 13, 4, 1),
        ("quartets", 16, 5, 1),
    ],
)
def test_all_play_all_where_the_numbers_allow(game, players, games, most):
    met = meetings(league.seat(range(players), GAMES[game], games, Random(0)))
    assert (len(met), max(met.values())) == (comb(players, 2), most)


@pytest.mark.parametrize(("game", "players"), [("befour", 7), ("befour", 60), ("quartets", 40)])
def test_rivals_differ_in_a_larger_field(game, players):
    assert max(meetings(league.seat(range(players), GAMES[game], 5, Random(0))).values()) == 1


@pytest.mark.parametrize("game", GAMES)
def test_the_most_players_are_as_many_as_the_tables_hold(game):
    for games in range(4, league.MOST_GAMES + 1):
        most = league.most_players(signed_up(game, 0, games))
        fit, over = (league.tables_needed(signed_up(game, n, games)) for n in (most, most + 1))
        assert fit <= league.MOST_TABLES < over


def test_a_league_cannot_take_the_tables_that_another_has_promised():
    first = signed_up("befour", 17, 20)
    league.require_room(signed_up("befour", 4, 5), 200, [first])
    with pytest.raises(TournamentRefusedError) as refused:
        league.require_room(signed_up("befour", 5, 5), 200, [first])
    assert refused.value.limit == 10
