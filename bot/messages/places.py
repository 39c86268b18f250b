"""What the bot may do in a channel, and who else can see it."""

import discord

from bot.tables.model import NO_SERVER, Place
from bot.text.language import Language

NEEDED_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
    read_message_history=True,
)
INVITE_PERMISSIONS = NEEDED_PERMISSIONS | discord.Permissions(create_events=True)
"""Without Create Events, a scheduled tournament is only left out of the server's Events."""


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE_PERMISSIONS)


def place_of(interaction: discord.Interaction) -> Place:
    channel, guild = interaction.channel, interaction.guild
    assert channel is not None
    if guild is None:
        return Place(NO_SERVER, channel.id, private=True)
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    private = isinstance(channel, discord.Thread) and channel.is_private()
    home = guild.get_channel(parent_id or channel.id)
    return Place(guild.id, channel.id, parent_id, private or home is None or _is_hidden(home))


def public_channels(guild: discord.Guild | None) -> list[int]:
    """Those that are public now, whatever they were when a game was played."""
    return [channel.id for channel in guild.channels if not _is_hidden(channel)] if guild else []


def viewable_and_hidden(interaction: discord.Interaction) -> tuple[set[int], set[int]]:
    """The channels and threads that this person is known to see, and the channels they cannot."""
    guild, member, here = interaction.guild, interaction.user, {interaction.channel_id or 0}
    if guild is None or not isinstance(member, discord.Member):
        return here, set()
    channels = {it.id for it in guild.channels if it.permissions_for(member).view_channel}
    threads = {it.id for it in guild.threads if it.parent_id in channels and not it.is_private()}
    return here | channels | threads, {it.id for it in guild.channels} - channels


def granted_in(place: Place, interaction: discord.Interaction) -> discord.Permissions:
    """What this person is known to be allowed in another channel or thread of their server."""
    guild = interaction.guild
    if guild and place.parent_id and place.private:
        # The bot is not told who is in a private thread.
        thread = guild.get_thread(place.channel_id)
        if thread is None or thread.is_private():
            return discord.Permissions.none()
    return granted_at_home(place, interaction)


def granted_at_home(place: Place, interaction: discord.Interaction) -> discord.Permissions:
    """In that channel, or the one that the thread belongs to."""
    guild, member = interaction.guild, interaction.user
    home = guild.get_channel(place.parent_id or place.channel_id) if guild else None
    if home is None or not isinstance(member, discord.Member):
        return discord.Permissions.none()
    return home.permissions_for(member)


def lacking(granted: discord.Permissions, *, thread: bool, voice: bool) -> list[str]:
    """The permissions that a table needs and does not have, by their names in discord.py."""
    needed = [
        "view_channel",
        "attach_files",
        "send_messages_in_threads" if thread else "send_messages",
    ]
    return [name for name in (*needed, *["connect"] * voice) if not getattr(granted, name)]


def ask_for(permissions: list[str], say: Language) -> str:
    named = [f"**{say(f'permission-{name}')}**" for name in permissions]
    return say("place-missing-permissions", count=len(named), permissions=say.all_of(named))


def missing_permissions(interaction: discord.Interaction, say: Language) -> str | None:
    if interaction.guild_id is None:
        return None
    channel = interaction.channel
    missing = lacking(
        interaction.app_permissions,
        thread=isinstance(channel, discord.Thread),
        voice=isinstance(channel, discord.channel.VocalGuildChannel),
    )
    return ask_for(missing, say) if missing else None


def _is_hidden(channel: discord.abc.GuildChannel) -> bool:
    everyone = channel.guild.get_role(channel.guild.id)
    if everyone is None:
        return True
    # A channel that shuts out one role or member is private too.
    shut_out = any(overwrite.view_channel is False for overwrite in channel.overwrites.values())
    return shut_out or not channel.permissions_for(everyone).view_channel
