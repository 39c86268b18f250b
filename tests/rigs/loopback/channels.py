"""A channel, thread or DM, and what can happen to it. Each change sends its gateway event."""

import asyncio
from dataclasses import dataclass, field

from tests.rigs.loopback import permissions
from tests.rigs.loopback.guilds import Guild
from tests.rigs.loopback.permissions import CONNECT, IN_A_DM, MANAGE_THREADS, VIEW_CHANNEL
from tests.rigs.loopback.waiting import PATIENCE
from tests.rigs.loopback.world import LONG_AGO, ApiError, Application, User, snowflake

TEXT, DM, VOICE, THREAD, PRIVATE_THREAD = 0, 1, 2, 11, 12
HIDDEN = {"name": "___hidden___", "flags": 1 << 17}


@dataclass(eq=False)
class Channel:
    guild: Guild | None = None
    parent: "Channel | None" = field(default=None, repr=False)
    recipient: User | None = None
    owner: User | None = field(default=None, repr=False)
    """Who made the thread, or the application whose DM it is."""
    id: int = field(default_factory=snowflake)
    name: str = "games"
    voice: bool = False
    private: bool = False
    archived: bool = False
    locked: bool = False
    deleted: bool = False
    backdated: float = 0
    """Messages posted here are this many seconds old at once, as their ids tell."""
    last_message_id: int | None = None
    members: set = field(default_factory=set, repr=False)
    overwrites: dict = field(default_factory=dict, repr=False)
    """Allow and deny, by the id of @everyone or of a member."""
    messages: dict = field(default_factory=dict, repr=False)
    posts: list = field(default_factory=list, repr=False)
    """Every new message that a bot has shown to all, deleted ones too."""
    watchers: list = field(default_factory=list, repr=False)
    """Each is called with every message that is posted, edited or deleted here."""

    def seen_by(self, user=None):
        """Oldest first. With no user, what everybody sees."""
        return [message for message in self.messages.values() if message.viewer in (None, user)]

    def permissions_of(self, user):
        if self.guild is None:
            return IN_A_DM
        is_bot = isinstance(user, Application)
        held = self.guild.bot_permissions if is_bot else user.permissions
        if not (overwrites := (self.parent or self).overwrites):
            return held
        found = (overwrites[key] for key in (self.guild.id, user.id) if key in overwrites)
        return permissions.overwritten(held, found)

    def is_open_to(self, bot):
        if self.guild is None:
            return bot is self.owner
        held = self.permissions_of(bot)
        if self.private and bot not in self.members and not held & MANAGE_THREADS:
            return False
        return bot in self.guild.bots and not (VIEW_CHANNEL | CONNECT * self.voice) & ~held

    def is_locked_for(self, user):
        return self.locked and not self.permissions_of(user) & MANAGE_THREADS

    def require_unlocked(self, user):
        if self.is_locked_for(user):
            raise ApiError(403, 160005, "Thread is locked")

    def require_unarchived(self):
        if self.archived:
            raise ApiError(400, 50083, "Thread is archived")

    def overwrite(self, target, *, allow=0, deny=0):
        """For a member, or for @everyone if `target` is the guild. With no bits, it is undone."""
        self.overwrites[target.id] = allow, deny
        self.tell("UPDATE")

    def change(self, **state):
        """Takes `name`, and a thread's `archived` and `locked`."""
        vars(self).update(state)
        self.tell("UPDATE")

    def add_member(self, user):
        if user not in self.members:
            self.members.add(user)
            if self.private and user in self.guild.bots:
                self.tell("CREATE")

    def delete(self):
        """Its threads go with it, and send no event."""
        self.tell("DELETE")
        for channel in [each for each in self.guild.channels if self in (each, each.parent)]:
            channel.deleted = True
            self.guild.channels.remove(channel)
            del self.guild.discord.channels[channel.id]

    def tell(self, change, **more):
        def describe(bot):
            if not self.parent:
                return self.listed_for(bot)
            return self.payload() | more if self.is_open_to(bot) else None

        self.guild.tell(f"{'THREAD' if self.parent else 'CHANNEL'}_{change}", describe)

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

    def listed_for(self, bot):
        return self.payload() | ({} if self.permissions_of(bot) & VIEW_CHANNEL else HIDDEN)

    def payload(self):
        last = self.last_message_id and str(self.last_message_id)
        common = {"id": str(self.id), "last_message_id": last}
        if self.recipient:
            return {**common, "type": DM, "recipients": [self.recipient.payload()]}
        common |= {"guild_id": str(self.guild.id), "name": self.name}
        if self.parent:
            return {
                **common,
                "type": PRIVATE_THREAD if self.private else THREAD,
                "parent_id": str(self.parent.id),
                "owner_id": str(self.owner.id if self.owner else 1),
                "message_count": 0,
                "member_count": len(self.members),
                "thread_metadata": {
                    "archived": self.archived,
                    "locked": self.locked,
                    "auto_archive_duration": 60,
                    "archive_timestamp": LONG_AGO,
                },
            }
        overwrites = [
            {"id": str(key), "type": int(key != self.guild.id), "allow": str(a), "deny": str(d)}
            for key, (a, d) in self.overwrites.items()
        ]
        kind = {"type": VOICE, "bitrate": 64000, "user_limit": 0} if self.voice else {"type": TEXT}
        return {**common, **kind, "position": 0, "permission_overwrites": overwrites}
