"""What the bot may do in a channel, and who else can see it."""

import discord

from bot.store.model import Place
from bot.tables.refusals import RefusedError

NEEDED = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)
MISSING = "I need the {permissions} permission in this channel. A server admin can give it to me."


def place_of(interaction: discord.Interaction) -> Place:
    channel, guild = interaction.channel, interaction.guild
    assert guild is not None
    assert channel is not None
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    private = isinstance(channel, discord.Thread) and channel.is_private()
    home = guild.get_channel(parent_id or channel.id)
    return Place(guild.id, channel.id, parent_id, private or home is None or _is_hidden(home))


def public_channels(guild: discord.Guild | None) -> list[int]:
    """Those that are public now, whatever they were when a game was played."""
    return [channel.id for channel in guild.channels if not _is_hidden(channel)] if guild else []


def missing_permissions(interaction: discord.Interaction) -> str | None:
    granted = interaction.app_permissions
    held = {"View Channel": granted.view_channel, "Attach Files": granted.attach_files}
    if isinstance(interaction.channel, discord.Thread):
        held["Send Messages in Threads"] = granted.send_messages_in_threads
    else:
        held["Send Messages"] = granted.send_messages
    names = [f"**{name}**" for name, has in held.items() if not has]
    return MISSING.format(permissions=" and the ".join(names)) if names else None


def playable_place(interaction: discord.Interaction) -> Place:
    if sentence := missing_permissions(interaction):
        raise RefusedError(sentence)
    return place_of(interaction)


def _is_hidden(channel: discord.abc.GuildChannel) -> bool:
    everyone = channel.guild.get_role(channel.guild.id)
    if everyone is None:
        return True
    # A channel that shuts out one role or member is private too.
    shut_out = any(overwrite.view_channel is False for overwrite in channel.overwrites.values())
    return shut_out or not channel.permissions_for(everyone).view_channel
