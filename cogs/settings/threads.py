"""The screen of `/settings` for threads, and for the role that new lobbies ping."""

from bot.messages.controls import Button, Control, ServerMenu
from bot.messages.posts import Post
from bot.messages.replies import Reply
from bot.store.servers import ServerSettings
from cogs.table.messages.role_pings import can_ping
from cogs.table.threads import ask_for_threads, home_of


def terms(server: ServerSettings, reply: Reply) -> list[str]:
    """Only what the server has turned on."""
    threads = _threads(server, reply) if server.always_threads else []
    return threads + (_role(server, reply) if server.ping_role_id else [])


def screen(server: ServerSettings, reply: Reply) -> Post:
    say, always = reply.say, server.always_threads
    switch = say("threads-when-busy-button" if always else "threads-always-button")
    last: list[Control] = [Button(say("threads-back-button"), "serversettings")]
    if server.ping_role_id:
        last.insert(0, Button(say("threads-role-clear-button"), "norole"))
    rows: list[list[Control]] = [
        [Button(switch, "alwaysthreads", (not always,), "🧵")],
        [ServerMenu(say("threads-role-menu"), "pingrole")],
        last,
    ]
    return Post("\n".join((*_threads(server, reply), *_role(server, reply))), rows=rows)


def _threads(server: ServerSettings, reply: Reply) -> list[str]:
    say, home = reply.say, home_of(reply.interaction)
    lines = [say("threads-always" if server.always_threads else "threads-when-busy")]
    if home and home.has_threads and home.lacking:
        lines.append(f"⚠️ {ask_for_threads(home.lacking, say)}")
    return lines


def _role(server: ServerSettings, reply: Reply) -> list[str]:
    say, guild, home = reply.say, reply.interaction.guild, home_of(reply.interaction)
    role = guild.get_role(server.ping_role_id or 0) if guild else None
    if role is None:
        return [say("threads-role-none")]
    lines = [say("threads-role", role=role.mention)]
    if not can_ping(role, home.granted if home else reply.interaction.app_permissions):
        lines.append(f"⚠️ {say('threads-role-unmentionable')}")
    return lines
