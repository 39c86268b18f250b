"""Tournaments with no tables, whose results are made up."""

from dataclasses import replace

from bot.games.registry import GAMES
from bot.tables.model import Pace, Place
from bot.tournaments import rules, seating
from bot.tournaments.model import Entrant, Tournament
from bot.tournaments.scores import points_for


def entered(game, players, rounds=10):
    entrants = tuple(Entrant(n, 1000 + n, f"Player {n}") for n in range(1, players + 1))
    return Tournament(1, Place(1, 2), game, rounds, Pace.LIVE, "en-US", 0, entrants=entrants)


def seated(tournament, rng):
    players = [each.number for each in tournament.players]
    later = tournament.rounds - tournament.round - 1
    return seating.seat(players, GAMES[tournament.game], tournament.pairings, rng, later)


def with_results(tournament, tables, places_at):
    """`places_at` gives the places for a table's players."""
    pairings = [
        pairing
        if pairing.is_over
        else replace(pairing, points=points_for(places_at(pairing.players)))
        for pairing in rules.with_round(tournament, tables).pairings
    ]
    return replace(tournament, pairings=tuple(pairings))
