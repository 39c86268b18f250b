"""What the bot needs to be allowed, against what it is."""

import discord

from bot.messages.places import NEEDED_PERMISSIONS


def lacking(held: discord.Permissions) -> discord.Permissions | None:
    missing = NEEDED_PERMISSIONS & ~held
    return missing if missing.value and not held.administrator else None


def permission_names(permissions: discord.Permissions) -> str:
    """As Discord's settings spell them."""
    names = (name.replace("read_messages", "view_channel") for name, held in permissions if held)
    return ", ".join(name.replace("_", " ").title().replace(" In ", " in ") for name in names)
