"""Opening a table, where the bot can keep it going."""

import discord

from bot.budget import Priority
from bot.tables.model import Place, Table
from cogs.delivery.tables import Delivery
from cogs.services import Services
from cogs.ui.declined import DeclinedError
from cogs.ui.failures import NO_ACCESS
from cogs.ui.places import invite_link, missing_permissions, place_of
from cogs.ui.replies import Reply


async def playable_place(reply: Reply, services: Services, delivery: Delivery) -> Place:
    interaction, say = reply.interaction, reply.say
    # Answers work wherever commands do, so neither they nor the permissions show these faults.
    in_others_dm = interaction.context.private_channel
    if in_others_dm or (reply.guild_id and not delivery.reach.has_bot(reply.guild_id)):
        raise DeclinedError(say("place-not-invited", link=invite_link(interaction.application_id)))
    if sentence := missing_permissions(interaction, say):
        raise DeclinedError(sentence)
    if isinstance(thread := interaction.channel, discord.Thread):
        if thread.locked:
            raise DeclinedError(say("place-locked-thread"))
        if thread.is_private():
            await _require_membership(reply, services)
    return place_of(interaction)


async def show_opened(table: Table, reply: Reply, delivery: Delivery) -> None:
    if reply.tapped_id is None:
        await delivery.answer_with(table, reply)
    else:
        # As the answer to a tap, the table would be headed as a reply to the tapped message.
        await delivery.acknowledge(reply, table)


async def _require_membership(reply: Reply, services: Services) -> None:
    try:
        await services.api.channel(reply.channel_id, Priority.TABLE)
    except discord.Forbidden as error:
        if error.code != NO_ACCESS:
            raise
        assert services.client.user is not None
        sentence = reply.say("place-private-thread", bot=services.client.user.mention)
        raise DeclinedError(sentence) from None
