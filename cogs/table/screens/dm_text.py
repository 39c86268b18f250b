"""What a player's DM says."""

from bot.messages.controls import Button, Link
from bot.messages.posts import AnyPost, Post, SecretPost, digest, link_to
from bot.runtime.workload import Work
from bot.tables.model import Table
from bot.tables.view import AnyTableView
from bot.text.language import Language, language
from bot.text.names import escape, tidy
from cogs.common.button_names import as_on_the_table
from cogs.common.services import Services
from cogs.table.screens.bank import own_departure
from cogs.table.screens.ending import verdict

STOP_ACTION = "nodms"


def is_playing(table: Table, seat: int) -> bool:
    return table.is_open and table.seats[seat].has_person


def is_reminded(view: AnyTableView) -> bool:
    return view.table.reminded and view.is_own_turn


def key(view: AnyTableView, services: Services) -> str:
    """A DM is sent again when its key changes."""
    table, seat = view.table, view.table.seats[view.seat or 0]
    if seat.user_id is None:
        return "nobody"
    if not table.is_open or seat.departure:
        return str(seat.departure) if table.is_open else "ended"
    secret = services.games[table.game].presentation.secret(view.game, language())
    return digest(f"{secret}{is_reminded(view)}")


async def compose(view: AnyTableView, services: Services, say: Language, *, loud: bool) -> AnyPost:
    table, place, seat = view.table, view.table.place, view.seat
    assert seat is not None
    guild = services.client.get_guild(place.guild_id)
    where = {"title": say(f"{table.game}-title"), "channel": f"<#{place.channel_id}>"}
    if guild and guild.name:
        lines = [say("dm-heading", server=escape(tidy(guild.name, 100)), **where)]
    else:
        lines = [say("dm-heading-no-server", **where)]
    back = Link(say("dm-back-button"), link_to(place.guild_id, place.channel_id))
    if not is_playing(table, seat):
        if not table.is_open:
            lines.append(verdict(table, say))
        if table.seats[seat].departure:
            lines.append(own_departure(table, seat, say))
        if table.is_open and table.seats[seat].can_be_taken_back:
            lines.append(as_on_the_table(say("refusal-can_return", game=table.game), table, say))
        return Post("\n".join(lines), rows=[[back]])
    presentation = services.games[table.game].presentation
    if is_reminded(view):
        lines.append(f"⏰ {say('ping-reminder', title=where['title'])}")
    lines.append(presentation.secret(view.game, say))
    await services.workload.admit(Work.SHOWING)
    picture = presentation.draw_secret(view.game, say)
    stop = Button(say("settings-dms-turn-off"), STOP_ACTION, (table.ref,))
    return SecretPost(
        "\n".join(lines), [picture], [[back, stop]], loud=loud, owner_id=view.owner_id
    )
