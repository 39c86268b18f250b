"""Whether players can reach a channel, as far as the gateway tells."""

from collections import Counter

import discord

from bot.messages.places import lacking
from bot.runtime.health import Health
from bot.runtime.shards import shard_of
from bot.tables.model import NO_SERVER, Place

OUTAGE_CHECK_SECONDS = 2
"""For work that waits until a server is in touch again, as all does at start-up."""


class Reach:
    def __init__(self, client: discord.Client, health: Health) -> None:
        self.online_shards: set[int] = set()
        self.servers: set[int] = {NO_SERVER}
        """Those that have the bot and are available. discord.py's own list outlives a session."""
        self.locked_threads: set[int] = set()
        self._arrivals: Counter[int] = Counter()
        self._client = client
        self._health = health

    def shard_of(self, guild_id: int) -> int:
        return shard_of(guild_id, self._client.shard_count or 1)

    def is_online(self, guild_id: int) -> bool:
        return self.shard_of(guild_id) in self.online_shards

    def can_play_in(self, guild_id: int) -> bool:
        return self._health.can_save and self.stay_in(guild_id) is not None

    def has_bot(self, guild_id: int) -> bool:
        """Commands can be added to a server without the bot."""
        guild = self._client.get_guild(guild_id)
        return guild_id in self.servers or (guild is not None and not self._client.is_ready())

    def stay_in(self, guild_id: int) -> int | None:
        """The same number for as long as the bot is known to be in that server, or else None."""
        there = guild_id in self.servers and self.is_online(guild_id)
        return self._arrivals[guild_id] if there else None

    def note_arrival(self, guild: discord.Guild) -> None:
        self.servers.add(guild.id)
        self._arrivals[guild.id] += 1
        # A thread may have been unlocked while the server was out of touch.
        self.locked_threads -= {thread.id for thread in guild.threads if not thread.locked}

    def can_reach(self, place: Place) -> bool:
        unlocked = place.channel_id not in self.locked_threads
        return self.can_play_in(place.guild_id) and unlocked and self._is_usable(place)

    def _is_usable(self, place: Place) -> bool:
        guild = self._client.get_guild(place.guild_id)
        home = guild.get_channel(place.parent_id or place.channel_id) if guild else None
        # Of a channel that the cache lacks, only a request can tell.
        if guild is None or home is None or guild.me is None:
            return True
        thread = guild.get_thread(place.channel_id)
        if thread and thread.locked:
            return False
        granted = home.permissions_for(guild.me)
        if place.parent_id:
            # discord.py withholds Attach Files without Send Messages, which threads do not need.
            granted.attach_files |= not granted.send_messages
        voice = isinstance(home, discord.channel.VocalGuildChannel)
        return not lacking(granted, thread=place.parent_id is not None, voice=voice)
