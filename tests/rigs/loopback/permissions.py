"""Permission bits, and what overwrites do to them."""

VIEW_CHANNEL, SEND_MESSAGES, MANAGE_MESSAGES = 1 << 10, 1 << 11, 1 << 13
MANAGE_GUILD, EMBED_LINKS, ATTACH_FILES, READ_HISTORY = 1 << 5, 1 << 14, 1 << 15, 1 << 16
MENTION_EVERYONE, EXTERNAL_EMOJI, CONNECT, MANAGE_EVENTS = 1 << 17, 1 << 18, 1 << 20, 1 << 33
MANAGE_THREADS, PUBLIC_THREADS, PRIVATE_THREADS = 1 << 34, 1 << 35, 1 << 36
SEND_IN_THREADS, MANAGE_ROLES, CREATE_EVENTS = 1 << 38, 1 << 28, 1 << 44

FOR_EVERYONE = VIEW_CHANNEL | SEND_MESSAGES | READ_HISTORY | CONNECT | SEND_IN_THREADS
FOR_THE_BOT = FOR_EVERYONE | EMBED_LINKS | ATTACH_FILES | PUBLIC_THREADS
IN_A_DM = EMBED_LINKS | ATTACH_FILES | MENTION_EVERYONE | EXTERNAL_EMOJI


def overwritten(held, overwrites):
    """`overwrites` are pairs of allow and deny, the weakest first."""
    for allow, deny in overwrites:
        held = held & ~deny | allow
    return held if held & VIEW_CHANNEL else 0
