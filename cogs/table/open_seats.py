"""The lobbies in which someone could really sit down and play."""

import discord

from bot.messages.controls import Link
from bot.messages.places import granted_in
from bot.messages.posts import link_to
from bot.messages.replies import Reply
from bot.store import bars
from bot.store.messages import Key
from bot.tables.model import CountsAs, Phase, Place, Table
from cogs.common.services import Services


async def lobbies_in(guild_id: int, services: Services) -> list[Table]:
    """Those that are within reach, the oldest first. A rematch is only for those who played."""
    views = await services.tables.views(sorted(services.tables.tables_in(guild_id)))
    lobbies = (view.table for view in views if view.table.phase is Phase.LOBBY)
    return [it for it in lobbies if it.rematch_of is None and services.reach.can_reach(it.place)]


async def open_to(reply: Reply, lobbies: list[Table], services: Services) -> list[Table]:
    """Those with a seat that is free, held for this person, or theirs already."""

    def has_seat(lobby: Table) -> bool:
        most = services.games[lobby.game].presentation.game.max_seats
        return lobby.seat_of(reply.user_id) is not None or len(lobby.seats) < most

    found = [lobby for lobby in lobbies if has_seat(lobby) and can_play_in(lobby.place, reply)]
    if found and await bars.among(services.database, reply.guild_id, [reply.user_id]):
        return [lobby for lobby in found if lobby.counts_as is not CountsAs.RATED]
    return found


def can_play_in(place: Place, reply: Reply) -> bool:
    """Whether this person could read a table there, and is allowed to take part."""
    if place.channel_id == reply.channel_id:
        return True
    guild, granted = reply.interaction.guild, granted_in(place, reply.interaction)
    home = guild.get_channel(place.parent_id or place.channel_id) if guild else None
    # The bot is not told anyone's age.
    if getattr(home, "nsfw", False) and not getattr(reply.interaction.channel, "nsfw", False):
        return False
    writes = granted.send_messages_in_threads if place.parent_id else granted.send_messages
    enters = granted.connect or not isinstance(home, discord.channel.VocalGuildChannel)
    return granted.view_channel and granted.read_message_history and writes and enters


def link_to_table(table: Table, reply: Reply, services: Services) -> Link:
    """To its message where it has one, since chat may have buried a lobby."""
    url = link_to(table.place.guild_id, table.place.channel_id)
    kept = services.keeper.rows.get(Key("table", table.id, 0))
    message = f"/{kept.message_id}" if kept and kept.message_id else ""
    return Link(reply.say("threads-go-button"), url + message)
