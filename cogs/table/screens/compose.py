"""A table's whole message, with its picture, from the public's view of it."""

import asyncio
from collections.abc import Sequence

from bot.messages.posts import Post
from bot.runtime.workload import Work
from bot.store import standings
from bot.store.tournaments import has_games_after
from bot.tables.view import AnyTableView
from bot.text.language import language
from cogs.common.seat_names import plates
from cogs.common.services import Services
from cogs.table.screens import ending, lobby, playing
from cogs.table.screens.bank import bank_lines


async def table_post(
    view: AnyTableView,
    services: Services,
    deadline: float,
    no_dm_seats: Sequence[int],
    *,
    busy: bool,
) -> Post:
    table, ui, say = view.table, services.games[view.table.game], language(view.table.language)
    if view.dealt is None:
        if not table.is_open:
            return Post(lobby.closed_text(table, say))
        banner = await asyncio.to_thread(ui.presentation.draw_banner, say)
        return Post(lobby.text(table, ui, deadline, say), [banner], lobby.rows(table, ui, say))
    await services.workload.admit(Work.SHOWING)
    drawn = ui.presentation.draw_table(view.game, plates(table, say), view.winners, say)
    picture = await asyncio.to_thread(drawn.encoded)
    if table.is_open:
        bank = bank_lines(view, services, say)
        text = playing.text(view, ui, say, deadline, busy=busy, no_dm_seats=no_dm_seats, bank=bank)
        return Post(text, [picture], playing.rows(view, ui, say))
    changes = await standings.rating_changes(services.database, table.id)
    more = bool(table.booking and await has_games_after(services.database, table.booking))
    rows = ending.rows(table, ui, say, more_to_play=more)
    return Post(ending.text(view, ui, changes, say), [picture], rows)
