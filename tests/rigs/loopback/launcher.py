"""Runs the bot's own command line with discord.py pointed at the loopback Discord."""

import os
import socket

HOST = "127.0.0.1"


def confine(port):
    """From here on, this process can look up no name and connect to nothing but that port."""

    def guarded(connect):
        def method(self, address):
            if self.family != socket.AF_UNIX and address != (HOST, port):
                raise PermissionError(f"{address} is not the loopback Discord")
            return connect(self, address)

        return method

    def look_up(host, *more, resolve=socket.getaddrinfo, **options):
        if host != HOST:
            raise PermissionError(f"{host} is not the loopback Discord")
        return resolve(host, *more, **options)

    socket.socket.connect = guarded(socket.socket.connect)
    socket.socket.connect_ex = guarded(socket.socket.connect_ex)
    socket.getaddrinfo = look_up


def redirect(port):
    import discord
    import yarl

    discord.http.Route.BASE = f"http://{HOST}:{port}/api/v10"
    discord.Asset.BASE = f"http://{HOST}:{port}"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{HOST}:{port}/")


def hasten():
    """Cuts two waits of discord.py's own: 2 s for more guilds, and 5 s between logins."""
    import discord

    set_up = discord.state.ConnectionState.__init__

    def set_up_hastily(self, **options):
        set_up(self, **options | {"guild_ready_timeout": 0.1})

    async def at_once(self, shard_id, *, initial=False):
        pass

    discord.state.ConnectionState.__init__ = set_up_hastily
    discord.Client.before_identify_hook = at_once


# The bot's workers import this module again, so it loads nothing heavy until here.
if __name__ == "__main__":
    port = int(os.environ["LOOPBACK_PORT"])
    confine(port)
    redirect(port)
    if os.environ.get("LOOPBACK_HASTE"):
        hasten()

    from bot.__main__ import app

    app()
