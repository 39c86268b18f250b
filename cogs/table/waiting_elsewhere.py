"""Telling someone who has a lobby that another is waiting for the same game."""

from contextlib import suppress

from discord import ButtonStyle

from bot.messages.controls import Button
from bot.messages.posts import Post
from bot.messages.replies import Reply
from bot.store.database import StoreError
from bot.tables.model import Phase, Table
from cogs.common.seat_names import names
from cogs.common.services import Services
from cogs.table.open_seats import lobbies_in, open_to
from cogs.table.screens.lobby import terms

SWITCH = "switch"


async def waiting_elsewhere(own: Table, reply: Reply, services: Services) -> Post | None:
    if own.phase is not Phase.LOBBY or own.rematch_of is not None or not reply.guild_id:
        return None
    others = []
    with suppress(StoreError):  # They have their seat, so no answer may say that nothing changed.
        lobbies = await lobbies_in(reply.guild_id, services)
        alike = [it for it in lobbies if it.game == own.game and not it.has_joined(reply.user_id)]
        others = await open_to(reply, alike, services)
    if not others:
        return None
    say, other = reply.say, min(others, key=lambda lobby: lobby.pace is not own.pace)
    sentence = say(
        "play-also-waiting",
        name=names(other, say)[other.host],
        title=say(f"{other.game}-title"),
        channel=f"<#{other.place.channel_id}>",
        pace=say(f"pace-{other.pace}"),
    )
    numbers = own.ref, other.ref, other.terms
    switch = Button(say("play-switch-button"), SWITCH, numbers, style=ButtonStyle.primary)
    return Post("\n".join((f"👋 {sentence}", *terms(other, say))), rows=[[switch]])
