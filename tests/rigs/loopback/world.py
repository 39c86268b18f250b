"""Servers, channels and people, and how Discord describes each."""

import asyncio
import itertools
import time
from dataclasses import dataclass, field

from tests.rigs.loopback.waiting import PATIENCE

DISCORD_EPOCH_MS = 1_420_070_400_000
LONG_AGO = "2024-01-01T00:00:00+00:00"
TEXT, DM, THREAD = 0, 1, 11

VIEW_CHANNEL, SEND_MESSAGES, MANAGE_MESSAGES, ATTACH_FILES = 1 << 10, 1 << 11, 1 << 13, 1 << 15
SEND_IN_THREADS = 1 << 38
USUAL_PERMISSIONS = 274_878_024_704

_serial = itertools.count()


def snowflake(age=0):
    return (int((time.time() - age) * 1000) - DISCORD_EPOCH_MS) << 22 | next(_serial) % (1 << 22)


class ApiError(Exception):
    def __init__(self, status, code, message="Refused", **more):
        super().__init__(message)
        self.status = status
        self.body = {"code": code, "message": message, **more}


@dataclass(eq=False)
class User:
    name: str
    id: int = field(default_factory=snowflake)
    permissions: int = USUAL_PERMISSIONS
    dms_closed: bool = False
    dm: "Channel | None" = field(default=None, repr=False)

    @property
    def mention(self):
        return f"<@{self.id}>"

    def payload(self):
        return {
            "id": str(self.id),
            "username": self.name,
            "global_name": self.name,
            "discriminator": "0",
            "avatar": None,
            "bot": self is BOT,
        }

    def member(self):
        return {
            "user": self.payload(),
            "roles": [],
            "flags": 0,
            "joined_at": LONG_AGO,
            "permissions": str(self.permissions),
        }


BOT = User("Fourfold", id=1_000_000_000_000_000_001)


@dataclass(eq=False)
class Guild:
    id: int
    channels: list = field(default_factory=list, repr=False)

    def shard(self, count):
        return (self.id >> 22) % count

    def payload(self):
        everyone = {"id": str(self.id), "name": "@everyone", "permissions": str(USUAL_PERMISSIONS)}
        listed = [channel for channel in self.channels if not channel.archived]
        return {
            "id": str(self.id),
            "name": "Card Club",
            "owner_id": "1",
            "unavailable": False,
            "member_count": 100,
            "roles": [{**everyone, "position": 0, "colors": {}}],
            "members": [BOT.member()],
            "channels": [channel.payload() for channel in listed if not channel.parent],
            "threads": [channel.payload() for channel in listed if channel.parent],
        }


@dataclass(eq=False)
class Channel:
    guild: Guild | None = None
    parent: "Channel | None" = None
    recipient: User | None = None
    id: int = field(default_factory=snowflake)
    bot_permissions: int = USUAL_PERMISSIONS
    archived: bool = False
    backdated: float = 0
    """Messages posted here are this many seconds old at once, as their ids tell."""
    messages: dict = field(default_factory=dict, repr=False)
    watchers: list = field(default_factory=list, repr=False)
    """Each is called with every message that is posted, edited or deleted here."""

    def seen_by(self, user=None):
        """Oldest first. With no user, what everybody sees."""
        return [message for message in self.messages.values() if message.viewer in (None, user)]

    def announce(self, message):
        for watcher in tuple(self.watchers):
            watcher(message)

    async def until(self, condition, seconds=PATIENCE):
        """The first true value of `condition()`, which is tried whenever a message changes."""
        changed = asyncio.Event()
        self.watchers.append(watcher := lambda _: changed.set())
        try:
            async with asyncio.timeout(seconds):
                while not (value := condition()):
                    await changed.wait()
                    changed.clear()
        except TimeoutError:
            raise TimeoutError(
                f"the channel still shows {[*self.messages.values()][-5:]}"
            ) from None
        finally:
            self.watchers.remove(watcher)
        return value

    def payload(self):
        if self.recipient:
            return {"id": str(self.id), "type": DM, "recipients": [self.recipient.payload()]}
        common = {"id": str(self.id), "guild_id": str(self.guild.id), "name": "games"}
        if not self.parent:
            return {**common, "type": TEXT, "position": 0, "permission_overwrites": []}
        return {
            **common,
            "type": THREAD,
            "parent_id": str(self.parent.id),
            "owner_id": "1",
            "message_count": 0,
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "auto_archive_duration": 60,
                "archive_timestamp": LONG_AGO,
            },
        }
