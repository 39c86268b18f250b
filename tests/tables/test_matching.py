"""Who sits where, of those who ask for a game together."""

from itertools import product

import pytest

from bot.games.registry import GAMES
from bot.tables.matching import Wish, grouped
from bot.tables.model import Place, Seat, Table


def wishes(quartets=0, befour=0, either=0, lobbies=()):
    games = [list(GAMES)] * either + [["befour"]] * befour + [["quartets"]] * quartets
    everyone = range(len(games))
    return [Wish(number, games[number], lobbies, everyone) for number in everyone]


def lobby(number, game, people):
    seats = tuple(Seat(100 + seat, "") for seat in range(people))
    return Table(Place(1, number), game, seats, id=number)


def most_who_can_play(quartets, befour, either):
    """Any number from a game's fewest upward can be split into its tables."""
    splits = ((quartets + some, befour + either - some) for some in range(either + 1))
    return max(first * (first >= 3) + second * (second >= 2) for first, second in splits)


def test_as_many_can_begin_as_under_the_best_seating_and_nobody_sits_twice():
    for counts in product(range(11), repeat=3):
        if sum(counts) <= 14:
            groups = grouped(wishes(*counts), [])
            seated = [wish.user_id for group in groups for wish in group.wishes]
            assert sorted(seated) == list(range(sum(counts)))
            assert all(it.game in wish.games for it in groups for wish in it.wishes)
            assert all(len(it.wishes) <= GAMES[it.game].max_seats for it in groups)
            playing = sum(len(group.wishes) for group in groups if group.short <= 0)
            assert playing == most_who_can_play(*counts), counts


@pytest.mark.parametrize(("people", "chosen"), [(1, 1), (2, 1), (3, 2)])
def test_the_oldest_lobby_comes_first_for_as_long_as_it_needs_players(people, chosen):
    lobbies = [lobby(2, "befour", 1), lobby(1, "quartets", people)]
    (group,) = grouped(wishes(either=1, lobbies={1, 2}), lobbies)
    assert group.lobby.id == chosen


def test_a_lobby_opens_where_everyone_can_come():
    hidden, public = Wish(1, ["befour"], hosts={1, 2}), Wish(2, list(GAMES), hosts={2})
    (group,) = grouped([hidden, public], [])
    assert group.wishes == [public, hidden]


def test_someone_who_can_open_nothing_follows_someone_who_can():
    guest, host = Wish(1, ["befour"], hosts={2}), Wish(2, ["befour"], hosts={2})
    assert [group.wishes for group in grouped([guest, host], [])] == [[host, guest]]
    assert grouped([guest], []) == []
