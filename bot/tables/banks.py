"""Time banks: how long each player of a tournament's game may take over all their turns."""

from random import Random

from bot.games.base import AnyGame
from bot.tables import referee
from bot.tables.clocks import HOUR, MINUTE, TURN_SECONDS
from bot.tables.commands import Command
from bot.tables.model import Pace
from bot.tables.secret_table import SecretTable

ORDINARY_TURN = {Pace.BLITZ: 15, Pace.LIVE: 30, Pace.RELAXED: 5 * MINUTE, Pace.SLOW: 12 * HOUR}
"""The mean at which a player gets through the longest of games."""
EXTRA_MOVE = 30
"""Whoever moves again in the same turn is already at the table."""
SPARE_TURNS = 2


def bank_for(game: AnyGame, seats: int, pace: Pace) -> int:
    turn = ORDINARY_TURN[pace]
    extra = (game.long_game_moves - game.long_game_turns) * min(turn, EXTRA_MOVE)
    return (game.long_game_turns * turn + extra) // seats + SPARE_TURNS * TURN_SECONDS[pace]


def decide(
    secret: SecretTable, command: Command, rng: Random, now: float, spent: float
) -> SecretTable:
    """As the referee does. If that ends the step, the player on turn pays the `spent` seconds."""
    table = secret.table
    if secret.turn is None or secret.computer_to_move:
        return referee.decide(secret, command, rng, now)
    banks = list(table.banks)
    banks[secret.turn] = round(max(0, banks[secret.turn] - spent), 2)
    charged = secret.but(banks=tuple(banks))
    if (after := referee.decide(charged, command, rng, now)) is charged:
        return secret
    return after.but(banks=table.banks) if after.table.step == table.step else after
