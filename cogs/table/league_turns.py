"""A player's turns at their many league tables: which are waiting, and which need no ping."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.messages.controls import Link
from bot.messages.posts import link_to
from bot.store import tournaments
from bot.tables.clocks import DAY
from bot.tables.model import Table
from bot.tables.view import AnyTableView
from bot.text.language import Language
from bot.tournaments.model import read_booking
from cogs.common.services import Services

LOW_BANK = 4 * DAY
"""From here on, a day for each turn would lose many a game, so a summary is not enough."""


class Turn(NamedTuple):
    table: Table
    ends: float
    bank_ends: float


async def turns_of(user_id: int, guild_id: int, services: Services) -> list[Turn]:
    """In all of a server's leagues. The one that ends soonest comes first."""
    turns = [
        _turn(it, services)
        for it in await services.tables.tables_of(user_id, guild_id)
        if it.table.in_league and it.person_on_turn == user_id
    ]
    return sorted(turns, key=lambda turn: turn.ends)


def link_to_next(turns: Sequence[Turn], say: Language) -> Link:
    place = turns[0].table.place
    label = say("league-next-button", count=len(turns))
    return Link(label, link_to(place.guild_id, place.channel_id))


async def is_spared_ping(view: AnyTableView, services: Services) -> bool:
    """At a league's table. One call stands for all first turns, and a summary for the others."""
    table, user_id = view.table, view.person_on_turn
    if user_id is None or view.turn is None or not table.booking:
        return False
    if table.calls == 1:
        return True
    if table.seats[view.turn].next_timeout_loses or (view.bank or 0) <= LOW_BANK:
        return False
    return await tournaments.wants_summary(
        services.database, read_booking(table.booking)[0], user_id
    )


def _turn(view: AnyTableView, services: Services) -> Turn:
    clocks, table, now = services.clocks, view.table, services.clock.wall()
    left = clocks.left(table.id, table.step) or clocks.on_starting(view)
    return Turn(table, now + left, now + max(left, clocks.bank_left(view) or 0))
