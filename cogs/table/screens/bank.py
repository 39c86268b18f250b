"""What a player is told of their time bank."""

from bot.games.base import Departure
from bot.messages.posts import small
from bot.tables.clocks import turn_seconds
from bot.tables.model import Table
from bot.tables.view import AnyTableView
from bot.text.language import Language
from cogs.common.services import Services

LOW_TURNS = 4
"""Outside a league, a bank is not spoken of while it holds more turns than this."""


def is_last_turn(view: AnyTableView) -> bool:
    """Whether the bank of the person on turn would run out before their turn does."""
    return view.bank is not None and view.bank <= turn_seconds(view.table)


def bank_lines(view: AnyTableView, services: Services, say: Language) -> list[str]:
    """For the person on turn."""
    if (left := services.clocks.bank_left(view)) is None:
        return []
    if is_last_turn(view):
        return [say("table-bank-last")]
    if left > LOW_TURNS * turn_seconds(view.table) and not view.table.in_league:
        return []
    return [small(say("table-bank", ends=f"<t:{services.clock.wall() + left:.0f}:R>"))]


def own_departure(table: Table, seat: int, say: Language) -> str:
    why = table.seats[seat].departure
    by_bank = why is Departure.TIMED_OUT and table.has_empty_bank(seat)
    return say("dm-departure-empty-bank" if by_bank else f"dm-departure-{why}")
